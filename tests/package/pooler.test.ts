import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openEngine, readSettings } from 'makhbar/api';
import pg from 'pg';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { writeArchive } from '../../api/platform/backup/archive.ts';
import { freePort } from '../../bench/cluster.ts';
import { findProgram, startDaemon } from '../support/daemon.ts';
import { SERVER_URL, databaseUrlFor } from '../support/database.ts';
import { makhbar } from '../support/manual.ts';
import { launch } from '../support/process.ts';

const REFUSAL = /pooler in transaction or statement mode.*pool_mode to session/;
const DATA_DIR = mkdtempSync(join(tmpdir(), 'makhbar-pooled-'));
afterAll(() => rmSync(DATA_DIR, { recursive: true }));

/** The address of a new database, through a PgBouncer with these settings. */
async function pooled(...settings) {
  const url = new URL(await databaseUrlFor(onTestFinished));
  const port = await freePort();
  const password = url.password ? `password=${url.password}` : '';
  const lines = [
    '[databases]',
    `* = host=${url.hostname} port=${url.port || 5432} user=${url.username} ${password}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'default_pool_size = 40',
    ...settings,
  ];
  onTestFinished(
    await startDaemon('pgbouncer', port, (folder) => {
      writeFileSync(join(folder, 'pgbouncer.ini'), lines.join('\n'));
      return ['pgbouncer.ini'];
    }),
  );
  return Object.assign(url, { hostname: '127.0.0.1', port }).href;
}

/** Leaves the pooler with this many idle sessions. */
async function warmUp(url, count) {
  const clients = Array.from({ length: count }, () => new pg.Client(url));
  for (const client of clients) await client.connect().then(() => client.query('begin'));
  for (const client of clients) await client.query('commit').then(() => client.end());
}

const open = (DATABASE_URL) => openEngine(readSettings({ DATABASE_URL }));

describe.runIf(SERVER_URL && findProgram('pgbouncer'))('behind PgBouncer', () => {
  test.each([
    ['transaction', 0, 0],
    ['transaction', 0, 5],
    ['transaction', 1, 2],
    ['transaction', 1, 4],
    ['statement', 0, 0],
  ])('%s mode is refused (round robin: %i, idle sessions: %i)', async (mode, turns, idle) => {
    const url = await pooled(`pool_mode = ${mode}`, `server_round_robin = ${turns}`);
    await warmUp(url, idle);
    await expect(open(url)).rejects.toThrow(REFUSAL);
  });

  test('each command that opens the database refuses transaction mode', async () => {
    const env = { DATA_DIR, PORT: '0', DATABASE_URL: await pooled('pool_mode = transaction') };
    const archive = join(DATA_DIR, 'empty.tar.gz');
    const manifest = { format: 1, migrations: [], tables: [] };
    await writeArchive(archive, (add) => add('manifest.json', JSON.stringify(manifest)));
    for (const command of [
      ['start', '--no-interface'],
      ['worker'],
      ['migrate', '--dry-run'],
      ['backup'],
      ['restore', archive],
    ])
      expect(await makhbar(command, { env }), command[0]).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(REFUSAL),
      });
  });

  test('session mode migrates, signs in and runs a job', async () => {
    const env = { DATA_DIR, DATABASE_URL: await pooled('pool_mode = session') };
    const { stdout } = await makhbar(['admin', '--email', 'root@example.org'], { env });
    const { url, stop } = await launch(env, ['--no-interface']);
    onTestFinished(() => stop());
    const headers = { 'content-type': 'application/json' };
    const call = async (method, path, body?) =>
      (await fetch(`${url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) })).json();
    const password = /Password: (\S+)/.exec(stdout)[1];
    const { token } = await call('POST', '/auth/login', { username: 'superadmin', password });
    headers.authorization = `Bearer ${token}`;
    await call('POST', '/backups');
    await vi.waitFor(
      async () => expect((await call('GET', '/backups')).archives).toHaveLength(1),
      60_000,
    );
  });
});
