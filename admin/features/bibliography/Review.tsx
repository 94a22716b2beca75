import {
  Alert,
  AlertTitle,
  Box,
  Button,
  Checkbox,
  FormControlLabel,
  LinearProgress,
  Link,
  Pagination,
  Stack,
} from '@mui/material';
import { EmptyState, LeaveDialog, Panel, Row, listPath, useText } from 'makhbar/admin';
import { type ReactNode, useState } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { EntryRow } from './EntryRow.tsx';
import { type Entry, type Outcome, type Proposals, obstacleOf } from './entries.ts';
import { texts } from './texts.ts';
import { useReview } from './useReview.ts';

const PER_PAGE = 20;

/** The works that were read, to correct and choose from. `children` joins the toolbar. */
export function Review({
  proposals,
  children,
}: {
  proposals: Proposals;
  children?: ReactNode;
}): ReactNode {
  const t = useText();
  const ownerId = proposals.searcher_id;
  const { entries, chosen, change, chooseAll, save, progress } = useReview(proposals);
  const [page, setPage] = useState(1);
  // Computed once, when the box is ticked, so that a row stays on screen after it is completed.
  const [only, setOnly] = useState<number[]>();
  const stuck = entries.flatMap((entry, place) =>
    entry.result?.outcome === 'refused' || obstacleOf(entry, ownerId) ? place : [],
  );
  const places = only ?? entries.map((_, place) => place);

  return (
    <>
      <LeaveDialog when={chosen.length > 0}>
        {t(texts.unsaved, { count: chosen.length })}
      </LeaveDialog>
      <ReadingErrors errors={proposals.errors} />
      <UnusedColumns names={proposals.unused_columns ?? []} />
      {!save.isPending && <Results entries={entries} ownerId={ownerId} />}
      <Panel
        flush
        title={t(texts.found, { count: entries.length })}
        actions={
          <Button
            variant="contained"
            disabled={chosen.length === 0}
            loading={save.isPending}
            onClick={() => save.mutate()}
          >
            {t(texts.save, { count: chosen.length })}
          </Button>
        }
      >
        {save.isPending && (
          <LinearProgress variant="determinate" value={progress} aria-label={t(texts.saving)} />
        )}
        <Box
          component="fieldset"
          inert={save.isPending}
          sx={{ border: 0, m: 0, p: 0, minWidth: 0 }}
        >
          <Box sx={{ px: 2.5, py: 1.5 }}>
            <Row spread>
              <Row>
                <Button onClick={() => chooseAll(true)}>{t(texts.chooseAll)}</Button>
                <Button onClick={() => chooseAll(false)}>{t(texts.chooseNone)}</Button>
                <FormControlLabel
                  label={t(texts.onlyStuck, { count: stuck.length })}
                  disabled={!only && stuck.length === 0}
                  control={
                    <Checkbox
                      checked={only !== undefined}
                      onChange={(_, checked) => {
                        setOnly(checked ? stuck : undefined);
                        setPage(1);
                      }}
                    />
                  }
                />
              </Row>
              {children}
            </Row>
          </Box>
          {entries.length === 0 && (
            <EmptyState title={t(texts.nothing)} help={t(texts.nothingHelp)} />
          )}
          <Box component="ul" sx={{ listStyle: 'none', m: 0, p: 0 }}>
            {places
              .slice((page - 1) * PER_PAGE, page * PER_PAGE)
              .map(
                (place) =>
                  entries[place] && (
                    <EntryRow
                      key={place}
                      entry={entries[place]}
                      ownerId={ownerId}
                      onChange={(changes) => change(place, changes)}
                    />
                  ),
              )}
          </Box>
          {places.length > PER_PAGE && (
            <Stack sx={{ alignItems: 'center', p: 1.5, borderTop: 1, borderColor: 'divider' }}>
              <Pagination
                count={Math.ceil(places.length / PER_PAGE)}
                page={page}
                onChange={(_, next) => setPage(next)}
              />
            </Stack>
          )}
        </Box>
      </Panel>
    </>
  );
}

function ReadingErrors({ errors }: Pick<Proposals, 'errors'>): ReactNode {
  const t = useText();
  if (errors.length === 0) return null;
  return (
    <Alert severity="warning">
      <AlertTitle>{t(texts.notRead)}</AlertTitle>
      <Box tabIndex={0} sx={{ maxHeight: 160, overflow: 'auto' }}>
        {errors.map((error, at) => (
          <div key={at}>{t(texts.line, error)}</div>
        ))}
      </Box>
    </Alert>
  );
}

function UnusedColumns({ names }: { names: string[] }): ReactNode {
  const t = useText();
  if (names.length === 0) return null;
  return (
    <Alert severity="info">
      {t(texts.unusedColumns)} <bdi>{names.join(' · ')}</bdi>
    </Alert>
  );
}

function Results({ entries, ownerId }: { entries: Entry[]; ownerId: number | null }): ReactNode {
  const t = useText();
  const count = (outcome: Outcome): number =>
    entries.filter(({ result }) => result?.outcome === outcome).length;
  if (entries.every(({ result }) => !result)) return null;
  const refused = count('refused');
  return (
    <Alert severity={refused > 0 ? 'warning' : 'success'}>
      {t(texts.results, { saved: count('created'), refused })}{' '}
      {count('joined') > 0 && `${t(texts.resultsJoined, { count: count('joined') })} `}
      {count('unchanged') > 0 && `${t(texts.resultsUnchanged, { count: count('unchanged') })} `}
      <Link
        component={RouterLink}
        color="inherit"
        underline="always"
        to={listPath('achievements', ownerId ? { searcher_id: ownerId } : {})}
      >
        {t(texts.seeAchievements)}
      </Link>
    </Alert>
  );
}
