import { useAnnounce } from 'makhbar/admin';
import type { Label } from 'makhbar/model';
import { useCallback, useEffect, useId, useRef, useSyncExternalStore } from 'react';
import { HttpError } from 'react-admin';

type SaveState = 'saved' | 'saving' | 'failed';

interface Unsaved {
  state: SaveState;
  faulty: Label[];
  /** Why the server no longer takes this form, as when another tab has submitted it. */
  refusal?: string;
}

/** A save left out these fields, which need correcting. */
export class HeldBack extends Error {
  constructor(readonly faulty: Label[]) {
    super('Some fields need correcting.');
  }
}

const PAUSE_MS = 600;
const RETRY_MS = 5000;
const CLOSED = [403, 404, 409];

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
    refusal: forms.find(({ refusal }) => refusal)?.refusal,
  };
}

/**
 * Returns what to call on each change. `save` runs after a pause, one run at a time, and once
 * more on leaving. It is tried again while the server is out of reach, but never once its form is
 * gone, when it could undo what a newer form has saved.
 */
export function useAutosave(save: () => Promise<void>): () => void {
  const id = useId();
  const announce = useAnnounce();
  const latest = useRef({ save, announce });
  const work = useRef<{ timer?: number; isGone?: boolean; running: Promise<void> }>({
    running: Promise.resolve(),
  });
  useEffect(() => void (latest.current = { save, announce }));

  const run = useCallback(
    function attempt(): void {
      const { current } = work;
      clearTimeout(current.timer);
      current.timer = undefined;
      const running = current.running
        .then(() => latest.current.save())
        .then(() => {
          if (current.running === running && current.timer === undefined) report(id, 'saved');
        })
        .catch((error: unknown) => {
          report(id, 'failed', error);
          if (!(error instanceof HttpError)) return;
          latest.current.announce.failure(error);
          if (!current.isGone && (error.status === 0 || error.status >= 500))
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
    report(id, 'saving');
    clearTimeout(work.current.timer);
    work.current.timer = window.setTimeout(run, PAUSE_MS);
  }, [id, run]);
}

function report(id: string, state: SaveState, error?: unknown): void {
  const faulty = error instanceof HeldBack ? error.faulty : [];
  const isClosed = error instanceof HttpError && CLOSED.includes(error.status);
  unsaved = new Map(unsaved);
  if (state === 'saved') unsaved.delete(id);
  else unsaved.set(id, { state, faulty, refusal: isClosed ? error.message : undefined });
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
