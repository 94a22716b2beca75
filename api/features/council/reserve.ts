// A demand on the reserve list stays undecided until it takes a place, or is refused one.
import {
  AppError,
  type Context,
  and,
  asSystem,
  defineHooks,
  findRecord,
  getRecord,
  lockRecord,
  sql,
  takeTransition,
  updateRecord,
} from 'makhbar/api';
import { type Label, fill, inLanguage, site } from 'makhbar/model';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import {
  campaignEntity,
  demandDecisionEntity,
  demandEntity,
  reservePlaceEntity,
} from '../../generated/entities/index.ts';
import {
  asNobody,
  committedIn,
  excessesOf,
  isImpartial,
  restrictPart,
  withAwards,
} from '../demands/public.ts';
import { lockToMakeWay } from './locks.ts';
import { texts } from './texts.ts';

export const reserveHooks = defineHooks(reservePlaceEntity, {
  lockedAfter: 'demand_id',
  restrict: ({ ctx, action, scope }) =>
    and([
      restrictPart({ ctx, scope }),
      action === 'read' || scope === 'self' ? undefined : isImpartial(ctx, sql`t.demand_id`),
    ]),
  guards: {
    async fits({ ctx, record: { demand_id, amount } }) {
      const { campaign_id, programme_id } = await getRecord(asSystem(ctx), demandEntity, demand_id);
      await lockRecord(ctx, campaignEntity, campaign_id);
      const after = withAwards(await committedIn(ctx, campaign_id), [{ programme_id, amount }]);
      const [excess] = excessesOf(after, [programme_id]);
      return excess && { amount: excess };
    },
  },
  effects: {
    take: ({ ctx, record: { demand_id, amount } }) =>
      enactDecision(ctx, demand_id, 'accept', fill(texts.fromReserve), amount),
    dismiss: ({ ctx, record }) => enactDecision(ctx, record.demand_id, 'refuse', record.reason),
    async lapse({ ctx, record }) {
      const demand = await getRecord(ctx, demandEntity, record.demand_id);
      await lockToMakeWay(ctx, demand);
      await enactDecision(ctx, demand.id, 'refuse', fill(texts.offerLapsed));
      await offerFreedPlace(ctx, demand);
    },
  },
});

/** Offers the place of this demand to the first on the list whom the limits allow, its own axis first. */
export async function offerFreedPlace(outer: Context, freed: DemandRecord): Promise<void> {
  // The next applicant reads the offer's history, which must not name who made way.
  const ctx = asNobody(outer);
  const waiting = await ctx.db.rows<{ id: number }>(sql`
    select r.id from reserve_place r join demand d on d.id = r.demand_id
    where d.campaign_id = ${freed.campaign_id} and r.status = 'waiting'
    order by d.programme_id is distinct from ${freed.programme_id}, r.rank`);
  for (const { id } of waiting) {
    try {
      await takeTransition(ctx, reservePlaceEntity, id, 'offer');
      return;
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
    }
  }
}

/**
 * Gives effect to what a council decided. `grounds` is what was typed, or a standard reason in each
 * language. Nobody is there to judge a word that may be an expert's name.
 */
export async function enactDecision(
  outer: Context,
  demand_id: number,
  step: 'accept' | 'refuse',
  grounds: string | Label | null,
  granted_amount?: string | null,
): Promise<void> {
  const ctx = asSystem(outer);
  const isStandard = grounds !== null && typeof grounds === 'object';
  const reason = isStandard
    ? site.languages.map((one) => inLanguage(grounds, one)).join('\n')
    : grounds;
  const values = { reason, granted_amount, expert_names: 'mask' as const };
  await takeTransition(ctx, demandEntity, demand_id, step, values);
  const decision =
    isStandard && (await findRecord(ctx, demandDecisionEntity, { demand_id }, ['id', 'DESC']));
  if (decision)
    await updateRecord(ctx, demandDecisionEntity, decision.id, { standard_reason: grounds });
}
