import { once } from 'node:events';
import { connect } from 'node:net';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { LIMITS, Type, defineRoute, openSession, receiveFile, sql } from 'makhbar/api';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { blueprint } from '../../api/generated/index.ts';
import { startProduct } from '../support/product.ts';

const MB = 2 ** 20;
const PLACES = 12;
const HEAD = '--b\r\nContent-Disposition: form-data; name="file"; filename="a.pdf"\r\n\r\n';
const TAIL = '\r\n--b--\r\n';
const MULTIPART = 'multipart/form-data; boundary=b';

const common = { tag: 'tests', access: 'public', summary: 'For a test', response: Type.Unknown() };
const routes = [
  defineRoute({
    ...common,
    method: 'POST',
    url: '/small-files',
    operationId: 'sendSmallFile',
    upload: true,
    handler: async ({ request }) => ({ size: (await receiveFile(request, 1000)).content.length }),
  }),
  defineRoute({
    ...common,
    method: 'GET',
    url: '/large-reply',
    operationId: 'getLargeReply',
    produces: ['*/*'],
    handler: () => Buffer.alloc(32 * MB),
  }),
];
const { app, server } = await startProduct({
  env: { MAX_REQUESTS: String(PLACES), STALL_SECONDS: '3600' },
  blueprint: { ...blueprint, features: [...blueprint.features, { routes }] },
});
const url = await server.listen({ host: '127.0.0.1', port: 0 });
const { id } = await app.db.row(sql`select id from "user" where username = 'superadmin'`);
const authorization = `Bearer ${(await openSession(app.db, id)).token}`;

/** Each piece arrives alone, with no length announced, so the limit can fall between two. */
function sendPieces(path, pieces) {
  async function* arriving() {
    for (const piece of pieces) {
      yield Buffer.from(piece);
      await setImmediate();
    }
  }
  const headers = { authorization, 'content-type': MULTIPART };
  const body = Readable.from(arriving());
  return fetch(url + path, { method: 'POST', headers, body, duplex: 'half' });
}

/** Starts a request on a connection of its own, and sends no more. */
async function stall(start, { type = MULTIPART, length = 900, body = HEAD } = {}) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  onTestFinished(() => void socket.destroy());
  const received = once(server.server, 'request');
  socket.write(
    `${start} HTTP/1.1\r\nHost: x\r\nAuthorization: ${authorization}\r\nContent-Type: ${type}\r\nContent-Length: ${length}\r\n\r\n${body}`,
  );
  const [, reply] = await received;
  return { socket, reply };
}

function impatiently() {
  app.settings.stallSeconds = 1;
  onTestFinished(() => void (app.settings.stallSeconds = 3600));
}

describe('a file past its limit', () => {
  test('is refused wherever the limit falls, and one that just fits is whole', async () => {
    const send = (...sizes) =>
      sendPieces('/api/v1/small-files', [HEAD, ...sizes.map((size) => 'x'.repeat(size)), TAIL]);
    for (const sizes of [[1001], [1000, 1], [1000, 500, 500], [999, 2], [500, 500, 9000]])
      expect((await send(...sizes)).status, String(sizes)).toBe(413);
    expect(await (await send(400, 600)).json()).toEqual({ size: 1000 });
  });

  test('is not stored cut', async () => {
    const fits = Buffer.alloc(LIMITS.uploadBytes, '%PDF-1.4\n');
    const reply = await sendPieces('/api/v1/files', [HEAD, fits, Buffer.alloc(5 * MB, 'x'), TAIL]);
    expect(reply.status).toBe(413);
    expect((await reply.json()).errors.file).toContain('20 Mo');
    expect(await app.db.rows(sql`select from stored_file where name = 'a.pdf'`)).toEqual([]);
  });

  test.each([
    '/api/v1/files',
    '/api/v1/searchers/import',
    '/api/v1/imports/preview?resource=searchers',
    '/api/v1/achievements/parse',
    '/api/v1/journal-editions/import?name=A&start_date=2026-01-01',
    '/api/classic/mail/savemultifiles',
    '/api/classic/upload/image',
    '/api/classic/upload/avatar',
    '/api/classic/document/savedoc',
  ])('is refused by %s on its announced length alone', async (path) => {
    const { socket } = await stall(`POST ${path}`, { length: 59 * MB });
    expect(String(await once(socket, 'data'))).toMatch(/^HTTP\/1.1 413 /);
  });

  test('gets its refusal to a sender that goes on sending', async () => {
    const body = new FormData();
    body.append('file', new Blob([Buffer.alloc(25 * MB)]), 'a.pdf');
    const options = { method: 'POST', headers: { authorization }, body };
    expect((await fetch(`${url}/api/v1/files`, options)).status).toBe(413);
  });
});

test('a file whose body ends before its closing boundary is refused', async () => {
  expect((await sendPieces('/api/v1/small-files', [HEAD, 'half a file'])).status).toBe(400);
});

describe('a client that stalls', () => {
  test('is cut off, in an upload, a JSON body or a download', async () => {
    impatiently();
    const upload = await stall('POST /api/v1/files');
    const json = await stall('POST /api/v1/auth/login', { type: 'application/json', body: '{' });
    const download = await stall('GET /api/v1/large-reply', { length: 0, body: '' });
    const cut = once(download.reply, 'close');
    for (const { socket } of [upload, json])
      expect(await text(socket)).toMatch(/^HTTP\/1.1 408 .*"code":"stalled"/s);
    await cut;
    expect((await text(download.socket)).length).toBeLessThan(32 * MB);
  });

  test('leaves other requests their places, and gives its own up when all are taken', async () => {
    const stalled = [];
    for (let count = 0; count < PLACES; count++) stalled.push(await stall('POST /api/v1/files'));
    expect((await fetch(`${url}/api/health`)).status).toBe(200);
    expect(await text(stalled[0].socket)).toMatch(/^HTTP\/1.1 408 /);
    await vi.waitFor(async () => {
      expect((await sendPieces('/api/v1/small-files', [HEAD, 'x', TAIL])).status).toBe(200);
    }, 10_000);
  });
});

test.each([
  '/api/health',
  '/api/v1/me',
  '/api/v1/nothing',
  '/api/classic/nothing',
  '/api/docs',
  '/%zz',
])('the reply to %s tells browsers to keep to HTTPS', async (path) => {
  const { headers } = await fetch(url + path);
  expect(headers.get('strict-transport-security')).toBe('max-age=31536000; includeSubDomains');
});
