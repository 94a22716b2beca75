// Changed rows are written together, and must leave what single updates would.
import { setTimeout } from 'node:timers/promises';
import {
  countRecords,
  defineFeature,
  defineHooks,
  findRecord,
  inTransaction,
  insertRows,
  invalidField,
  sql,
  updateRecord,
} from 'makhbar/api';
import { describe, expect, test } from 'vitest';
import { searcherEntity } from '../../api/generated/entities/index.ts';
import { blueprint } from '../../api/generated/index.ts';
import { SERVER_URL } from '../support/database.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

/** What the hook does for the row that is given this place of birth. */
const tricks = new Map();
const seen = [];
const committed = [];
const hooks = defineHooks(searcherEntity, {
  async beforeWrite({ ctx, values, before }) {
    if (!before) return tricks.get(values.placebirth)?.(ctx);
    seen.push(before.id);
    ctx.db.afterCommit(() => committed.push(before.id));
    values.keywords = `né à ${values.placebirth}`;
    await tricks.get(values.placebirth)?.(ctx);
  },
});
const { app, as, system } = await startProduct({
  blueprint: { ...blueprint, features: [...blueprint.features, defineFeature({ hooks: [hooks] })] },
});
const admin = as('superadmin');
let serial = 0;

async function people(count) {
  const rows = Array.from({ length: count }, () => ({
    lastname_fr: 'Amrani',
    firstname_fr: 'Amel',
    gender: 1,
    birthday: '1980-01-01',
    placebirth: 'Oran',
    email: `person${++serial}@example.org`,
    establishments: [DEMO.establishment.own],
  }));
  const ids = await insertRows(app.db, searcherEntity, rows);
  seen.length = committed.length = 0;
  return rows.map(({ email }, index) => ({ id: ids[index], email }));
}

function load(rows, query = 'skip_errors=true', client = admin) {
  const lines = [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => cells.join(';'));
  return ok(client.upload(`/searchers/import?${query}`, 'a.csv', lines.join('\n')));
}
const bornIn = (rows, placeOf) =>
  rows.map(({ email }, index) => ({ email, placebirth: placeOf(index) }));
const read = (id) => findRecord(system, searcherEntity, { id });

async function tracesOf({ id }) {
  const { version, placebirth, tel, keywords, establishments } = await read(id);
  return {
    record: { version, placebirth, tel, keywords, establishments },
    log: await app.db.rows(sql`
      select event, subject, action, changes, user_id from audit_entry
      where entity = 'searcher' and record_id = ${id} and event > 2`),
    feed: await app.db.rows(sql`
      select distinct event from makhbar.pending_change
      where entity = 'searcher' and ${id} = any(record_ids) order by 1`),
  };
}

test('each row leaves the values, version, log and feed of a single update', async () => {
  const [alone, other, ...rows] = await people(42);
  const establishments = [DEMO.establishment.third];
  await ok(admin.put(`/searchers/${alone.id}`, { placebirth: 'Blida', establishments }));
  await ok(admin.put(`/searchers/${other.id}`, { tel: '0550000001' }));
  seen.length = committed.length = 0;
  const report = await load(
    rows.map(({ email }, index) =>
      index % 2
        ? { email, placebirth: '', establishments: '', tel: '0550000001' }
        : { email, placebirth: 'Blida', establishments: 'ESR', tel: '' },
    ),
  );
  expect(report).toMatchObject({ updated: 40, refused: 0 });
  expect(await tracesOf(rows[20])).toEqual(await tracesOf(alone));
  expect(await tracesOf(rows[21])).toEqual(await tracesOf(other));
  expect((await tracesOf(alone)).feed).toEqual([{ event: 'created' }, { event: 'updated' }]);
  expect(seen).toEqual(rows.map(({ id }) => id));
  expect(committed).toEqual(seen);
});

test('a row that a hook, a rule or a constraint refuses is refused alone', async () => {
  const rows = await people(40);
  tricks.set('Nulle part', () => {
    throw invalidField('placebirth', { fr: 'Non.', ar: 'لا.' });
  });
  const report = await load(
    rows.map(({ email }, index) => ({
      email,
      placebirth: index === 3 ? 'Nulle part' : 'Blida',
      birthday: index === 10 ? '01/01/2199' : '',
    })),
  );
  expect(report.errors.map(({ row }) => row)).toEqual([5, 12]);
  expect(report.updated).toBe(38);
  expect(committed).toHaveLength(38);

  const moved = rows.map(({ id, email }, index) => ({
    id,
    email: [7, 30].includes(index) ? 'shared@example.org' : `new.${email}`,
  }));
  seen.length = 0;
  expect(await load(moved)).toMatchObject({ updated: 39, errors: [{ row: 32, column: 'email' }] });
  expect(seen).toHaveLength(40);
});

