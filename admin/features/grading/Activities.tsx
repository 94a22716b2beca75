import { Box, Button, Stack, Typography } from '@mui/material';
import { Panel, useText } from 'makhbar/admin';
import type { ReactNode } from 'react';
import { ActivityRow } from './ActivityRow.tsx';
import { FreeText } from './Questions.tsx';
import { Figure } from './TotalsBar.tsx';
import type { Chapter } from './chapters.ts';
import { texts } from './texts.ts';
import type { Work } from './useGrading.ts';

interface Props {
  chapter: Chapter;
  work: Work;
  locked: boolean;
  activeKey?: string;
  onActivate(key: string): void;
  /** Shown under the active line. */
  evidence?: ReactNode;
}

/** The activities of a team, or the laboratory's own, and the team's general opinion. */
export function Activities({
  chapter: { lines = [], teamId, title },
  work,
  locked,
  activeKey,
  onActivate,
  evidence,
}: Props): ReactNode {
  const t = useText();
  const { grading, totals, enter } = work;
  const unmarked = lines.filter(({ key }) => !grading.marks[key]);
  const keepRest = (): void =>
    enter({ marks: Object.fromEntries(unmarked.map(({ key }) => [key, { rejected: false }])) });
  const actions = (
    <>
      {!locked && unmarked.length > 0 && (
        <Button onClick={keepRest}>{t(texts.keepRest, { count: unmarked.length })}</Button>
      )}
      <b>
        <Figure value={(teamId === undefined ? totals.own : totals.teams[teamId]) ?? 0} />
      </b>
    </>
  );
  return (
    <Stack spacing={2}>
      {lines.length > 0 && (
        <Panel flush title={t(title)} actions={actions}>
          {!locked && (
            <Typography variant="body2" color="textSecondary" sx={{ px: 2.5, py: 1 }}>
              {t(texts.keys)}
            </Typography>
          )}
          <Box
            component="ul"
            aria-label={t(texts.activities)}
            sx={{ m: 0, p: 0, listStyle: 'none' }}
          >
            {lines.map((line, index) => (
              <ActivityRow
                key={line.key}
                line={line}
                mark={grading.marks[line.key]}
                score={totals.lines[line.key] ?? line.score}
                isActive={line.key === activeKey}
                isTabStop={activeKey ? line.key === activeKey : index === 0}
                {...{ locked, enter, onActivate }}
              >
                {line.key === activeKey && evidence}
              </ActivityRow>
            ))}
          </Box>
        </Panel>
      )}
      {teamId !== undefined && (
        <Panel>
          <FreeText
            label={t(texts.teamOpinion)}
            value={grading.opinions[teamId] ?? ''}
            locked={locked}
            onChange={(text) => enter({ opinions: { [teamId]: text } })}
          />
        </Panel>
      )}
    </Stack>
  );
}
