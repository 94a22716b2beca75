// The deployment guide's own nginx configuration, with only its ports and certificate changed.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request as plainRequest } from 'node:http';
import { request } from 'node:https';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { LIMITS, TABLE_LIMITS, countAttempt } from 'makhbar/api';
import { beforeAll, describe, expect, test } from 'vitest';
import { freePort } from '../../bench/cluster.ts';
import { findProgram, startDaemon } from '../support/daemon.ts';
import { examplesOf } from '../support/examples.js';
import { pageOf } from '../support/manual.ts';
import { startProduct } from '../support/product.ts';
import { PDF } from '../support/samples.ts';

const NAME = 'makhbar.example.org';
const { app, server } = await startProduct({
  env: { PUBLIC_URL: `https://${NAME}`, TRUST_PROXY: 'loopback' },
});
const [plainPort, port] = [await freePort(), await freePort()];
let certificate;
let signedIn;

function configure(folder) {
  const made = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${NAME} -keyout key.pem -out fullchain.pem`;
  execFileSync('openssl', made.split(' '), { cwd: folder, stdio: 'pipe' });
  certificate = readFileSync(join(folder, 'fullchain.pem'));
  const site = examplesOf(pageOf('deployment.md'))
    .find(({ language }) => language === 'nginx')
    .code.replace('127.0.0.1:3000', `127.0.0.1:${server.server.address().port}`)
    .replace('listen 80', `listen 127.0.0.1:${plainPort}`)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/ssl/makhbar', folder);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; events {} http { access_log off; ${scratch.join(' ')}\n${site}}`,
  );
  return ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
}

/** Like a browser, it carries the cookies of the sign-in. A body is JSON or a form. */
async function send(path, body?, { headers = {}, ...options } = {}) {
  const payload = body instanceof FormData ? new Response(body) : body && Response.json(body);
  const sent = request({
    ...{ host: '127.0.0.1', port, servername: NAME, ca: certificate, agent: false },
    path: `/api/v1${path}`,
    method: body ? 'POST' : 'GET',
    headers: { host: NAME, ...signedIn, ...Object.fromEntries(payload?.headers ?? []), ...headers },
    ...options,
  }).end(payload && Buffer.from(await payload.arrayBuffer()));
  const [reply] = await once(sent, 'response');
  sent.on('error', () => undefined); // A refusal may come before the body has gone.
  const bytes = await buffer(reply);
  const json = reply.headers['content-type']?.includes('json') && JSON.parse(bytes.toString());
  return { status: reply.statusCode, headers: reply.headers, bytes, json };
}

function upload(path, name, content) {
  const form = new FormData();
  form.append('file', new Blob([content]), name);
  return send(path, form);
}

describe.runIf(findProgram('nginx'))('behind nginx', () => {
  let cookies;
  beforeAll(async () => {
    await server.listen({ host: '127.0.0.1', port: 0 });
    return startDaemon('nginx', port, configure);
  });
  beforeAll(async () => {
    const login = await send('/auth/login', { username: 'superadmin', password: 'Makhbar2026' });
    cookies = login.headers['set-cookie'];
    const pairs = cookies.map((cookie) => cookie.split(';')[0]);
    signedIn = { cookie: pairs.join('; '), 'x-xsrf-token': pairs[1].split('=')[1] };
  });

  test('plain HTTP leads to HTTPS', async () => {
    const sent = plainRequest({ host: '127.0.0.1', port: plainPort, path: '/login' }).end();
    const [reply] = await once(sent, 'response');
    expect(reply.resume().headers.location).toBe(`https://${NAME}/login`);
  });

  test('the cookies are secure, and sign their bearer in', async () => {
    expect(cookies).toEqual([
      expect.stringMatching(/HttpOnly; Secure; SameSite=Lax/),
      expect.stringMatching(/Secure; SameSite=Lax/),
    ]);
    const { status, headers } = await send('/me');
    expect(status).toBe(200);
    expect(headers['strict-transport-security']).toContain('max-age');
  });

  // Only Linux answers on all of 127.0.0.0/8.
  test.runIf(process.platform === 'linux')('a client is known by its own address', async () => {
    const counter = { name: 'verify-paper', of: ['127.0.0.2'], minutes: 60 };
    for (let count = 0; count < 200; count++) await countAttempt(app.db, counter, 200);
    const verify = async (localAddress, claimed) =>
      (
        await send('/papers/verify/ABCD', undefined, {
          localAddress,
          headers: { 'x-forwarded-for': claimed },
        })
      ).status;
    expect(await verify('127.0.0.2', '127.0.0.3')).toBe(429);
    expect(await verify('127.0.0.3', '127.0.0.2')).toBe(404);
  });

  test('the largest file goes and comes back, and one byte more is refused in words', async () => {
    const content = Buffer.concat([PDF], LIMITS.uploadBytes);
    const { json: file } = await upload('/files', 'large.pdf', content);
    expect((await send(`/files/${file.id}`)).bytes.equals(content)).toBe(true);
    const over = Buffer.concat([PDF], LIMITS.uploadBytes + 1);
    expect(await upload('/files', 'large.pdf', over)).toMatchObject({
      status: 413,
      json: { code: 'too_large' },
    });
  });

  test('the largest import is taken, and its rows are exported as a stream', async () => {
    const rows = Array.from(
      { length: 2000 },
      (_, index) => `Poste ${index};${'x'.repeat(26_000)}\n`,
    );
    const content = `Nom;Marge\n${rows.join('')}Dernier;`.padEnd(TABLE_LIMITS.fileBytes, 'x');
    const { status, json } = await upload('/posts/import', 'posts.csv', content);
    expect(status, JSON.stringify(json)).toBe(202);
    await app.jobs.drain();
    expect((await send(`/imports/${json.id}`)).json).toMatchObject({ report: { created: 2001 } });
    const { headers, bytes } = await send('/posts/export?format=csv');
    expect(headers['transfer-encoding']).toBe('chunked');
    expect(bytes.toString()).toContain('Poste 1999');
  });

  test('the longest filter fits in an address', async () => {
    const id = Array.from({ length: LIMITS.filterValues }, (_, index) => 100_000_000 + index);
    const { json } = await send(`/posts?filter=${encodeURIComponent(JSON.stringify({ id }))}`);
    expect(json).toEqual([]);
  });

  test('a backup downloads whole', async () => {
    await send('/backups', {});
    await app.jobs.drain();
    const [{ name }] = (await send('/backups')).json.archives;
    const stored = readFileSync(join(app.settings.dataDir, 'backups', name));
    expect((await send(`/backups/${name}`)).bytes.equals(stored)).toBe(true);
  });
});
