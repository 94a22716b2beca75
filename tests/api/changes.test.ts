import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import {
  buildServer,
  createRecord,
  findRecord,
  insertRows,
  openApp,
  openSession,
  readSettings,
  sql,
} from 'makhbar/api';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import {
  membershipEntity,
  privilegeEntity,
  roleEntity,
  searcherEntity,
  userEntity,
} from '../../api/generated/entities/index.ts';
import { blueprint } from '../../api/generated/index.ts';
import { backUp } from '../../api/platform/backup/backUp.ts';
import { restore } from '../../api/platform/backup/restore.ts';
import { installFeed } from '../../api/platform/changes/install.ts';
import { trimChangesJob } from '../../api/platform/changes/retention.ts';
import { ROOT, SERVER_URL, createDatabase } from '../support/database.ts';
import { writeExamples } from '../support/examples.js';
import { pageOf } from '../support/manual.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const { app, as, server, system } = await startProduct();
const root = as('superadmin');
const folder = mkdtempSync(join(tmpdir(), 'makhbar-changes-'));
afterAll(() => rmSync(folder, { recursive: true }));

let serial = 0;
const person = (values = {}) => ({
  lastname_fr: `Kaci ${++serial}`,
  firstname_fr: 'Omar',
  ...values,
});
const add = async (values = {}) => (await ok(root.post('/searchers', person(values)))).id;
const addStay = async (searcher_id, team_id) =>
  (
    await insertRows(app.db, membershipEntity, [{ searcher_id, team_id, start_date: '2015-01-01' }])
  )[0];
const cursorNow = async () => (await ok(root.get('/changes'))).cursor;
const answerTo = async (cursor) => {
  const { status, body } = await root.get(`/changes?after=${cursor}`);
  return [status, body.code];
};
const pretendMigration = async () => {
  await app.db.rows(
    sql`update knex_migrations set id = id + 1000 where id = (select max(id) from knex_migrations)`,
  );
};

/** Gives a function that tells what has changed since it was last called. */
async function follow(client = root, resources = 'searchers') {
  let { cursor } = await ok(client.get('/changes'));
  return async () => {
    const page = await ok(client.get(`/changes?after=${cursor}&resources=${resources}`));
    cursor = page.cursor;
    return page.changes.map(({ resource, id, event }) => `${event} ${resource} ${id}`);
  };
}

