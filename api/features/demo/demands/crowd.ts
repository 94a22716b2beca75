// Two calls of national size at ATRST. Dossiers and opinions are stored in bulk; every later step
// is taken as an officer or an applicant would take it.
import {
  type Context,
  SetupError,
  createRecord,
  findRecord,
  findRecords,
  inTransaction,
  takeTransition,
  updateRecord,
} from 'makhbar/api';
import { type Input, addDays, today } from 'makhbar/model';
import type { CampaignRecord } from '../../../../model/generated/entities/campaign.ts';
import type { DemandRecord } from '../../../../model/generated/entities/demand.ts';
import {
  budgetChapterEntity,
  budgetEntryEntity,
  campaignEntity,
  contractEntity,
  demandEntity,
} from '../../../generated/entities/index.ts';
import { yearOf } from '../../budget/public.ts';
import { TYPE } from '../../campaigns/public.ts';
import { STATUS } from '../../demands/public.ts';
import { times } from '../chance.ts';
import { DEMO } from '../foundation.ts';
import { createCampaigns } from './campaigns.ts';
import { createDossiers, findApplicants } from './crowdDossiers.ts';
import { createReviews } from './crowdReviews.ts';

/** At scale 1. Those of the call for projects come first, then those of the thematic call. */
const DEMANDS = {
  drafts: 1500,
  filed: 420,
  incomplete: 50,
  inadmissible: 30,
  awaitingExperts: 1200,

  withExperts: 500,
  awaitingDecision: 700,
  accepted: 300,
  refused: 250,
  appealed: 20,
  withdrawn: 30,
};
type Size = typeof DEMANDS;

/** Enough for every demand, so that none is refused for want of money. */
const ENVELOPE = '10000000000.00';
const CONTRACTS_PER_LEDGER = 3;

export async function createCrowdedCalls(ctx: Context, scale: number): Promise<void> {
  const size = Object.fromEntries(
    Object.entries(DEMANDS).map(([stage, count]) => [stage, Math.ceil(count * scale)]),
  ) as Size;
  const campaigns = await createCampaigns(ctx);
  const callFor = (type: number): Promise<CampaignRecord> => {
    const call = campaigns.find((one) => one.type === type && one.agency_id === DEMO.agency.st);
    if (!call) throw new SetupError(`The demo has no call of type ${type}.`);
    return updateRecord(ctx, campaignEntity, call.id, { envelope: ENVELOPE });
  };
  await stageAdmission(ctx, await callFor(TYPE.project), size);
  await stageDecisions(ctx, await callFor(TYPE.thematic), size);
}

async function stageAdmission(ctx: Context, call: CampaignRecord, size: Size): Promise<void> {
  const toCheck = size.filed + size.incomplete + size.inadmissible;
  const ids = await createDossiers(ctx, call, await findApplicants(ctx), [
    ...times(toCheck, () => STATUS.administration),
    ...times(size.awaitingExperts, () => STATUS.review),
    ...times(size.drafts, () => STATUS.draft),
  ]);
  await takeOnEach(ctx, ids.splice(0, size.incomplete), 'request_supplements', {
    supplements_request: 'Joignez la lettre d’engagement du partenaire.',
    supplements_due_on: addDays(today(), 10),
  });
  await takeOnEach(ctx, ids.splice(0, size.inadmissible), 'reject', {
    reason: 'Le sujet ne relève pas de cet appel.',
  });
}

async function stageDecisions(ctx: Context, call: CampaignRecord, size: Size): Promise<void> {
  const toJudge =
    size.awaitingDecision + size.accepted + size.refused + size.appealed + size.withdrawn;
  await createDossiers(
    ctx,
    call,
    (await findApplicants(ctx)).reverse(),
    times(toJudge + size.withExperts, () => STATUS.review),
  );
  const judged = await createReviews(ctx, call, toJudge);
  const accepted = judged.splice(0, size.accepted);
  await takeOnEach(ctx, accepted, 'accept', { reason: 'Les deux avis sont favorables.' });
  await spendOn(ctx, accepted.slice(0, Math.ceil(accepted.length / CONTRACTS_PER_LEDGER)));
  const refused = judged.splice(-(size.refused + size.appealed));
  await takeOnEach(ctx, refused, 'refuse', { reason: 'Les objectifs ne sont pas mesurables.' });
  await takeOnEach(ctx, refused.slice(0, size.appealed), 'appeal', {
    appeal_grounds: 'Les critères de réussite figurent dans le plan de travail.',
  });
  await takeOnEach(ctx, judged.splice(-size.withdrawn), 'withdraw');
}

async function takeOnEach(
  ctx: Context,
  ids: number[],
  step: NonNullable<typeof demandEntity.step>,
  input?: Input<DemandRecord>,
): Promise<void> {
  // A decision that masks names needs no officer to read them first.
  for (const id of ids)
    await takeTransition(ctx, demandEntity, id, step, { ...input, expert_names: 'mask' });
}

/** A first allocation on the contracts of these demands, a purchase and a part of its payment. */
function spendOn(outer: Context, demand_id: number[]): Promise<void> {
  return inTransaction(outer, async (ctx) => {
    const chapter = await findRecord(ctx, budgetChapterEntity, {
      code: '2.1',
      year: yearOf(today()),
    });
    for (const { id } of await findRecords(ctx, contractEntity, { demand_id })) {
      const line = { contract_id: id, chapter_id: chapter?.id };
      await createRecord(ctx, budgetEntryEntity, { ...line, kind: 'dotation', amount: '1000000' });
      const purchase = await createRecord(ctx, budgetEntryEntity, {
        ...line,
        kind: 'commitment',
        amount: '640000',
        label: 'Serveur de calcul',
        supplier: 'Hodna Équipements',
      });
      await createRecord(ctx, budgetEntryEntity, {
        ...line,
        kind: 'payment',
        amount: '320000',
        commitment_id: purchase.id,
      });
    }
  });
}
