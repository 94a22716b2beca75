import { Typography } from '@mui/material';
import {
  DialogButton,
  FieldValue,
  Money,
  Row,
  type Schemas,
  api,
  callJson,
  unwrap,
  useLanguage,
  useText,
} from 'makhbar/admin';
import { type Field, findField, formatMoney, sumMoney } from 'makhbar/model';
import { type ReactNode, useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { councilItemModel } from '../../../model/generated/entities/council_item.ts';
import { texts } from './texts.ts';

/** A demand on a session's agenda, with its rank and its provisional decision. */
export type BoardFile = Schemas['CouncilBoard']['files'][number];
type Verdict = 'accept' | 'reserve' | 'refuse';

/** The most that one request takes. */
const BATCH = 200;
const fieldOf = (name: string): Field => findField(councilItemModel, name) as Field;
const EDITED = ['verdict', 'amount', 'reserve_rank', 'reason'].map(fieldOf);

/** A file's provisional decision, with what became of it. */
export function VerdictCell({ file: { item } }: { file: BoardFile }): ReactNode {
  const t = useText();
  const { verdict, amount, status, problem } = item;
  return (
    <>
      <Row>
        {verdict && <FieldValue field={fieldOf('verdict')} value={verdict} />}
        {status !== 'provisional' && status !== 'released' && (
          <FieldValue field={fieldOf('status')} value={status} />
        )}
      </Row>
      {amount && <Money amount={amount} thousands />}
      {status === 'failed' && (
        <Typography variant="body2" color="error">
          {t(problem)}
        </Typography>
      )}
    </>
  );
}

export function DecideButton({ file: { item, display } }: { file: BoardFile }): ReactNode {
  const t = useText();
  const { id, version, verdict, amount, reserve_rank, reason } = item;
  return (
    <DialogButton
      label={t(verdict ? texts.change : texts.decide)}
      title={t(display)}
      button={{ size: 'small', variant: verdict ? 'text' : 'outlined' }}
      fields={EDITED}
      initial={{ verdict, amount, reserve_rank, reason }}
      records={[{ id, version, display }]}
      onSubmit={(values) => callJson('PUT', `${councilItemModel.resource}/${id}`, values)}
    >
      <ReasonOfVerdict {...{ verdict, reason }} />
    </DialogButton>
  );
}

/** The stored reason leaves the form with the decision that it was written for, and comes back with it. */
function ReasonOfVerdict({ verdict, reason }: Pick<BoardFile['item'], 'verdict' | 'reason'>): null {
  const { getValues, setValue } = useFormContext();
  const isSame = useWatch({ name: 'verdict' }) === verdict;
  useEffect(() => {
    const typed: string | null = getValues('reason');
    if (isSame ? !typed : typed === reason) setValue('reason', isSame ? reason : null);
  }, [isSame, reason, getValues, setValue]);
  return null;
}

/** One decision for all the ticked files, whatever their page. */
export function VerdictButtons({
  sessionId,
  files,
  onDone,
}: {
  sessionId: number;
  files: BoardFile[];
  onDone(): void;
}): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const count = files.length;
  const total = sumMoney(
    files.map(({ item, requested_amount }) => item.amount ?? requested_amount),
  );
  const records = files.map(({ item: { id, version }, display }) => ({ id, version, display }));
  async function decide(
    verdict: Verdict,
    reason: unknown,
    shown: { id: number; version?: number }[],
  ): Promise<void> {
    const params = { path: { id: sessionId } };
    for (let from = 0; from < shown.length; from += BATCH) {
      const items = shown.slice(from, from + BATCH).map(({ id, version }) => ({ id, version }));
      const body = { verdict, items, reason: (reason as string | null) ?? undefined };
      await unwrap(api.POST('/api/v1/council-sessions/{id}/verdicts', { params, body }));
    }
    onDone();
  }
  return (['accept', 'reserve', 'refuse'] as const).map((verdict) => (
    <DialogButton
      key={verdict}
      label={t(texts[verdict], { count })}
      button={{ disabled: count === 0 }}
      danger={verdict === 'refuse'}
      fields={[{ ...fieldOf('reason'), required: verdict === 'refuse' }]}
      records={records}
      onSubmit={({ reason }, shown) => decide(verdict, reason, shown)}
    >
      <Typography>
        {t(verdict === 'refuse' ? texts.stillProvisional : texts.forTotal, {
          total: formatMoney(total, language, true),
        })}
      </Typography>
    </DialogButton>
  ));
}
