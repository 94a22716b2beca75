import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Type, defineRoute, raw, sql } from 'makhbar/api';
import { pino } from 'pino';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { blueprint } from '../../api/generated/index.ts';
import { PIXEL } from '../support/accounts.ts';
import { ok, startProduct } from '../support/product.ts';

const raise = (code, message) =>
  raw(`do $$ begin raise exception '${message}' using errcode = '${code}'; end $$`);
const STATEMENTS = {
  deadlock: raise('40P01', 'deadlock detected'),
  disk: raise('53100', 'No space left on device'),
  division: sql`select ${1}::integer / 0`,
  cast: sql`select name_fr::integer from team`,
  parameter: sql`select ${'private words'}::integer`,
};
const route = defineRoute({
  method: 'GET',
  url: '/statements/:name',
  operationId: 'runStatement',
  summary: 'For a test',
  tag: 'tests',
  access: 'public',
  params: Type.Object({ name: Type.String() }),
  response: Type.Unknown(),
  handler: ({ ctx, params }) => ctx.db.rows(STATEMENTS[params.name]),
});
const { app, as, server } = await startProduct({
  env: { LOG_LEVEL: 'warn' },
  blueprint: { ...blueprint, features: [...blueprint.features, { routes: [route] }] },
});

let log = '';
app.log[pino.symbols.streamSym] = { write: (line) => (log += line) };
beforeEach(() => void (log = ''));

test.each([
  ['deadlock', 409, 'deadlock detected'],
  ['disk', 503, 'No space left on device'],
  ['division', 500, '22012'],
  ['cast', 500, '22P02'],
])('a database error (%s) answers %i, and the log alone says why', async (name, status, cause) => {
  const reply = await server.inject(`/api/v1/statements/${name}`);
  expect(reply.statusCode).toBe(status);
  expect(reply.body).not.toContain(cause);
  expect(log).toContain(cause);
  expect(log).toContain(reply.headers['x-request-id']);
});

test('a value that the database cannot read answers 400, and is logged without its text', async () => {
  expect((await server.inject('/api/v1/statements/parameter')).statusCode).toBe(400);
  expect(log).toContain('22P02');
  expect(log).not.toContain('private words');
});

test('a file store that fails answers 503 to writes and reads, and the log says why', async () => {
  const admin = as('superadmin');
  const file = await ok(admin.upload('/files', 'a.png', PIXEL));
  const folder = join(app.settings.dataDir, 'files');
  rmSync(folder, { recursive: true });
  writeFileSync(folder, '');
  onTestFinished(() => rmSync(folder));
  expect((await admin.upload('/files', 'a.png', PIXEL)).status).toBe(503);
  expect(log).toMatch(/ENOTDIR.*mkdir/);
  expect((await admin.get(`/files/${file.id}`)).status).toBe(503);
  expect(log).toMatch(/ENOTDIR.*open/);
});
