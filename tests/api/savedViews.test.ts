import { sql } from 'makhbar/api';
import { expect, test } from 'vitest';
import { ok, startProduct } from '../support/product.ts';

const { app, as } = await startProduct();
const [admin, agency, director] = ['superadmin', 'agency_st', 'director'].map((name) => as(name));
const view = {
  name: 'Les miens',
  resource: 'laboratories',
  filter: { blocked: false },
  sort: 'entitled',
};
const namesFor = async (who) =>
  (await ok(who.list('saved-views', { filter: { offered: true } }))).map(({ name }) => name);
const directors = await app.db.row(sql`select id from role where code = 'director'`);

test('a view is private, until it is shared with a role, one that follows from data included', async () => {
  const { id } = await ok(agency.post('/saved-views', view));
  expect([await namesFor(agency), await namesFor(director), await namesFor(admin)]).toEqual([
    ['Les miens'],
    [],
    [],
  ]);
  await ok(agency.put(`/saved-views/${id}`, { role_id: directors.id }));
  expect([await namesFor(director), await namesFor(as('researcher'))]).toEqual([['Les miens'], []]);
  expect((await director.put(`/saved-views/${id}`, { name: 'À moi' })).status).toBe(403);
  expect((await director.delete(`/saved-views/${id}`)).status).toBe(403);
  expect((await agency.post('/saved-views', view)).body.code).toBe('duplicate');
});

test('sharing is a privilege, and a view holds only what its list would take', async () => {
  const own = { ...view, name: 'Autre' };
  expect(
    (await director.post('/saved-views', { ...own, role_id: directors.id })).status,
  ).toBeGreaterThanOrEqual(400);
  const faultOf = async (values) => {
    const { body } = await director.post('/saved-views', { ...own, ...values });
    return Object.keys(body.errors ?? {})[0] ?? body.code;
  };
  expect(await faultOf({ filter: { colour: 1 } })).toBe('colour');
  expect(await faultOf({ filter: [1] })).toBe('filter');
  expect(await faultOf({ sort: 'domains' })).toBe('sort');
  expect(await faultOf({ resource: 'sessions' })).toBe('resource');
  expect(await faultOf({ resource: 'audit-entries', filter: {}, sort: null })).toBe('forbidden');
});

test('a view that names a former field can be renamed, but not given another such filter', async () => {
  const { id } = await ok(agency.post('/saved-views', { ...view, name: 'Ancienne' }));
  await app.db.rows(sql`update saved_view set filter = '{"colour": 1}' where id = ${id}`);
  await ok(agency.put(`/saved-views/${id}`, { name: 'À revoir' }));
  expect((await agency.put(`/saved-views/${id}`, { filter: { shade: 1 } })).status).toBe(400);
});
