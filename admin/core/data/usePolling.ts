import { useEffect } from 'react';
import { useReload } from './useAction.ts';

const POLL_MS = 2000;

/** Keeps fetching whatever is on screen, for as long as a background job is running. */
export function usePolling(isRunning: boolean): void {
  const reload = useReload();
  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setInterval(() => void reload(), POLL_MS);
    return () => clearInterval(timer);
  }, [isRunning, reload]);
}
