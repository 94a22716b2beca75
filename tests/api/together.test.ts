// A session's like requests share a statement, and each still gets the answer that it would alone.
import { PoolDb, atomically, createRecord, findRecords, getRecord, sql } from 'makhbar/api';
import { afterEach, expect, test, vi } from 'vitest';
import { WatchedDb } from '../../api/core/database/deadlocks.ts';
import { searcherEntity } from '../../api/generated/entities/index.ts';
import { SERVER_URL } from '../support/database.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const { app, as, system } = await startProduct();
const establishment = as('establishment');
const { own } = DEMO.establishment;
const person = (name, more = {}) => ({
  lastname_fr: name,
  firstname_fr: 'Amine',
  establishments: [own],
  ...more,
});
const statementsWith = (spy, words) =>
  spy.mock.calls.filter(([query]) => query.compile().text.includes(words)).length;
afterEach(() => vi.restoreAllMocks());

test('reads give each record by its reader’s rights', async () => {
  const ids = [...Object.values(DEMO.searcher), 999_999, DEMO.searcher.researcher];
  const readers = ['researcher', 'establishment', 'agency_ssv'];
  const reads = readers.flatMap((reader) =>
    ids.map((id) => async () => {
      const { status, body } = await as(reader).get(`/searchers/${id}`);
      return { status, body };
    }),
  );
  const alone = [];
  for (const read of reads) alone.push(await read());
  const spy = vi.spyOn(PoolDb.prototype, 'rows');
  expect(await Promise.all(reads.map((read) => read()))).toEqual(alone);
  if (SERVER_URL) expect(statementsWith(spy, '"?wanted"')).toBeGreaterThan(0);
});

test('creates give each its own record, list and audit entry', async () => {
  const people = Array.from({ length: 12 }, (_, at) =>
    person(`Ensemble ${at}`, { domains: at % 3 ? [at % 3] : [] }),
  );
  const spy = vi.spyOn(PoolDb.prototype, 'rows');
  const made = await Promise.all(people.map((one) => ok(establishment.post('/searchers', one))));
  if (SERVER_URL) expect(statementsWith(spy, '"?given"')).toBeLessThan(people.length);
  expect(made).toMatchObject(people);
  for (const record of made) {
    expect(await ok(establishment.get(`/searchers/${record.id}`))).toEqual(record);
    expect(
      await app.db.rows(sql`
        select subject, changes #>> '{lastname_fr,to}' as name from audit_entry
        where entity = 'searcher' and record_id = ${record.id} and event = 3`),
    ).toEqual([{ subject: record.display.fr, name: record.lastname_fr }]);
  }
});

test('a refused create takes none of the others with it', async () => {
  const people = [
    person('Lot un'),
    person('Lot deux', { email: 'same@example.org' }),
    person('Lot ailleurs', { establishments: [DEMO.establishment.other] }),
    person('Lot inconnu', { grade_id: 999_999 }),
    person('Lot trois'),
    person('Lot deux', { email: 'same@example.org' }),
  ];
  const replies = await Promise.all(people.map((one) => establishment.post('/searchers', one)));
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 201, 201, 400, 403, 409]);
  expect(
    await app.db.rows(
      sql`select lastname_fr from searcher where lastname_fr like 'Lot %' order by 1`,
    ),
  ).toEqual(['Lot deux', 'Lot trois', 'Lot un'].map((lastname_fr) => ({ lastname_fr })));
});

test.runIf(SERVER_URL)(
  'requests that may be run again each know of the write that they shared',
  async () => {
    const contexts = [0, 1, 2].map(() => ({ ...system, db: new WatchedDb(app.shares.quick) }));
    const written = () => contexts.map(({ db }) => db.hasWritten);
    const spy = vi.spyOn(PoolDb.prototype, 'rows');
    await Promise.all(
      contexts.map((ctx) => getRecord(ctx, searcherEntity, DEMO.searcher.director)),
    );
    expect([statementsWith(spy, '"?wanted"'), written()]).toEqual([1, [false, false, false]]);
    await Promise.all(
      contexts.map((ctx, at) => createRecord(ctx, searcherEntity, person(`Suivi ${at}`))),
    );
    expect([statementsWith(spy, '"?given"'), written()]).toEqual([1, [true, true, true]]);
  },
);

test('a create that is refused on the pool leaves the request’s own transaction sound', async () => {
  const twin = (ctx, name) =>
    createRecord(ctx, searcherEntity, person(name, { email: 'twin@example.org' }));
  await twin(system, 'Jumeau');
  await atomically(system, async (ctx) => {
    await expect(twin(system, 'Jumelle')).rejects.toMatchObject({ code: 'duplicate' });
    await createRecord(ctx, searcherEntity, person('Après refus'));
  });
  expect(await findRecords(system, searcherEntity, { lastname_fr: 'Après refus' })).toHaveLength(1);
});
