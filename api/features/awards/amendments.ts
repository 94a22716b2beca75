import {
  type Context,
  asSystem,
  assertValid,
  createRecord,
  defineHooks,
  deleteRecord,
  invalidField,
  loadForWrite,
  lockRecords,
  sql,
  updateRecord,
} from 'makhbar/api';
import {
  type Problems,
  addDays,
  fill,
  formatMoney,
  mapLanguages,
  toCentimes,
  today,
} from 'makhbar/model';
import {
  campaignEntity,
  contractEntity,
  demandEntity,
  participationEntity,
  projectAmendmentEntity,
  projectEntity,
} from '../../generated/entities/index.ts';
import { committedIn } from '../demands/public.ts';
import { campaignOf, excessesOf, unfitTeam } from '../demands/public.ts';
import { notify } from '../messages/public.ts';
import { proposalOf } from './funding.ts';
import { scaled } from './plan.ts';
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
  effects: { approve: ({ ctx, record }) => apply(asSystem(ctx), record) },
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
    problems.amount = fill(texts.overCeiling, {
      limit: mapLanguages((language) => formatMoney(ceiling, language, true)),
    });
  return problems;
}

async function apply(ctx: Context, asked: Amendment): Promise<void> {
  const terms = await termsOf(ctx, asked.project_id);
  const { project, contract } = terms;
  const title = { title_fr: asked.title_fr ?? undefined, title_ar: asked.title_ar ?? undefined };
  const [start_date, end_date] = [asked.start_date ?? undefined, asked.end_date ?? undefined];
  await updateRecord(ctx, contractEntity, contract.id, {
    ...title,
    // A contract runs from its decision, which may be before the work starts.
    start_date: start_date && start_date < contract.start_date ? start_date : undefined,
    end_date,
    ...(asked.amount && { amount: asked.amount, plan: scaled(contract.plan, asked.amount) }),
  });
  if (asked.amount && contract.demand_id)
    await changeGrant(ctx, contract.demand_id, asked.amount, contract.amount);
  await changeMembers(ctx, terms, asked);
  await updateRecord(ctx, projectEntity, project.id, {
    ...title,
    start_date,
    end_date,
    leader_id: asked.leader_id ?? undefined,
  });
  const leaders = asked.leader_id ? [asked.leader_id, project.leader_id ?? []].flat() : [];
  await notify(ctx, {
    searcherIds: [...new Set([asked.joining, asked.leaving, leaders].flat())],
    title: fill(texts.teamChanged, { title: project.display }),
    path: `/projects/${project.id}/show`,
    mail: true,
  });
}

/** The campaign's envelopes follow the contract. */
async function changeGrant(
  ctx: Context,
  id: number,
  granted_amount: string,
  former: string,
): Promise<void> {
  const { campaign_id, programme_id } = await updateRecord(ctx, demandEntity, id, {
    granted_amount,
  });
  if (toCentimes(granted_amount) <= toCentimes(former)) return;
  const [excess] = excessesOf(await committedIn(ctx, campaign_id), [programme_id]);
  if (excess) throw invalidField('amount', excess);
}

async function changeMembers(
  ctx: Context,
  { project, participations }: Terms,
  asked: Amendment,
): Promise<void> {
  const [start, end] = [asked.start_date ?? project.start_date, asked.end_date ?? project.end_date];
  const yesterday = addDays(today(), -1);
  for (const { id, searcher_id, start_date, end_date } of participations) {
    const from =
      start && (start_date === project.start_date || start_date < start) ? start : start_date;
    const isToTheEnd = end && (end_date === project.end_date || (end_date ?? end) > end);
    const to = asked.leaving.includes(searcher_id) ? yesterday : isToTheEnd ? end : end_date;
    if (to && to < from) await deleteRecord(ctx, participationEntity, id);
    else await updateRecord(ctx, participationEntity, id, { start_date: from, end_date: to });
  }
  const start_date = start && start > today() ? start : today();
  for (const searcher_id of asked.joining)
    await createRecord(ctx, participationEntity, {
      project_id: project.id,
      searcher_id,
      start_date,
      end_date: end,
    });
}
