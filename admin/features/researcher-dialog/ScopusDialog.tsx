import { Box, Stack } from '@mui/material';
import {
  DialogButton,
  EmptyState,
  FieldValue,
  Loaded,
  Panel,
  Row,
  SimpleTable,
  StatusChip,
  callJson,
  commonTexts,
  useCan,
  useMe,
  useText,
} from 'makhbar/admin';
import { type Field, findField } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import {
  type ScopusRecordRecord,
  scopusRecordModel,
} from '../../../model/generated/entities/scopus_record.ts';
import { RefreshButton, useOutsideFigures } from '../indexing/public.ts';
import { DetailsDialog } from './DetailsDialog.tsx';
import { texts } from './texts.ts';

const RESEARCHER_ACCOUNT = 1;
const FIGURES = ['nbr_publication', 'citation', 'index_h'] as const;
const fieldOf = (name: string): Field => findField(scopusRecordModel, name) as Field;

export function ScopusDialog({
  searcherId: id,
  onClose,
}: {
  searcherId: number;
  onClose(): void;
}): ReactNode {
  const [t, me, can] = [useText(), useMe(), useCan()];
  const history = useGetList<ScopusRecordRecord>('scopus-records', {
    filter: { searcher_id: id },
    sort: { field: 'recorded_at', order: 'DESC' },
    pagination: { page: 1, perPage: 200 },
  });
  const { data: outside } = useOutsideFigures(id, can('outside-profiles.read'));
  const figures = outside?.find(({ source }) => source === 'scopus');
  const mayType =
    can('scopus-records.create') && (me.type !== RESEARCHER_ACCOUNT || me.searcher_id === id);
  return (
    <DetailsDialog title={t(texts.scopusHistory)} onClose={onClose}>
      <Stack spacing={2}>
        <Loaded query={history}>
          {(rows) =>
            rows.length === 0 ? <EmptyState title={t(texts.noScopus)} /> : <History rows={rows} />
          }
        </Loaded>
        <Row>
          {mayType && (
            <DialogButton
              label={t(texts.addScopus)}
              fields={FIGURES.map(fieldOf)}
              success={commonTexts.added}
              onSubmit={(values) =>
                callJson('POST', 'scopus-records', { ...values, searcher_id: id })
              }
            />
          )}
          {figures && <RefreshButton searcherId={id} figures={figures} />}
        </Row>
      </Stack>
    </DetailsDialog>
  );
}

function History({ rows }: { rows: ScopusRecordRecord[] }): ReactNode {
  const t = useText();
  const columns = ([...FIGURES, 'recorded_at', 'recorded_by', 'source'] as const).map((name) => ({
    title: t(fieldOf(name).label),
    render: (row: ScopusRecordRecord) => <FieldValue field={fieldOf(name)} value={row[name]} />,
  }));
  return (
    <Panel flush>
      <Box sx={{ '& tbody tr:first-of-type td': { bgcolor: 'action.selected', fontWeight: 600 } }}>
        <SimpleTable
          label={t(texts.scopusHistory)}
          rows={rows}
          columns={[
            ...columns,
            {
              title: '',
              render: (_, index) =>
                index === 0 && <StatusChip tone="success" label={t(texts.latest)} />,
            },
          ]}
        />
      </Box>
    </Panel>
  );
}
