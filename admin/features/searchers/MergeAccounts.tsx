import { FormControlLabel, Radio, Typography } from '@mui/material';
import { Ltr, Panel, type Schemas, SimpleTable, StatusChip, useText } from 'makhbar/admin';
import { formatInstant } from 'makhbar/model';
import type { ReactNode } from 'react';
import { texts } from './texts.ts';

type Accounts = Schemas['Merge']['accounts'];

const OUTCOMES = {
  kept: { tone: 'success', text: texts.accountKept },
  disabled: { tone: 'error', text: texts.accountDisabled },
  unlinked: { tone: 'warning', text: texts.accountUnlinked },
} as const;

/** Names the accounts of both records and, when there are two, lets the user choose which stays. */
export function MergeAccounts({
  accounts,
  onChoose,
}: {
  accounts: Accounts;
  onChoose(id: number): void;
}): ReactNode {
  const t = useText();
  if (accounts.length === 0) return null;
  return (
    <Panel title={t(texts.accounts)} flush>
      {accounts.length > 1 && (
        <Typography color="textSecondary" sx={{ px: 2.5, py: 1.5 }}>
          {t(texts.accountsHelp)}
        </Typography>
      )}
      <SimpleTable
        label={t(texts.accounts)}
        rows={accounts}
        columns={[
          {
            title: t(texts.account),
            render: ({ id, username, outcome }) => (
              <FormControlLabel
                label={<Ltr>{username}</Ltr>}
                control={
                  <Radio
                    size="small"
                    name="account"
                    checked={outcome === 'kept'}
                    onChange={() => onChoose(id)}
                    sx={{ py: 0 }}
                  />
                }
              />
            ),
          },
          {
            title: t(texts.holder),
            render: ({ name, email }) => (
              <>
                <bdi>{name}</bdi> · <Ltr>{email}</Ltr>
              </>
            ),
          },
          {
            title: t(texts.lastSignIn),
            render: ({ last_sign_in, was_active }) => (
              <>
                {last_sign_in ? <Ltr>{formatInstant(last_sign_in)}</Ltr> : t(texts.never)}{' '}
                {!was_active && <StatusChip tone="neutral" label={t(texts.alreadyDisabled)} />}
              </>
            ),
          },
          {
            title: t(texts.result),
            render: ({ outcome }) => (
              <StatusChip tone={OUTCOMES[outcome].tone} label={t(OUTCOMES[outcome].text)} />
            ),
          },
        ]}
      />
    </Panel>
  );
}

/** The confirmation's last word on the account that loses its record. */
export function LeavingAccount({ accounts }: { accounts: Accounts }): ReactNode {
  const t = useText();
  const kept = accounts.find(({ outcome }) => outcome === 'kept');
  const other = accounts.find(({ outcome }) => outcome !== 'kept');
  if (!kept || !other) return null;
  const text = other.outcome === 'disabled' ? texts.confirmDisabled : texts.confirmUnlinked;
  return <Typography>{t(text, { kept: kept.username, other: other.username })}</Typography>;
}
