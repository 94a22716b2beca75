import { isOutage } from 'makhbar/admin';
import type { Label } from 'makhbar/model';
import { useCallback, useEffect, useId, useRef, useSyncExternalStore } from 'react';

type SaveState = 'saved' | 'saving' | 'failed';

interface Unsaved {
  state: SaveState;
  faulty: Label[];
  /** Why a whole save did not go through. It stands until one does. */
  failure?: unknown;
  /** The user has asked for the saved version instead. */
  isGivenUp?: boolean;
}

/** A save left out these fields, which need correcting. */
export class HeldBack extends Error {
  constructor(readonly faulty: Label[]) {
    super('Some fields need correcting.');
  }
}

const PAUSE_MS = 600;
const RETRY_MS = 5000;

/** Every form on screen that holds something the server does not have. */
let unsaved = new Map<string, Unsaved>();
const listeners = new Set<() => void>();

/** Where the forms on screen stand, taken together. */
export function useUnsaved(): Unsaved {
  const forms = [...useSyncExternalStore(subscribe, () => unsaved).values()];
  const hasFailed = forms.some(({ state }) => state === 'failed');
  return {
    state: hasFailed ? 'failed' : forms.length > 0 ? 'saving' : 'saved',
    faulty: forms.flatMap(({ faulty }) => faulty),
    failure: forms.find(({ failure }) => failure)?.failure,
    isGivenUp: forms.some(({ isGivenUp }) => isGivenUp),
  };
}

/** Lets the forms on screen close with what they could not save. */
export function giveUp(): void {
  publish(new Map([...unsaved].map(([id, form]) => [id, { ...form, isGivenUp: true }])));
}

/**
 * Returns what to call on each change. `save` runs after a pause, one run at a time, and once
 * more on leaving. It is tried again while the server is out of reach, but never once its form is
 * gone, when it could undo what a newer form has saved.
 */
export function useAutosave(save: () => Promise<void>): () => void {
  const id = useId();
  const latest = useRef(save);
  const work = useRef<{ timer?: number; isGone?: boolean; running: Promise<void> }>({
    running: Promise.resolve(),
  });
  useEffect(() => void (latest.current = save));

  const run = useCallback(
    function attempt(): void {
      const { current } = work;
      clearTimeout(current.timer);
      current.timer = undefined;
      const running = current.running
        .then(() => latest.current())
        .then(() => {
          if (current.running === running && current.timer === undefined) report(id, 'saved');
        })
        .catch((error: unknown) => {
          report(id, 'failed', error);
          if (!current.isGone && isOutage(error))
            current.timer ??= window.setTimeout(attempt, RETRY_MS);
        });
      current.running = running;
    },
    [id],
  );

  useEffect(() => {
    const { current } = work;
    current.isGone = false;
    return () => {
      current.isGone = true;
      if (current.timer !== undefined) run();
      void current.running.then(() => report(id, 'saved'));
    };
  }, [id, run]);

  return useCallback(() => {
    if (!unsaved.get(id)?.failure) report(id, 'saving');
    clearTimeout(work.current.timer);
    work.current.timer = window.setTimeout(run, PAUSE_MS);
  }, [id, run]);
}

function report(id: string, state: SaveState, error?: unknown): void {
  const forms = new Map(unsaved);
  if (state === 'saved') forms.delete(id);
  else if (error instanceof HeldBack) forms.set(id, { state, faulty: error.faulty });
  else forms.set(id, { state, faulty: [], failure: error });
  publish(forms);
}

function publish(forms: Map<string, Unsaved>): void {
  unsaved = forms;
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
