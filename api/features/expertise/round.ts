// A round of review, as its demand sees it.
import {
  type Context,
  asSystem,
  defineHooks,
  findRecords,
  getRecord,
  lockRecord,
  permits,
  sql,
  takeTransition,
  touchRow,
  updateRecord,
} from 'makhbar/api';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import { demandEntity, evaluationEntity } from '../../generated/entities/index.ts';
import { STATUS, asNobody, campaignOf } from '../demands/public.ts';
import { disagree } from '../grading/public.ts';
import { PENDING, SEATED } from './states.ts';

/** Whether evaluation `e` of demand `d` still awaits its expert. */
export const IS_OWED = sql`(d.status = ${STATUS.review} and d.round = e.round and e.status = any(${PENDING}))`;

/** How many more experts demand `t` needs. */
export const EMPTY_SEATS = sql`(case when t.status = ${STATUS.review} then greatest(0,
  (select experts_per_demand from campaign where id = t.campaign_id) - (
    select count(*) from evaluation e where e.demand_id = t.id and e.round = t.round and e.status = any(${SEATED})))
  else 0 end)`;

export const roundHooks = defineHooks(demandEntity, {
  filters: {
    short_of_experts: (wanted, ctx) =>
      sql`${permits(ctx, demandEntity, 'follow')} and ${wanted === true} = (t.status = ${STATUS.review} and ${EMPTY_SEATS} > 0)`,
  },
  effects: {
    close_review: dismissPending,
    async withdraw({ ctx, record }) {
      await dismissPending({ ctx, record });
      // A withdrawn appeal brings back the first round, and its experts' disagreement.
      await settleRound(ctx, record.id, false);
    },
  },
});

/** Flags a disagreement, and sends the demand to validation once every opinion is in. */
export async function settleRound(
  outer: Context,
  demandId: number,
  isReopened: boolean,
): Promise<void> {
  // The applicant reads the demand's history, which must not name the expert who finished last.
  const ctx = asNobody(outer);
  await lockRecord(ctx, demandEntity, demandId);
  const demand = await getRecord(ctx, demandEntity, demandId);
  const { experts_per_demand, disagreement_gap } = await campaignOf(ctx, demand);
  const seated = await findRecords(ctx, evaluationEntity, {
    demand_id: demandId,
    round: demand.round,
    status: SEATED,
  });
  const opinions = seated.filter(({ status }) => status === 'finished');
  await updateRecord(ctx, demandEntity, demandId, {
    disagreement: disagree(opinions, disagreement_gap),
  });
  // The demand shows its scores and its count of opinions, so a decision must see them anew.
  await touchRow(ctx.db, demandEntity, demandId);
  const isComplete = opinions.length === seated.length && opinions.length >= experts_per_demand;
  if (demand.status === STATUS.review && isComplete)
    await takeTransition(ctx, demandEntity, demandId, 'close_review');
  if (demand.status === STATUS.validation && isReopened)
    await takeTransition(ctx, demandEntity, demandId, 'reopen_review');
}

async function dismissPending({
  ctx: outer,
  record,
}: {
  ctx: Context;
  record: DemandRecord;
}): Promise<void> {
  const ctx = asSystem(outer);
  for (const { id } of await findRecords(ctx, evaluationEntity, {
    demand_id: record.id,
    status: PENDING,
  }))
    await takeTransition(ctx, evaluationEntity, id, 'dismiss');
}
