import { Box, Stack, Typography, alpha } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { type ArrayChange, diffArrays } from 'diff';
import {
  FileLink,
  Panel,
  Prose,
  type Schemas,
  SimpleTable,
  api,
  unwrap,
  useText,
} from 'makhbar/admin';
import { type FileValue, type Label, isSameValue } from 'makhbar/model';
import type { ReactNode } from 'react';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import { splitWords } from './splitWords.ts';
import { STATUS } from './states.ts';
import { texts } from './texts.ts';

type Entry = Schemas['DossierEntry'];
type Mark = Pick<ArrayChange<unknown>, 'added' | 'removed'>;

/** A text that was rewritten further than this shows as replaced. */
const MAX_EDITS = 1500;

/** What changed between the last two copies, marked in place, beside what was asked and answered. */
export function Changes({ demand }: { demand: DemandRecord }): ReactNode {
  const t = useText();
  const { id, supplements_request: request, supplements_reply: reply } = demand;
  const { data: changes = [] } = useQuery({
    queryKey: ['demands', 'changes', id],
    queryFn: () => unwrap(api.GET('/api/v1/demands/{id}/changes', { params: { path: { id } } })),
  });
  if (changes.length === 0 && !reply) return null;
  const hasExchange = Boolean(request) && demand.status !== STATUS.supplements;
  return (
    <Panel title={t(texts.changes)}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 3, alignItems: 'flex-start' }}>
        <Stack spacing={2} sx={{ flex: '3 1 340px', minWidth: 0 }}>
          {changes.length === 0 && t(texts.noChange)}
          {changes.map(({ part, label, before, after }, index) => (
            <Titled key={index} title={`${t(part)} · ${t(label)}`}>
              <Difference {...{ before, after }} />
            </Titled>
          ))}
        </Stack>
        {hasExchange && (
          <Stack
            spacing={2}
            sx={{ flex: '1 1 180px', p: 2, borderRadius: 1, bgcolor: 'background.default' }}
          >
            <Titled title={t(texts.request)}>
              <Prose>{request}</Prose>
            </Titled>
            <Titled title={t(texts.reply)}>
              <Prose>{reply ?? '—'}</Prose>
            </Titled>
          </Stack>
        )}
      </Box>
    </Panel>
  );
}

function Difference({ before, after }: { before?: Entry; after?: Entry }): ReactNode {
  const t = useText();
  const { label, table, files } = (after ?? before) as Entry;
  if (table) {
    const rows = marked<Label[]>(before?.table?.rows, after?.table?.rows);
    const columns = table.columns.map((title, at) => ({
      title: t(title),
      render: ({ item: { [at]: cell }, ...mark }: (typeof rows)[number]) =>
        cell && <Marked {...mark}>{t(cell)}</Marked>,
    }));
    return <SimpleTable label={t(label)} columns={columns} rows={rows} />;
  }
  if (files)
    return marked<FileValue>(before?.files, after?.files).map(({ item, ...mark }, index) => (
      <div key={index}>
        <FileLink file={item} />{' '}
        {(mark.added || mark.removed) && (
          <Marked {...mark}>{t(mark.added ? texts.fileAdded : texts.fileRemoved)}</Marked>
        )}
      </div>
    ));
  const wordsOf = (entry?: Entry): string[] => (entry?.text ? splitWords(t(entry.text)) : []);
  const isSameWord = (a: string, b: string): boolean => a.trim() === b.trim();
  return (
    <Prose>
      {runsOf(wordsOf(before), wordsOf(after), isSameWord).map(
        ({ value, added, removed }, index) => (
          <Marked key={index} {...{ added, removed }}>
            {value.join('')}
          </Marked>
        ),
      )}
    </Prose>
  );
}

function runsOf<Item>(
  before: Item[],
  after: Item[],
  comparator: (a: Item, b: Item) => boolean,
): (Mark & { value: Item[] })[] {
  return (
    diffArrays(before, after, { comparator, maxEditLength: MAX_EDITS }) ?? [
      { value: before, added: false, removed: true },
      { value: after, added: true, removed: false },
    ]
  );
}

function marked<Item>(before: Item[] = [], after: Item[] = []): (Mark & { item: Item })[] {
  return runsOf(before, after, isSameValue).flatMap(({ value, added, removed }) =>
    value.map((item) => ({ item, added, removed })),
  );
}

function Marked({ added, removed, children }: Mark & { children: ReactNode }): ReactNode {
  if (!added && !removed) return children;
  return (
    <Box
      component={added ? 'ins' : 'del'}
      sx={({ palette }) => ({
        px: 0.25,
        borderRadius: 0.5,
        bgcolor: alpha(palette[added ? 'success' : 'error'].main, 0.16),
      })}
    >
      {children}
    </Box>
  );
}

function Titled({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <Typography variant="body2" color="textSecondary">
        {title}
      </Typography>
      {children}
    </div>
  );
}
