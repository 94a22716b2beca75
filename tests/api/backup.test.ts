import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import {
  createRecord,
  enqueue,
  identifier,
  insertRows,
  joinSql,
  openApp,
  readSettings,
  sql,
  storeFile,
  systemContext,
} from 'makhbar/api';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createPglite, embed } from '../../api/core/database/embedded.ts';
import { sweepJob } from '../../api/core/sweep.ts';
import { domainEntity } from '../../api/generated/entities/index.ts';
import { blueprint } from '../../api/generated/index.ts';
import { readArchive, writeArchive } from '../../api/platform/backup/archive.ts';
import { backUp } from '../../api/platform/backup/backUp.ts';
import { pruneBackups } from '../../api/platform/backup/folder.ts';
import { dailyBackupJob } from '../../api/platform/backup/jobs.ts';
import { restore } from '../../api/platform/backup/restore.ts';
import { tablesOf } from '../../api/platform/backup/tables.ts';
import { writeText } from '../../generator/files.ts';
import { ROOT, SERVER_URL, createDatabase } from '../support/database.ts';
import { ok, startProduct } from '../support/product.ts';
import { PNG } from '../support/samples.ts';

const { app, system, as } = await startProduct({ demo: 'whole' });
const folder = mkdtempSync(join(tmpdir(), 'makhbar-backup-'));
const archive = join(folder, 'demo.tar.gz');
const engines = [];
let file;
let original;

afterAll(async () => {
  for (const engine of engines) await engine.close();
  rmSync(folder, { recursive: true });
}, 60_000);

beforeAll(async () => {
  file = await storeFile(system, { name: 'شعار.png', content: PNG }, 'image/png');
  await enqueue(system, sweepJob, {}, new Date('2099-01-01'));
  original = await dump(app.db);
  await backUp(app, archive);
}, 120_000);

async function target({ embedded = false, root = ROOT } = {}) {
  const engine = embedded ? embed(await createPglite()) : (await createDatabase()).engine;
  engines.push(engine);
  const settings = readSettings({
    DATA_DIR: mkdtempSync(join(folder, 'data-')),
    LOG_LEVEL: 'error',
  });
  return { root, blueprint, settings, engine: { ...engine, close: async () => {} } };
}

async function inside(options, work) {
  const opened = await openApp(options);
  return work(opened).finally(() => opened.close());
}

async function dump(db) {
  const tables = {};
  for (const { name, columns, last_id } of await tablesOf(db)) {
    const rows = await db.rows(
      sql`select ${joinSql(columns.map(identifier))} from ${identifier(name)}`,
      { planEachTime: true },
    );
    tables[name] = { last_id, rows: rows.map((row) => JSON.stringify(row)).sort() };
  }
  return tables;
}

/** A copy with some entries changed, and checksums to match. */
async function repack(name, change) {
  const path = join(folder, name);
  await writeArchive(path, async (add) => {
    for await (const entry of readArchive(archive)) {
      const changed = { ...entry, ...change(entry) };
      await add(changed.name, changed.content);
    }
  });
  return path;
}

const withManifest =
  (patch) =>
  ({ name, content }) =>
    name === 'manifest.json' && { content: JSON.stringify({ ...JSON.parse(content), ...patch }) };

