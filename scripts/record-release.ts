// Has a release write a data folder, a backup, a PostgreSQL database and a workspace, for the test
// of the two promises. It needs pg_dump, and a server in TEST_DATABASE_URL.
// Usage: tsx scripts/record-release.ts <installed checkout of the release> <its commit>
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { TOTP } from 'otpauth';
import { writeText } from '../generator/files.ts';
import { SERVER_URL, createDatabase } from '../tests/support/database.ts';
import { launch } from '../tests/support/process.ts';
import { packRelease } from '../tests/support/releases.ts';
import { PNG } from '../tests/support/samples.ts';
import { surfaceOf } from '../tests/support/surface.ts';

const PASSWORD = 'Makhbar2026';
const [path, commit] = process.argv.slice(2);
assert(path && commit, 'Give a checkout and its commit.');
assert(SERVER_URL, 'Set TEST_DATABASE_URL.');
const checkout = resolve(path);
const folder = mkdtempSync(join(tmpdir(), 'makhbar-release-'));
const env = { DATA_DIR: join(folder, 'data'), DATABASE_URL: '' };
const keep = (name: string, value: unknown): void => writeText(folder, name, JSON.stringify(value));

// In a folder that holds schemas, the command hands over to that folder's own code.
const { url, stop } = await launch(env, ['--demo', '--no-interface'], checkout);
let token = '';

async function call(method: string, route: string, body?: object) {
  const isJson = body && !(body instanceof FormData);
  const reply = await fetch(`${url}/api/${route}`, {
    method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(isJson && { 'content-type': 'application/json' }),
    },
    body: isJson ? JSON.stringify(body) : body,
  });
  assert(reply.ok, `${method} ${route} answered ${reply.status}`);
  return reply.json();
}

try {
  keep('openapi.json', await call('GET', 'v1/openapi.json'));
  keep('classic.json', await call('GET', 'classic/openapi.json'));

  // The demo has no picture and no second factor, so one account is given both.
  const account = { username: 'teamhead', password: PASSWORD };
  ({ token } = await call('POST', 'v1/auth/login', account));
  const form = new FormData();
  form.append('file', new Blob([PNG]), 'avatar.png');
  const avatar = await call('POST', 'v1/files', form);
  await call('PUT', 'v1/me', { avatar });
  const { secret } = await call('POST', 'v1/me/totp', { current_password: PASSWORD });
  await call('POST', 'v1/me/totp/enable', { code: new TOTP({ secret }).generate() });
  keep('account.json', { ...account, secret, avatar });
} finally {
  await stop();
}

function run(command: string[], settings = env): void {
  execFileSync(process.execPath, ['cli/makhbar.js', ...command], {
    cwd: checkout,
    env: { ...process.env, ...settings },
  });
}

run(['backup', join(folder, 'backup.tar.gz')]);
run(['init', join(folder, 'workspace'), '--no-install']);
rmSync(join(folder, 'workspace/vendor'), { recursive: true });
for (const guide of ['docs/api.md', 'docs/classic-api.md']) {
  // Release 1 named an example's file in its fence.
  const text = readFileSync(join(checkout, guide), 'utf8');
  writeText(folder, guide, text.replace(/^(```\w+) title="(.+)"$/gm, '`$2`:\n\n$1'));
}

const database = await createDatabase();
try {
  const settings = { DATA_DIR: join(folder, 'server'), DATABASE_URL: database.url };
  run(['restore', join(folder, 'backup.tar.gz')], settings);
  const flags = ['--no-owner', '--no-privileges', '--rows-per-insert=500'];
  const dump = execFileSync('pg_dump', [...flags, database.url], { maxBuffer: Infinity });
  // These two lines are for psql, which the test does without.
  writeText(folder, 'server/dump.sql', dump.toString().replace(/^\\(un)?restrict .*$/gm, ''));
} finally {
  await database.engine.close();
}

// After a clean stop, the later log segments are spare ones that would treble the archive.
const log = join(env.DATA_DIR, 'database/pg_wal');
const segments = readdirSync(log).filter((name) => /^[\dA-F]{24}$/.test(name));
for (const spare of segments.sort().slice(1)) rmSync(join(log, spare));

keep('surface.json', await surfaceOf(checkout));
packRelease(folder, commit.slice(0, 7));
rmSync(folder, { recursive: true });
