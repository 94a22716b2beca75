// Asking for an amendment, and the rules that it must meet.
import {
  type Context,
  asSystem,
  assertValid,
  defineHooks,
  getRecord,
  loadForWrite,
  lockRecords,
  sql,
  updateRecord,
} from 'makhbar/api';
import { type Problems, fill, toCentimes, today } from 'makhbar/model';
import {
  campaignEntity,
  demandEntity,
  projectAmendmentEntity,
  projectEntity,
} from '../../generated/entities/index.ts';
import { campaignOf, inKiloDinars, unfitTeam } from '../demands/public.ts';
import { applyAmendment } from './applyAmendment.ts';
import { proposalOf } from './funding.ts';
import { milestonesMovedBy } from './milestones.ts';
import { type Amendment, type Terms, changesOf, membersAfter, termsOf } from './terms.ts';
import { texts } from './texts.ts';

export const amendmentHooks = defineHooks(projectAmendmentEntity, {
  lockedAfter: 'project_id',
  // An amendment may change what its proposal was granted, and so draw on the campaign's envelope.
  async beforeLock({ ctx, ids }) {
    const proposals = await ctx.db.rows<{ id: number; campaign_id: number }>(sql`
      select d.id, d.campaign_id from project_amendment a
        join contract c on c.project_id = a.project_id join demand d on d.id = c.demand_id
      where a.id = any(${ids})`);
    await lockRecords(
      ctx,
      demandEntity,
      proposals.map(({ id }) => id),
    );
    await lockRecords(
      ctx,
      campaignEntity,
      proposals.map(({ campaign_id }) => campaign_id),
    );
  },
  // Nobody decides for a project that they are in, or would join.
  restrict: ({ ctx, action }) =>
    action === 'approve' || action === 'refuse'
      ? sql`${ctx.user.self.searcher ?? 0} not in (
          select searcher_id from participation where project_id = t.project_id
          union select target_id from project_amendment__joining where owner_id = t.id
          union select unnest(array_remove(array[leader_id, t.leader_id], null)) from project where id = t.project_id)`
      : undefined,

  async afterWrite({ ctx: outer, record, changed, step }) {
    if (step || changed.join() === 'changes') return;
    // A refusal tells of the contract, so the right to ask comes first.
    if (!outer.system) await loadForWrite(outer, projectAmendmentEntity, record.id, 'create');
    const ctx = asSystem(outer);
    const terms = await termsOf(ctx, record.project_id);
    assertValid(await problemsOf(ctx, terms, record));
    await updateRecord(ctx, projectAmendmentEntity, record.id, {
      changes: await changesOf(ctx, terms, record),
    });
  },

  async beforeWrite({ ctx, values, before, step }) {
    if (step === 'approve' && before)
      values.changes = await changesOf(ctx, await termsOf(ctx, before.project_id), before);
  },

  guards: {
    within_rules: async ({ ctx, record }) =>
      problemsOf(asSystem(ctx), await termsOf(ctx, record.project_id), record),
  },
  consequences: {
    async approve({ ctx, record }) {
      const project = await getRecord(asSystem(ctx), projectEntity, record.project_id);
      const { length: count } = await milestonesMovedBy(ctx, project, record);
      return count > 0 ? [fill(texts.milestonesMove, { count })] : [];
    },
  },
  effects: { approve: ({ ctx, record }) => applyAmendment(asSystem(ctx), record) },
});

/** Only what the amendment changes is held to the campaign's rules. */
async function problemsOf(ctx: Context, terms: Terms, asked: Amendment): Promise<Problems> {
  const { project, contract, members } = terms;
  if ((await changesOf(ctx, terms, asked)).length === 0)
    return { changes: fill(texts.nothingChanges) };
  const problems: Problems = {};
  const leader = asked.leader_id ?? project.leader_id ?? 0;
  const [start, end] = [asked.start_date ?? project.start_date, asked.end_date ?? project.end_date];
  if (asked.end_date && asked.end_date < today()) problems.end_date = fill(texts.endsInPast);
  if (start && end && end <= start)
    problems[asked.end_date ? 'end_date' : 'start_date'] = fill(texts.endsFirst);
  if (asked.leaving.some((id) => !members.includes(id))) problems.leaving = fill(texts.notAMember);
  if (asked.leaving.includes(leader)) problems.leaving = fill(texts.leaderStays);
  if (asked.joining.some((id) => members.includes(id)))
    problems.joining = fill(texts.alreadyMember);
  if (asked.amount && toCentimes(asked.amount) < toCentimes(contract.allocated ?? '0'))
    problems.amount = fill(texts.belowAllocated);

  const proposal = await proposalOf(ctx, project.id);
  if (!proposal) return problems;
  const after = membersAfter(terms, asked);
  const newcomers = after.filter((id) => !members.includes(id));
  const unfit = await unfitTeam(ctx, proposal, { leader, members: after, newcomers });
  if (unfit.leader && asked.leader_id) problems.leader_id = unfit.leader;
  if (unfit.members && newcomers.length + asked.leaving.length > 0)
    problems[newcomers.length > 0 ? 'joining' : 'leaving'] ??= unfit.members;
  const { max_amount: ceiling } = await campaignOf(ctx, proposal);
  if (ceiling && asked.amount && toCentimes(asked.amount) > toCentimes(ceiling))
    problems.amount = fill(texts.overCeiling, { limit: inKiloDinars(ceiling) });
  return problems;
}
