import { addDays, today } from 'makhbar/model';
import { describe, expect, test } from 'vitest';
import { DEMO, ok, startProduct } from '../support/product.ts';
import { addArticle } from '../support/registry.ts';

const { as, system } = await startProduct();
const { laboratory, team, searcher } = DEMO;
const [admin, director] = [as('superadmin'), as('director')];
const person = { lastname_fr: 'Ziani', firstname_fr: 'Omar' };
const structure = (date = today()) =>
  ok(director.get(`/laboratories/${laboratory.own}/structure?date=${date}`));
const seats = ({ teams }, id) =>
  teams.find((one) => one.id === id).members.map((member) => [member.searcher_id, member.position]);
const addTeam = (name_fr) =>
  ok(director.post('/teams', { name_fr, laboratory_id: laboratory.own }));

const BELONGINGS = {
  teams: { name_fr: 'Équipe' },
  projects: { title_fr: 'Projet', leader_id: searcher.director },
  manifestations: {
    title_fr: 'Colloque',
    kind: 2,
    start_date: '2024-05-01',
    organiser_id: searcher.director,
  },
  equipment: { name_fr: 'Microscope' },
  'doctoral-students': { ...person, subject: 'Sujet' },
  'support-staff': person,
};

describe('a director cannot change another laboratory', () => {
  test.each(Object.entries(BELONGINGS))('through its %s', async (resource, values) => {
    const theirs = await ok(
      admin.post(`/${resource}`, {
        ...values,
        laboratory_id: laboratory.other,
        ...('leader_id' in values && { leader_id: null }),
        ...('organiser_id' in values && { organiser_id: null }),
      }),
    );
    const ours = await ok(
      director.post(`/${resource}`, { ...values, laboratory_id: laboratory.own }),
    );
    expect(
      (await director.post(`/${resource}`, { ...values, laboratory_id: laboratory.other })).status,
    ).toBe(403);
    expect(
      (await director.put(`/${resource}/${theirs.id}`, { laboratory_id: laboratory.own })).status,
    ).toBe(403);
    expect((await director.delete(`/${resource}/${theirs.id}`)).status).toBe(403);
    expect([400, 403]).toContain(
      (await director.put(`/${resource}/${ours.id}`, { laboratory_id: laboratory.other })).status,
    );
    expect((await ok(admin.get(`/${resource}/${ours.id}`))).laboratory_id).toBe(laboratory.own);
  });

  test('through its record, people or mandates', async () => {
    const [theirs] = await ok(admin.list('memberships', { filter: { team_id: team.other } }));
    const [ours] = await ok(
      admin.list('memberships', { filter: { searcher_id: searcher.researcher } }),
    );
    const [project] = await ok(
      admin.list('projects', { filter: { laboratory_id: laboratory.other } }),
    );
    const joining = { searcher_id: searcher.director, start_date: today() };
    const attempts = [
      await director.put(`/laboratories/${laboratory.other}`, { address: 'x' }),
      await director.delete(`/laboratories/${laboratory.other}`),
      await director.post(`/laboratories/${laboratory.other}/director`, {
        searcher_id: searcher.director,
      }),
      await director.post('/mandates', { ...joining, laboratory_id: laboratory.other }),
      await director.post('/memberships', { ...joining, team_id: team.other }),
      await director.post('/participations', { ...joining, project_id: project.id }),
      await director.post(`/teams/${team.other}/members`, { newcomer: person }),
      await director.post(`/memberships/${theirs.id}/move`, { team_id: team.own }),
      await director.post(`/memberships/${ours.id}/move`, { team_id: team.other }),
      await director.put(`/memberships/${theirs.id}`, { end_date: today() }),
      await director.delete(`/memberships/${theirs.id}`),
    ];
    expect(attempts.map(({ status }) => status)).toEqual(attempts.map(() => 403));
    expect((await ok(admin.get(`/memberships/${ours.id}`))).end_date).toBeNull();
  });

  test('by naming it beside a record of their own', async () => {
    const mixed = await ok(admin.post('/mixed-teams', { entitled_fr: 'Mixte', agency_id: 1 }));
    const [project] = await ok(
      admin.list('projects', { filter: { laboratory_id: laboratory.own } }),
    );
    const both = await director.post('/participations', {
      searcher_id: 1,
      start_date: today(),
      project_id: project.id,
      mixed_team_id: mixed.id,
    });
    const student = await director.post('/doctoral-students', {
      ...person,
      subject: 'x',
      laboratory_id: laboratory.own,
      team_id: team.other,
    });
    expect([both.status, student.status]).toEqual([400, 400]);
  });
});

