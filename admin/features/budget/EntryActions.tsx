import { type ButtonProps, Typography } from '@mui/material';
import { DialogButton, api, unwrap, useCan, useText } from 'makhbar/admin';
import { fill, toCentimes } from 'makhbar/model';
import type { ReactNode } from 'react';
import type { BudgetEntryRecord } from '../../../model/generated/entities/budget_entry.ts';
import { EntryButton, entryField } from './EntryButton.tsx';
import { texts } from './texts.ts';

const RIGHTS: Record<BudgetEntryRecord['kind'], string> = {
  dotation: 'contracts.fund',
  grant: 'contracts.fund',
  carry_over: 'contracts.fund',
  transfer: 'contracts.transfer',
  commitment: 'contracts.spend',
  payment: 'contracts.spend',
  release: 'contracts.spend',
};

/** What may follow a posted entry: its payment, its release, or its reversal. */
export function EntryActions({
  record: entry,
  button,
}: {
  record: BudgetEntryRecord;
  button?: ButtonProps;
}): ReactNode {
  const [t, can] = [useText(), useCan()];
  if (entry.reversed || entry.reverses_id || !can(RIGHTS[entry.kind])) return null;
  const settling = {
    about: entry.number ?? '',
    button,
    fields: [entryField('amount')],
    initial: { amount: entry.unpaid },
  };
  const on = { contract_id: entry.contract_id, commitment_id: entry.id };
  const isUntouched = entry.kind !== 'commitment' || entry.unpaid === entry.amount;
  return (
    <>
      {toCentimes(entry.unpaid ?? '0') > 0n && (
        <>
          <EntryButton {...settling} label={texts.pay} fixed={{ ...on, kind: 'payment' }} />
          <EntryButton {...settling} label={texts.release} fixed={{ ...on, kind: 'release' }}>
            <Typography>{t(texts.releaseHelp)}</Typography>
          </EntryButton>
        </>
      )}
      {isUntouched && (
        <DialogButton
          danger
          label={t(texts.reverse)}
          title={`${t(texts.reverse)} · ${entry.number}`}
          button={button}
          fields={[
            {
              name: 'reason',
              kind: 'text',
              label: fill(texts.reason),
              required: true,
              maxLength: 255,
            },
          ]}
          success={texts.posted}
          onSubmit={({ reason }) =>
            unwrap(
              api.POST('/api/v1/budget-entries/{id}/reverse', {
                params: { path: { id: entry.id } },
                body: { reason: String(reason) },
              }),
            )
          }
        >
          <Typography>{t(texts.reverseHelp)}</Typography>
        </DialogButton>
      )}
    </>
  );
}
