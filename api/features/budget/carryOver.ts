import {
  type Context,
  asSystem,
  createRecord,
  findRecords,
  inTransaction,
  refused,
  sql,
} from 'makhbar/api';
import { toCentimes, translate } from 'makhbar/model';
import type { BudgetEntryRecord } from '../../../model/generated/entities/budget_entry.ts';
import { budgetChapterEntity, budgetEntryEntity } from '../../generated/entities/index.ts';
import { yearOf } from './amounts.ts';
import { balancesOf } from './balances.ts';
import { ensureYear } from './chapters.ts';
import { lockLedger } from './entries.ts';
import { KINDS } from './kinds.ts';
import { texts } from './texts.ts';

/** Moves all that a year has left to the next year's chapters of the same codes. */
export function carryOver(
  outer: Context,
  contractId: number,
  year: number,
): Promise<BudgetEntryRecord[]> {
  return inTransaction(outer, async (ctx) => {
    const next = year + 1;
    const contract = await lockLedger(ctx, contractId, KINDS.carry_over.action);
    if (yearOf(contract.end_date) < next)
      throw refused('contract_ends', texts.endsBefore, { year: next });
    const balances = await balancesOf(ctx.db, sql`t.contract_id = ${contractId}`);
    const left = (await findRecords(asSystem(ctx), budgetChapterEntity, { year })).flatMap(
      ({ id, code }) => {
        const amount = balances.find((balance) => balance.chapter_id === id)?.remaining ?? '0';
        return toCentimes(amount) > 0n ? { id, code, amount } : [];
      },
    );
    if (left.length === 0) throw refused('nothing_to_carry', texts.nothingToCarry, { year });
    await ensureYear(asSystem(ctx), next);
    const successors = await findRecords(asSystem(ctx), budgetChapterEntity, {
      year: next,
      is_leaf: true,
    });
    const entries: BudgetEntryRecord[] = [];
    for (const { id, code, amount } of left) {
      const successor = successors.find((chapter) => chapter.code === code);
      if (!successor) throw refused('no_successor', texts.noSuccessor, { year: next, code });
      entries.push(
        await createRecord(ctx, budgetEntryEntity, {
          contract_id: contractId,
          kind: 'carry_over',
          chapter_id: id,
          target_chapter_id: successor.id,
          amount,
          label: translate(texts.carriedFrom, ctx.language, { year }),
        }),
      );
    }
    return entries;
  });
}
