import { once } from 'node:events';
import { mkdirSync, readdirSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { generateIdentity, identityToRecipient } from 'age-encryption';
import { migrationsIn, readSettings, sql } from 'makhbar/api';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { registerSchedules } from '../../api/core/queue/schedule.ts';
import { blueprint } from '../../api/generated/index.ts';
import { backUp } from '../../api/platform/backup/backUp.ts';
import { dailyBackupJob } from '../../api/platform/backup/jobs.ts';
import { restore } from '../../api/platform/backup/restore.ts';
import { verifyArchive } from '../../api/platform/backup/verify.ts';
import { PIXEL } from '../support/accounts.ts';
import { ROOT, createDatabase } from '../support/database.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const objects = new Map();
let bucketExists = true;
const s3 = createServer(async (request, reply) => {
  const key = request.url.split('/').at(-1);
  if (request.method === 'PUT') objects.set(key, await buffer(request));
  if (bucketExists && objects.has(key)) return reply.end(objects.get(key));
  reply
    .writeHead(404)
    .end(`<Error><Code>${bucketExists ? 'NoSuchKey' : 'NoSuchBucket'}</Code></Error>`);
});
await once(s3.listen(0, '127.0.0.1'), 'listening');
afterAll(() => void s3.close());

const { app, as } = await startProduct({
  env: {
    S3_URL: `http://127.0.0.1:${s3.address().port}/files`,
    S3_ACCESS_KEY: 'a',
    S3_SECRET_KEY: 'b',
  },
});
const admin = as('superadmin');
const folder = join(app.settings.dataDir, 'backups');
const logo = await ok(admin.upload('/files', 'logo.png', PIXEL));
await ok(admin.put(`/teams/${DEMO.team.own}`, { logo }));
await app.db.rows(sql`update setting set backup_daily = true, backup_keep = 2`);
await registerSchedules(app, [dailyBackupJob]);

const ON_DEMAND = 'makhbar-20200101T120000000Z.tar.gz';
const [OLDEST, OLD] = ['02', '03'].map((day) => `makhbar-202001${day}T010000000Z-daily.tar.gz`);
mkdirSync(folder);
for (const name of [ON_DEMAND, OLDEST, OLD]) {
  writeFileSync(join(folder, name), '');
  utimesSync(join(folder, name), 0, 0);
}

const namesOf = ({ archives }) => archives.map(({ name }) => name);
const backupCheck = async () =>
  (await ok(admin.get('/system/status'))).checks.find(({ name }) => name === 'backup');
const verify = (name) => verifyArchive(join(folder, name), migrationsIn(join(ROOT, 'migrations')));

async function passNight() {
  await app.db.rows(sql`update pgboss.schedule set updated_on = now() - interval '1 day'`);
  await app.jobs.drain();
  return ok(admin.get('/backups'));
}

test('an encrypted archive takes the files from a bucket, and puts them back', async () => {
  const key = await generateIdentity();
  const [path, keyFile] = ['all.age', 'key.txt'].map((name) => join(app.settings.dataDir, name));
  writeFileSync(keyFile, key);
  const BACKUP_RECIPIENTS = await identityToRecipient(key);
  const settings = readSettings({ ...app.settings.env, BACKUP_RECIPIENTS });
  await backUp({ ...app, settings }, path);
  objects.delete(logo.id);
  const { engine } = await createDatabase();
  onTestFinished(engine.close);
  await restore({ root: ROOT, blueprint, settings, engine }, path, keyFile);
  expect(objects.get(logo.id)).toEqual(PIXEL);
});

test('a folder that cannot be read is reported, and the status still answers', async () => {
  renameSync(folder, `${folder}.aside`);
  writeFileSync(folder, '');
  onTestFinished(() => {
    rmSync(folder);
    renameSync(`${folder}.aside`, folder);
  });
  const reason = expect.stringMatching(/BACKUP_DIR.*ENOTDIR/);
  expect(await ok(admin.get('/backups'))).toMatchObject({ error: reason, archives: [] });
  expect(await backupCheck()).toMatchObject({ ok: false, detail: { fr: reason } });
});

test('a missing bucket fails the backup with its cause, and prunes nothing', async () => {
  bucketExists = false;
  const state = await passNight();
  bucketExists = true;
  expect(state.error).toContain('NoSuchBucket');
  expect(readdirSync(folder).sort()).toEqual([ON_DEMAND, OLDEST, OLD]);
  expect(await backupCheck()).toMatchObject({
    ok: false,
    detail: { fr: expect.stringContaining('NoSuchBucket') },
  });
  await app.db.rows(sql`update pgboss.job set state = 'failed' where state = 'retry'`);
});

test('an archive that lacks a file says so everywhere, and prunes nothing', async () => {
  objects.delete(logo.id);
  const state = await passNight();
  objects.set(logo.id, PIXEL);
  const [latest] = state.archives;
  expect(latest).toMatchObject({ scheduled: true, missing: 1 });
  expect(namesOf(state)).toEqual([latest.name, OLD, OLDEST, ON_DEMAND]);
  expect(state.missing_files).toEqual([
    { key: logo.id, name: 'logo.png', resource: 'teams', record_id: DEMO.team.own },
  ]);
  const warning = expect.stringContaining('Il manque 1 fichier');
  expect(await backupCheck()).toMatchObject({ ok: false, detail: { fr: warning } });
  expect(await ok(admin.get('/system/jobs/daily-backup/runs'))).toContainEqual(
    expect.objectContaining({ warning }),
  );
  expect((await verify(latest.name)).missing).toEqual([logo.id]);
});

test('each night makes one archive, and only complete ones count among those kept', async () => {
  const first = await passNight();
  expect(first.archives.map(({ missing }) => missing)).toEqual([0, 1, 0, 0]);
  expect(namesOf(first).slice(2)).toEqual([OLD, ON_DEMAND]);
  expect([first.error, first.missing_files, (await backupCheck()).ok]).toEqual([null, [], true]);
  expect((await verify(first.archives[0].name)).missing).toEqual([]);

  await app.jobs.drain();
  expect(namesOf(await ok(admin.get('/backups')))).toEqual(namesOf(first));
  expect(namesOf(await passNight()).slice(1)).toEqual([first.archives[0].name, ON_DEMAND]);
});

test('no archive is made while the daily backup is turned off', async () => {
  const before = readdirSync(folder);
  await app.db.rows(sql`update setting set backup_daily = false`);
  await passNight();
  expect(readdirSync(folder)).toEqual(before);
});
