// Closing a call ends it for those who are still writing, so they are counted before and told after.
import { type Context, defineHooks, raw, sql, valueOf } from 'makhbar/api';
import { type Field, type Label, type Text, fill, findField, formatInstant } from 'makhbar/model';
import type { CampaignRecord } from '../../../model/generated/entities/campaign.ts';
import { campaignEntity, demandEntity } from '../../generated/entities/index.ts';
import { notify } from '../messages/public.ts';
import { kindOf } from './kinds.ts';
import { texts } from './texts.ts';

type Step = { ctx: Context; record: CampaignRecord };

export const closingHooks = defineHooks(campaignEntity, {
  consequences: { close: warnOfClosing, reopen: warnOfReopening },
  effects: {
    close: (step) => tellDrafters(step, texts.closedEarly),
    reopen: (step) => tellDrafters(step, texts.reopened),
  },
});

async function warnOfClosing({ ctx, record }: Step): Promise<Label[]> {
  const drafts = await draftsOf(ctx, record);
  const [{ extended }] = (await ctx.db.rows(sql`
    select count(distinct searcher_id) as extended from campaign_extension
    where campaign_id = ${record.id} and closes_at >= ${new Date().toISOString()}`)) as [
    { extended: number },
  ];
  return [
    ...(isRunning(record)
      ? [fill(texts.stillRuns, { date: formatInstant(record.closes_at) })]
      : []),
    ...(extended > 0 ? [fill(texts.stillExtended, { count: extended })] : []),
    ...(drafts.length > 0 ? [fill(texts.draftsLeft, { count: drafts.length })] : []),
  ];
}

function warnOfReopening({ record }: Step): Label[] {
  const text = isRunning(record) ? texts.takesDemandsAgain : texts.deadlineToMove;
  return [fill(text, { date: formatInstant(record.closes_at) })];
}

/** Those whose own deadline has passed lose nothing, and gain nothing. */
async function tellDrafters({ ctx, record }: Step, news: Text): Promise<void> {
  const drafts = await draftsOf(ctx, record);
  await notify(ctx, {
    searcherIds: drafts.filter(({ in_time }) => in_time).map(({ holder_id }) => holder_id),
    title: fill(news, { campaign: record.display }),
    path: kindOf(record.type).path,
    mail: true,
  });
}

/** A report's draft is in the hands of its subject's present leader, whoever began it. */
function draftsOf(
  { db }: Context,
  campaign: CampaignRecord,
): Promise<{ holder_id: number; in_time: boolean }[]> {
  const holder = valueOf(demandEntity, findField(demandEntity, 'holder_id') as Field, 'd');
  return db.rows(sql`
    select draft.holder_id, ${isRunning(campaign)} or exists (
      select from campaign_extension e
      where e.campaign_id = d.campaign_id and e.searcher_id in (d.applicant_id, draft.holder_id)
        and e.closes_at >= ${new Date().toISOString()}) as in_time
    from demand d, lateral (select coalesce(${raw(holder)}, d.applicant_id) as holder_id) draft
    where d.campaign_id = ${campaign.id} and d.status = ${demandEntity.workflow?.initial}`);
}

function isRunning({ closes_at }: CampaignRecord): boolean {
  return Date.parse(closes_at) >= Date.now();
}
