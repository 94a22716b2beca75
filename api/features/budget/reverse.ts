import {
  type Context,
  asSystem,
  createRecord,
  getRecord,
  inTransaction,
  invalidField,
  refused,
} from 'makhbar/api';
import type { BudgetEntryRecord } from '../../../model/generated/entities/budget_entry.ts';
import { budgetEntryEntity } from '../../generated/entities/index.ts';
import { negate } from './amounts.ts';
import { lockLedger } from './entries.ts';
import { KINDS } from './kinds.ts';
import { texts } from './texts.ts';

/** Posts the opposite of an entry, dated today. The ledger's limits apply to it as to any other. */
export function reverseEntry(
  outer: Context,
  id: number,
  reason: string,
): Promise<BudgetEntryRecord> {
  if (!reason.trim()) throw invalidField('reason', texts.required);
  return inTransaction(outer, async (ctx) => {
    const { contract_id, kind } = await getRecord(ctx, budgetEntryEntity, id);
    await lockLedger(ctx, contract_id, KINDS[kind].action);
    const entry = await getRecord(ctx, budgetEntryEntity, id);
    if (entry.reverses_id) throw refused('is_reversal', texts.isReversal);
    if (entry.reversed) throw refused('already_reversed', texts.alreadyReversed);
    const { number, chapter_id, target_chapter_id, commitment_id, supplier } = entry;
    const same = {
      contract_id,
      kind,
      number,
      chapter_id,
      target_chapter_id,
      commitment_id,
      supplier,
    };
    return createRecord(asSystem(ctx), budgetEntryEntity, {
      ...same,
      amount: negate(entry.amount),
      label: reason,
      reverses_id: id,
    });
  });
}
