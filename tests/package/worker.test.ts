import { sql } from 'makhbar/api';
import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SERVER_URL } from '../support/database.ts';
import { makhbar } from '../support/manual.ts';
import { launch, launchWorker } from '../support/process.ts';
import { startProduct } from '../support/product.ts';

// Only its database is used: it takes no job.
const { app } = await startProduct();
const env = { DATA_DIR: app.settings.dataDir, DATABASE_URL: app.settings.databaseUrl };
const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 200 });

test.each([[['worker']], [['start', '--no-jobs']]])(
  '%j refuses the embedded database',
  async (command) => {
    expect(await makhbar(command, { env: { ...env, DATABASE_URL: '' } })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Set DATABASE_URL'),
    });
  },
);

describe.runIf(SERVER_URL)('an API process without jobs, and a worker', () => {
  test('share the work, and the status says when nobody does it', async () => {
    const api = await launch(env, ['--no-interface', '--no-jobs']);
    onTestFinished(() => api.stop());
    const headers = { 'accept-language': 'en' };
    const call = async (path, options = {}) =>
      (await fetch(`${api.url}/api/v1${path}`, { headers, ...options })).json();
    const { token } = await call('/auth/login', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ username: 'superadmin', password: 'Makhbar2026' }),
    });
    headers.authorization = `Bearer ${token}`;
    const jobsCheck = async () =>
      (await call('/system/status')).checks.find(({ name }) => name === 'jobs');
    const nobody = { ok: false, detail: { en: expect.stringContaining('makhbar worker') } };

    const body = new FormData();
    const rows = Array.from({ length: 1001 }, (_, index) => `Poste ${index}`);
    body.append('file', new Blob([`Nom\n${rows.join('\n')}`]), 'posts.csv');
    const { id } = await call('/posts/import', { method: 'POST', body });
    await app.db.rows(sql`
      insert into pgboss.schedule (name, cron, updated_on) values ('sweep', '0 0 * * *', '2020-01-01')`);
    expect(await jobsCheck()).toMatchObject(nobody);
    expect((await fetch(`${api.url}/api/health`)).status).toBe(200);
    expect(await call('/system/jobs/import/runs')).toMatchObject([{ state: 'created' }]);
    expect(await call('/system/jobs/sweep/runs')).toEqual([]);

    // The import waits for this lock, so the signal finds it under way.
    const holder = new pg.Client(env.DATABASE_URL);
    await holder.connect();
    onTestFinished(() => holder.end());
    await holder.query('begin; lock table post in share mode');
    const worker = await launchWorker(env);
    onTestFinished(() => worker.stop('SIGKILL'));
    expect(await jobsCheck()).toMatchObject({ ok: true });
    await until(async () => {
      expect(await call('/system/jobs/sweep/runs')).toMatchObject([{ state: 'completed' }]);
      expect(await call('/system/jobs/import/runs')).toMatchObject([{ state: 'active' }]);
    });
    await Promise.all([worker.stop('SIGTERM'), holder.query('commit')]);
    expect(worker.exitCode()).toBe(0);
    expect(await call(`/imports/${id}`)).toMatchObject({
      state: 'done',
      report: { created: 1001 },
    });
    await until(async () => expect(await jobsCheck()).toMatchObject(nobody));
  });
});
