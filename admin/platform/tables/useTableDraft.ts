import { isValues } from 'makhbar/model';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { ChartKind, Definition } from './useTable.ts';

export type Draft = Partial<Definition> & Pick<Definition, 'measures'> & { chart?: ChartKind };

export const BLANK: Draft = { measures: [{ operation: 'count' }] };

/** The table being built is in the address, so that Back from a cell's list finds it again. */
export function useTableDraft(start: Draft): [Draft, (draft: Draft) => void] {
  const [parameters, setParameters] = useSearchParams();
  const given = parse(parameters.get('draft'));
  // The address follows a moment later, and a quick second choice must start from the first.
  const [draft, setDraft] = useState<Draft>(isValues(given) ? { ...BLANK, ...given } : start);
  function change(next: Draft): void {
    setDraft(next);
    setParameters({ draft: JSON.stringify(next) }, { replace: true });
  }
  return [draft, change];
}

function parse(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}
