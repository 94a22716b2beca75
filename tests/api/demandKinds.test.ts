import { insertRows } from 'makhbar/api';
import { addDays, today } from 'makhbar/model';
import { beforeAll, expect, test } from 'vitest';
import { mixedTeamEntity, projectEntity } from '../../api/generated/entities/index.ts';
import { TYPE, demandMoves } from '../support/demands.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const product = await startProduct();
const { officer, campaign, admitted, judge, step, expert } = demandMoves(product);
const { director } = DEMO.searcher;
const list = (resource, filter) => ok(officer.list(resource, { filter }));
const get = (path) => ok(officer.get(path));

let appealExperts;
beforeAll(async () => {
  appealExperts = [await expert(), await expert()];
  const led = { leader_id: director, agency_id: DEMO.agency.st };
  await insertRows(product.app.db, projectEntity, [{ ...led, title_fr: 'Projet en cours' }]);
  await insertRows(product.app.db, mixedTeamEntity, [{ ...led, entitled_fr: 'Équipe en place' }]);
});

/** Turned down, appealed, judged again by others, then granted. */
async function wonOnAppeal(type, [refusal, grant]) {
  const demand = await judge(await admitted(await campaign(type)), [3, 3]);
  const first = await ok(
    step('agency_st', demand, refusal.step, { ...refusal.body, reason: 'Trop faible.' }),
  );
  expect(first).toMatchObject({
    status: 5,
    decision: 2,
    progress: 100,
    granted_amount: null,
    appeal_until: addDays(today(), 15),
  });
  const appealed = await ok(
    step('director', demand, 'appeal', { appeal_grounds: 'Une pièce a été ignorée.' }),
  );
  expect(appealed).toMatchObject({ status: 1, decision: 3, round: 2 });
  await judge(await ok(step('agency_st', demand, 'admit')), [0, 0], appealExperts);
  const granted = await ok(
    step('agency_st', demand, grant.step, { ...grant.body, reason: 'Recours fondé.' }),
  );
  expect(granted).toMatchObject({ status: 5, decision: 1, appeal_until: null });
  expect(await list('demand-decisions', { demand_id: demand.id })).toMatchObject([
    { round: 1, decision: 2, reason: 'Trop faible.' },
    { round: 2, decision: 1, reason: 'Recours fondé.' },
  ]);
  return granted;
}

const PROPOSAL = [{ step: 'refuse' }, { step: 'accept' }];
const REVIEW = [
  { step: 'conclude', body: { outcome: 2 } },
  { step: 'conclude', body: { outcome: 1 } },
];

test.each([
  [TYPE.fourYear, 'laboratories', 'laboratory_id'],
  [TYPE.midTerm, 'laboratories', 'laboratory_id'],
  [TYPE.projectReview, 'projects', 'project_id'],
  [TYPE.mixedTeamReview, 'mixed-teams', 'mixed_team_id'],
])('a review of type %i records its outcome on its subject', async (type, resource, field) => {
  const demand = await wonOnAppeal(type, REVIEW);
  expect(await get(`/${resource}/${demand[field]}`)).toMatchObject({
    outcome: 1,
    reviewed_on: today(),
  });
});

test('an accepted laboratory exists, with its director, teams and heads', async () => {
  const { laboratory_id, granted_amount } = await wonOnAppeal(TYPE.laboratory, PROPOSAL);
  expect(granted_amount).toBe('1500000.00');
  expect(await get(`/laboratories/${laboratory_id}`)).toMatchObject({
    entitled_fr: 'Données de terrain',
    agency_id: DEMO.agency.st,
    director_id: director,
    nbr_teams: 4,
    nbr_searchers: 12,
  });
  const teams = await list('teams', { laboratory_id });
  expect(teams[0].objectives).toBe('<p>Capteurs &lt;sobres&gt; &amp; réseaux</p>');
  expect(
    await list('memberships', { team_id: teams.map(({ id }) => id), position: 1 }),
  ).toHaveLength(4);
});

test.each([
  [TYPE.project, 'projects', 'project_id'],
  [TYPE.thematic, 'projects', 'project_id'],
  [TYPE.mixedTeam, 'mixed-teams', 'mixed_team_id'],
])(
  'an accepted demand of type %i enrols its people under the applicant',
  async (type, resource, field) => {
    const demand = await wonOnAppeal(type, PROPOSAL);
    const created = await get(`/${resource}/${demand[field]}`);
    expect(created).toMatchObject({
      leader_id: director,
      partners: [{ name: expect.stringContaining('Coopérative') }],
    });
    const people = await list('participations', { [field]: created.id });
    expect(people.map(({ position }) => position).sort()).toEqual([0, 1, 1]);
  },
);

test('an accepted event enters the registry', async () => {
  const { manifestation_id } = await wonOnAppeal(TYPE.manifestation, PROPOSAL);
  expect(await get(`/manifestations/${manifestation_id}`)).toMatchObject({
    organiser_id: director,
    place: 'Béjaïa',
    nbr_participants: 150,
  });
});

test('an accepted expert holds the role, and a second contract follows the first', async () => {
  const first = await get(
    `/expert-contracts/${(await wonOnAppeal(TYPE.expert, PROPOSAL)).expert_contract_id}`,
  );
  expect(first).toMatchObject({ searcher_id: director, origin: 1, dt_start: today() });
  expect((await ok(product.as('director').get('/me'))).roles).toContain('expert');
  const second = await get(
    `/expert-contracts/${(await wonOnAppeal(TYPE.expert, PROPOSAL)).expert_contract_id}`,
  );
  expect(second.dt_start).toBe(addDays(first.dt_end, 1));
});

test('a demand of another kind needs only the common fields, and creates nothing', async () => {
  expect(await wonOnAppeal(TYPE.other, PROPOSAL)).toMatchObject({
    laboratory_id: null,
    project_id: null,
  });
});
