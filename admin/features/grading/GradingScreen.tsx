import { Alert, AlertTitle, Box, Stack, Tab, Tabs, useMediaQuery } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Loaded, Panel, Prose, StatusChip, api, unwrap, useText } from 'makhbar/admin';
import { formatDate, joinLabels } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import type { EvaluationRecord } from '../../../model/generated/entities/evaluation.ts';
import { FailureBar, FrozenDossier, useEditedRecord } from '../demands/public.ts';
import { Activities } from './Activities.tsx';
import { Conclusion } from './Conclusion.tsx';
import { Evidence } from './Evidence.tsx';
import { Questions } from './Questions.tsx';
import { TotalsBar } from './TotalsBar.tsx';
import { chaptersOf } from './chapters.ts';
import { texts } from './texts.ts';
import { type Sheet, useGrading } from './useGrading.ts';

interface Props {
  evaluation: EvaluationRecord;
  sheet: Sheet;
}

export function GradingScreen({ record }: { record: EvaluationRecord }): ReactNode {
  const evaluation = useEditedRecord(record, 'finish');
  const { id, status } = evaluation;
  const query = useQuery({
    queryKey: ['grading', id, status],
    queryFn: () => unwrap(api.GET('/api/v1/evaluations/{id}/sheet', { params: { path: { id } } })),
    gcTime: 0,
    staleTime: Infinity,
  });
  return (
    <Loaded query={query}>
      {(sheet) =>
        status === 'accepted' || status === 'finished' ? (
          <Desk
            key={`${status} ${evaluation.allowed?.includes('finish')}`}
            {...{ evaluation, sheet }}
          />
        ) : (
          <Invitation {...{ evaluation, sheet }} />
        )
      }
    </Loaded>
  );
}

/** Enough to accept, or to see a conflict. */
function Invitation({ evaluation, sheet: { dossier } }: Props): ReactNode {
  const t = useText();
  return (
    <>
      {evaluation.allowed?.includes('accept') && (
        <Alert severity="info">
          {t(texts.invitation, { date: formatDate(evaluation.due_on ?? '') })}
        </Alert>
      )}
      <Panel title={t(texts.people)}>{t(joinLabels(dossier.people))}</Panel>
      <FrozenDossier parts={dossier.parts} />
    </>
  );
}

/** The questions or a team's activities, beside the dossier or the evidence. */
function Desk({ evaluation, sheet }: Props): ReactNode {
  const t = useText();
  const work = useGrading(evaluation, sheet);
  const [open, setOpen] = useState('questions');
  const [lineKey, setLineKey] = useState<string>();
  const chapters = chaptersOf(sheet, work.grading, evaluation);
  const chapter = chapters.find(({ key }) => key === open);
  const line = chapter?.lines?.find(({ key }) => key === lineKey);
  const locked = !evaluation.allowed?.includes('finish');
  const [dossier] = useState(() => <FrozenDossier parts={sheet.dossier.parts} />);
  // On a phone, the dossier comes after the whole list, too far from the line that is being judged.
  const isNarrow = useMediaQuery((theme) => theme.breakpoints.down('md'), { noSsr: true });
  const evidence = line && (
    <Evidence line={line} proof={sheet.evidence[line.achievement_id ?? '']} />
  );
  return (
    <>
      {evaluation.note && !locked && (
        <Alert severity="warning">{t(texts.reopened, { note: evaluation.note })}</Alert>
      )}
      {sheet.appeal_grounds && (
        <Alert severity="info">
          <AlertTitle>{t(texts.appeal)}</AlertTitle>
          <Prose>{sheet.appeal_grounds}</Prose>
        </Alert>
      )}
      <TotalsBar
        evaluation={evaluation}
        totals={work.totals}
        left={chapters.reduce((sum, { left }) => sum + left, 0)}
      />
      <Tabs
        value={open}
        onChange={(_, key: string) => setOpen(key)}
        variant="scrollable"
        allowScrollButtonsMobile
        aria-label={t(texts.chapters)}
      >
        {chapters.map(({ key, title, left }) => (
          <Tab
            key={key}
            value={key}
            label={t(title)}
            iconPosition="end"
            sx={{ minHeight: 48, gap: 1 }}
            icon={
              <StatusChip label={left ? String(left) : '✓'} tone={left ? 'warning' : 'success'} />
            }
          />
        ))}
      </Tabs>
      <Box
        sx={{
          display: 'grid',
          gap: 2,
          alignItems: 'start',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 3fr) minmax(0, 2fr)' },
        }}
      >
        <div>
          {open === 'questions' && (
            <Questions questions={sheet.questions} work={work} locked={locked} />
          )}
          {chapter?.lines && (
            <Activities
              key={open}
              chapter={chapter}
              work={work}
              locked={locked}
              activeKey={line?.key}
              onActivate={setLineKey}
              evidence={isNarrow && evidence}
            />
          )}
          {/* It stays mounted, so that it never starts again from a copy older than what was typed. */}
          <Stack spacing={2} sx={{ display: open === 'conclusion' ? undefined : 'none' }}>
            <Conclusion evaluation={evaluation} locked={locked} />
          </Stack>
        </div>
        <Stack
          component="aside"
          spacing={2}
          tabIndex={0}
          aria-label={t(texts.dossier)}
          sx={{
            position: { md: 'sticky' },
            top: 140,
            maxHeight: { md: 'calc(100vh - 156px)' },
            overflow: 'auto',
            '& > *': { flexShrink: 0 },
          }}
        >
          {!isNarrow && evidence}
          {dossier}
        </Stack>
      </Box>
      <FailureBar />
    </>
  );
}
