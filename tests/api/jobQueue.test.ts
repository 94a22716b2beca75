import { existsSync, mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineJob, enqueue, openJobQueue, sql } from 'makhbar/api';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { sendMail } from '../../api/features/mail/send.ts';
import { blueprint } from '../../api/generated/index.ts';
import { SERVER_URL } from '../support/database.ts';
import { startOutside } from '../support/outside.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const never = () => new Promise(() => undefined);
const work = vi.fn();
const label = { fr: 'Essai', ar: 'تجربة' };
const nightlyJob = defineJob({
  name: 'nightly',
  label,
  schedule: '0 4 * * *',
  retries: 0,
  run: work,
});
const hastyJob = defineJob({ name: 'hasty', label, retries: 0, timeoutSeconds: 1, run: never });

const outside = await startOutside();
const { app, as, system } = await startProduct({
  env: { ...outside.env, LOG_LEVEL: 'silent' },
  blueprint: { ...blueprint, features: [...blueprint.features, { jobs: [nightlyJob, hastyJob] }] },
});
await app.jobs.drain();
const admin = as('superadmin');
const until = (check) => vi.waitFor(check, 30_000);
const runsOf = (name, client = admin) => ok(client.get(`/system/jobs/${name}/runs`));
const jobsCheck = async () =>
  (await ok(admin.get('/system/status'))).checks.find(({ name }) => name === 'jobs');

/** The queue of another process on the same database. Stopping it in mid-drain is its death. */
async function otherProcess(differences = {}) {
  const queue = await openJobQueue({ ...app, ...differences });
  onTestFinished(() => queue.stop());
  return queue;
}

/** Another process takes what is due, and never gets past its first file. */
async function stuckProcess() {
  const get = vi.fn(never);
  const queue = await otherProcess({ files: { ...app.files, get } });
  void queue.drain();
  await until(() => expect(get).toHaveBeenCalled());
  return queue;
}

async function restart() {
  const queue = await otherProcess();
  await queue.work();
  return queue;
}

describe('a schedule', () => {
  test('owes nothing when new, and makes up once for the times that passed with no process', async () => {
    await (await restart()).stop();
    await app.jobs.drain();
    expect(await runsOf('nightly')).toEqual([]);

    await app.db.rows(
      sql`update pgboss.schedule set updated_on = now() - interval '3 days' where name = 'nightly'`,
    );
    // The embedded database admits one process.
    const together = [await otherProcess(), ...(SERVER_URL ? [await otherProcess()] : [])];
    await Promise.all(together.map((queue) => queue.work()));
    await until(async () =>
      expect(await runsOf('nightly')).toMatchObject([{ state: 'completed' }]),
    );
    await app.jobs.drain();
    expect(work).toHaveBeenCalledOnce();
    await app.db.rows(sql`delete from pgboss.schedule`);
  });
});

describe('a failed run', () => {
  test('stays on the screens for weeks, until it is dismissed', async () => {
    work.mockRejectedValueOnce(new Error('No paper'));
    await enqueue(system, nightlyJob, {});
    await app.jobs.drain();
    await app.db.rows(sql`update pgboss.job set completed_on = now() - interval '40 days'`);
    await restart();
    expect(await runsOf('nightly')).toMatchObject([{ state: 'failed', error: 'No paper' }]);
    expect((await jobsCheck()).ok).toBe(false);

    expect((await as('agency_st').post('/system/jobs/nightly/dismiss')).status).toBe(403);
    await ok(admin.post('/system/jobs/nightly/dismiss'));
    expect(await runsOf('nightly')).toMatchObject([{ state: 'cancelled', error: 'No paper' }]);
    expect((await jobsCheck()).ok).toBe(true);
  });

  test('is what a run becomes when it outlasts its time', async () => {
    await enqueue(system, hastyJob, {});
    await app.jobs.drain();
    expect(await runsOf('hasty')).toMatchObject([
      { state: 'failed', error: 'L’exécution a dépassé la durée permise.' },
    ]);
  });

  test('is recorded once the database is back, by a worker that goes on', async () => {
    let isDown = false;
    const refuse = vi.fn(() => Promise.reject(new Error('Connection terminated')));
    const db = Object.create(app.db, {
      transaction: { value: (steps) => (isDown ? refuse() : app.db.transaction(steps)) },
    });
    work.mockImplementationOnce(() => ((isDown = true), Promise.reject(new Error('Cut'))));
    const id = await enqueue(system, nightlyJob, {});
    await (await otherProcess({ db })).work();
    await until(() => expect(refuse).toHaveBeenCalled());
    isDown = false;
    await until(async () =>
      expect((await runsOf('nightly'))[0]).toMatchObject({ id, state: 'failed' }),
    );
  });
});

