// Programs written against a release keep working, and what it stored opens whole.
import { cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { buildServer, identifier, openApp, readSettings, sql } from 'makhbar/api';
import { TOTP } from 'otpauth';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { blueprint } from '../../api/generated/index.ts';
import { restore } from '../../api/platform/backup/restore.ts';
import { findBreaks } from '../../generator/compatibility/breaks.ts';
import { listFiles, readText } from '../../generator/files.ts';
import { testApiGuides } from '../support/apiGuides.ts';
import { ROOT, SERVER_URL, createDatabase } from '../support/database.ts';
import { launch } from '../support/process.ts';
import { ok, startProduct } from '../support/product.ts';
import { RELEASES, unpackRelease } from '../support/releases.ts';
import { PNG } from '../support/samples.ts';
import { lossesIn, rowsIn } from '../support/storedRows.ts';
import { surfaceOf } from '../support/surface.ts';
import { createWorkspace } from '../support/workspace.ts';

const current = await startProduct();
const address = await current.server.listen({ host: '127.0.0.1', port: 0 });
const offered = new Set(await surfaceOf(ROOT));

test('the commands, flags, settings, keywords, exports and hooks of 1.1.0 are all there', () => {
  const released = readText(ROOT, 'tests/fixtures/surface-1.1.0.txt').trim().split('\n');
  expect(released).toContain('export ./api aggregateSql');
  expect(released.filter((line) => !offered.has(line))).toEqual([]);
});

describe.each(readdirSync(RELEASES))('the release in %s', (file) => {
  const { root: folder, remove } = createWorkspace([]);
  const workspace = join(folder, 'workspace');
  const backup = join(folder, 'backup.tar.gz');
  const recorded = (name) => JSON.parse(readText(folder, name));
  beforeAll(() => unpackRelease(file, folder));
  afterAll(remove);

  test.each([
    ['openapi.json', '/api/v1/openapi.json'],
    ['classic.json', '/api/classic/openapi.json'],
  ])('every operation of its %s takes and gives what it did', async (name, path) => {
    expect(Object.keys(recorded(name).paths).length).toBeGreaterThan(50);
    expect(findBreaks(recorded(name), await ok(current.as().get(path)))).toEqual([]);
  });

  describe('its API clients', () => testApiGuides(join(folder, 'docs'), current, address));

  test('its commands, flags, settings, keywords, exports and hooks are all there', () => {
    const released = recorded('surface.json');
    expect(released).toEqual(
      expect.arrayContaining([
        'command start --demo',
        'setting DATABASE_URL',
        'keyword x-workflow',
        'export ./api Hooks.beforeWrite',
        'export ./admin RecordForm',
      ]),
    );
    expect(released.filter((line) => !offered.has(line))).toEqual([]);
  });

  test('its migrations are unedited', () => {
    const released = listFiles(workspace, 'migrations', '.ts');
    expect(released).toContain('migrations/0001_initial.ts');
    expect(released.filter((path) => readText(ROOT, path) !== readText(workspace, path))).toEqual(
      [],
    );
  });

  test('its workspace, with the features that it copied, runs on these cores', async () => {
    mkdirSync(join(workspace, 'node_modules'));
    symlinkSync(ROOT, join(workspace, 'node_modules/makhbar'), 'junction');
    const env = { DATA_DIR: join(workspace, '.data'), DATABASE_URL: '' };
    cpSync(join(folder, 'data'), env.DATA_DIR, { recursive: true });
    const { url, stop } = await launch(env, ['--no-interface'], workspace);
    onTestFinished(() => stop());
    const call = async (path, body?, headers = {}) => {
      const reply = await fetch(`${url}/api/v1${path}`, {
        method: body ? 'POST' : 'GET',
        headers: { 'content-type': 'application/json', ...headers },
        body: JSON.stringify(body),
      });
      return ok({ status: reply.status, body: await reply.json() });
    };
    const { password } = recorded('account.json');
    const { token } = await call('/auth/login', { username: 'superadmin', password });
    const headers = { authorization: `Bearer ${token}`, 'idempotency-key': 'first' };
    const post = await call('/posts', { name_fr: 'Doyen honoraire' }, headers);
    expect(await call('/posts', { name_fr: 'Doyen honoraire' }, headers)).toEqual(post);
    const filter = JSON.stringify({ near: 'honoraie' });
    expect(await call(`/posts?filter=${filter}`, undefined, headers)).toMatchObject([
      { id: post.id },
    ]);
  });

  describe.each([
    ['data folder', () => openApp(optionsFor({ DATA_DIR: join(folder, 'data') }))],
    ['backup', openRestored],
    ...(SERVER_URL ? [['PostgreSQL database', openDumped]] : []),
  ])('its %s', (_, open) => {
    let app, server;
    beforeAll(async () => {
      app = await open();
      server = await buildServer(app);
      return () => server.close().then(app.close);
    });
    const send = (token, url, payload?) =>
      server.inject({
        method: payload ? 'POST' : 'GET',
        url: `/api/v1${url}`,
        payload,
        headers: token ? { authorization: `Bearer ${token}` } : {},
      });

    // The release made the backup from the folder, and the database from the backup, so it lists what all must hold.
    test('holds every row as it was', async () => {
      const tables = await rowsIn(backup);
      expect(tables.get('achievement').length).toBeGreaterThan(100);
      const rowsOf = async (table) =>
        (await app.db.rows(sql`select to_json(t) as row from ${identifier(table)} t`)).map(
          ({ row }) => row,
        );
      expect(await lossesIn(tables, rowsOf)).toEqual([]);
    });

    test('lets its user in with password and second factor, and serves their file', async () => {
      const { username, password, secret, avatar } = recorded('account.json');
      const refusal = await send(undefined, '/auth/login', { username, password });
      expect(refusal.json()).toMatchObject({ code: 'totp_required' });
      const code = new TOTP({ secret }).generate();
      const { token } = (await send(undefined, '/auth/login', { username, password, code })).json();
      expect((await send(token, `/files/${avatar.id}`)).rawPayload).toEqual(PNG);
    });

    test('shows every list and a record of each, and takes a new one', async () => {
      const { password } = recorded('account.json');
      const login = await send(undefined, '/auth/login', { username: 'superadmin', password });
      const { token } = login.json();
      const listed = app.registry.entities.filter(({ operations }) => operations.includes('read'));
      for (const { resource } of listed) {
        const list = await send(token, `/${resource}`);
        expect(list.statusCode, resource).toBe(200);
        for (const { id } of list.json().slice(0, 1))
          expect((await send(token, `/${resource}/${id}`)).statusCode, resource).toBe(200);
      }
      expect((await send(token, '/posts', { name_fr: 'Doyen honoraire' })).statusCode).toBe(201);
    });
  });

  async function openDumped() {
    const { engine, url } = await createDatabase();
    const client = new pg.Client(url);
    await client.connect();
    await client.query(readText(folder, 'server/dump.sql')).finally(() => client.end());
    return openApp({
      ...optionsFor({ DATA_DIR: join(folder, 'server'), DATABASE_URL: url }),
      engine,
    });
  }

  async function openRestored() {
    const { engine, url } = await createDatabase();
    const options = optionsFor({ DATA_DIR: join(folder, 'restored'), DATABASE_URL: url });
    await restore({ ...options, engine }, backup);
    return openApp({ ...options, engine });
  }
});

function optionsFor(env) {
  return { root: ROOT, blueprint, settings: readSettings({ LOG_LEVEL: 'error', ...env }) };
}
