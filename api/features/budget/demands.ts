import { type Context, asSystem, createDependent, defineHooks, getRecord } from 'makhbar/api';
import { toCentimes, today } from 'makhbar/model';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import {
  contractEntity,
  demandEntity,
  manifestationEntity,
  mixedTeamEntity,
  projectEntity,
} from '../../generated/entities/index.ts';
import { yearOf } from './amounts.ts';
import { BENEFICIARIES, ORIGIN } from './contracts.ts';

/** A laboratory is judged again every four years. */
const USUAL_YEARS = 4;

export const demandHooks = defineHooks(demandEntity, {
  effects: { accept: openContract, conclude: openContract },
});

/** The contract is for the granted amount. The funder then allocates it, chapter by chapter. */
async function openContract({
  ctx,
  record: demand,
}: {
  ctx: Context;
  record: DemandRecord;
}): Promise<void> {
  // What the demand created comes last in the list, after a laboratory that may host it.
  const beneficiary = BENEFICIARIES.findLast((name) => demand[name] !== null);
  if (!beneficiary || !demand.granted_amount || toCentimes(demand.granted_amount) === 0n) return;
  await createDependent(ctx, contractEntity, {
    [beneficiary]: demand[beneficiary],
    demand_id: demand.id,
    origin: ORIGIN.demand,
    agency_id: demand.agency_id,
    title_fr: demand.title_fr,
    title_ar: demand.title_ar,
    amount: demand.granted_amount,
    start_date: today(),
    end_date: await endOf(asSystem(ctx), demand),
  });
}

async function endOf(ctx: Context, demand: DemandRecord): Promise<string> {
  const planned = await plannedEnd(ctx, demand);
  if (planned && planned > today()) return planned;
  const years = Math.max(0, ...demand.budget_lines.map(({ year }) => year ?? 0)) || USUAL_YEARS;
  return `${yearOf(today()) + years}-12-31`;
}

async function plannedEnd(ctx: Context, demand: DemandRecord): Promise<string | null> {
  if (demand.project_id) return (await getRecord(ctx, projectEntity, demand.project_id)).end_date;
  if (demand.mixed_team_id)
    return (await getRecord(ctx, mixedTeamEntity, demand.mixed_team_id)).end_date;
  if (!demand.manifestation_id) return null;
  const event = await getRecord(ctx, manifestationEntity, demand.manifestation_id);
  return `${yearOf(event.end_date ?? event.start_date)}-12-31`;
}
