import { Box, Typography } from '@mui/material';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type BaseRecord, type EntityModel, fieldLabel, formatInstant } from 'makhbar/model';
import type { ReactNode } from 'react';
import { type Schemas, callJson } from '../data/api.ts';
import { FieldValue, Ltr } from '../fields/FieldValue.tsx';
import { useText } from '../i18n/useText.ts';
import { Panel } from '../parts/Page.tsx';
import { SimpleTable } from '../parts/SimpleTable.tsx';
import { EmptyState, Loaded } from '../parts/states.tsx';
import { texts } from './texts.ts';

type Entry = Schemas['HistoryEntry'];

const ADD_EVENT = 3;

/** A record's timeline: its workflow steps and its edits, newest first. */
export function RecordHistory({
  model,
  record,
}: {
  model: EntityModel;
  record: BaseRecord;
}): ReactNode {
  const t = useText();
  const query = useHistory(model, record);
  const titleOf = ({ action, event }: Entry): string =>
    t(
      model.workflow?.transitions.find(({ name }) => name === action)?.label ??
        (event === ADD_EVENT ? texts.created : texts.changed),
    );
  return (
    <Panel>
      <Loaded query={query}>
        {(entries) =>
          entries.length === 0 ? (
            <EmptyState title={t(texts.noHistory)} />
          ) : (
            <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none' }}>
              {entries.map((entry) => (
                <Box
                  component="li"
                  key={entry.id}
                  sx={{
                    position: 'relative',
                    pl: 2.5,
                    pb: 2.5,
                    borderLeft: 2,
                    borderColor: 'divider',
                    '&::before': {
                      content: '""',
                      position: 'absolute',
                      left: -6,
                      top: 5,
                      width: 10,
                      height: 10,
                      borderRadius: '50%',
                      bgcolor: 'primary.main',
                    },
                  }}
                >
                  <Typography sx={{ fontWeight: 600 }}>{titleOf(entry)}</Typography>
                  <Typography variant="body2" color="textSecondary" gutterBottom>
                    <Ltr>{formatInstant(entry.at)}</Ltr>
                    {entry.actor && (
                      <>
                        {' '}
                        · <bdi>{entry.actor}</bdi>
                      </>
                    )}
                  </Typography>
                  {entry.event !== ADD_EVENT && (
                    <ChangeTable model={model} changes={entry.changes} />
                  )}
                </Box>
              ))}
            </Box>
          )
        }
      </Loaded>
    </Panel>
  );
}

export function useHistory(
  { resource }: EntityModel,
  { id }: BaseRecord,
  enabled = true,
): UseQueryResult<Entry[]> {
  const path = `${resource}/${id}/history`;
  return useQuery({ queryKey: [path], queryFn: () => callJson<Entry[]>('GET', path), enabled });
}

/** Each changed field, before and after. */
export function ChangeTable({
  model,
  changes,
}: {
  model: EntityModel;
  changes: Entry['changes'];
}): ReactNode {
  const t = useText();
  const fields = model.fields.filter(({ name, hidden }) => name in changes && !hidden);
  return (
    fields.length > 0 && (
      <SimpleTable
        label={t(texts.changed)}
        rows={fields}
        columns={[
          { title: t(texts.field), render: (field) => t(fieldLabel(field)) },
          {
            title: t(texts.before),
            render: (field) => <FieldValue field={field} value={changes[field.name]?.from} />,
          },
          {
            title: t(texts.after),
            render: (field) => <FieldValue field={field} value={changes[field.name]?.to} />,
          },
        ]}
      />
    )
  );
}
