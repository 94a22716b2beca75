import { type Context, asSystem, defineHooks, getRecord, invalidField, sql } from 'makhbar/api';
import { fill, toCentimes, today } from 'makhbar/model';
import type { BudgetEntryRecord } from '../../../model/generated/entities/budget_entry.ts';
import type { ContractRecord } from '../../../model/generated/entities/contract.ts';
import { contractEntity } from '../../generated/entities/index.ts';
import { amountLabel, yearOf } from './amounts.ts';
import { ensureYear } from './chapters.ts';
import { fitsContract } from './rules.ts';
import { texts } from './texts.ts';

export const ORIGIN = { administration: 0, demand: 1, extension: 2 } as const;
export const BENEFICIARIES = [
  'laboratory_id',
  'project_id',
  'mixed_team_id',
  'manifestation_id',
] as const;

export const contractHooks = defineHooks(contractEntity, {
  async beforeWrite({ ctx, values, before }) {
    if (before) return;
    if (values.extends_id != null) values.origin = ORIGIN.extension;
    // So that the very first contract can be funded at once.
    await ensureYear(asSystem(ctx), yearOf(today()));
  },
  async afterWrite({ ctx, record, before, changed }) {
    if (!before) return checkNewContract(ctx, record);
    const allocated = toCentimes(record.allocated ?? '0');
    if (toCentimes(record.amount) < allocated)
      throw invalidField('amount', texts.belowAllocated, { amount: amountLabel(allocated) });
    const moved = changed.find((name) => name === 'start_date' || name === 'end_date');
    if (moved && (await hasEntriesOutside(ctx, record, before)))
      throw invalidField(moved, texts.entriesOutside);
  },
  guards: {
    settled({ record: { committed, paid } }) {
      const unpaid = toCentimes(committed ?? '0') - toCentimes(paid ?? '0');
      return unpaid > 0n
        ? { status: fill(texts.unsettled, { amount: amountLabel(unpaid) }) }
        : undefined;
    },
  },
});

async function checkNewContract(ctx: Context, contract: ContractRecord): Promise<void> {
  const [, second] = BENEFICIARIES.filter((name) => contract[name] !== null);
  if (second) throw invalidField(second, texts.oneBeneficiary);
  if (!ctx.system && contract.end_date <= today()) throw invalidField('end_date', texts.endAhead);
  if (contract.extends_id !== null) {
    const extended = await getRecord(ctx, contractEntity, contract.extends_id);
    if (BENEFICIARIES.some((name) => extended[name] !== contract[name]))
      throw invalidField('extends_id', texts.otherBeneficiary);
  }
}

async function hasEntriesOutside(
  { db }: Context,
  contract: ContractRecord,
  before: ContractRecord,
): Promise<boolean> {
  const { id, start_date: start, end_date: end } = contract;
  const entries = await db.rows<
    Pick<BudgetEntryRecord, 'kind' | 'date'> & { outside: boolean }
  >(sql`
    select distinct kind, date, year < ${yearOf(start)} or year + (kind = 'carry_over')::integer > ${yearOf(end)}
      or kind = 'commitment' and date not between ${start} and ${end} as outside
    from budget_entry t
    where contract_id = ${id} and reverses_id is null and not exists (select from budget_entry reversal where reversal.reverses_id = t.id)`);
  return entries.some(
    (entry) => entry.outside || (fitsContract(entry, before) && !fitsContract(entry, contract)),
  );
}
