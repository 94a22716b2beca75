// Each rule reads the dossier and says what stands against it, keyed by where to mend it.
import { type Label, type Problems, fill, isEmpty, joinLabels, toCentimes } from 'makhbar/model';
import { TYPE } from '../campaigns/public.ts';
import { inKiloDinars } from './allotments.ts';
import { type Dossier, membersOf, namedIn } from './dossier.ts';
import { type Named, mentions } from './names.ts';
import { texts } from './texts.ts';

/** A dossier, with what the registry knows of its people. */
export interface Candidacy extends Dossier {
  today: string;
  people: (Named & { id: number; display: Label; grade_id: number | null })[];
  /** Those who already head a team in a laboratory. */
  currentHeads: number[];
  /** The names of the grades that the campaign allows its leaders. */
  allowedGrades: Label[];
  /** For each person, their running projects and their other filed proposals. */
  projects: Map<number, number>;
}

const PNR = 0;
const MUST_COST: number[] = [TYPE.project, TYPE.thematic, TYPE.mixedTeam, TYPE.manifestation];

export function checkEligibility(candidacy: Candidacy): Problems {
  const rules = [
    teamSizes,
    oneTeamEach,
    singleHeadship,
    leaderGrade,
    projectsEach,
    headcount,
    partner,
    humanMeans,
    budget,
    schedule,
  ];
  return Object.assign({}, ...rules.map((rule) => rule(candidacy)));
}

function teamSizes({ campaign, teams }: Candidacy): Problems {
  const problems: Problems = {};
  const { min_teams, min_team_members } = campaign;
  if (teams.length < (min_teams ?? 0))
    problems.teams = fill(texts.tooFewTeams, { limit: min_teams ?? 0, found: teams.length });
  teams.forEach((team, index) => {
    const found = membersOf(team).length;
    if (found < (min_team_members ?? 0))
      problems[`teams.${index}.members`] = fill(texts.teamTooSmall, {
        limit: min_team_members ?? 0,
        found,
      });
  });
  return problems;
}

function oneTeamEach(candidacy: Candidacy): Problems {
  const memberIds = candidacy.teams.flatMap(membersOf);
  const twice = memberIds.filter((id, index) => memberIds.indexOf(id) < index);
  if (twice.length === 0) return {};
  return { people: fill(texts.inTwoTeams, { names: namesOf(candidacy, twice) }) };
}

export function singleHeadship(candidacy: Candidacy): Problems {
  const { campaign, teams, currentHeads } = candidacy;
  if (!campaign.single_headship) return {};
  return Object.fromEntries(
    teams.flatMap(({ head_id }, index) =>
      head_id !== null && currentHeads.includes(head_id)
        ? [
            [
              `teams.${index}.head_id`,
              fill(texts.headsElsewhere, { name: namesOf(candidacy, [head_id]) }),
            ],
          ]
        : [],
    ),
  );
}

function leaderGrade({ campaign, demand, people, allowedGrades }: Candidacy): Problems {
  const grade = people.find(({ id }) => id === demand.applicant_id)?.grade_id ?? 0;
  if (campaign.leader_grades.length === 0 || campaign.leader_grades.includes(grade)) return {};
  return { applicant_id: fill(texts.wrongGrade, { grades: joinLabels(allowedGrades) }) };
}

function projectsEach(candidacy: Candidacy): Problems {
  const limit = candidacy.campaign.max_projects ?? Infinity;
  const full = [...candidacy.projects].filter(([, count]) => count >= limit).map(([id]) => id);
  if (full.length === 0) return {};
  return { projects: fill(texts.tooManyProjects, { limit, names: namesOf(candidacy, full) }) };
}

function headcount(candidacy: Candidacy): Problems {
  const { campaign, demand, form } = candidacy;
  const found = namedIn(candidacy).length;
  const isCapped = demand.type !== TYPE.project || form?.project_type === PNR;
  if (found < (campaign.min_people ?? 0))
    return { 'form.members': fill(texts.tooFewPeople, { limit: campaign.min_people ?? 0, found }) };
  if (isCapped && campaign.max_people !== null && found > campaign.max_people)
    return { 'form.members': fill(texts.tooManyPeople, { limit: campaign.max_people, found }) };
  return {};
}

function partner({ campaign, form }: Candidacy): Problems {
  const isMissing = campaign.partner_required && form?.project_type === PNR && !form.partner;
  return isMissing ? { 'form.partner': fill(texts.partnerNeeded) } : {};
}

function humanMeans({ campaign, form, people }: Candidacy): Problems {
  const rows = form?.human_means ?? [];
  const cells = rows.flatMap(({ speciality, tasks }) => [speciality ?? '', tasks ?? '']);
  if (people.some((person) => cells.some((cell) => mentions(cell, person))))
    return { 'form.human_means': fill(texts.meansNamed) };
  const found = rows.filter((row) => row.confirmed).length;
  const limit = campaign.min_confirmed ?? 0;
  return found < limit ? { 'form.human_means': fill(texts.tooFewConfirmed, { limit, found }) } : {};
}

function budget({ campaign: { max_amount }, demand }: Candidacy): Problems {
  if (MUST_COST.includes(demand.type) && isEmpty(demand.budget_lines))
    return { budget_lines: fill(texts.budgetNeeded) };
  if (max_amount === null || toCentimes(demand.requested_amount ?? '0') <= toCentimes(max_amount))
    return {};
  return { budget_lines: fill(texts.overCeiling, { limit: inKiloDinars(max_amount) }) };
}

function schedule({ form, today }: Candidacy): Problems {
  const isOver = form?.end_date && form.end_date <= today;
  return isOver ? { 'form.end_date': fill(texts.mustBeAhead) } : {};
}

function namesOf({ people }: Candidacy, ids: number[]): Label {
  return joinLabels(people.filter(({ id }) => ids.includes(id)).map(({ display }) => display));
}
