import { Stack, Typography } from '@mui/material';
import { RecordList, RecordSummary, defineScreen, useText } from 'makhbar/admin';
import { pairLabel } from 'makhbar/model';
import type { ReactNode } from 'react';
import {
  type BudgetEntryRecord,
  budgetEntryModel,
} from '../../../model/generated/entities/budget_entry.ts';
import { type ContractRecord, contractModel } from '../../../model/generated/entities/contract.ts';
import { ContractActions } from './ContractActions.tsx';
import { EntryActions } from './EntryActions.tsx';
import { Statement } from './Statement.tsx';
import { texts } from './texts.ts';
import { yearOf } from './years.tsx';

export default defineScreen(contractModel, {
  banners: [Purpose],
  tabs: [
    { key: 'summary', label: texts.overview, component: Overview },
    { key: 'budget-entries.contract_id', label: budgetEntryModel.plural, component: Ledger },
  ],
});

function Purpose({ record }: { record: ContractRecord }): ReactNode {
  const t = useText();
  const beneficiary = t(pairLabel(record.beneficiary_fr, record.beneficiary_ar));
  const title = t(pairLabel(record.title_fr, record.title_ar));
  return (
    <Typography>
      <strong>
        <bdi>{beneficiary}</bdi>
      </strong>
      {title !== beneficiary && (
        <>
          {' · '}
          <bdi>{title}</bdi>
        </>
      )}
    </Typography>
  );
}

function Overview({ record }: { record: ContractRecord }): ReactNode {
  const first = yearOf(record.start_date);
  const years = Array.from(
    { length: yearOf(record.end_date) - first + 1 },
    (_, index) => first + index,
  );
  return (
    <Stack spacing={2}>
      <Statement
        subject={{ contract_id: record.id }}
        years={years}
        actions={(year, lines) => <ContractActions contract={record} year={year} lines={lines} />}
      />
      <RecordSummary model={contractModel} record={record} />
    </Stack>
  );
}

function Ledger({ record }: { record: ContractRecord }): ReactNode {
  const t = useText();
  return (
    <RecordList
      resource="budget-entries"
      filter={{ contract_id: record.id }}
      preset={false}
      emptyHelp={t(texts.noEntryHelp)}
      rowActions={(entry) =>
        record.status === 'open' && (
          <EntryActions
            record={entry as unknown as BudgetEntryRecord}
            button={{ variant: 'text', size: 'small' }}
          />
        )
      }
    />
  );
}
