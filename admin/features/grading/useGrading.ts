import { useQueryClient } from '@tanstack/react-query';
import { type Schemas, api, differences, unwrap } from 'makhbar/admin';
import { useCallback, useMemo, useRef, useState } from 'react';
import type { EvaluationRecord } from '../../../model/generated/entities/evaluation.ts';
import { useAutosave } from '../demands/public.ts';

export type Sheet = Schemas['GradingSheet'];
export type Grading = Schemas['Grading'];
export type Line = Schemas['ScoreSheet']['lines'][number];
export type Mark = Grading['marks'][string];

export interface Work {
  grading: Grading;
  /** As the server last computed them. */
  totals: Sheet['totals'];
  enter(patch: Partial<Grading>): void;
}

const BLANK: Grading = { answers: {}, marks: {}, opinions: {} };

/**
 * The stored grading with the entries that are still being saved laid over it, so that each shows
 * at once. What another tab saved shows too: the expert must see all that "finish" will send.
 */
export function useGrading(evaluation: EvaluationRecord, sheet: Sheet): Work {
  const { id } = evaluation;
  const client = useQueryClient();
  const stored = useMemo(
    () => merged(sheet.grading, (evaluation.grading ?? {}) as Partial<Grading>),
    [sheet.grading, evaluation.grading],
  );
  const [ahead, setAhead] = useState({ of: stored, entries: BLANK });
  if (ahead.of !== stored) setAhead({ of: stored, entries: notIn(stored, ahead.entries) });
  const grading = useMemo(() => merged(stored, ahead.entries), [stored, ahead]);
  const unsent = useRef(BLANK);
  const lines = sheet.activity?.lines;
  const changed = useAutosave(async () => {
    const body = unsent.current;
    unsent.current = BLANK;
    try {
      const totals = await unwrap(
        api.PUT('/api/v1/evaluations/{id}/sheet', { params: { path: { id } }, body }),
      );
      client.setQueriesData<Sheet>(
        { queryKey: ['grading', id] },
        (old) => old && { ...old, totals },
      );
    } catch (error) {
      unsent.current = merged(body, unsent.current);
      throw error;
    }
    await client.invalidateQueries({ queryKey: ['evaluations'] });
  });
  const enter = useCallback(
    (entered: Partial<Grading>) => {
      const patch = { ...entered, marks: onEveryLineOfWork(lines ?? [], entered.marks) };
      unsent.current = merged(unsent.current, patch);
      setAhead(({ of, entries }) => ({ of, entries: merged(entries, patch) }));
      changed();
    },
    [changed, lines],
  );
  return { grading, totals: sheet.totals, enter };
}

function notIn(stored: Grading, entries: Grading): Grading {
  return {
    answers: differences(entries.answers, stored.answers),
    marks: differences(entries.marks, stored.marks),
    opinions: differences(entries.opinions, stored.opinions),
  } as Grading;
}

/** A work shared by several teams has a line under each. Marking one marks them all, as on the server. */
function onEveryLineOfWork(lines: Line[], marks: Grading['marks'] = {}): Grading['marks'] {
  const workOf = ({ achievement_id, key }: Line): number | string => achievement_id ?? key;
  const byWork = new Map(
    lines.filter(({ key }) => key in marks).map((line) => [workOf(line), marks[line.key]]),
  );
  return Object.fromEntries(
    lines.flatMap((line) => {
      const mark = byWork.get(workOf(line));
      return mark ? [[line.key, mark]] : [];
    }),
  );
}

function merged(base: Grading, { answers, marks, opinions }: Partial<Grading>): Grading {
  return {
    answers: { ...base.answers, ...answers },
    marks: { ...base.marks, ...marks },
    opinions: { ...base.opinions, ...opinions },
  };
}
