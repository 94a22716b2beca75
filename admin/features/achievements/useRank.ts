import { useQuery } from '@tanstack/react-query';
import { callJson, useDebounced } from 'makhbar/admin';
import { isDate } from 'makhbar/model';
import { useEffect, useEffectEvent } from 'react';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';

interface Rank {
  type: number;
  journal_class: number | null;
  predatory: boolean;
}

/** What decides a work's rank. */
const FACTS = ['issn', 'eissn', 'revue_name', 'year', 'activity_date'];

/** The rank of the form's journal on the work's date. When the user changes either, the type follows. */
export function useRank(): (Rank & { differs: boolean }) | undefined {
  const { setValue } = useFormContext();
  const { dirtyFields } = useFormState();
  const [type, ...values] = useWatch({ name: ['type', ...FACTS] }) as unknown[];
  const given = FACTS.flatMap((name, at) =>
    isUsable(name, values[at]) ? [[name, String(values[at])]] : [],
  );
  const facts = useDebounced(String(new URLSearchParams(given)));
  const { data: rank } = useQuery({
    queryKey: ['achievements', 'rank', type, facts],
    queryFn: () => callJson<Rank>('GET', `achievements/rank?type=${String(type)}&${facts}`),
    enabled: typeof type === 'number',
  });
  const follow = useEffectEvent((ranked: number) => {
    if (FACTS.some((name) => dirtyFields[name])) setValue('type', ranked, { shouldDirty: true });
  });
  const ranked = rank?.type;
  useEffect(() => {
    if (ranked !== undefined) follow(ranked);
  }, [ranked]);
  return rank && { ...rank, differs: rank.type !== type };
}

function isUsable(name: string, value: unknown): boolean {
  if (name === 'year') return /^(19|20)\d\d$/.test(String(value));
  return name === 'activity_date' ? isDate(String(value)) : Boolean(value);
}
