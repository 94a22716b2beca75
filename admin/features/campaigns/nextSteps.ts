import { type Schemas, listPath } from 'makhbar/admin';
import { type Text, type Values, addDays, fill, formatInstant, today } from 'makhbar/model';
import type { CampaignRecord } from '../../../model/generated/entities/campaign.ts';
import { STATUS } from '../demands/public.ts';
import { cockpitTexts as texts } from './cockpitTexts.ts';

type Progress = Schemas['CampaignProgress'];

/** What waits for the campaign's officers, from the earliest stage on. */
export function nextSteps(
  { id: campaign_id, council, review_fee, handlers }: CampaignRecord,
  progress: Progress,
): { title: Text; count: number; to: string }[] {
  const yesterday = addDays(today(), -1);
  const demands = (filter: Values): string => listPath('demands', { campaign_id, ...filter });
  const toDecide = progress.validation - progress.in_session - progress.reserve;
  const steps: [Text, number, string][] = [
    [
      texts.chaseEstablishments,
      progress.late_endorsements,
      listPath('demand-endorsements', { campaign_id, status: 'pending', due_on_lte: yesterday }),
    ],
    [texts.assignHandlers, handlers?.length ? progress.unhandled : 0, demands({ unhandled: true })],
    [
      texts.process,
      progress.administration - progress.endorsing,
      demands({ status: STATUS.administration, endorsement_neq: 'pending' }),
    ],
    [texts.answer, progress.unanswered, demands({ awaits_reply: true })],
    [
      texts.settleSupplements,
      progress.late_supplements,
      demands({ status: STATUS.supplements, supplements_due_on_lte: yesterday }),
    ],
    [texts.findExperts, progress.empty_seats, '?tab=assignment'],
    [texts.chaseExperts, progress.late_experts, '?tab=experts'],
    council ? [texts.convene, toDecide, '?tab=council'] : [texts.decide, toDecide, '?tab=ranking'],
    [texts.deliberate, progress.open_sessions, '?tab=council'],
    [texts.release, progress.adopted_sessions, '?tab=council'],
    [texts.settleReserve, progress.reserve, '?tab=council'],
    [texts.drawPayments, Number(review_fee) > 0 ? progress.unbilled : 0, '?tab=fees'],
    [texts.pay, progress.payments_due, '?tab=fees'],
  ];
  return steps.flatMap(([title, count, to]) => (count > 0 ? { title, count, to } : []));
}

/** Why there is no next step. Nothing once the demands are all settled. */
export function reasonToWait(campaign: CampaignRecord, progress: Progress): Text | undefined {
  const { status, opens_at, closes_at } = campaign;
  if (status === 'closed') return texts.isClosed;
  if (Date.now() < Date.parse(opens_at))
    return fill(texts.opensOn, { date: formatInstant(opens_at) });
  if (Date.now() < Date.parse(closes_at))
    return fill(texts.runsUntil, { date: formatInstant(closes_at) });
  const { endorsing, supplements, review, validation, out_of_reach, extended } = progress;
  if (extended > 0) return fill(texts.extensionsRun, { count: extended });
  if (endorsing + supplements + review + validation + out_of_reach > 0) return texts.waiting;
  if (progress.appealable > 0) return fill(texts.appealsRun, { count: progress.appealable });
  return undefined;
}
