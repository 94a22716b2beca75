import { sql } from 'makhbar/api';
import { expect, test, vi } from 'vitest';
import { ok, startProduct } from '../support/product.ts';

const { app, as } = await startProduct();
const admin = as('superadmin');
const add = (count) =>
  app.db.rows(
    sql`insert into audit_entry (event, action) select 2, 'probe' from generate_series(1, ${count})`,
  );
const page = (first) =>
  admin.list('audit-entries', { filter: { action: 'probe' }, range: [first, first + 9] });

test('a large total that may be out of date says so, and the last page is exact', async () => {
  await add(20_000);
  expect((await page(0)).headers).toHaveProperty('x-total-approximate', 'false');
  await add(25);
  expect((await page(10)).headers).toMatchObject({
    'x-total-count': '20000',
    'x-total-approximate': 'true',
  });
  const { headers } = await page(19_990);
  expect([headers['x-total-count'], headers['x-total-approximate']]).toEqual(['20025', 'false']);
  expect(await ok(page(20_020))).toHaveLength(5);
});

test('a record created in one statement is scoped, listed and audited like any other', async () => {
  const person = { lastname_fr: 'Directe', firstname_fr: 'Amel' };
  const office = as('establishment');
  const transactions = vi.spyOn(app.db, 'transaction');
  const created = await ok(office.post('/searchers', { ...person, establishments: [1, 2] }));
  expect(transactions).not.toHaveBeenCalled();
  expect(created).toEqual(await ok(office.get(`/searchers/${created.id}`)));
  expect(await ok(office.get(`/searchers/${created.id}/history`))).toMatchObject([
    { event: 3, changes: { establishments: { from: null, to: [1, 2] } } },
  ]);
  expect((await office.post('/searchers', { ...person, establishments: [2] })).status).toBe(403);
  expect((await office.post('/searchers', person)).status).toBe(403);
  expect(await ok(office.list('searchers', { filter: { q: 'directe amel' } }))).toHaveLength(1);
});
