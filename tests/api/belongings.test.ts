import { addDays, today } from 'makhbar/model';
import { expect, test } from 'vitest';
import { DEMO, ok, startProduct } from '../support/product.ts';

const { as } = await startProduct();
const { establishment, agency, laboratory, searcher } = DEMO;
const [admin, director] = [as('superadmin'), as('director')];
const ours = { laboratory_id: laboratory.own };
const addService = async (establishment_id) =>
  (await ok(admin.post('/shared-services', { name_fr: 'Atelier', form: 1, establishment_id }))).id;
const faultOf = async (reply) => Object.keys((await reply).body.errors ?? {});

test('a director places a project or an event only where her laboratory is', async () => {
  const kinds = {
    projects: { title_fr: 'Oasis' },
    manifestations: { title_fr: 'Colloque', kind: 2, start_date: today() },
  };
  for (const [resource, values] of Object.entries(kinds)) {
    const add = (user, more) => user.post(`/${resource}`, { ...values, ...ours, ...more });
    expect(await faultOf(add(director, { agency_id: agency.ssv }))).toEqual(['agency_id']);
    expect(await faultOf(add(director, { establishment_id: establishment.other }))).toEqual([
      'establishment_id',
    ]);
    const { id } = await ok(add(director, { agency_id: agency.st }));
    expect(await faultOf(director.put(`/${resource}/${id}`, { agency_id: agency.ssv }))).toEqual([
      'agency_id',
    ]);
    const funded = await ok(add(as('agency_ssv'), { agency_id: agency.ssv }));
    await ok(director.put(`/${resource}/${funded.id}`, { ...funded, title_fr: 'Autre' }));
  }
});

test('equipment joins only a service of its own establishment, faculties included', async () => {
  const faculty = await ok(
    admin.post('/establishments', { name_fr: 'Faculté', parent_id: establishment.own }),
  );
  const add = async (place) =>
    director.post('/equipment', {
      name_fr: 'Four',
      ...ours,
      shared_service_id: await addService(place),
    });
  expect(await faultOf(add(establishment.other))).toEqual(['shared_service_id']);
  await ok(add(faculty.id));
});

test('a project that changes laboratory takes its establishment', async () => {
  const { id } = await ok(admin.post('/projects', { title_fr: 'Oasis', ...ours }));
  expect(await ok(admin.put(`/projects/${id}`, { laboratory_id: laboratory.other }))).toMatchObject(
    {
      establishment_id: establishment.other,
      agency_id: agency.st,
    },
  );
});

test.each([
  ['projects', 'project_id', { title_fr: 'Oasis' }],
  ['mixed-teams', 'mixed_team_id', { entitled_fr: 'Oasis' }],
])('the participants of %s follow a change of leader', async (resource, link, values) => {
  const { id } = await ok(
    admin.post(`/${resource}`, { ...values, agency_id: agency.st, leader_id: searcher.director }),
  );
  const start_date = addDays(today(), -9);
  for (const [searcher_id, position] of [
    [searcher.director, 0],
    [searcher.teamhead, 1],
  ])
    await ok(admin.post('/participations', { [link]: id, searcher_id, position, start_date }));
  async function positionsUnder(leader_id) {
    await ok(admin.put(`/${resource}/${id}`, { leader_id }));
    const rows = await ok(
      admin.list('participations', { filter: { [link]: id }, sort: ['id', 'ASC'] }),
    );
    return rows.map(({ position }) => position);
  }
  expect(await positionsUnder(searcher.teamhead)).toEqual([1, 0]);
  expect(await positionsUnder(searcher.researcher)).toEqual([1, 1, 0]);
});

test('what stood with a laboratory follows it to another establishment', async () => {
  const add = async (resource, values) =>
    `/${resource}/${(await ok(admin.post(`/${resource}`, { ...ours, ...values }))).id}`;
  const oven = await add('equipment', {
    name_fr: 'Four',
    shared_service_id: await addService(establishment.own),
  });
  const following = [
    oven,
    await add('projects', { title_fr: 'Oasis' }),
    await add('mixed-teams', { entitled_fr: 'Mixte' }),
    await add('manifestations', { title_fr: 'Colloque', kind: 2, start_date: today() }),
  ];
  const hosted = await add('projects', {
    title_fr: 'Hébergé',
    establishment_id: establishment.other,
  });
  await ok(
    as('agency_st').put(`/laboratories/${laboratory.own}`, {
      establishment_id: establishment.fourth,
    }),
  );
  for (const path of following) {
    expect((await ok(admin.get(path))).establishment_id).toBe(establishment.fourth);
    expect((await as('establishment').delete(path)).status).toBe(403);
  }
  expect((await ok(admin.get(oven))).shared_service_id).toBeNull();
  expect((await ok(admin.get(hosted))).establishment_id).toBe(establishment.other);
});
