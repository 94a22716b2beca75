import { type Schemas, api, unwrap } from 'makhbar/admin';
import { useCallback, useRef, useState } from 'react';
import { useAutosave } from '../demands/autosave.ts';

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

/** Shows each entry at once, and sends only those that the server does not have. */
export function useGrading(id: number, sheet: Sheet): Work {
  const [grading, setGrading] = useState(sheet.grading);
  const [totals, setTotals] = useState(sheet.totals);
  const unsent = useRef(BLANK);
  const changed = useAutosave(async () => {
    const body = unsent.current;
    unsent.current = BLANK;
    try {
      setTotals(
        await unwrap(api.PUT('/api/v1/evaluations/{id}/sheet', { params: { path: { id } }, body })),
      );
    } catch (error) {
      unsent.current = merged(body, unsent.current);
      throw error;
    }
  });
  const enter = useCallback(
    (patch: Partial<Grading>) => {
      unsent.current = merged(unsent.current, patch);
      setGrading((current) => merged(current, patch));
      changed();
    },
    [changed],
  );
  return { grading, totals, enter };
}

function merged(base: Grading, { answers, marks, opinions }: Partial<Grading>): Grading {
  return {
    answers: { ...base.answers, ...answers },
    marks: { ...base.marks, ...marks },
    opinions: { ...base.opinions, ...opinions },
  };
}