describe('restoring', { timeout: 180_000 }, () => {
  test('the demo moves to the embedded database and back with the same rows and files, and takes new records', async () => {
    const there = await target({ embedded: true });
    await restore(there, archive);
    const second = join(folder, 'second.tar.gz');
    await inside(there, (moved) => backUp(moved, second));
    const back = await target();
    const { rows } = await restore(back, second);
    expect(rows).toBe(Object.values(original).flatMap((table) => table.rows).length);
    for (const place of [there, back]) {
      await inside(place, async (moved) => {
        const copy = await dump(moved.db);
        // Each start offers the catalogues again, which uses up ids there.
        copy.catalogue_entry.last_id = original.catalogue_entry.last_id;
        expect(copy).toEqual(original);
        expect(await buffer(await moved.files.get(file.id))).toEqual(PNG);
        expect(
          await moved.db.rows(sql`select name from pgboss.job where start_after > '2098-01-01'`),
        ).toEqual([{ name: 'sweep' }]);
        const created = await createRecord(systemContext(moved), domainEntity, {
          name_fr: 'Astronomie',
        });
        expect(created.id).toBe(original.domain.last_id + 1);
        await expect(moved.db.executeSql('update team set laboratory_id = 999999')).rejects.toThrow(
          /foreign key/,
        );
      });
    }
  });

  test('an archive from an earlier migration is brought up to date, in a target that has already started', async () => {
    const root = join(folder, 'later-release');
    writeText(root, 'migrations/modules.json', '{ "platform": "", "research": "" }');
    writeFileSync(
      join(root, 'migrations/0001_later.ts'),
      `export const up = (knex) => knex.raw("alter table team add motto text; update team set motto = upper(acronym_fr) || '!'");`,
    );
    const later = await target({ root });
    await inside(later, async () => {});
    await restore(later, archive);
    expect(
      await inside(later, ({ db }) => db.row(sql`select motto from team where id = 1`)),
    ).toEqual({ motto: 'TAL!' });
  });

  test('a target that holds a record, or an archive that fails halfway, leaves the target as it was', async () => {
    const place = await target();
    const before = await inside(place, ({ db }) => dump(db));
    const broken = await repack(
      'broken.tar.gz',
      ({ name }) => name.startsWith('tables/laboratory/') && { content: '[]' },
    );
    await expect(restore(place, broken)).rejects.toThrow(/foreign key/);
    await inside(place, async ({ db }) => {
      expect((await dump(db)).wilaya).toEqual(before.wilaya);
      expect((await dump(db)).searcher.rows).toEqual([]);
      await insertRows(db, domainEntity, [{ name_fr: 'Géologie' }]);
    });
    await expect(restore(place, archive)).rejects.toThrow('The target is not empty (domain)');
    expect(
      await inside(place, ({ db }) => db.row(sql`select from domain where name_fr = 'Géologie'`)),
    ).toBeDefined();
  });
});

describe('a bad archive is refused before the target is even opened', () => {
  const saved = (content) => {
    writeFileSync(join(folder, 'bad.tar.gz'), content);
    return join(folder, 'bad.tar.gz');
  };

  test.each([
    [
      'cut short',
      () => saved(readFileSync(archive).subarray(0, statSync(archive).size / 2)),
      /is damaged/,
    ],
    ['without its last bytes', () => saved(readFileSync(archive).subarray(0, -3)), /is damaged/],
    [
      'with one byte changed',
      () => saved(readFileSync(archive).map((byte, at) => (at === 5000 ? byte ^ 1 : byte))),
      /is damaged/,
    ],
    ['empty', () => saved(''), /is damaged/],
    ['a picture', () => saved(PNG), /not a Makhbar archive/],
    ['absent', () => join(folder, 'nowhere'), /There is no file/],
    [
      'of a later format',
      () => repack('format.tar.gz', withManifest({ format: 2 })),
      /has format 2/,
    ],
    [
      'of a later release',
      () =>
        repack('release.tar.gz', withManifest({ migrations: ['0000_foundation', '0001_other'] })),
      /needs the migration 0001_other/,
    ],
    [
      'with an entry outside its folders',
      () =>
        repack(
          'stray.tar.gz',
          ({ name }) => name.startsWith('files/') && { name: 'files/../stray' },
        ),
      /it holds files\/\.\.\/stray/,
    ],
    [
      'unpacked, edited and packed again',
      () => {
        const cwd = join(folder, 'unpacked');
        mkdirSync(cwd);
        const names = execFileSync('tar', ['-tzf', archive]).toString().trim().split('\n');
        execFileSync('tar', ['-xzf', archive], { cwd });
        writeFileSync(join(cwd, 'files', file.id), 'other');
        execFileSync('tar', ['-czf', '../edited.tar.gz', ...names], { cwd });
        return join(folder, 'edited.tar.gz');
      },
      /do not match SHA256SUMS/,
    ],
  ])('%s', async (_, make, message) => {
    const settings = readSettings({ DATA_DIR: join(folder, 'untouched') });
    await expect(restore({ root: ROOT, blueprint, settings }, await make())).rejects.toThrow(
      message,
    );
    expect(existsSync(settings.dataDir)).toBe(false);
  });
});

