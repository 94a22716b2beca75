import { Alert, Box, Button, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import {
  DialogButton,
  EmptyState,
  Loaded,
  Money,
  Panel,
  Row,
  type Schemas,
  SimpleTable,
  api,
  narrowed,
  unwrap,
  useText,
} from 'makhbar/admin';
import { type Field, type Values, fill, findField } from 'makhbar/model';
import type { ReactNode } from 'react';
import type { CouncilSessionRecord } from '../../../model/generated/entities/council_session.ts';
import { demandModel } from '../../../model/generated/entities/demand.ts';
import {
  Allotments,
  ExportButton,
  RankingWarnings,
  isCovered,
  usePaging,
  useProgrammeChoice,
  useRankingColumns,
  useTicks,
} from '../campaigns/public.ts';
import { PdfButtons } from '../demands/public.ts';
import { FileActions } from './FileActions.tsx';
import { type BoardFile, VerdictButtons, VerdictCell } from './Verdicts.tsx';
import { texts } from './texts.ts';

interface Props {
  session: CouncilSessionRecord;
  board: Schemas['CouncilBoard'];
}

const PROGRAMME = findField(demandModel, 'programme_id') as Field;

/** A session's files in order of merit, their provisional decisions, and what those add up to. */
export function Board({ record: session }: { record: CouncilSessionRecord }): ReactNode {
  const t = useText();
  const { id } = session;
  const query = useQuery({
    queryKey: ['council-sessions', 'board', id],
    queryFn: () =>
      unwrap(api.GET('/api/v1/council-sessions/{id}/board', { params: { path: { id } } })),
  });
  return (
    <Loaded query={query}>
      {(board) => (
        <Stack spacing={2}>
          <Allotments allotments={board.allotments} />
          {board.offered && (
            <Alert severity="info">
              {t(texts.heldByOffers)} <Money amount={board.offered} thousands />
            </Alert>
          )}
          {board.hidden > 0 && (
            <Alert severity="info">{t(texts.hidden, { count: board.hidden })}</Alert>
          )}
          {session.status === 'open' && (
            <RankingWarnings rows={board.files} pending={board.pending + board.ready} />
          )}
          <Files {...{ session, board }} />
          <Panel title={t(texts.minutes)}>
            <PdfButtons path={`council-sessions/${id}/minutes`} />
          </Panel>
        </Stack>
      )}
    </Loaded>
  );
}

function Files({ session, board }: Props): ReactNode {
  const t = useText();
  const [programme, programmeChoice] = useProgrammeChoice();
  const within = board.allotments.filter(
    ({ id, parent_id }) => programme === id || programme === parent_id,
  );
  const files = programme
    ? rankedApart(board.files.filter((file) => within.some(({ id }) => id === file.programme_id)))
    : board.files;
  const [rows, pager] = usePaging(files);
  const open = files.filter(({ item }) => item.editable);
  const undecided = open.filter(({ item }) => item.verdict === null);
  const { selected, select, column } = useTicks(`session ${session.id}`, open, ({ display }) =>
    t(display),
  );
  const columns = [
    ...(open.length > 0 ? [column] : []),
    ...useRankingColumns(rows, 'score'),
    {
      title: t(texts.verdict),
      render: (file: BoardFile) => (
        <Stack spacing={0.5} sx={{ alignItems: 'flex-start' }}>
          <VerdictCell file={file} />
          <FileActions {...{ session, file }} />
        </Stack>
      ),
    },
  ];
  const actions = (
    <>
      {session.allowed?.includes('update') && board.ready > 0 && (
        <AgendaButton {...{ session, board }} />
      )}
      {programmeChoice(board.allotments)}
      {files.length > 0 && (
        <ExportButton path={`council-sessions/${session.id}/board/export?format=xlsx`} />
      )}
    </>
  );
  return (
    <Panel flush title={t(texts.files, { count: files.length })} actions={actions}>
      {open.length > 0 && (
        <Box sx={{ px: 2, py: 1, borderBottom: 1, borderColor: 'divider' }}>
          <Row spread>
            <Row>
              <Button onClick={() => select(undecided.filter(isCovered))}>
                {t(texts.pickCovered)}
              </Button>
              <Button onClick={() => select(undecided)}>
                {t(texts.pickUndecided, { count: undecided.length })}
              </Button>
              <Button disabled={selected.length === 0} onClick={() => select([])}>
                {t(texts.pickNone)}
              </Button>
            </Row>
            <Row>
              <VerdictButtons sessionId={session.id} files={selected} onDone={() => select([])} />
            </Row>
          </Row>
        </Box>
      )}
      {rows.length === 0 ? (
        <EmptyState title={t(texts.emptyAgenda)} help={t(texts.emptyAgendaHelp)} />
      ) : (
        <SimpleTable label={t(texts.board)} rows={rows} columns={columns} />
      )}
      {pager}
    </Panel>
  );
}

/** A programme has its own ranks, and equal files still share one. */
function rankedApart(files: BoardFile[]): BoardFile[] {
  return files.map((file) => ({
    ...file,
    rank: files.findIndex(({ rank }) => rank === file.rank) + 1,
  }));
}

function AgendaButton({ session: { id, campaign_id }, board }: Props): ReactNode {
  const t = useText();
  const only = { ...narrowed(PROGRAMME, { campaign_id }), help: fill(texts.onlyProgramme) };
  function add(values: Values): Promise<unknown> {
    const body = { programme_id: values.programme_id as number | null | undefined };
    return unwrap(
      api.POST('/api/v1/council-sessions/{id}/agenda', { params: { path: { id } }, body }),
    );
  }
  return (
    <DialogButton
      label={t(texts.fillAgenda, { count: board.ready })}
      button={{ variant: 'contained' }}
      fields={board.allotments.length > 1 ? [only] : []}
      onSubmit={add}
    >
      <Typography>{t(texts.fillAgendaHelp)}</Typography>
    </DialogButton>
  );
}
