import { StatusChip, useText } from 'makhbar/admin';
import { enumLabel } from 'makhbar/model';
import type { ReactNode } from 'react';
import { journalClassEnum } from '../../../model/generated/enums/journal_class.ts';
import { texts } from './texts.ts';

export function ClassChip({
  journalClass,
  predatory,
}: {
  journalClass?: number | null;
  predatory?: boolean | null;
}): ReactNode {
  const t = useText();
  if (predatory) return <StatusChip tone="error" label={t(texts.predatory)} />;
  if (journalClass == null) return <StatusChip label={t(texts.unclassed)} />;
  return (
    <StatusChip
      tone="info"
      label={t(texts.classed, { name: enumLabel(journalClassEnum, journalClass) })}
    />
  );
}
