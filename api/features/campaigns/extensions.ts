import {
  type Context,
  asSystem,
  defineHooks,
  getRecord,
  invalidField,
  loadForWrite,
} from 'makhbar/api';
import { type Text, fill, formatInstant } from 'makhbar/model';
import type { CampaignExtensionRecord } from '../../../model/generated/entities/campaign_extension.ts';
import { campaignEntity, campaignExtensionEntity } from '../../generated/entities/index.ts';
import { notify } from '../messages/public.ts';
import { kindOf } from './kinds.ts';
import { texts } from './texts.ts';

export const extensionHooks = defineHooks(campaignExtensionEntity, {
  async afterWrite({ ctx, record, changed }) {
    if (!changed.includes('closes_at')) return;
    const { record: campaign } = await loadForWrite(
      ctx,
      campaignEntity,
      record.campaign_id,
      'update',
    );
    const earliest = Math.max(Date.parse(String(campaign.closes_at)), Date.now());
    if (Date.parse(record.closes_at) <= earliest) throw invalidField('closes_at', texts.notLater);
    await tellApplicant(ctx, record, texts.extended);
  },
  async afterDelete({ ctx, record, cause }) {
    if (!cause) await tellApplicant(ctx, record, texts.extensionWithdrawn);
  },
  afterRestore: ({ ctx, record }) => tellApplicant(ctx, record, texts.extended),
});

/** An extension that has run out, or whose campaign is closed, is no news. */
async function tellApplicant(
  ctx: Context,
  { campaign_id, searcher_id, closes_at }: CampaignExtensionRecord,
  news: Text,
): Promise<void> {
  const { display, type, status } = await getRecord(asSystem(ctx), campaignEntity, campaign_id);
  if (status === 'closed' || Date.parse(closes_at) < Date.now()) return;
  await notify(ctx, {
    searcherIds: [searcher_id],
    title: fill(news, { campaign: display, date: formatInstant(closes_at) }),
    path: kindOf(type).path,
    mail: true,
  });
}