describe('the feed', () => {
  test('starts empty, then gives one change for each write, lists included', async () => {
    expect(await ok(root.get('/changes'))).toMatchObject({ changes: [], more: false });
    const next = await follow();
    const id = await add({ domains: [DEMO.domain.biology] });
    await ok(root.put(`/searchers/${id}`, { domains: [DEMO.domain.computing] }));
    await app.db.rows(sql`delete from searcher__domains where owner_id = ${id}`);
    await ok(root.delete(`/searchers/${id}`));
    expect(await next()).toEqual(
      ['created', 'updated', 'updated', 'deleted'].map((event) => `${event} searchers ${id}`),
    );
    expect(await next()).toEqual([]);
  });

  test('has cascades, and what the trash gives back', async () => {
    const account = { username: 'leaving', name: 'Partant', email: 'leaving@example.org' };
    const { id } = await ok(root.post('/users', account));
    const view = await ok(as('leaving').post('/saved-views', { name: 'Vue', resource: 'teams' }));
    const next = await follow(root, 'users,saved-views');
    await ok(root.delete(`/users/${id}`));
    expect(await next()).toEqual([`deleted saved-views ${view.id}`, `deleted users ${id}`]);
    await ok(root.post(`/users/${id}/restore`));
    expect((await next()).sort()).toEqual([
      `created saved-views ${view.id}`,
      `created users ${id}`,
    ]);
  });

  test('has a link that the database itself empties', async () => {
    const role = await ok(
      root.post('/roles', { code: 'passing', name_fr: 'Passager', assignable: false }),
    );
    const view = await ok(
      root.post('/saved-views', { name: 'Vue', resource: 'searchers', role_id: role.id }),
    );
    const next = await follow(root, 'saved-views');
    await ok(root.delete(`/roles/${role.id}`));
    expect(await next()).toEqual([`updated saved-views ${view.id}`]);
  });

  test('has merges and imports, but no dry run', async () => {
    const [id, duplicate] = [await add(), await add({ tel: '0550 12 34 56' })];
    const stay = await addStay(duplicate, DEMO.team.own);
    const next = await follow(root, 'searchers,memberships');
    const file = 'lastname_fr,firstname_fr\nZitouni,Lina\nOuali,Samir\n';
    await ok(root.upload('/searchers/import?dry_run=true', 'a.csv', file));
    expect(await next()).toEqual([]);
    await ok(root.post(`/searchers/${id}/merge`, { duplicate_id: duplicate }));
    expect((await next()).sort()).toEqual([
      `deleted searchers ${duplicate}`,
      `updated memberships ${stay}`,
      `updated searchers ${id}`,
    ]);
    await ok(root.upload('/searchers/import', 'a.csv', file));
    expect(await next()).toEqual(Array(2).fill(expect.stringMatching(/^created searchers/)));
  });

  test('says nothing of a record made and deleted in one transaction', async () => {
    const next = await follow();
    await app.db.transaction(async (db) => {
      const [id] = await insertRows(db, searcherEntity, [
        person({ domains: [DEMO.domain.biology] }),
      ]);
      await db.rows(sql`delete from searcher where id = ${id}`);
    });
    expect(await next()).toEqual([]);
  });

  test('pages through one transaction', async () => {
    let [cursor, seen] = [await cursorNow(), []];
    const ids = await insertRows(
      app.db,
      searcherEntity,
      Array.from({ length: 5 }, () => person()),
    );
    for (const more of [true, true, false]) {
      const page = await ok(root.get(`/changes?after=${cursor}&limit=2`));
      expect(page.more).toBe(more);
      [cursor, seen] = [page.cursor, [...seen, ...page.changes.map(({ id }) => id)]];
    }
    expect(seen).toEqual(ids);
  });

  test.skipIf(!SERVER_URL)('neither waits for a slow transaction nor misses it', async () => {
    const next = await follow();
    const slow = await app.db.transaction(async (db) => {
      const [id] = await insertRows(db, searcherEntity, [person()]);
      const quick = await add();
      expect(await next()).toEqual([`created searchers ${quick}`]);
      return id;
    });
    expect(await next()).toEqual([`created searchers ${slow}`]);
  });

  test.skipIf(!SERVER_URL)(
    'orders a record’s changes by commit, whichever began first',
    async () => {
      const [id, other] = [await add(), await add()];
      const next = await follow();
      await app.db.transaction(async (db) => {
        await db.rows(sql`update searcher set gs_id = 'a' where id = ${other}`);
        await ok(root.put(`/searchers/${id}`, { gs_id: 'b' }));
        await db.rows(sql`delete from searcher where id = ${id}`);
      });
      expect(await next()).toEqual([
        `updated searchers ${id}`,
        `updated searchers ${other}`,
        `deleted searchers ${id}`,
      ]);
    },
  );

  test.each(['after=yesterday', 'resources=sessions', 'resources=audit-entries', 'limit=1001'])(
    'refuses %s',
    async (query) => expect((await root.get(`/changes?${query}`)).status).toBe(400),
  );
});

