import {
  type Context,
  asSystem,
  countRecords,
  findRecords,
  lockRecord,
  lockRecords,
  sql,
} from 'makhbar/api';
import {
  type Label,
  type Problems,
  type Shape,
  checkRecord,
  fill,
  formatDate,
  today,
} from 'makhbar/model';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import {
  campaignEntity,
  demandEntity,
  gradeEntity,
  membershipEntity,
  proposedTeamEntity,
  searcherEntity,
} from '../../generated/entities/index.ts';
import { TYPE, deadlineFor, whyClosed } from '../campaigns/public.ts';
import { POSITION } from '../structures/public.ts';
import { programmesOf } from './answers.ts';
import { type Dossier, campaignOf, formEntityOf, loadDossier, namedIn } from './dossier.ts';
import { type Candidacy, checkEligibility, singleHeadship } from './eligibility.ts';
import { reportOwed, subjectIdsOf } from './owed.ts';
import { IN_PROGRESS, STATUS } from './states.ts';
import { SUBJECTS, holderOf, subjectIdOf, subjectsLedBy } from './subject.ts';
import { texts } from './texts.ts';

/** What the kind's own form and the proposed teams still lack. */
export async function gapsInDossier(ctx: Context, demand: DemandRecord): Promise<Problems> {
  const { form, teams } = await loadDossier(ctx, demand);
  const entity = formEntityOf(ctx, demand.type);
  const gaps: Problems = Object.assign(
    entity && form ? gapsIn(entity, form, 'form') : {},
    ...teams.map((team, index) => gapsIn(proposedTeamEntity, team, `teams.${index}`)),
  );
  // A call's own programmes stand for the theme that the applicant would type.
  if ((await programmesOf(ctx, demand.campaign_id)).length > 0) delete gaps['form.theme'];
  return gaps;
}

export async function ineligibility(ctx: Context, demand: DemandRecord): Promise<Problems> {
  const dossier = await loadDossier(ctx, { ...demand, applicant_id: holderOf(demand) });
  const candidacy = {
    ...(await candidacyOf(ctx, dossier)),
    projects: await projectsOf(ctx, dossier, namedIn(dossier)),
  };
  return { ...checkEligibility(candidacy), ...(await checkSubject(ctx, candidacy)) };
}

/** What the campaign that funded a project holds against another leader or other members. */
export async function unfitTeam(
  ctx: Context,
  demand: DemandRecord,
  team: { leader: number; members: number[]; newcomers: number[] },
): Promise<{ leader?: Label; members?: Label }> {
  const filed = await loadDossier(ctx, { ...demand, applicant_id: team.leader });
  const dossier = { ...filed, form: filed.form && { ...filed.form, members: team.members } };
  const projects = await projectsOf(ctx, dossier, team.newcomers);
  const problems = checkEligibility({ ...(await candidacyOf(ctx, dossier)), projects });
  return { leader: problems.applicant_id, members: problems['form.members'] ?? problems.projects };
}

/** A first submission obeys the campaign's deadline; a resubmission, the officer's. */
export async function lateness(ctx: Context, demand: DemandRecord): Promise<Problems> {
  if (demand.status === STATUS.draft) {
    const campaign = await campaignOf(ctx, demand);
    if (await reportOwed(ctx, campaign, subjectIdsOf(demand))) return {};
    const closed = await whyClosed(ctx, campaign, await bestPlaced(ctx, demand));
    return closed ? { deadline: closed } : {};
  }
  const due = demand.supplements_due_on ?? today();
  return due < today() ? { deadline: fill(texts.supplementsLate, { date: formatDate(due) }) } : {};
}

/** Whose deadline a draft follows: a report keeps an extension given to the leader who began it. */
export async function bestPlaced(ctx: Context, demand: DemandRecord): Promise<number> {
  const [first, holder] = [demand.applicant_id, holderOf(demand)];
  if (first === holder) return holder;
  const campaign = await campaignOf(ctx, demand);
  const endFor = async (id: number): Promise<number> =>
    Date.parse(await deadlineFor(ctx, campaign, id));
  return (await endFor(first)) > (await endFor(holder)) ? first : holder;
}

/** Another laboratory may have been accepted with the same head since, or be at this moment. */
export async function takenHeads(ctx: Context, dossier: Dossier): Promise<Problems> {
  if (dossier.teams.length === 0) return {};
  await lockRecord(ctx, campaignEntity, dossier.campaign.id);
  await lockRecords(ctx, searcherEntity, namedIn(dossier));
  return singleHeadship(await candidacyOf(ctx, dossier));
}

async function candidacyOf(outer: Context, dossier: Dossier): Promise<Candidacy> {
  const ctx = asSystem(outer);
  const headships = await findRecords(ctx, membershipEntity, {
    searcher_id: dossier.teams.flatMap(({ head_id }) => head_id ?? []),
    position: POSITION.head,
    current: true,
  });
  const grades = await findRecords(ctx, gradeEntity, { id: dossier.campaign.leader_grades });
  return {
    ...dossier,
    today: today(),
    people: await findRecords(ctx, searcherEntity, { id: namedIn(dossier) }),
    currentHeads: headships.map(({ searcher_id }) => searcher_id),
    allowedGrades: grades.map(({ display }) => display),
    projects: new Map(),
  };
}

/** The people are held, or two dossiers that are filed together could both take a last place. */
async function projectsOf(
  ctx: Context,
  dossier: Dossier,
  ids: number[],
): Promise<Candidacy['projects']> {
  if (dossier.campaign.max_projects === null) return new Map();
  await lockRecords(ctx, searcherEntity, ids);
  const counts = await ctx.db.rows<{ id: number; count: number }>(sql`
    select person as id,
      (select count(*) from project p
       where p.status not in ('closing', 'closed') and coalesce(p.end_date >= current_date, true) and p.id in (
        select id from project where leader_id = person
        union select project_id from participation where searcher_id = person and coalesce(end_date >= current_date, true)))
      + (select count(*) from demand d join demand__people named on named.owner_id = d.id
        where named.target_id = person and d.id <> ${dossier.demand.id}
          and d.type in (${TYPE.project}, ${TYPE.thematic}) and d.status = any(${IN_PROGRESS})) as count
    from unnest(${ids}::integer[]) person`);
  return new Map(counts.map(({ id, count }) => [id, count]));
}

/** A review comes from its subject's leader, and waits for any other review of it to end. */
async function checkSubject(ctx: Context, dossier: Dossier): Promise<Problems> {
  const { demand, campaign } = dossier;
  const field = SUBJECTS[demand.type]?.field;
  const id = subjectIdOf(dossier);
  if (!field || id === undefined) return {};
  const led = await subjectsLedBy(ctx, holderOf(demand), campaign);
  if (!led.some((subject) => subject.id === id))
    return { [`form.${field}`]: fill(texts.notLeader) };
  const open = await countRecords(asSystem(ctx), demandEntity, {
    filter: { [field]: id, id_neq: demand.id },
    where: sql`t.status = any(${IN_PROGRESS})`,
  });
  return open > 0 ? { [`form.${field}`]: fill(texts.stillOpen) } : {};
}

function gapsIn(shape: Shape, record: object, prefix: string): Problems {
  const gaps = Object.entries(checkRecord(shape, { ...record }, true));
  return Object.fromEntries(gaps.map(([path, problem]) => [`${prefix}.${path}`, problem]));
}