test('blocking suspends the director and team heads on all of the laboratory, until lifted', async () => {
  const path = `/laboratories/${laboratory.own}`;
  expect((await director.put(path, { blocked: true })).status).toBe(403);
  await ok(as('agency_st').put(path, { blocked: true }));
  const attempts = [
    await director.put(path, { address: 'x' }),
    await director.put(path, { blocked: false }),
    await director.post(`/teams/${team.own}/members`, { newcomer: person }),
    await as('teamhead').put(`/teams/${team.own}`, { ref: 'x' }),
  ];
  for (const [resource, values] of Object.entries(BELONGINGS))
    attempts.push(
      await director.post(`/${resource}`, { ...values, laboratory_id: laboratory.own }),
    );
  expect(attempts.map(({ status }) => status)).toEqual(attempts.map(() => 403));
  expect((await ok(director.get(path))).allowed).toEqual(['read']);
  await ok(as('agency_st').put(path, { blocked: false }));
  expect((await ok(director.put(path, { address: 'Bloc 2' }))).address).toBe('Bloc 2');
});

test('a director enters a newcomer, in the laboratory’s establishment, and cannot read the address back', async () => {
  const { id } = await addTeam('Robotique');
  const newcomer = { ...person, email: 'omar@example.org', type: 2 };
  const { searcher_id } = await ok(director.post(`/teams/${id}/members`, { newcomer }));
  expect(await ok(admin.get(`/searchers/${searcher_id}`))).toMatchObject({
    email: 'omar@example.org',
    type: 0,
    establishments: [DEMO.establishment.own],
  });
  expect(await ok(director.get(`/searchers/${searcher_id}`))).not.toHaveProperty('email');
  expect((await ok(director.get(`/laboratories/${laboratory.own}`))).nbr_searchers).toBe(4);
});

test('a move and a new head leave the past as it was', async () => {
  const [membership] = await ok(
    admin.list('memberships', { filter: { searcher_id: searcher.researcher } }),
  );
  await ok(
    director.post(`/memberships/${membership.id}/move`, { position: 1, date: '2024-01-01' }),
  );
  expect(seats(await structure('2023-12-31'), team.own)).toEqual([
    [searcher.teamhead, 1],
    [searcher.researcher, 0],
  ]);
  expect(seats(await structure(), team.own)).toEqual([
    [searcher.researcher, 1],
    [searcher.teamhead, 0],
  ]);
  expect((await as('teamhead').put(`/teams/${team.own}`, { ref: 'x' })).status).toBe(403);

  const [former] = await ok(
    admin.list('memberships', { filter: { searcher_id: searcher.teamhead, current: true } }),
  );
  expect(
    (
      await director.post(`/memberships/${former.id}/move`, {
        team_id: team.sibling,
        date: '2020-01-01',
      })
    ).body.errors,
  ).toHaveProperty('date');
  await ok(director.post(`/memberships/${former.id}/move`, { team_id: team.sibling }));
  expect(seats(await structure(), team.own)).toHaveLength(1);
  expect(seats(await structure(addDays(today(), -1)), team.own)).toHaveLength(2);
});

test('deletions are refused with what stands in the way', async () => {
  await addArticle(system, 'Capteurs', searcher.director);
  await ok(
    admin.post('/establishments', { name_fr: 'Faculté', parent_id: DEMO.establishment.fourth }),
  );
  const [membership] = await ok(
    admin.list('memberships', { filter: { searcher_id: searcher.director } }),
  );
  const refusal = async (path) => (await director.delete(path)).body.message;
  expect(await refusal(`/teams/${team.sibling}`)).toContain('a des activités');
  expect(await refusal(`/memberships/${membership.id}`)).toContain('date de fin');
  expect(
    (await admin.delete(`/establishments/${DEMO.establishment.fourth}`)).body.message,
  ).toContain('Établissements');
  expect((await admin.delete(`/laboratories/${laboratory.other}`)).body.message).toContain(
    'Équipes',
  );
  await ok(director.delete(`/teams/${(await addTeam('Vide')).id}`));
});

test('a new expert contract ends after today, and gives the role while it runs', async () => {
  const contract = { searcher_id: searcher.researcher, id_agency: 2, dt_start: '2020-01-01' };
  const roles = async () => JSON.stringify((await ok(as('researcher').get('/me'))).roles);
  expect(
    (await as('agency_st').post('/expert-contracts', { ...contract, dt_end: today() })).body.errors,
  ).toHaveProperty('dt_end');
  const { id } = await ok(
    as('agency_st').post('/expert-contracts', { ...contract, dt_end: addDays(today(), 9) }),
  );
  expect(await roles()).toContain('expert');
  await ok(as('agency_st').put(`/expert-contracts/${id}`, { dt_end: addDays(today(), -1) }));
  expect(await roles()).not.toContain('expert');
});

test('appointing a director ends the running mandate and its rights', async () => {
  await ok(
    as('agency_st').post(`/laboratories/${laboratory.own}/director`, {
      searcher_id: searcher.teamhead,
    }),
  );
  const mandates = await ok(admin.list('mandates', { filter: { laboratory_id: laboratory.own } }));
  expect(mandates).toMatchObject([
    { searcher_id: searcher.teamhead, is_current: true },
    { end_date: addDays(today(), -1), is_current: false },
  ]);
  expect((await director.put(`/laboratories/${laboratory.own}`, { address: 'x' })).status).toBe(
    403,
  );
});