describe('work whose process died', () => {
  test('a backup stops running, leaves no draft, and the next request makes one archive', async () => {
    await ok(admin.upload('/files', 'a.pdf', '%PDF-1.4\n%%EOF\n'));
    const shelf = () => readdirSync(join(app.settings.dataDir, 'backups'));
    await ok(admin.post('/backups'));
    const dying = await stuckProcess();
    if (SERVER_URL) await (await restart()).stop(); // A run whose process lives is left alone.
    expect((await ok(admin.get('/backups'))).running).toBe(true);
    expect(shelf()).toEqual([expect.stringMatching(/\.part$/)]);

    await dying.stop();
    await until(async () => {
      await app.jobs.drain();
      expect(await ok(as('superadmin', { 'accept-language': 'ar' }).get('/backups'))).toMatchObject(
        {
          running: false,
          error: 'توقف الخادم أو قاعدة بياناته أثناء التنفيذ.',
        },
      );
    });
    expect(shelf()).toEqual([]);

    await ok(admin.post('/backups'));
    await app.jobs.drain();
    expect(await ok(admin.get('/backups'))).toMatchObject({ running: false, error: null });
    expect(shelf()).toEqual([expect.stringMatching(/\.tar\.gz$/)]);
    expect(await runsOf('backup')).toMatchObject([{ state: 'completed', attempts: 2 }]);
  });

  test('an import says that it was interrupted, drops its file, and is never run behind its author', async () => {
    const lines = Array.from({ length: 1001 }, (_, index) => `Discipline ${index}`);
    const { id } = await ok(
      admin.upload('/domains/import', 'd.csv', ['name_fr', ...lines].join('\n')),
    );
    const dying = await stuckProcess();
    expect((await ok(admin.get(`/imports/${id}`))).state).toBe('running');
    await dying.stop();
    const interrupted = { state: 'failed', message: expect.stringContaining('interrompu') };
    await until(async () => {
      await app.jobs.drain();
      expect(await ok(admin.get(`/imports/${id}`))).toMatchObject(interrupted);
    });
    expect(await app.db.rows(sql`select from stored_file where name = 'd.csv'`)).toEqual([]);

    const [run] = await runsOf('import');
    await ok(admin.post(`/system/jobs/import/runs/${run.id}/retry`));
    await app.jobs.drain();
    expect(await runsOf('import')).toMatchObject([{ state: 'failed', error: interrupted.message }]);
  });

  test('a mail that no run will send counts as failed, so that it can be sent again', async () => {
    const to = [{ address: 'orphan@example.org', language: 'fr' }];
    const [id] = await sendMail(system, { to, subject: label, body: label });
    await app.db.rows(
      sql`update pgboss.job set state = 'active', started_on = now(), retry_count = retry_limit where name = 'deliver-mail' and state = 'created'`,
    );
    await app.jobs.drain();
    expect((await ok(admin.get(`/mails/${id}`))).status).toBe('failed');
  });

  test('a half-written file is swept once it is old', async () => {
    const folder = join(app.settings.dataDir, 'files', 'ab');
    mkdirSync(folder, { recursive: true });
    const [old, fresh] = ['ab1.part', 'ab2.part'].map((name) => join(folder, name));
    for (const path of [old, fresh]) writeFileSync(path, 'half');
    utimesSync(old, 0, 0);
    await ok(admin.post('/system/jobs/sweep/runs'));
    await app.jobs.drain();
    expect([existsSync(old), existsSync(fresh)]).toEqual([false, true]);
  });

  test('the indexing robot is interrupted, and can start again at once', async () => {
    await app.db.rows(sql`update setting set outside_lookups = true`);
    await app.db.rows(
      sql`update searcher set gs_id = 'abc' where id = ${DEMO.searcher.researcher}`,
    );
    outside.answer = () => undefined;
    const { id } = await ok(admin.post('/indexing/start'));
    const dying = await otherProcess();
    dying.drain().catch(() => undefined);
    await until(() => expect(outside.requests).not.toEqual([]));
    expect((await admin.post('/indexing/start')).body.code).toBe('already_running');
    await dying.stop();
    await until(async () => {
      await app.jobs.drain();
      expect((await ok(admin.get(`/indexing-runs/${id}`))).status).toBe('interrupted');
    });
    expect((await admin.post('/indexing/start')).status).toBe(202);
  });
});
