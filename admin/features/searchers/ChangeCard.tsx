import { Box, Card, Typography } from '@mui/material';
import {
  FieldValue,
  Loaded,
  RecordLink,
  Row,
  SimpleTable,
  StatusChip,
  WorkflowButtons,
  useRecord,
  useRecords,
  useText,
} from 'makhbar/admin';
import { type Values, fieldLabel, formatInstant, isSameValue } from 'makhbar/model';
import type { ReactNode } from 'react';
import { searcherModel } from '../../../model/generated/entities/searcher.ts';
import {
  type SearcherChangeRecord,
  searcherChangeModel,
} from '../../../model/generated/entities/searcher_change.ts';
import { texts } from './texts.ts';

/** A waiting change, with the steps that its reader may take. */
export function ChangeCard({ id }: { id: number }): ReactNode {
  const t = useText();
  const query = useRecord(searcherChangeModel, id);
  return (
    <Loaded query={query}>
      {(change) => (
        <Card component="section" aria-label={t(change.display)}>
          <Box sx={{ px: 2, py: 1.5, borderBottom: 1, borderColor: 'divider' }}>
            <Row spread>
              <div>
                <Typography variant="h2">
                  <RecordLink resource="searchers" id={change.searcher_id}>
                    <bdi>{t(change.display)}</bdi>
                  </RecordLink>
                </Typography>
                <Typography variant="body2" color="textSecondary">
                  {t(texts.proposedOn, { date: formatInstant(change.updated_at) })}
                </Typography>
              </div>
              <Row>
                <WorkflowButtons model={searcherChangeModel} record={change} />
              </Row>
            </Row>
          </Box>
          <Comparison change={change} />
        </Card>
      )}
    </Loaded>
  );
}

/** The proposed values beside those that they would replace, or that they replaced. */
export function Comparison({ change }: { change: SearcherChangeRecord }): ReactNode {
  const t = useText();
  const [proposed = {}, previous = {}] = [change.proposed, change.previous] as (
    Values | undefined
  )[];
  const isPending = change.status === 'pending';
  const [current = previous] = useRecords(
    'searchers',
    isPending ? [change.searcher_id] : [],
  ).records;
  return (
    <Box
      sx={{
        '& table': { tableLayout: 'fixed' },
        '& td:last-child': { bgcolor: 'action.hover' },
      }}
    >
      <SimpleTable
        label={t(change.display)}
        rows={searcherModel.fields.filter(({ name }) => name in proposed)}
        columns={[
          { title: t(texts.field), render: (field) => t(fieldLabel(field)) },
          {
            title: t(isPending ? texts.current : texts.previous),
            render: (field) => (
              <Row>
                <FieldValue field={field} value={current[field.name]} />
                {!isSameValue(current[field.name], previous[field.name]) && (
                  <StatusChip tone="warning" label={t(texts.editedSince)} />
                )}
              </Row>
            ),
          },
          {
            title: t(texts.proposed),
            render: (field) => <FieldValue field={field} value={proposed[field.name]} />,
          },
        ]}
      />
    </Box>
  );
}
