import {
  type Context,
  type Entity,
  asSystem,
  findRecord,
  findRecords,
  getRecord,
} from 'makhbar/api';
import type { BaseRecord } from 'makhbar/model';
import type { CampaignRecord } from '../../../model/generated/entities/campaign.ts';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import type { LaboratoryDossierRecord } from '../../../model/generated/entities/laboratory_dossier.ts';
import type { ManifestationDossierRecord } from '../../../model/generated/entities/manifestation_dossier.ts';
import type { MixedTeamReviewDossierRecord } from '../../../model/generated/entities/mixed_team_review_dossier.ts';
import type { ProjectDossierRecord } from '../../../model/generated/entities/project_dossier.ts';
import type { ProjectReviewDossierRecord } from '../../../model/generated/entities/project_review_dossier.ts';
import type { ProposedTeamRecord } from '../../../model/generated/entities/proposed_team.ts';
import { campaignEntity, proposedTeamEntity } from '../../generated/entities/index.ts';
import { TYPE, kindOf } from '../campaigns/public.ts';
import { readOnce } from './readCache.ts';

/** The form of any kind. A field that two kinds share means the same in both. */
export type Form = BaseRecord &
  Partial<
    LaboratoryDossierRecord &
      ProjectDossierRecord &
      ManifestationDossierRecord &
      ProjectReviewDossierRecord &
      MixedTeamReviewDossierRecord
  >;

/** Everything that an applicant fills in, with the campaign that it answers. */
export interface Dossier {
  demand: DemandRecord;
  campaign: CampaignRecord;
  /** Absent for a campaign of type "other", which asks only for the common fields. */
  form?: Form;
  teams: ProposedTeamRecord[];
}

export function formEntityOf({ app }: Context, type: number): Entity<Form> | undefined {
  const { dossier } = kindOf(type);
  return dossier ? (app.registry.entity(dossier) as Entity<Form>) : undefined;
}

export async function loadDossier(outer: Context, demand: DemandRecord): Promise<Dossier> {
  const ctx = asSystem(outer);
  const entity = formEntityOf(ctx, demand.type);
  const own = { demand_id: demand.id };
  return {
    demand,
    campaign: await campaignOf(ctx, demand),
    form: entity && (await readOnce(ctx, `form ${demand.id}`, () => findRecord(ctx, entity, own))),
    teams: demand.type === TYPE.laboratory ? await findRecords(ctx, proposedTeamEntity, own) : [],
  };
}

/** Its terms. While a list of demands is decided, its totals stay as they were at the start. */
export function campaignOf(
  ctx: Context,
  { campaign_id: id }: { campaign_id: number },
): Promise<CampaignRecord> {
  return readOnce(ctx, `campaign ${id}`, () => getRecord(asSystem(ctx), campaignEntity, id));
}

export function membersOf(team: Pick<ProposedTeamRecord, 'head_id' | 'members'>): number[] {
  return [...new Set([team.head_id ?? [], team.members].flat())];
}

/** The applicant, then everyone whom the dossier names. */
export function namedIn({ demand, form, teams }: Dossier): number[] {
  return [...new Set([demand.applicant_id, ...(form?.members ?? []), ...teams.flatMap(membersOf)])];
}
