// What an approved amendment changes. The context is the system's.
import { type Context, createRecord, deleteRecord, invalidField, updateRecord } from 'makhbar/api';
import { addDays, fill, toCentimes, today } from 'makhbar/model';
import {
  contractEntity,
  demandEntity,
  participationEntity,
  projectEntity,
  projectMilestoneEntity,
} from '../../generated/entities/index.ts';
import { yearOf } from '../budget/public.ts';
import { committedIn, excessesOf } from '../demands/public.ts';
import { notify } from '../messages/public.ts';
import { nearestToToday } from '../structures/public.ts';
import { milestonesMovedBy } from './milestones.ts';
import { scaled } from './plan.ts';
import { type Amendment, type Terms, termsOf } from './terms.ts';
import { texts } from './texts.ts';

export async function applyAmendment(ctx: Context, asked: Amendment): Promise<void> {
  const terms = await termsOf(ctx, asked.project_id);
  const { project, contract } = terms;
  const title = { title_fr: asked.title_fr ?? undefined, title_ar: asked.title_ar ?? undefined };
  const [start_date, end_date] = [asked.start_date ?? undefined, asked.end_date ?? undefined];
  // Nothing can be allocated after the contract's last year, which takes what was planned later.
  const lastYear = end_date ? yearOf(end_date) : Infinity;
  const plan = contract.plan.map((line) => ({ ...line, year: Math.min(line.year, lastYear) }));
  await updateRecord(ctx, contractEntity, contract.id, {
    ...title,
    // A contract runs from its decision, which may be before the work starts.
    start_date: start_date && start_date < contract.start_date ? start_date : undefined,
    end_date,
    amount: asked.amount ?? undefined,
    plan: asked.amount ? scaled(plan, asked.amount) : plan,
  });
  if (asked.amount && contract.demand_id)
    await changeGrant(ctx, contract.demand_id, asked.amount, contract.amount);
  await changeMembers(ctx, terms, asked);
  for (const { id, due_on } of await milestonesMovedBy(ctx, project, asked))
    await updateRecord(ctx, projectMilestoneEntity, id, { due_on });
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
    const planned = isToTheEnd ? end : end_date;
    // Whoever leaves a project that is already over stays no longer than it did.
    const lastDay = end_date && end_date < yesterday ? end_date : yesterday;
    const to = asked.leaving.includes(searcher_id) ? lastDay : planned;
    if (to && to < from) await deleteRecord(ctx, participationEntity, id);
    else await updateRecord(ctx, participationEntity, id, { start_date: from, end_date: to });
  }
  const start_date = nearestToToday({ start_date: start, end_date: end });
  for (const searcher_id of asked.joining)
    await createRecord(ctx, participationEntity, {
      project_id: project.id,
      searcher_id,
      start_date,
      end_date: end,
    });
}
