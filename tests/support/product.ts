import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildServer, openApp, openSession, readSettings, sql, systemContext } from 'makhbar/api';
import { afterAll, expect, inject } from 'vitest';
import { blueprint } from '../../api/generated/index.ts';
import { replyChecker } from './contract.ts';
import { ROOT, SERVER_URL, createDatabase } from './database.ts';
import { templateOf } from './template.ts';

export { DEMO } from '../../api/features/demo/foundation.ts';

/**
 * The product on a database of its own, holding the `essential` or `whole` demo, until the test file ends.
 * Call it at the top of a file: `const { as } = await startProduct()`.
 */
export async function startProduct({
  env = {},
  empty = false,
  embedded = !SERVER_URL,
  demo = 'essential',
  root = ROOT,
  blueprint: given = blueprint,
} = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), 'makhbar-test-'));
  const { engine, url } = await createDatabase(
    empty ? undefined : await templateOf(inject('templates'), demo, embedded),
    embedded,
  );
  const settings = readSettings({
    DATA_DIR: dataDir,
    DATABASE_URL: url,
    LOG_LEVEL: 'error',
    ...env,
  });
  const app = await openApp({ root, blueprint: given, settings, engine });
  const server = await buildServer(app);
  afterAll(async () => {
    await server.close();
    await app.close();
    rmSync(dataDir, { recursive: true });
  });

  const checkReply = replyChecker(server, given);
  const tokens = new Map();
  async function signIn(username) {
    const { id } = await app.db.row(sql`select id from "user" where username = ${username}`);
    return (await openSession(app.db, id)).token;
  }

  /**
   * A client signed in as `username`, or a visitor. Paths are under /api/v1 unless they start with
   * /api. It throws on any reply that the OpenAPI document does not describe.
   */
  function as(username?: string, headers = {}) {
    return clientOf(async (method, path, payload) => {
      if (username && !tokens.has(username)) tokens.set(username, signIn(username));
      const authorization = username
        ? { authorization: `Bearer ${await tokens.get(username)}` }
        : {};
      const url = path.startsWith('/api/') ? path : `/api/v1${path}`;
      const reply = await server.inject({
        method,
        url,
        payload,
        headers: { ...authorization, ...headers },
      });
      const isJson = String(reply.headers['content-type']).includes('json');
      const answer = {
        status: reply.statusCode,
        headers: reply.headers,
        body: isJson ? reply.json() : reply.body,
        bytes: reply.rawPayload,
      };
      await checkReply(method, url, answer);
      return answer;
    });
  }

  return { app, server, as, system: systemContext(app) };
}

function clientOf(send) {
  return {
    send,
    get: (path) => send('GET', path),
    post: (path, body = {}) => send('POST', path, body),
    put: (path, body) => send('PUT', path, body),
    delete: (path) => send('DELETE', path),
    list(resource, query = {}) {
      const parameters = Object.entries(query).map(([name, value]) => [
        name,
        JSON.stringify(value),
      ]);
      return send('GET', `/${resource}?${new URLSearchParams(parameters)}`);
    },
    upload(path, name, content) {
      const form = new FormData();
      form.append('file', new Blob([content]), name);
      return send('POST', path, form);
    },
  };
}

/** The body of a reply that must have succeeded. */
export async function ok(pending) {
  const { status, body } = await pending;
  expect(status, JSON.stringify(body)).toBeLessThan(300);
  return body;
}

/** The status of a reply that must have been refused, with all that it says. */
export async function refusal(pending) {
  const { status, body } = await pending;
  expect(status, JSON.stringify(body)).toBeGreaterThanOrEqual(400);
  return [status, body.message, ...Object.values(body.errors ?? {})].join(' ');
}
