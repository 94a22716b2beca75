// What holds money back: a convention that is not signed, a suspension, and a project's end.
import {
  type Context,
  type Sql,
  asSystem,
  defineHooks,
  findRecords,
  getRecord,
  invalidField,
  refused,
  sql,
  takeTransition,
} from 'makhbar/api';
import { addDays, fill, formatDate } from 'makhbar/model';
import type { BudgetEntryRecord } from '../../../model/generated/entities/budget_entry.ts';
import type { ContractRecord } from '../../../model/generated/entities/contract.ts';
import {
  budgetEntryEntity,
  contractEntity,
  demandEntity,
  projectEntity,
} from '../../generated/entities/index.ts';
import { OUTCOME, SUBJECTS } from '../demands/public.ts';
import { moveProject } from './life.ts';
import { texts } from './texts.ts';

/** Days before a contract's start. An earlier signature is a slip in the year. */
const EARLIEST_SIGNATURE = 730;

/** On which contracts each step is offered. A project's are suspended with it, and not one by one. */
const STEP_CONDITIONS: Record<string, Sql | undefined> = {
  send_copy: sql`t.needs_signature and (t.signed_on is null or t.signed_copy is null)`,
  sign: sql`t.signed_on is null or (t.needs_signature and t.signed_copy is null)`,
  suspend: sql`t.suspended_on is null and t.project_id is null`,
  lift: sql`t.suspended_on is not null`,
};

export const spendingHooks = [
  defineHooks(budgetEntryEntity, {
    // The ledger has locked the contract by now, and its project before it.
    async afterWrite({ ctx: outer, record: entry }) {
      const ctx = asSystem(outer);
      if (entry.reverses_id !== null) return;
      const contract = await getRecord(ctx, contractEntity, entry.contract_id);
      if (entry.kind === 'commitment') return requireSpendable(ctx, contract, entry);
      if (entry.kind !== 'dotation' && entry.kind !== 'grant') return;
      if (contract.needs_signature && !(contract.signed_on && contract.signed_copy))
        throw refused('unsigned', texts.unsigned);
      if (contract.project_id !== null)
        await moveProject(ctx, contract.project_id, ['contracting'], 'start');
    },
  }),
  defineHooks(contractEntity, {
    restrict: ({ action }) => STEP_CONDITIONS[action],
    beforeWrite({ values, before, step }) {
      if (step === 'sign') values.signed_copy ??= before?.signed_copy;
      const earliest = before && addDays(before.start_date, -EARLIEST_SIGNATURE);
      if (step === 'sign' && earliest && values.signed_on && values.signed_on < earliest)
        throw invalidField('signed_on', texts.signedTooEarly);
      if (step === 'lift') Object.assign(values, { suspended_on: null, suspension_note: null });
    },
    guards: {
      has_copy: async ({ ctx, record }) =>
        (record.signed_copy ?? (await getRecord(ctx, contractEntity, record.id)).signed_copy)
          ? undefined
          : { signed_copy: fill(texts.attachCopy) },
    },
  }),
  defineHooks(demandEntity, {
    effects: {
      async conclude({ ctx: outer, record }) {
        const ctx = asSystem(outer);
        const { outcome, project_id, reason, type } = record;
        const field = SUBJECTS[type]?.field;
        if (outcome !== OUTCOME.negative || !field) return;
        if (project_id !== null)
          return moveProject(
            ctx,
            project_id,
            ['contracting', 'running', 'closing'],
            'suspend',
            noteOf(reason),
          );
        const filter = { [field]: record[field], status: 'open', suspended_on: null };
        for (const { id } of await findRecords(ctx, contractEntity, filter))
          await takeTransition(ctx, contractEntity, id, 'suspend', {
            suspension_note: noteOf(reason),
          });
      },
    },
  }),
];

/** A note is shorter than a decision's reason, which the letter gives in full. */
function noteOf(reason: string | null): string {
  return (reason ?? '').slice(0, 2000).toWellFormed();
}

async function requireSpendable(
  ctx: Context,
  contract: ContractRecord,
  { date }: BudgetEntryRecord,
): Promise<void> {
  const project =
    contract.project_id === null
      ? undefined
      : await getRecord(ctx, projectEntity, contract.project_id);
  if (contract.suspended_on || project?.status === 'suspended')
    throw refused('suspended', texts.suspended);
  const since =
    project?.status === 'closing' || project?.status === 'closed' ? project.status_since : null;
  if (since && date >= since) throw refused('closing', texts.closing, { date: formatDate(since) });
}
