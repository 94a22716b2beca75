// A council's promises weigh on the envelopes before they are decisions.
import { type Context, type Sql, TRUE, sql } from 'makhbar/api';
import { type Allotment, type Award, allotmentsOf, withAwards } from './allotments.ts';

/** The `demand_id` and `amount` of each open offer, and of each acceptance by an adopted session or by `sessionId`. */
export function promisedAwards(sessionId: number | null = null): Sql {
  return sql`(
    select demand_id, amount from reserve_place where status = 'offered'
    union all select i.demand_id, i.amount from council_item i join council_session s on s.id = i.session_id
    where i.status = 'provisional' and i.verdict = 'accept' and (s.status <> 'open' or s.id = ${sessionId}))`;
}

/** What is granted or promised. Promises to demands `d` that fail `counted` are left out. */
export async function committedIn(
  ctx: Context,
  campaignId: number,
  sessionId: number | null = null,
  counted: Sql = TRUE,
): Promise<Allotment[]> {
  const promised = await ctx.db.rows<Award>(sql`
    select d.programme_id, promise.amount from demand d join ${promisedAwards(sessionId)} promise on promise.demand_id = d.id
    where d.campaign_id = ${campaignId} and ${counted}`);
  return withAwards(await allotmentsOf(ctx, campaignId), promised);
}
