import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { api, unwrap, useAnnounce, useReload } from 'makhbar/admin';
import { useState } from 'react';
import {
  type Entry,
  type Proposals,
  entriesOf,
  isNew,
  isSaved,
  obstacleOf,
  storedAs,
} from './entries.ts';

const BATCH = 10;

export interface Review {
  entries: Entry[];
  /** The places of the entries that saving would send. */
  chosen: number[];
  change(place: number, changes: Partial<Entry>): void;
  chooseAll(chosen: boolean): void;
  save: UseMutationResult<void, Error, void>;
  /** From 0 to 100, while saving. */
  progress: number;
}

export function useReview(proposals: Proposals): Review {
  const ownerId = proposals.searcher_id;
  const [entries, setEntries] = useState(() => entriesOf(proposals));
  const [progress, setProgress] = useState(0);
  const isReady = (entry: Entry): boolean => !isSaved(entry) && !obstacleOf(entry, ownerId);
  const chosen = entries.flatMap((entry, place) => (entry.chosen && isReady(entry) ? place : []));

  function change(place: number, changes: Partial<Entry>): void {
    setEntries((all) =>
      all.map((entry, at) => {
        if (at !== place) return entry;
        // Whoever supplies what was missing wants the work.
        const wasStuck = obstacleOf(entry, ownerId) !== undefined;
        return { ...entry, chosen: entry.chosen || wasStuck, result: undefined, ...changes };
      }),
    );
  }

  const save = useMutation<void, Error>({
    async mutationFn() {
      for (let from = 0; from < chosen.length; from += BATCH) {
        setProgress((100 * from) / chosen.length);
        const places = chosen.slice(from, from + BATCH);
        const body = {
          searcher_id: ownerId ?? undefined,
          records: places.flatMap((place) => entries[place] ?? []).map(reviewed),
        };
        const results = await unwrap(api.POST('/api/v1/achievements/publications', { body }));
        places.forEach((place, at) => change(place, { result: results[at], chosen: false }));
      }
    },
    onError: useAnnounce().failure,
    onSettled: useReload(),
  });

  const chooseAll = (wanted: boolean): void =>
    setEntries((all) =>
      all.map((entry) => ({
        ...entry,
        chosen: wanted && isNew(entry),
      })),
    );

  return { entries, chosen, change, chooseAll, save, progress };
}

function reviewed(entry: Entry): Entry & { same_as?: number } {
  return {
    ...entry,
    // The server keeps a namesake of another type apart by itself. Forcing it would also
    // skip the check for a copy that was saved during the review.
    separate: entry.separate && !(entry.namesake && entry.repeats === null),
    same_as: storedAs(entry)?.id,
    authors: entry.authors
      .filter(({ family }) => family.trim())
      .map((author) => ({ ...author, candidates: [] })),
  };
}
