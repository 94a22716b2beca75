import { Box, Typography } from '@mui/material';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import {
  type AnyRecord,
  type BaseRecord,
  type EntityModel,
  type Label,
  formatInstant,
} from 'makhbar/model';
import type { ReactNode } from 'react';
import { useResource } from '../blueprint.ts';
import { type Schemas, callJson } from '../data/api.ts';
import { Ltr } from '../fields/FieldValue.tsx';
import { RecordLink } from '../fields/RecordLink.tsx';
import { useText } from '../i18n/useText.ts';
import { Boundary } from '../parts/Boundary.tsx';
import { Panel, Row } from '../parts/Page.tsx';
import { EmptyState, Loaded } from '../parts/states.tsx';
import { ChangeTable } from './ChangeTable.tsx';
import { RevertButton } from './RevertButton.tsx';
import { operationTexts } from './operationTexts.ts';
import { texts } from './texts.ts';

type Entry = Schemas['HistoryEntry'];

const EVENT = { add: 3, edit: 4, delete: 5 };

/** A record's timeline: its steps and edits, and those of the related records that its schema names. */
export function RecordHistory({
  model,
  record,
}: {
  model: EntityModel;
  record: BaseRecord;
}): ReactNode {
  const t = useText();
  const query = useHistory(model, record, true, Boolean(model.page?.history));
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
                  <Boundary>
                    {entry.about ? (
                      <RelatedEntry entry={entry} about={entry.about} />
                    ) : (
                      <EntryText {...{ model, entry }}>
                        <RevertButton {...{ model, entry, entries }} record={record as AnyRecord} />
                      </EntryText>
                    )}
                  </Boundary>
                </Box>
              ))}
            </Box>
          )
        }
      </Loaded>
    </Panel>
  );
}

/** An entry of another record, which the schema's `x-page` brings into this one's history. */
function RelatedEntry({
  entry,
  about,
}: {
  entry: Entry;
  about: NonNullable<Entry['about']>;
}): ReactNode {
  const t = useText();
  const { model } = useResource(about.resource);
  const subject = (
    <>
      {t(model.label)} ·{' '}
      <RecordLink resource={about.resource} id={about.id}>
        <bdi>{t(about.display)}</bdi>
      </RecordLink>
    </>
  );
  return <EntryText {...{ model, entry, subject }} />;
}

function EntryText({
  model,
  entry,
  subject,
  children,
}: {
  model: EntityModel;
  entry: Entry;
  subject?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const t = useText();
  const { action, event, at, actor, changes } = entry;
  const title =
    model.workflow?.transitions.find(({ name }) => name === action)?.label ??
    operationTexts[action ?? ''] ??
    { [EVENT.add]: texts.created, [EVENT.delete]: texts.deletion }[event] ??
    texts.changed;
  const absorbed = changes.display?.from as Label | undefined;
  return (
    <>
      <Row spread>
        <div>
          <Typography sx={{ fontWeight: 600 }}>
            {t(title)}
            {subject && <> · {subject}</>}
          </Typography>
          <Typography variant="body2" color="textSecondary" gutterBottom>
            <Ltr>{formatInstant(at)}</Ltr>
            {actor && (
              <>
                {' '}
                · <bdi>{actor}</bdi>
              </>
            )}
          </Typography>
        </div>
        {children}
      </Row>
      {absorbed && <Typography>{t(texts.absorbed, { name: absorbed })}</Typography>}
      {event === EVENT.edit && <ChangeTable {...{ model, changes }} />}
    </>
  );
}

export function useHistory(
  { resource }: EntityModel,
  { id }: BaseRecord,
  enabled = true,
  related = false,
): UseQueryResult<Entry[]> {
  const path = `${resource}/${id}/history${related ? '?related=true' : ''}`;
  return useQuery({ queryKey: [path], queryFn: () => callJson<Entry[]>('GET', path), enabled });
}