describe('a reader', () => {
  async function readerAt(scope, account) {
    const { id } = await findRecord(system, privilegeEntity, { name: 'searchers.read' });
    const role = await createRecord(system, roleEntity, {
      code: `at_${scope}`,
      name_fr: scope,
      grants: [{ privilege_id: id, scope }],
    });
    const username = `at_${scope}`;
    await createRecord(system, userEntity, {
      username,
      name: username,
      email: `${username}@example.org`,
      role_ids: [role.id],
      ...account,
    });
    return as(username);
  }

  test('hears of their scope alone, deletions and departures included', async () => {
    const { own, other } = DEMO.establishment;
    const next = await follow(await readerAt('establishment', { establishment_id: own }));
    const [stays, leaves] = [
      await add({ establishments: [own] }),
      await add({ establishments: [own] }),
    ];
    const [stranger, comes] = [
      await add({ establishments: [other] }),
      await add({ establishments: [other] }),
    ];
    expect(await next()).toEqual([`created searchers ${stays}`, `created searchers ${leaves}`]);
    await ok(root.put(`/searchers/${stranger}`, { gs_id: 'x' }));
    await ok(root.delete(`/searchers/${stranger}`));
    await ok(root.put(`/searchers/${leaves}`, { establishments: [other] }));
    await ok(root.put(`/searchers/${comes}`, { establishments: [own] }));
    await ok(root.delete(`/searchers/${stays}`));
    await ok(root.delete(`/searchers/${leaves}`));
    expect(await next()).toEqual([
      `deleted searchers ${leaves}`,
      `updated searchers ${comes}`,
      `deleted searchers ${stays}`,
    ]);
  });

  test('is held to a hook’s restriction, even for a deletion', async () => {
    const [own, others] = await Promise.all(
      ['researcher', 'director'].map((name) => follow(as(name), 'saved-views')),
    );
    const { id } = await ok(
      as('researcher').post('/saved-views', { name: 'À moi', resource: 'searchers' }),
    );
    await ok(as('researcher').delete(`/saved-views/${id}`));
    expect(await own()).toEqual([`deleted saved-views ${id}`]);
    expect(await others()).toEqual([]);
  });

  test('is held to their token', async () => {
    const { token } = await openSession(app.db, 1, { privileges: ['grades.read'] });
    const client = as(undefined, { authorization: `Bearer ${token}` });
    const cursor = await cursorNow();
    await add();
    expect((await ok(client.get(`/changes?after=${cursor}`))).changes).toEqual([]);
    expect((await client.get('/changes?resources=searchers')).status).toBe(403);
    expect(await ok(client.get('/changes/resources'))).toMatchObject([{ resource: 'grades' }]);
  });

  test.each(['agency_st', 'establishment', 'director', 'researcher', 'expert1'])(
    'such as %s can be asked about a former row of any entity',
    async (username) => {
      const cursor = await cursorNow();
      const names = app.registry.entities.map(({ name }) => name);
      await app.db.rows(sql`
        with former as (insert into makhbar.former_row select 1, name, 2e9, '{"id": 2000000000}' from unnest(${names}::text[]) name)
        insert into makhbar.pending_change (xid, entity, event, record_ids) select 1, name, 'deleted', '{2000000000}' from unnest(${names}::text[]) name`);
      const { changes } = await ok(as(username).get(`/changes?after=${cursor}`));
      expect(changes.map(({ resource }) => resource)).not.toContain('messages');
    },
  );

  test('leaves no text or private value in the log', async () => {
    await ok(
      root.delete(`/searchers/${await add({ birthday: '1971-02-03', email: 'gone@example.org' })}`),
    );
    const kept = JSON.stringify(await app.db.rows(sql`select * from makhbar.former_row`));
    expect(kept).not.toMatch(/1971-02-03|gone@|Kaci/);
  });
});

