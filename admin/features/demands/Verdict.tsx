import { StatusChip, useText } from 'makhbar/admin';
import type { Enumeration, Text, Tone } from 'makhbar/model';
import type { ReactNode } from 'react';
import { decisionEnum } from '../../../model/generated/enums/decision.ts';
import { texts } from './texts.ts';

interface Judged {
  decision: number | null;
  inadmissible?: boolean | null;
  withdrawn?: boolean;
}

export function Verdict({ record }: { record: Judged }): ReactNode {
  const t = useText();
  const verdict = verdictOf(record, decisionEnum, record.decision);
  return verdict ? <StatusChip label={t(verdict.label)} tone={verdict.tone} /> : '—';
}

/** An inadmissible demand counts among the refused, but nobody judged its merits. */
export function verdictOf(
  { inadmissible, withdrawn }: Judged,
  choices: Enumeration,
  value: number | null,
): { label: Text; tone?: Tone } | undefined {
  if (inadmissible) return { label: texts.inadmissible, tone: 'error' };
  if (withdrawn && value === null) return { label: texts.withdrawnShort, tone: 'neutral' };
  return choices.values.find((entry) => entry.value === value);
}
