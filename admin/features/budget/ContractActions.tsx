import { Typography } from '@mui/material';
import { DialogButton, api, unwrap, useRecord, useText, useThousands } from 'makhbar/admin';
import { type Field, fill, formatMoney, mapLanguages, toCentimes } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import type { BudgetChapterRecord } from '../../../model/generated/entities/budget_chapter.ts';
import type { ContractRecord } from '../../../model/generated/entities/contract.ts';
import { projectModel } from '../../../model/generated/entities/project.ts';
import { awaitsSignature } from '../awards/public.ts';
import { AllocatePlanButton } from './AllocatePlanButton.tsx';
import { EntryButton, entryChoice, entryField } from './EntryButton.tsx';
import type { Line } from './Statement.tsx';
import { texts } from './texts.ts';
import { OpenYearButton, yearOf } from './years.tsx';

const FUNDING =
  entryField('kind').enumeration?.values.filter(
    ({ value }) => value === 'dotation' || value === 'grant',
  ) ?? [];

/** What the user may post on one year of a contract. */
export function ContractActions({
  contract,
  year,
  lines,
}: {
  contract: ContractRecord;
  year: number;
  lines: Line[];
}): ReactNode {
  const thousands = useThousands(true);
  const t = useText();
  const { data: chapters } = useGetList<BudgetChapterRecord>('budget-chapters', {
    filter: { year, is_leaf: true },
    sort: { field: 'code', order: 'ASC' },
    pagination: { page: 1, perPage: 1000 },
  });
  const { data: project } = useRecord(projectModel, contract.project_id ?? undefined);
  if (contract.status === 'closed' || !chapters) return null;
  if (chapters.length === 0) return <OpenYearButton year={year} />;

  const may = (action: string): boolean => contract.allowed?.includes(action) ?? false;
  const funded = lines.filter((line) => line.is_leaf && toCentimes(line.remaining) > 0n);
  const anyChapter = (name: 'chapter_id' | 'target_chapter_id'): Field =>
    entryChoice(
      name,
      chapters.map(({ id, display }) => ({ value: id, label: display })),
    );
  const fundedChapter = entryChoice(
    'chapter_id',
    funded.map(({ chapter_id: value, code, name, remaining }) => ({
      value,
      label: fill(texts.choice, {
        code,
        name,
        amount: mapLanguages((language) => formatMoney(remaining, language, thousands)),
      }),
    })),
  );
  const [amount, label] = [entryField('amount'), entryField('label')];
  const on = { contract_id: contract.id };
  const mayFund = may('fund') && !awaitsSignature(contract);
  const isSuspended = Boolean(contract.suspended_on) || project?.status === 'suspended';
  return (
    <>
      {mayFund && <AllocatePlanButton {...{ contract, year, chapters }} />}
      {mayFund && (
        <EntryButton
          label={texts.fund}
          about={year}
          fixed={on}
          initial={{ kind: 'dotation' }}
          fields={[entryChoice('kind', FUNDING), anyChapter('chapter_id'), amount, label]}
        />
      )}
      {funded.length > 0 && may('spend') && !isSuspended && year <= yearOf() && (
        <EntryButton
          label={texts.commit}
          about={year}
          button={{ variant: 'contained' }}
          fixed={{ ...on, kind: 'commitment' }}
          fields={[fundedChapter, amount, { ...label, required: true }, entryField('supplier')]}
        />
      )}
      {funded.length > 0 && may('transfer') && (
        <EntryButton
          label={texts.transfer}
          about={year}
          fixed={{ ...on, kind: 'transfer' }}
          fields={[fundedChapter, anyChapter('target_chapter_id'), amount, label]}
        />
      )}
      {funded.length > 0 && may('fund') && year < yearOf(contract.end_date) && (
        <DialogButton
          label={t(texts.carry)}
          success={texts.posted}
          onSubmit={() =>
            unwrap(
              api.POST('/api/v1/contracts/{id}/carry-over', {
                params: { path: { id: contract.id } },
                body: { year },
              }),
            )
          }
        >
          <Typography>{t(texts.carryHelp, { year, next: year + 1 })}</Typography>
        </DialogButton>
      )}
    </>
  );
}
