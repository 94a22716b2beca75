import { buildServer, defineFeature } from 'makhbar/api';
import { expect, test } from 'vitest';
import { DEMO, ok, startProduct } from '../support/product.ts';
import { PDF, PNG } from '../support/samples.ts';

const { app, server, as } = await startProduct();
const { laboratory, team, searcher } = DEMO;
const status = async (pending) => (await pending).status;

test('a visitor gets 401, and an entity without grants is for the super-administrator', async () => {
  expect(await status(as().get('/teams'))).toBe(401);
  expect(await status(as('researcher').get('/audit-entries'))).toBe(403);
  expect(await status(as('superadmin').get('/audit-entries'))).toBe(200);
});

test('a write is checked on the row before it and after it', async () => {
  const director = as('director');
  expect(await status(director.put(`/teams/${team.own}`, { acronym_fr: 'TALN' }))).toBe(200);
  expect(
    await status(director.put(`/teams/${team.other}`, { laboratory_id: laboratory.own })),
  ).toBe(403);
  const moveAway = as('establishment').put(`/searchers/${searcher.researcher}`, {
    establishments: [DEMO.establishment.other],
  });
  expect(await status(moveAway)).toBe(403);
  expect(
    await status(director.post('/teams', { name_fr: 'Intruse', laboratory_id: laboratory.other })),
  ).toBe(403);
  expect(await status(director.delete(`/teams/${team.other}`))).toBe(403);
  expect(
    await ok(director.list('teams', { filter: { laboratory_id: laboratory.other } })),
  ).toHaveLength(1);
});

test('a scope is followed through references', async () => {
  expect(await status(as('agency_ssv').put(`/teams/${team.other}`, { acronym_fr: 'A' }))).toBe(200);
  expect(await status(as('agency_st').put(`/teams/${team.other}`, { acronym_fr: 'B' }))).toBe(403);
});

test('a field that needs a right cannot be set without it', async () => {
  const { status: code, body } = await as('director').put(`/laboratories/${laboratory.own}`, {
    agency_id: 1,
  });
  expect([code, Object.keys(body.errors)]).toEqual([403, ['agency_id']]);
});

test('a private field is absent, and filter, sort, search and history reveal nothing of it', async () => {
  const researcher = as('researcher');
  const other = searcher.director;
  await ok(as('superadmin').put(`/searchers/${other}`, { placebirth: 'Mila' }));
  const ids = async (query) => (await ok(researcher.list('searchers', query))).map(({ id }) => id);
  expect(await ok(researcher.get(`/searchers/${other}`))).not.toHaveProperty('email');
  expect(await ok(researcher.get(`/searchers/${searcher.researcher}`))).toHaveProperty('email');
  expect(await ids({ filter: { placebirth: 'Mila' } })).toEqual([]);
  expect(await ids({ filter: { placebirth_neq: 'Mila' } })).toEqual([searcher.researcher]);
  expect(await ids({ filter: { q: 'director@example' } })).toEqual([]);
  expect(await ids({ sort: ['email', 'ASC'] })).toEqual([3, 1, 2, 4, 5, 6]);
  expect(JSON.stringify(await ok(researcher.get(`/searchers/${other}/history`)))).not.toContain(
    'Mila',
  );
  expect(
    await ok(as('agency_st').list('searchers', { filter: { q: 'director@example' } })),
  ).toHaveLength(1);
});

test('viewing private fields is logged', async () => {
  await ok(as('establishment').get(`/searchers/${searcher.outsider}`));
  const entries = await ok(
    as('superadmin').list('audit-entries', { filter: { event: 2, record_id: searcher.outsider } }),
  );
  expect(entries.map(({ actor }) => actor)).toContain('Mourad Idir');
});

test('a file is checked by content, and is private until a readable record holds it', async () => {
  const director = as('director');
  expect(await status(director.upload('/files', 'logo.png', PDF))).toBe(400);
  expect(await status(director.upload('/files', 'logo.exe', PNG))).toBe(400);
  const paper = await ok(director.upload('/files', 'note.pdf', PDF));
  expect((await director.put(`/teams/${team.own}`, { logo: paper })).body.errors).toHaveProperty(
    'logo',
  );
  const logo = await ok(director.upload('/files', 'شعار.png', PNG));
  expect(await status(as('researcher').get(`/files/${logo.id}`))).toBe(404);
  expect(await status(as('teamhead').put(`/teams/${team.own}`, { logo }))).toBe(400);
  expect((await ok(director.put(`/teams/${team.own}`, { logo: { id: logo.id } }))).logo).toEqual(
    logo,
  );
  expect((await as('researcher').get(`/files/${logo.id}`)).bytes).toEqual(PNG);
});

test('a cookie session needs the XSRF header to write', async () => {
  const login = await server.inject({
    method: 'POST',
    url: '/api/v1/auth/login',
    payload: { username: ' Director ', password: 'Makhbar2026' },
  });
  const cookies = Object.fromEntries(login.cookies.map(({ name, value }) => [name, value]));
  const write = (headers) =>
    server.inject({
      method: 'PUT',
      url: `/api/v1/teams/${team.own}`,
      payload: {},
      cookies,
      headers,
    });
  expect(login.cookies.find(({ name }) => name === 'Token').httpOnly).toBe(true);
  expect((await write({})).statusCode).toBe(403);
  expect((await write({ 'x-xsrf-token': cookies['XSRF-TOKEN'] })).statusCode).toBe(200);
});

test('a role that follows from data ends with it', async () => {
  const [mandate] = await ok(
    as('superadmin').list('mandates', { filter: { laboratory_id: laboratory.own } }),
  );
  await ok(as('superadmin').put(`/mandates/${mandate.id}`, { end_date: '2020-01-01' }));
  expect((await ok(as('director').get('/me'))).roles).not.toContain('director');
  expect(await status(as('director').put(`/teams/${team.own}`, { acronym_fr: 'X' }))).toBe(403);
});

test('a route that declares no access stops the server from starting', async () => {
  const careless = defineFeature({ routes: [(api) => api.get('/api/v1/open', () => 'secret')] });
  await expect(
    buildServer({ ...app, registry: { ...app.registry, features: [careless] } }),
  ).rejects.toThrow('declares no access');
});
