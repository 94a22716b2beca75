// A contract's plan names chapters by code, since those of later years do not exist yet.
import {
  type Context,
  IdParams,
  Type,
  asSystem,
  createRecord,
  defineHooks,
  defineRoute,
  findRecords,
  inTransaction,
  invalidField,
  recordOf,
  refused,
} from 'makhbar/api';
import { fromCentimes, sumMoney, toCentimes, today } from 'makhbar/model';
import type { BudgetChapterRecord } from '../../../model/generated/entities/budget_chapter.ts';
import type { BudgetEntryRecord } from '../../../model/generated/entities/budget_entry.ts';
import type { ContractRecord } from '../../../model/generated/entities/contract.ts';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import {
  budgetChapterEntity,
  budgetEntryEntity,
  contractEntity,
} from '../../generated/entities/index.ts';
import { YearSchema, ensureYear, lockLedger, yearOf } from '../budget/public.ts';
import { texts } from './texts.ts';

type Plan = ContractRecord['plan'];

export const planHooks = defineHooks(contractEntity, {
  async afterWrite({ ctx, record: { plan, amount }, changed }) {
    if (ctx.system || !changed.includes('plan')) return;
    if (toCentimes(sumMoney(plan.map((line) => line.amount))) > toCentimes(amount))
      throw invalidField('plan', texts.planTooLarge);
  },
});

export const allocatePlanRoute = defineRoute({
  method: 'POST',
  url: '/contracts/:id/allocate-plan',
  operationId: 'allocatePlan',
  summary: 'Allocate what a contract’s plan gives each chapter in a year, less what it has had',
  tag: 'contracts',
  access: { privilege: 'contracts.fund' },
  params: IdParams,
  body: Type.Object({ year: YearSchema }),
  status: 201,
  response: Type.Array(recordOf(budgetEntryEntity)),
  handler: ({ ctx, params, body }) => allocatePlan(ctx, params.id, body.year),
});

/** Each requested line, on the first chapter of its designation, and cut in proportion to the grant. */
export async function planOf(
  ctx: Context,
  { budget_lines }: DemandRecord,
  terms: { amount: string; begins: string; start_date: string; end_date: string },
): Promise<Plan> {
  const chapters = await leavesOf(ctx, yearOf(today()));
  const [first, last] = [yearOf(terms.start_date), yearOf(terms.end_date)];
  const lines = budget_lines.map(({ designation, description, year, amount }) => ({
    year: Math.min(last, Math.max(first, yearOf(terms.begins)) + (year ?? 1) - 1),
    chapter: (chapters.find((one) => one.designation === designation) ?? chapters[0])?.code ?? '',
    purpose: description,
    amount: amount ?? '0',
  }));
  return scaled(lines, terms.amount);
}

/** The lines in the same proportions, adding up to this total to the centime. */
export function scaled(lines: Plan, total: string): Plan {
  const whole = toCentimes(sumMoney(lines.map(({ amount }) => amount)));
  if (whole === 0n) return [];
  let [before, given] = [0n, 0n];
  return lines.map((line) => {
    before += toCentimes(line.amount);
    const share = (before * toCentimes(total)) / whole - given;
    given += share;
    return { ...line, amount: fromCentimes(share) };
  });
}

function allocatePlan(
  outer: Context,
  contract_id: number,
  year: number,
): Promise<BudgetEntryRecord[]> {
  return inTransaction(outer, async (ctx) => {
    const lines = (await lockLedger(ctx, contract_id, 'fund')).plan.filter(
      (line) => line.year === year,
    );
    if (lines.length === 0) throw refused('nothing_planned', texts.nothingPlanned, { year });
    const chapters = await leavesOf(ctx, year);
    const earlier = await findRecords(ctx, budgetEntryEntity, {
      contract_id,
      year,
      kind: 'dotation',
    });
    const posted = [];
    for (const code of new Set(lines.map(({ chapter }) => chapter))) {
      const chapter_id = chapters.find((one) => one.code === code)?.id;
      if (!chapter_id) throw refused('unknown_chapter', texts.unknownChapter, { code, year });
      const total = (rows: { amount: string }[]): bigint =>
        toCentimes(sumMoney(rows.map(({ amount }) => amount)));
      const left =
        total(lines.filter(({ chapter }) => chapter === code)) -
        total(earlier.filter((entry) => entry.chapter_id === chapter_id));
      const entry = {
        contract_id,
        chapter_id,
        kind: 'dotation',
        amount: fromCentimes(left),
      } as const;
      if (left > 0n) posted.push(await createRecord(ctx, budgetEntryEntity, entry));
    }
    if (posted.length === 0) throw refused('nothing_planned', texts.alreadyAllocated, { year });
    return posted;
  });
}

async function leavesOf(outer: Context, year: number): Promise<BudgetChapterRecord[]> {
  const ctx = asSystem(outer);
  const read = (): Promise<BudgetChapterRecord[]> =>
    findRecords(ctx, budgetChapterEntity, { year, is_leaf: true }, ['code', 'ASC']);
  const leaves = await read();
  if (leaves.length > 0) return leaves;
  await ensureYear(ctx, year);
  return read();
}
