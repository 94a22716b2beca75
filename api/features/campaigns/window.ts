import { type Context, type Sql, sql } from 'makhbar/api';
import { type Label, fill, formatInstant } from 'makhbar/model';
import type { CampaignRecord } from '../../../model/generated/entities/campaign.ts';
import { texts } from './texts.ts';

/** The campaign's deadline, or the later one that this applicant was given. */
export async function deadlineFor(
  { db }: Context,
  campaign: CampaignRecord,
  searcherId: number,
): Promise<string> {
  const extended = await db.row<{ closes_at: string }>(sql`
    select closes_at from campaign_extension
    where campaign_id = ${campaign.id} and searcher_id = ${searcherId} and closes_at > ${campaign.closes_at}
    order by closes_at desc limit 1`);
  return extended?.closes_at ?? campaign.closes_at;
}

/** Why this applicant cannot file now, if they cannot. */
export async function whyClosed(
  ctx: Context,
  campaign: CampaignRecord,
  searcherId: number,
): Promise<Label | undefined> {
  if (campaign.status !== 'published') return fill(texts.notOpen);
  if (Date.now() < Date.parse(campaign.opens_at))
    return fill(texts.notYetOpen, { date: formatInstant(campaign.opens_at) });
  const deadline = await deadlineFor(ctx, campaign, searcherId);
  if (Date.now() > Date.parse(deadline))
    return fill(texts.pastDeadline, { date: formatInstant(deadline) });
  return undefined;
}

/** Whether campaign `t` takes demands from this user now. */
export function isOpenTo({ user }: Context): Sql {
  const now = new Date().toISOString();
  return sql`t.status = 'published' and t.opens_at <= ${now} and (t.closes_at >= ${now} or exists (
    select from campaign_extension e
    where e.campaign_id = t.id and e.searcher_id = ${user.self.searcher ?? null} and e.closes_at >= ${now}))`;
}
