// What an accepted demand creates in the registry.
import { type Context, asSystem, createDependent, findRecord, findRecords } from 'makhbar/api';
import { type Input, addDays, today } from 'makhbar/model';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import type { ProjectRecord } from '../../../model/generated/entities/project.ts';
import {
  expertContractEntity,
  laboratoryEntity,
  mandateEntity,
  manifestationEntity,
  mixedTeamEntity,
  participationEntity,
  projectEntity,
  teamEntity,
} from '../../generated/entities/index.ts';
import { TYPE } from '../campaigns/public.ts';
import { LEADER, POSITION, enrolFounder } from '../structures/public.ts';
import { type Dossier, membersOf, namedIn } from './dossier.ts';

type Creation = (
  ctx: Context,
  dossier: Dossier,
  decisionNumber: string,
) => Promise<Input<DemandRecord>>;

const FROM_REQUEST = 1;

const CREATIONS: Record<number, Creation | undefined> = {
  [TYPE.laboratory]: createLaboratory,
  [TYPE.project]: createProject,
  [TYPE.thematic]: createProject,
  [TYPE.mixedTeam]: createMixedTeam,
  [TYPE.manifestation]: createManifestation,
  [TYPE.expert]: createExpertContract,
};

/** Creates what the demand asked for, and returns the demand's link to it. */
export const createRequested: Creation = async (ctx, dossier, decisionNumber) =>
  (await CREATIONS[dossier.demand.type]?.(asSystem(ctx), dossier, decisionNumber)) ?? {};

async function createLaboratory(
  ctx: Context,
  { demand, form, teams }: Dossier,
  decisionNumber: string,
): Promise<Input<DemandRecord>> {
  const start_date = today();
  const { id: laboratory_id } = await createDependent(ctx, laboratoryEntity, {
    ...placeOf(demand),
    establishment_id: demand.establishment_id ?? undefined,
    entitled_fr: demand.title_fr,
    entitled_ar: demand.title_ar,
    acronym_fr: form?.acronym,
    presentation: asRichText(demand.summary),
    address: form?.address,
    tel: form?.tel,
    siteweb: form?.siteweb,
    area_total: form?.area,
    creation_number: decisionNumber,
    creation_date: start_date,
  });
  await createDependent(ctx, mandateEntity, {
    laboratory_id,
    searcher_id: demand.applicant_id,
    start_date,
  });
  for (const proposed of teams) {
    const { id: team_id } = await createDependent(ctx, teamEntity, {
      laboratory_id,
      name_fr: proposed.name_fr,
      name_ar: proposed.name_ar,
      acronym_fr: proposed.acronym,
      objectives: asRichText(proposed.objectives),
      domains: demand.domains,
    });
    for (const searcher_id of membersOf(proposed)) {
      const position = searcher_id === proposed.head_id ? POSITION.head : POSITION.member;
      await enrolFounder(ctx, { team_id, searcher_id, position, start_date });
    }
  }
  return { laboratory_id };
}

async function createProject(ctx: Context, dossier: Dossier): Promise<Input<DemandRecord>> {
  const { demand, form } = dossier;
  const { id: project_id } = await createDependent(ctx, projectEntity, {
    ...undertakingOf(dossier),
    title_fr: demand.title_fr,
    title_ar: demand.title_ar,
    summary: asRichText(demand.summary),
    status: 'contracting',
    type: form?.project_type ?? undefined,
    nature: form?.nature,
    situation: form?.situation,
    laboratory_id: form?.laboratory_id,
  });
  await enrol(ctx, dossier, { project_id });
  return { project_id };
}

async function createMixedTeam(ctx: Context, dossier: Dossier): Promise<Input<DemandRecord>> {
  const { id: mixed_team_id } = await createDependent(ctx, mixedTeamEntity, {
    ...undertakingOf(dossier),
    entitled_fr: dossier.demand.title_fr,
    entitled_ar: dossier.demand.title_ar,
    acronym_fr: dossier.form?.acronym,
  });
  await enrol(ctx, dossier, { mixed_team_id });
  return { mixed_team_id };
}

async function createManifestation(
  ctx: Context,
  { demand, form }: Dossier,
): Promise<Input<DemandRecord>> {
  const { id } = await createDependent(ctx, manifestationEntity, {
    ...placeOf(demand),
    title_fr: demand.title_fr,
    title_ar: demand.title_ar,
    description: asRichText(demand.summary),
    organiser_id: demand.applicant_id,
    kind: form?.kind ?? undefined,
    start_date: form?.start_date ?? undefined,
    end_date: form?.end_date,
    place: form?.place,
    website: form?.siteweb,
    nbr_participants: form?.expected_participants,
    laboratory_id: form?.laboratory_id,
  });
  return { manifestation_id: id };
}

/** A serving expert's new contract starts when the present one ends. */
async function createExpertContract(
  ctx: Context,
  { demand, campaign }: Dossier,
  decisionNumber: string,
): Promise<Input<DemandRecord>> {
  const parties = { searcher_id: demand.applicant_id, id_agency: demand.agency_id };
  const serving = await findRecord(ctx, expertContractEntity, { ...parties, dt_end_gte: today() }, [
    'dt_end',
    'DESC',
  ]);
  const dt_start = serving ? addDays(serving.dt_end, 1) : today();
  const anniversary = new Date(dt_start);
  anniversary.setUTCFullYear(anniversary.getUTCFullYear() + (campaign.contract_years ?? 1));
  const { id } = await createDependent(ctx, expertContractEntity, {
    ...parties,
    dt_start,
    dt_end: addDays(anniversary.toISOString(), -1),
    number: decisionNumber,
    origin: FROM_REQUEST,
    domains: demand.domains,
  });
  return { expert_contract_id: id };
}

async function enrol(
  ctx: Context,
  dossier: Dossier,
  link: { project_id: number } | { mixed_team_id: number },
): Promise<void> {
  const { demand, form } = dossier;
  const enrolled = (await findRecords(ctx, participationEntity, link)).map(
    (row) => row.searcher_id,
  );
  for (const searcher_id of namedIn(dossier).filter((id) => !enrolled.includes(id))) {
    await createDependent(ctx, participationEntity, {
      ...link,
      searcher_id,
      position: searcher_id === demand.applicant_id ? LEADER : undefined,
      start_date: form?.start_date ?? today(),
      end_date: form?.end_date,
    });
  }
}

type Place = Pick<DemandRecord, 'agency_id' | 'establishment_id' | 'domains' | 'keywords'>;

function placeOf({ agency_id, establishment_id, domains, keywords }: DemandRecord): Place {
  return { agency_id, establishment_id, domains, keywords };
}

/** What a project and a mixed team have in common. */
function undertakingOf({
  demand,
  form,
}: Dossier): Place &
  Pick<Input<ProjectRecord>, 'leader_id' | 'start_date' | 'end_date' | 'objectives' | 'partners'> {
  return {
    ...placeOf(demand),
    leader_id: demand.applicant_id,
    start_date: form?.start_date,
    end_date: form?.end_date,
    objectives: asRichText(form?.objectives),
    partners: form?.partner ? [{ name: form.partner }] : [],
  };
}

function asRichText(text?: string | null): string | undefined {
  return text?.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replace(/.+/g, '<p>$&</p>');
}