describe('backing up', { timeout: 60_000 }, () => {
  test.runIf(SERVER_URL)('a record written during the backup is left out of it', async () => {
    let writing;
    const interrupted = (db) => ({
      row: (...query) => db.row(...query),
      executeSql: (text) => db.executeSql(text),
      async rows(query, options) {
        if (query.compile().text.startsWith('fetch'))
          await (writing ??= insertRows(app.db, domainEntity, [{ name_fr: 'Arrivé trop tard' }]));
        return db.rows(query, options);
      },
    });
    const path = join(folder, 'busy.tar.gz');
    await backUp(
      {
        ...app,
        db: { transaction: (work) => app.db.transaction((db) => work(interrupted(db))) },
      },
      path,
    );
    let domains = '';
    for await (const { name, content } of readArchive(path))
      if (name.startsWith('tables/domain/')) domains += content;
    expect(await writing).toHaveLength(1);
    expect(domains).toContain('Informatique');
    expect(domains).not.toContain('Arrivé trop tard');
  });

  test('a failed backup leaves no file behind', async () => {
    const files = { get: () => Promise.reject(new Error('disk failure')) };
    await expect(backUp({ ...app, files }, join(folder, 'failed.tar.gz'))).rejects.toThrow(
      'disk failure',
    );
    await expect(backUp(app, join(folder, 'no-folder', 'failed.tar.gz'))).rejects.toThrow('ENOENT');
    expect(readdirSync(folder).filter((name) => name.startsWith('failed'))).toEqual([]);
  });

  test('a file lost from the store is named, and the rest is saved', async () => {
    const lost = await storeFile(system, { name: 'lost.png', content: PNG }, 'image/png');
    await app.files.remove(lost.id);
    expect(await backUp(app, join(folder, 'lost.tar.gz'))).toMatchObject({ missing: [lost.id] });
    await app.db.rows(sql`delete from stored_file where key = ${lost.id}`);
  });

  test('the super-administrator starts, downloads and deletes a backup, and nobody else does', async () => {
    const admin = as('superadmin');
    await Promise.all([ok(admin.post('/backups')), ok(admin.post('/backups'))]);
    expect((await ok(admin.get('/backups'))).running).toBe(true);
    await app.jobs.drain();
    const { running, error, archives } = await ok(admin.get('/backups'));
    expect([running, error, archives.length]).toEqual([false, null, 1]);
    const path = `/backups/${archives[0].name}`;
    expect((await admin.get(path)).bytes).toHaveLength(archives[0].size);
    expect((await as('agency_st').get(path)).status).toBe(403);
    expect((await admin.get('/backups/..%2Fdatabase.lock')).status).toBe(404);
    await ok(admin.delete(path));
    const log = await ok(
      admin.list('audit-entries', { filter: { action: 'backup' }, sort: ['id', 'ASC'] }),
    );
    expect(log.map(({ event }) => event)).toEqual([3, 2, 5]);
  });

  test('old daily archives expire, and those made on demand stay', async () => {
    const admin = as('superadmin');
    await ok(admin.post('/backups'));
    await app.jobs.drain();
    await app.db.rows(sql`update setting set backup_daily = false`);
    expect(await dailyBackupJob.run(system, {})).toBeUndefined();
    await app.db.rows(sql`update setting set backup_daily = true, backup_keep = 3`);
    for (let day = 0; day < 4; day++) await dailyBackupJob.run(system, {});
    const { archives } = await ok(admin.get('/backups'));
    await pruneBackups(app.settings, 2);
    expect(archives.map(({ scheduled }) => scheduled)).toEqual([true, true, true, false]);
    expect((await ok(admin.get('/backups'))).archives).toEqual(archives.toSpliced(2, 1));
  });
});
