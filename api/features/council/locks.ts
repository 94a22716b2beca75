import { type Context, lockRecord, lockRecords, sql } from 'makhbar/api';
import {
  campaignEntity,
  councilSessionEntity,
  demandEntity,
} from '../../generated/entities/index.ts';

/** Holds the demands on a campaign's reserve list, any of which may be offered a freed place. */
export async function lockWaiting(ctx: Context, campaignId: number): Promise<void> {
  const waiting = await ctx.db.rows<{ id: number }>(sql`
    select d.id from reserve_place r join demand d on d.id = r.demand_id
    where d.campaign_id = ${campaignId} and r.status = 'waiting'`);
  await lockRecords(
    ctx,
    demandEntity,
    waiting.map(({ id }) => id),
  );
}

/** Takes in their order the locks that a demand needs to give up its place, before it does so. */
export async function lockToMakeWay(
  ctx: Context,
  { id, campaign_id }: { id: number; campaign_id: number },
): Promise<void> {
  await lockWaiting(ctx, campaign_id);
  const items = await ctx.db.rows<{ session_id: number }>(
    sql`select session_id from council_item where demand_id = ${id}`,
  );
  await lockRecords(
    ctx,
    councilSessionEntity,
    items.map(({ session_id }) => session_id),
  );
  await lockRecord(ctx, campaignEntity, campaign_id);
}
