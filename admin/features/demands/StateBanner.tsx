import { Alert, AlertTitle } from '@mui/material';
import { Prose, useText } from 'makhbar/admin';
import { type Tone, formatDate } from 'makhbar/model';
import type { ReactNode } from 'react';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import { decisionEnum } from '../../../model/generated/enums/decision.ts';
import { outcomeEnum } from '../../../model/generated/enums/outcome.ts';
import { isRenounced, verdictOf } from './Verdict.tsx';
import { FIRST_ROUND, STATUS } from './states.ts';
import { texts } from './texts.ts';

/** What the reader most needs to know of the demand just now. */
export function StateBanner({ record }: { record: DemandRecord }): ReactNode {
  const t = useText();
  const { status, decision, outcome, appeal_until: until } = record;
  if (isRenounced(record))
    return <Notice tone="info" title={t(texts.renounced)} body={record.reason} />;
  if (record.withdrawn) return <Notice tone="info" title={t(texts.withdrawn)} />;
  if (status === STATUS.supplements) {
    const date = formatDate(record.supplements_due_on ?? '');
    return (
      <Notice
        tone="warning"
        title={t(texts.supplementsBy, { date })}
        body={record.supplements_request}
      />
    );
  }
  if (status === STATUS.finished) {
    const [choices, value] = outcome === null ? [decisionEnum, decision] : [outcomeEnum, outcome];
    const { label, tone } = verdictOf(record, choices, value) ?? {};
    const title = [
      label && t(label),
      record.appeal_grounds && record.round === FIRST_ROUND && t(texts.appealWithdrawn),
      until && t(texts.appealUntil, { date: formatDate(until) }),
    ];
    return <Notice tone={tone} title={title.filter(Boolean).join(' · ')} body={record.reason} />;
  }
  return (
    <>
      {record.appeal_grounds && (
        <Notice tone="info" title={t(texts.onAppeal)} body={record.appeal_grounds} />
      )}
      {record.disagreement && <Notice tone="warning" title={t(texts.disagreement)} />}
    </>
  );
}

function Notice({
  tone = 'info',
  title,
  body,
}: {
  tone?: Tone;
  title: string;
  body?: string | null;
}): ReactNode {
  return (
    <Alert severity={tone === 'neutral' ? 'info' : tone}>
      <AlertTitle sx={{ mb: body ? 0.5 : 0 }}>{title}</AlertTitle>
      <Prose>{body}</Prose>
    </Alert>
  );
}
