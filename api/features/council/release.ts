// Each file's decision commits with the mark that it is released, so a release that is cut short
// goes on where it stopped, and does nothing twice.
import {
  AppError,
  type Context,
  createRecord,
  defineHooks,
  defineJob,
  enqueue,
  findRecords,
  getRecord,
  inTransaction,
  lockRecord,
  spellOut,
  sql,
  takeTransition,
  unfinishedRuns,
  updateRecord,
} from 'makhbar/api';
import { fill, formatDate, joinLabels } from 'makhbar/model';
import type { CouncilItemRecord } from '../../../model/generated/entities/council_item.ts';
import type { CouncilSessionRecord } from '../../../model/generated/entities/council_session.ts';
import {
  campaignEntity,
  councilItemEntity,
  councilSessionEntity,
  demandEntity,
  reservePlaceEntity,
} from '../../generated/entities/index.ts';
import { notify } from '../messages/public.ts';
import { lockWaiting } from './locks.ts';
import { offerFreedPlace, enactDecision } from './reserve.ts';
import { texts } from './texts.ts';

export const releaseHooks = defineHooks(councilSessionEntity, {
  effects: {
    async release({ ctx, record: { id } }) {
      await enqueue(ctx, releaseJob, { id });
    },
  },
});

export const releaseJob = defineJob<{ id: number }>({
  name: 'release-decisions',
  label: fill(texts.releaseJob),
  timeoutSeconds: 3600,
  run: (ctx, { id }) => releaseSession(ctx, id),
  async recover(ctx): Promise<void> {
    const stalled = await ctx.db.rows<{ id: number }>(sql`
      select id from council_session s where status = 'releasing'
        and not exists (select from ${unfinishedRuns(releaseJob)} run where data ->> 'id' = s.id::text)`);
    for (const { id } of stalled) await enqueue(ctx, releaseJob, { id });
  },
});

export async function releaseSession(ctx: Context, id: number): Promise<void> {
  const session = await getRecord(ctx, councilSessionEntity, id);
  if (session.status !== 'releasing') return;
  // In the order of the reserve list, which is numbered as it is made.
  const items = await ctx.db.rows<{ id: number }>(sql`
    select id from council_item where session_id = ${id} and status = 'provisional'
    order by reserve_rank, score desc nulls last, demand_id`);
  for (const item of items)
    await inTransaction(ctx, (inner) => releaseItem(inner, session, item.id));
  await inTransaction(ctx, (inner) => finish(inner, session));
}

async function releaseItem(ctx: Context, session: CouncilSessionRecord, id: number): Promise<void> {
  await lockRecord(ctx, councilItemEntity, id);
  const item = await getRecord(ctx, councilItemEntity, id);
  if (item.status !== 'provisional') return;
  try {
    await inTransaction(ctx, (inner) => enact(inner, session, item));
    const status = item.verdict ? 'released' : 'postponed';
    await updateRecord(ctx, councilItemEntity, id, { status });
  } catch (error) {
    // One file's trouble holds up no other. Its demand waits for the next session.
    if (!(error instanceof AppError) || error.status >= 500) throw error;
    const { fr, ar, en } = error.problems
      ? joinLabels(spellOut(demandEntity, error.problems, error.unlabelled))
      : error.label;
    await updateRecord(ctx, councilItemEntity, id, {
      status: 'failed',
      problem_fr: fr,
      problem_ar: ar,
      problem_en: en,
    });
  }
}

async function enact(
  ctx: Context,
  { campaign_id, held_on, number }: CouncilSessionRecord,
  { demand_id, verdict, reason, amount }: CouncilItemRecord,
): Promise<void> {
  if (verdict === null) return;
  if (verdict !== 'reserve') {
    const usual = fill(texts.byCouncil, {
      date: formatDate(held_on),
      number: number ?? '',
    });
    return enactDecision(ctx, demand_id, verdict, reason ?? usual, amount);
  }
  await lockRecord(ctx, campaignEntity, campaign_id);
  const earlier = await findRecords(ctx, reservePlaceEntity, { campaign_id });
  await createRecord(ctx, reservePlaceEntity, { demand_id, amount, rank: earlier.length + 1 });
}

async function finish(
  ctx: Context,
  { id: session_id, campaign_id }: CouncilSessionRecord,
): Promise<void> {
  await lockWaiting(ctx, campaign_id);
  await lockRecord(ctx, councilSessionEntity, session_id);
  const { status, number, released_by } = await getRecord(ctx, councilSessionEntity, session_id);
  if (status !== 'releasing') return;
  const givenUp = { session_id, status: 'withdrawn', verdict: 'accept' };
  for (const { demand_id } of await findRecords(ctx, councilItemEntity, givenUp))
    await offerFreedPlace(ctx, await getRecord(ctx, demandEntity, demand_id));
  await takeTransition(ctx, councilSessionEntity, session_id, 'finish');
  const failed = await findRecords(ctx, councilItemEntity, { session_id, status: 'failed' });
  if (failed.length === 0) return;
  await notify(ctx, {
    userIds: [released_by ?? []].flat(),
    title: fill(texts.someFailed, { number: number ?? '', count: failed.length }),
    path: `/council-sessions/${session_id}/show`,
    mail: true,
  });
}
