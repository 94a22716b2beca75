import { useSearchParams } from 'react-router-dom';

/** The parameters of the page's address, and a way to change some. Null removes one. */
export function useAddress(): [URLSearchParams, (changes: Record<string, unknown>) => void] {
  const [parameters, setParameters] = useSearchParams();
  function change(changes: Record<string, unknown>): void {
    // `parameters` lags behind until the page is drawn again, so it would undo a change just made.
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes))
      if (value == null) next.delete(name);
      else next.set(name, String(value));
    setParameters(next, { replace: true });
  }
  return [parameters, change];
}