describe('a cursor', () => {
  test('outlives a restart', async () => {
    const cursor = await cursorNow();
    await installFeed(system);
    expect(await answerTo(cursor)).toEqual([200, undefined]);
  });

  test('expires with the changes that follow it, and not by standing still', async () => {
    const behind = await cursorNow();
    await add();
    await cursorNow();
    await app.db.rows(
      sql`update makhbar.change set numbered_at = numbered_at - interval '31 days'`,
    );
    const upToDate = await cursorNow();
    await trimChangesJob.run(system);
    expect(await answerTo(behind)).toEqual([410, 'cursor_expired']);
    expect(await answerTo(upToDate)).toEqual([200, undefined]);
    const misnamed = await as('superadmin').get(`/changes?cursor=${upToDate}`);
    expect(misnamed.body.errors).toEqual({ cursor: expect.stringContaining('after') });
  });

  test('is reset by a migration, which the triggers do not hinder', async () => {
    const cursor = await cursorNow();
    await app.db.transaction((db) =>
      db.executeSql(`
        alter table searcher rename to scholar;
        alter table scholar rename grade_id to rank_id;
        update scholar set rank_id = null;
        alter table scholar alter gs_id type varchar(39) using upper(gs_id);
        update scholar set gs_id = lower(gs_id);
        alter table scholar rename rank_id to grade_id;
        alter table scholar rename to searcher;
        alter table searcher alter gs_id type varchar(40)`),
    );
    await pretendMigration();
    expect(await answerTo(cursor)).toEqual([410, 'cursor_reset']);
  });

  test('is reset when the database goes back to an earlier copy of itself', async () => {
    await add();
    const cursor = await cursorNow();
    await app.db.rows(
      sql`delete from makhbar.change where position = (select max(position) from makhbar.change)`,
    );
    await add();
    expect(await answerTo(cursor)).toEqual([410, 'cursor_reset']);
  });

  test('is reset by a restore, after which the feed works', async () => {
    const { engine } = await createDatabase();
    const settings = readSettings({ DATA_DIR: join(folder, 'data'), LOG_LEVEL: 'error' });
    const options = { root: ROOT, blueprint, settings, engine };
    const { token } = await openSession(app.db, 1);
    const cursor = await cursorNow();
    await backUp(app, join(folder, 'copy.tar.gz'));
    await restore(options, join(folder, 'copy.tar.gz'));
    const copy = await openApp(options);
    onTestFinished(() => copy.close());
    const served = await buildServer(copy);
    const get = async (query) =>
      (
        await served.inject({
          url: `/api/v1/changes?${query}`,
          headers: { authorization: `Bearer ${token}` },
        })
      ).json();
    expect((await get(`after=${cursor}`)).code).toBe('cursor_reset');
    const fresh = (await get('')).cursor;
    const [id] = await insertRows(copy.db, searcherEntity, [person()]);
    expect((await get(`after=${fresh}`)).changes).toEqual([
      { resource: 'searchers', id, event: 'created' },
    ]);
    await served.close();
  }, 120_000);
});

test('the guide’s script keeps an exact copy while others create, merge and delete', async () => {
  writeExamples(pageOf('changes.md'), folder);
  const { token } = await openSession(app.db, 1, { privileges: ['searchers.read'] });
  const env = { MAKHBAR: await server.listen({ host: '127.0.0.1', port: 0 }), TOKEN: token };
  const sync = () => promisify(execFile)(process.execPath, ['sync.mjs'], { cwd: folder, env });
  const stock = await insertRows(
    app.db,
    searcherEntity,
    Array.from({ length: 400 }, () => person()),
  );
  async function expectExactCopy() {
    await sync();
    const { records } = JSON.parse(readFileSync(join(folder, 'searchers.json'), 'utf8'));
    const reader = as(undefined, { authorization: `Bearer ${token}` });
    expect(Object.values(records)).toEqual(
      await ok(reader.list('searchers', { sort: ['id', 'ASC'] })),
    );
  }

  let isBusy = true;
  const work = async () => {
    do {
      const [kept, duplicate, deleted] = [await add(), stock.shift(), stock.shift()];
      await ok(root.put(`/searchers/${duplicate}`, { domains: [DEMO.domain.biology] }));
      await ok(root.post(`/searchers/${kept}/merge`, { duplicate_id: duplicate }));
      await ok(root.delete(`/searchers/${deleted}`));
      if (deleted % 3 === 0) await ok(root.post(`/searchers/${deleted}/restore`));
    } while (isBusy && stock.length > 100);
  };
  const syncing = async () => {
    for (let run = 0; run < 3; run++) await sync();
  };
  await Promise.all([work(), work(), work(), syncing().finally(() => (isBusy = false))]);
  await expectExactCopy();

  await app.db.rows(sql`update searcher set gs_id = 'rewritten'`);
  await pretendMigration();
  await expectExactCopy();
}, 120_000);
