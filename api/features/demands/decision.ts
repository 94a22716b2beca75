import {
  type Context,
  asSystem,
  createDependent,
  findRecord,
  lockRecord,
  updateRecord,
} from 'makhbar/api';
import {
  type Field,
  type Input,
  type Label,
  type Problems,
  addDays,
  applies,
  fill,
  findField,
  fromCentimes,
  toCentimes,
  today,
} from 'makhbar/model';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import {
  campaignEntity,
  demandDecisionEntity,
  demandEntity,
} from '../../generated/entities/index.ts';
import { createRequested } from './acceptance.ts';
import { allotmentsOf, drawnOn, excessesOf, inKiloDinars, withAwards } from './allotments.ts';
import { censorOf, commentsOn } from './anonymity.ts';
import type { Dossier } from './dossier.ts';
import { filedDossier } from './filed.ts';
import { latestSubmission } from './freeze.ts';
import { DECISION, FIRST_ROUND, OUTCOME } from './states.ts';
import { SUBJECTS, subjectIdOf } from './subject.ts';
import { texts } from './texts.ts';

export type Ruling = 'accept' | 'refuse' | 'conclude' | 'reject';

/**
 * Records a decision and gives it effect, then returns what the demand must now hold. It runs
 * before the step is saved, so that other features' hooks see what was created.
 */
export async function decide(
  outer: Context,
  demand: DemandRecord,
  ruling: Ruling,
): Promise<Input<DemandRecord>> {
  const ctx = asSystem(outer);
  const dossier = await filedDossier(ctx, demand);
  const censor = await censorOf(ctx, demand);
  const { appeal_days } = dossier.campaign;
  const isGranted =
    ruling === 'accept' || (ruling === 'conclude' && demand.outcome === OUTCOME.renewed);
  const mayAppeal = !isGranted && demand.round === FIRST_ROUND && appeal_days > 0;
  const verdict = {
    decision: isGranted ? DECISION.accepted : DECISION.refused,
    decided_on: today(),
    granted_amount: isGranted ? amountFor(dossier.demand) : null,
    reason: censor(demand.reason ?? ''),
    appeal_until: mayAppeal ? addDays(today(), appeal_days) : null,
  };
  const subject = SUBJECTS[demand.type];
  if (subject && ruling === 'conclude') {
    const judged = { outcome: demand.outcome, reviewed_on: today() };
    await updateRecord(ctx, subject.entity, Number(subjectIdOf(dossier)), judged);
  }
  const { number = '' } = await createDependent(ctx, demandDecisionEntity, {
    ...verdict,
    demand_id: demand.id,
    round: demand.round,
    outcome: demand.outcome,
    inadmissible: ruling === 'reject',
    submission_id: (await latestSubmission(ctx, demand.id)).id,
    reviews: (await commentsOn(ctx, demand)).map((comment) => ({ comment: censor(comment) })),
  });
  return { ...verdict, ...(ruling === 'accept' && (await createRequested(ctx, dossier, number))) };
}

/** What a demand holds once its appeal is withdrawn: the first round's result, with no way back. */
export async function firstRoundDecision(
  ctx: Context,
  { id }: DemandRecord,
): Promise<Input<DemandRecord>> {
  const first = { demand_id: id, round: FIRST_ROUND };
  const { decision, outcome, reason, decided_on } =
    (await findRecord(asSystem(ctx), demandDecisionEntity, first)) ?? {};
  return { round: FIRST_ROUND, decision, outcome, reason, decided_on };
}

/** A grant stays within what was asked, and within what the envelopes and quotas have left. */
export async function overspending(ctx: Context, { demand }: Dossier): Promise<Problems> {
  const [amount, { campaign_id, programme_id }] = [amountFor(demand), demand];
  if ((demand.outcome ?? OUTCOME.renewed) !== OUTCOME.renewed) return {};
  const excessive = aboveRequest(amount, demand.requested_amount);
  if (excessive) return { granted_amount: excessive };
  await lockRecord(ctx, campaignEntity, campaign_id);
  const allotments = await allotmentsOf(ctx, campaign_id);
  const [whole] = drawnOn(allotments, null);
  const left = whole?.envelope ? toCentimes(whole.envelope) - toCentimes(whole.amount) : undefined;
  if (amount !== null && left !== undefined && toCentimes(amount) > left)
    return { granted_amount: fill(texts.overEnvelope, { left: inKiloDinars(fromCentimes(left)) }) };
  const [excess] = excessesOf(withAwards(allotments, [{ programme_id, amount }]), [programme_id]);
  return excess ? { programme_id: excess } : {};
}

export function aboveRequest(amount: string | null, requested: string | null): Label | undefined {
  const isAbove = toCentimes(amount ?? '0') > toCentimes(requested ?? '0');
  return isAbove ? fill(texts.moreThanAsked) : undefined;
}

function amountFor(demand: DemandRecord): string | null {
  const isFunded = applies(findField(demandEntity, 'granted_amount') as Field, { ...demand });
  return isFunded ? (demand.granted_amount ?? demand.requested_amount) : null;
}