test('a row may not take its record out of the user’s reach', async () => {
  const rows = await people(20);
  const file = rows.map(({ email }, index) => ({
    email,
    placebirth: 'Blida',
    establishments: index === 4 ? 'ESR' : '',
  }));
  const client = as('establishment');
  const single = { establishments: [DEMO.establishment.third] };
  expect((await client.put(`/searchers/${rows[4].id}`, single)).status).toBe(403);
  expect(await load(file, undefined, client)).toMatchObject({ updated: 19, errors: [{ row: 6 }] });
  expect((await read(rows[4].id)).version).toBe(1);
});

test.each(['dry_run=true', ''])(
  'a hook that queries sees earlier rows alone: %s',
  async (query) => {
    const rows = await people(30);
    const town = `Ville ${++serial}`;
    const counts = [];
    tricks.set('Curieuse', async (ctx) =>
      counts.push(await countRecords(ctx, searcherEntity, { filter: { placebirth: town } })),
    );
    const file = bornIn(rows, (index) => ([10, 20].includes(index) ? 'Curieuse' : town));
    expect(await load(file, query)).toMatchObject({ updated: 30 });
    expect(counts).toEqual([10, 19]);
    expect(seen).toHaveLength(30);
    expect(committed).toHaveLength(query ? 0 : 30);
  },
);

test('the hook of a new row finds the changes that a dry run had undone', async () => {
  const town = `Ville ${++serial}`;
  let count;
  tricks.set('Nouvelle', async (ctx) => {
    count = await countRecords(ctx, searcherEntity, { filter: { placebirth: town } });
  });
  const person = {
    firstname_fr: 'Amel',
    birthday: '01/01/1980',
    gender: 'F',
    establishments: 'USO',
  };
  const file = [
    ...bornIn(await people(5), () => town).map((row) => ({ ...row, lastname_fr: 'Amrani' })),
    { email: 'newcomer@example.org', placebirth: 'Nouvelle', lastname_fr: 'Zitouni' },
  ].map((row) => ({ ...row, ...person }));
  expect(await load(file, 'dry_run=true')).toMatchObject({ updated: 5, created: 1 });
  expect(count).toBe(5);
});

test('what a hook writes to a later record is kept', async () => {
  const rows = await people(20);
  tricks.set('Active', (ctx) =>
    updateRecord(ctx, searcherEntity, rows[15].id, { tel: '0550000002' }),
  );
  await load(bornIn(rows, (index) => (index === 2 ? 'Active' : 'Blida')));
  expect(await read(rows[15].id)).toMatchObject({
    version: 3,
    tel: '0550000002',
    placebirth: 'Blida',
  });
});

describe.runIf(SERVER_URL)('beside other users', () => {
  test('an edit made after a row was read is kept', async () => {
    const rows = await people(20);
    tricks.set('Lente', () => ok(admin.put(`/searchers/${rows[3].id}`, { tel: '0550000003' })));
    const file = bornIn(rows, (index) => (index === 10 ? 'Lente' : 'Blida'));
    expect(await load(file)).toMatchObject({ updated: 20 });
    expect(await read(rows[3].id)).toMatchObject({
      version: 3,
      tel: '0550000003',
      placebirth: 'Blida',
    });
  });

  test('a dry run does not keep the records that it has tried', async () => {
    const rows = await people(1001);
    let free;
    tricks.set('Dernière', async () => {
      free = await app.db.rows(sql`
        select from searcher where id = any(${rows.map(({ id }) => id)}) for no key update skip locked`);
    });
    await load(
      bornIn(rows, (index) => (index === 1000 ? 'Dernière' : 'Blida')),
      'dry_run=true',
    );
    await app.jobs.drain();
    expect(free).toHaveLength(1001);
  }, 60_000);

  test('imports wait for one of another process without a connection', async () => {
    const rows = await people(10);
    const pending = await inTransaction(system, async ({ db }) => {
      await db.rows(sql`select pg_advisory_xact_lock(hashtext('import searcher'))`);
      const imports = rows.map((row, index) =>
        load(
          bornIn([row], () => 'Blida'),
          '',
          as('superadmin', index % 2 ? { 'idempotency-key': `turn ${index}` } : {}),
        ),
      );
      await setTimeout(1000);
      const holders = await db.rows(sql`
        select from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()
          and (wait_event_type = 'Lock' or state = 'idle in transaction')`);
      expect([holders, seen]).toEqual([[], []]);
      return imports;
    });
    expect((await Promise.all(pending)).map(({ updated }) => updated)).toEqual(rows.map(() => 1));
  }, 30_000);
});
