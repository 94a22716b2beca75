import { useAnnounce } from 'makhbar/admin';
import { useCallback, useEffect, useId, useRef, useSyncExternalStore } from 'react';
import { HttpError } from 'react-admin';

export type SaveState = 'saved' | 'saving' | 'failed';

const PAUSE_MS = 600;
const RETRY_MS = 5000;

/** Every form on screen that holds something the server does not have. */
const unsaved = new Map<string, SaveState>();
const listeners = new Set<() => void>();

addEventListener('beforeunload', (event) => unsaved.size > 0 && event.preventDefault());

export function useSaveState(): SaveState {
  return useSyncExternalStore(subscribe, () =>
    [...unsaved.values()].includes('failed') ? 'failed' : unsaved.size > 0 ? 'saving' : 'saved',
  );
}

/**
 * Returns what to call on each change. `save` runs after a pause, one run at a time, and once
 * more on leaving. It is tried again while the server is out of reach.
 */
export function useAutosave(save: () => Promise<void>): () => void {
  const id = useId();
  const announce = useAnnounce();
  const latest = useRef({ save, announce });
  const work = useRef<{ timer?: number; running: Promise<void> }>({ running: Promise.resolve() });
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
          report(id, 'failed');
          if (!(error instanceof HttpError)) return;
          latest.current.announce.failure(error);
          if (error.status === 0 || error.status >= 500)
            current.timer ??= window.setTimeout(attempt, RETRY_MS);
        });
      current.running = running;
    },
    [id],
  );

  useEffect(() => {
    const { current } = work;
    return () => {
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

function report(id: string, state: SaveState): void {
  if (state === 'saved') unsaved.delete(id);
  else unsaved.set(id, state);
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
