import { Button, Stack } from '@mui/material';
import {
  EmptyState,
  FieldValue,
  Loaded,
  Panel,
  RecordLink,
  Row,
  SimpleTable,
  api,
  unwrap,
  useAction,
  useText,
} from 'makhbar/admin';
import { type Field, findField } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { useGetList } from 'react-admin';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import {
  type EvaluationRecord,
  evaluationModel,
} from '../../../model/generated/entities/evaluation.ts';
import { ExpertPicker } from './ExpertPicker.tsx';
import { GRID_TYPES, STATUS } from './states.ts';
import { texts } from './texts.ts';

/** The officer's view of a demand's experts, and who else could be asked. */
export function Experts({ record: demand }: { record: DemandRecord }): ReactNode {
  const t = useText();
  const [replaced, setReplaced] = useState<EvaluationRecord>();
  const query = useGetList<EvaluationRecord>('evaluations', {
    filter: { demand_id: demand.id },
    sort: { field: 'id', order: 'ASC' },
    pagination: { page: 1, perPage: 100 },
  });
  const remind = useAction(
    (id: number) =>
      unwrap(api.POST('/api/v1/evaluations/{id}/remind', { params: { path: { id } } })),
    texts.reminded,
  );
  const names = [
    'expert_id',
    'round',
    'status',
    'due_on',
    'recommendation',
    GRID_TYPES.includes(demand.type) ? 'points' : 'score',
  ] as const;
  const columns = names.map((name) => {
    const field = findField(evaluationModel, name) as Field;
    return {
      title: t(field.label),
      render: (row: EvaluationRecord) => <FieldValue field={field} value={row[name]} />,
    };
  });
  const actionsOn = (row: EvaluationRecord): ReactNode => (
    <Row>
      <RecordLink resource="evaluations" id={row.id}>
        {t(texts.open)}
      </RecordLink>
      {(row.status === 'invited' || row.status === 'accepted') && (
        <>
          <Button disabled={remind.isPending} onClick={() => remind.mutate(row.id)}>
            {t(texts.remind)}
          </Button>
          <Button onClick={() => setReplaced(row)}>{t(texts.replace)}</Button>
        </>
      )}
    </Row>
  );
  return (
    <Stack spacing={2}>
      <Panel title={t(evaluationModel.plural)} flush>
        <Loaded query={query}>
          {(rows) =>
            rows.length === 0 ? (
              <EmptyState title={t(texts.noExpert)} />
            ) : (
              <SimpleTable
                label={t(evaluationModel.plural)}
                rows={rows}
                columns={[...columns, { title: '', render: actionsOn }]}
              />
            )
          }
        </Loaded>
      </Panel>
      {demand.status === STATUS.review && (
        <ExpertPicker
          demandId={demand.id}
          replaced={replaced}
          onDone={() => setReplaced(undefined)}
        />
      )}
    </Stack>
  );
}
