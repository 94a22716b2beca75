import { randomUUID } from 'node:crypto';
import {
  IdParams,
  LIMITS,
  Type,
  defineHooks,
  defineRoute,
  enqueue,
  openSession,
  recordOf,
  sql,
  updateRecord,
} from 'makhbar/api';
import { describe, expect, test } from 'vitest';
import { readOrigins } from '../../api/core/http/cors.ts';
import { sweepJob } from '../../api/core/sweep.ts';
import { gradeEntity, teamEntity } from '../../api/generated/entities/index.ts';
import { blueprint } from '../../api/generated/index.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const ORIGIN = 'https://app.example.org';

/** A workspace's feature, which replaces a generated route and queues a job with each new team. */
const workspace = {
  routes: [
    defineRoute({
      method: 'PUT',
      url: '/grades/:id',
      operationId: 'updateGrade',
      summary: 'Update a grade, in capitals',
      tag: 'grades',
      access: { privilege: 'grades.update' },
      params: IdParams,
      body: Type.Object({ name_fr: Type.String() }),
      response: recordOf(gradeEntity),
      async handler({ ctx, params, body }) {
        await ctx.app.db.rows(sql`select`);
        return updateRecord(ctx, gradeEntity, params.id, { name_fr: body.name_fr.toUpperCase() });
      },
    }),
  ],
  hooks: [
    defineHooks(teamEntity, {
      afterWrite: async ({ ctx, before }) => void (before ?? (await enqueue(ctx, sweepJob, {}))),
    }),
  ],
};
const { app, as, server } = await startProduct({
  env: { CORS_ORIGINS: `${ORIGIN}/, http://localhost:5173` },
  blueprint: { ...blueprint, features: [...blueprint.features, workspace] },
});
const admin = as('superadmin');
const person = (lastname_fr) => ({ lastname_fr, firstname_fr: 'Lina' });
const named = async (lastname_fr) =>
  (await ok(admin.list('searchers', { filter: { lastname_fr } }))).length;
const ifMatch = (tag, username = 'superadmin') => as(username, { 'if-match': tag });
const WORK = { title: 'Un article', type: 103, year: 2024 };

describe('PATCH and If-Match', () => {
  test('PATCH merges, under either media type', async () => {
    const { id } = await ok(admin.post('/searchers', { ...person('Patch'), placebirth: 'Akbou' }));
    const client = as('superadmin', { 'content-type': 'application/merge-patch+json' });
    const reply = await client.send('PATCH', `/searchers/${id}`, '{"placebirth": null}');
    expect(reply.body).toMatchObject({ lastname_fr: 'Patch', placebirth: null, version: 2 });
    expect(reply.headers.etag).toBe('"2"');
  });

  test('a stale tag answers 412 and does nothing', async () => {
    const { body, headers } = await admin.post('/searchers', person('Tag'));
    const path = `/searchers/${body.id}`;
    expect((await admin.get(`${path}?fields=["display"]`)).headers.etag).toBe(headers.etag);
    await ok(ifMatch(headers.etag).put(path, { placebirth: 'Akbou' }));
    for (const method of ['PUT', 'PATCH', 'DELETE'])
      for (const tag of [headers.etag, '"other"']) {
        const reply = await ifMatch(tag).send(method, path, { placebirth: 'Oran' });
        expect([reply.status, reply.body.code]).toEqual([412, 'stale_version']);
      }
    expect(await ok(admin.get(path))).toMatchObject({ placebirth: 'Akbou', version: 2 });
    await ok(ifMatch('"9", W/"2",').put(path, { placebirth: 'Oran' }));
    await ok(ifMatch('*').delete(path));
  });

  test.each(['1', 'W/1', '"1", 2', ''])('the malformed tag %j answers 400', async (tag) => {
    const { status, body } = await ifMatch(tag).put('/searchers/1', {});
    expect([status, body.errors]).toEqual([400, { 'If-Match': expect.stringContaining('"2"') }]);
  });

  test('of writers who hold one tag, one wins', async () => {
    const { id } = await ok(admin.post('/searchers', person('Course')));
    const replies = await Promise.all(
      ['A', 'B', 'C'].map((placebirth) => ifMatch('"1"').put(`/searchers/${id}`, { placebirth })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 412, 412]);
  });

  test('a step heeds it, and a retry gets the first reply with its tag', async () => {
    const { id, version } = await ok(as('researcher').post('/achievements', WORK));
    const path = `/achievements/${id}/validate`;
    expect((await ifMatch('"99"').post(path)).status).toBe(412);
    const client = as('superadmin', {
      'if-match': `"${version}"`,
      'idempotency-key': randomUUID(),
    });
    const [first, second] = [await client.post(path), await client.post(path)];
    expect([first.status, second.status]).toEqual([200, 200]);
    expect(second.headers.etag).toBe(`"${first.body.version}"`);
  });

  test('a tag tells nothing of a record that one may not read', async () => {
    expect((await ifMatch('"99"', 'agency_st').put('/users/1', {})).status).toBe(404);
  });

  test('both lead to the route that a feature puts in place of a generated one', async () => {
    const body = { name_fr: 'doyen' };
    expect((await ifMatch('"99"').put('/grades/1', body)).status).toBe(412);
    expect((await ok(ifMatch('*').send('PATCH', '/grades/1', body))).name_fr).toBe('DOYEN');
  });
});

describe('a batch', () => {
  const batch = (client, ...operations) =>
    client.post('/batch', {
      operations: operations.map(([method, path, body]) => ({ method, path, body })),
    });
  const failure = ({ status, body }) => [status, body.operation, ...Object.keys(body.errors ?? {})];
  const team = { name_fr: 'Équipe en lot', laboratory_id: DEMO.laboratory.own };

  test('uses earlier ids, and answers as each route would', async () => {
    const { results } = await ok(
      batch(
        admin,
        ['POST', '/searchers', person('Lot')],
        ['POST', '/projects', { title_fr: '$0', agency_id: 2, leader_id: { $id: 0 } }],
        ['PATCH', '/searchers/$0', { version: 1, placebirth: 'Akbou' }],
        ['DELETE', '/projects/$1?version=1'],
      ),
    );
    const [{ body: searcher }, { body: project }, { body: edited }] = results;
    expect(results.map(({ status }) => status)).toEqual([201, 201, 200, 200]);
    expect(project).toMatchObject({ title_fr: '$0', leader_id: searcher.id });
    expect(edited).toEqual(await ok(admin.get(`/searchers/${searcher.id}`)));
  });

  test('takes steps', async () => {
    const { id } = await ok(as('researcher').post('/achievements', { ...WORK, title: 'Autre' }));
    const { results } = await ok(batch(admin, ['POST', `/achievements/${id}/validate`]));
    expect(results[0].body.allowed).not.toContain('validate');
  });

  test.each([{}, { 'idempotency-key': 'refused' }])(
    'that fails leaves no record, log entry, mail or job, with %j',
    async (headers) => {
      const counts = () =>
        app.db
          .row(sql`select (select count(*) from team) as teams, (select count(*) from mail) as mails,
          (select count(*) from audit_entry) as entries, (select count(*) from pgboss.job) as jobs`);
      const { id } = await ok(as('expert1').get('/me'));
      const writes = [
        ['POST', '/teams', { ...team, name_fr: randomUUID() }],
        ['PUT', `/users/${id}`, { email: `${randomUUID()}@example.org` }],
      ];
      const client = as('superadmin', headers);
      const before = await counts();
      const reply = await batch(client, ...writes, ['POST', '/teams', { name_fr: 'Seule' }]);
      expect(failure(reply)).toEqual([400, 2, 'laboratory_id']);
      expect(await counts()).toEqual(before);
      await ok(batch(client, ...writes));
      for (const [name, count] of Object.entries(await counts()))
        expect(count, name).toBeGreaterThan(before[name]);
    },
  );

  test('sent again with its key is done once', async () => {
    const client = as('superadmin', { 'idempotency-key': randomUUID() });
    const send = () => ok(batch(client, ['POST', '/searchers', person('Unique')]));
    const [first, second] = await Promise.all([send(), send()]);
    expect([second, await named('Unique')]).toEqual([first, 1]);
  });

  test.each([
    [['POST', '/auth/login', { username: 'superadmin', password: 'x' }], 400, 'path'],
    [['POST', '/me/password', {}], 400, 'path'],
    [['POST', '/me/tokens', {}], 400, 'path'],
    [['POST', '/batch', { operations: [] }], 400, 'path'],
    [['POST', '/searchers/import'], 400, 'path'],
    [['POST', '/../classic/searcher/', {}], 400, 'path'],
    [['PUT', '/grades/1', { name_fr: 'x' }], 400, 'path'],
    [['PUT', '/teams/:', {}], 400, 'path'],
    [['PUT', '/teams/$1', {}], 400, 'path'],
    [['PUT', '/teams/1', { head_id: { $id: -1 } }], 400, 'body'],
    [['PUT', '/teams/99999999999', {}], 400, 'id'],
    [['DELETE', '/teams/1?version=x'], 400, 'version'],
    [['PUT', '/teams/1', { version: 99 }], 409],
    [['PUT', '/teams/9999', {}], 404],
  ])('refuses %j', async (operation, status, ...keys) => {
    const reply = await batch(admin, ['POST', '/searchers', person('Jamais')], operation);
    expect(failure(reply)).toEqual([status, 1, ...keys.filter((key) => typeof key === 'string')]);
    expect(await named('Jamais')).toBe(0);
  });

  test('has a bounded length', async () => {
    const operations = Array(LIMITS.batchOperations + 1).fill(['PUT', '/teams/1', {}]);
    expect(failure(await batch(admin, ...operations))).toEqual([400, undefined, 'operations']);
  });

  test('keeps to the user’s scope and to a token’s privileges', async () => {
    const [own, sibling] = [DEMO.team.own, DEMO.team.sibling].map((id) => [
      'PUT',
      `/teams/${id}`,
      {},
    ]);
    expect(failure(await batch(as('teamhead'), own, sibling))).toEqual([403, 1]);
    const { token } = await openSession(app.db, 1, { privileges: ['teams.read', 'teams.update'] });
    const client = as(undefined, { authorization: `Bearer ${token}` });
    expect(failure(await batch(client, own, own, ['POST', '/teams', team]))).toEqual([403, 2]);
  });

  test('loses the rights that an earlier operation gave up', async () => {
    const { id } = await ok(as('agency_ssv').get('/me'));
    const { role_ids } = await ok(admin.get('/users/1'));
    await ok(admin.put(`/users/${id}`, { role_ids }));
    const create = ['POST', '/searchers', person('Déchu')];
    const after = async (changes) =>
      failure(await batch(as('agency_ssv'), create, ['PUT', `/users/${id}`, changes], create));
    expect(await after({ role_ids: [] })).toEqual([403, 2]);
    await ok(batch(as('agency_ssv'), create));
  });
});

describe('another origin', () => {
  const preflight = (origin, url = '/api/v1/teams/1') =>
    server.inject({
      method: 'OPTIONS',
      url,
      headers: { origin, 'access-control-request-method': 'PATCH' },
    });

  test('may call with a token if it is listed, and read refusals too', async () => {
    const { statusCode, headers } = await preflight(ORIGIN);
    expect([statusCode, headers['access-control-allow-origin']]).toEqual([204, ORIGIN]);
    expect(headers['access-control-allow-headers']).toMatch(/Authorization.*If-Match/);
    for (const username of ['researcher', undefined])
      expect((await as(username, { origin: ORIGIN }).get('/teams')).headers).toMatchObject({
        'access-control-allow-origin': ORIGIN,
        'access-control-expose-headers': expect.stringContaining('Content-Range'),
        vary: 'Origin',
      });
  });

  test('gets nothing if it is not listed, or outside the API', async () => {
    for (const request of [[`${ORIGIN}.example.net`], ['null'], [ORIGIN, '/teams']])
      expect((await preflight(...request)).headers).not.toHaveProperty(
        'access-control-allow-origin',
      );
  });

  test('cannot use the cookies', async () => {
    const { headers } = await preflight(ORIGIN);
    expect(headers).not.toHaveProperty('access-control-allow-credentials');
    expect(headers['access-control-allow-headers']).not.toMatch(/xsrf/i);
    const cookie = `Token=${(await openSession(app.db, 1)).token}`;
    const page = as(undefined, { origin: ORIGIN, cookie });
    expect((await page.send('PATCH', '/teams/1', {})).body.code).toBe('forgery');
    expect((await page.post('/batch', { operations: [] })).body.code).toBe('forgery');
  });

  test.each(['*', 'https://*.example.org', 'example.org', 'https://example.org/app', 'null'])(
    '%s cannot be listed',
    (entry) => expect(() => readOrigins(entry)).toThrow(/CORS_ORIGINS/),
  );
});

test('unknown query parameters are named, and the request is still answered', async () => {
  const { body, headers } = await admin.get('/teams?limit=2&range=[0,2]&%D8%A3%0A=1&constructor=');
  expect([body.length, headers['x-ignored-parameters']]).toEqual([
    3,
    'limit, %D8%A3%0A, constructor',
  ]);
  expect((await admin.get('/me?x')).headers['x-ignored-parameters']).toBe('x');
  expect((await admin.get('/teams?range=[0,2]')).headers).not.toHaveProperty(
    'x-ignored-parameters',
  );
});

test.each([
  ['/teams?embed=["laboratory_id"]', /Noms possibles.*laboratory/],
  ['/teams?fields=["laboratory.acronym"]', /laboratory.*dans embed/],
  ['/changes?limit=many', /integer/],
])('the refusal of %s says what to write', async (path, advice) => {
  expect(Object.values((await admin.get(path)).body.errors)).toEqual([
    expect.stringMatching(advice),
  ]);
});

test('a body that is not JSON is told so', async () => {
  const headers = { 'content-type': 'application/json' };
  const reply = await server.inject({
    method: 'POST',
    url: '/api/v1/auth/login',
    headers,
    payload: '{"a":1,}',
  });
  expect(reply.json()).toMatchObject({
    code: 'malformed',
    message: expect.stringContaining('JSON'),
  });
});

test('a request that names JSON and has no body is one with no body', async () => {
  const client = as('superadmin', { 'content-type': 'application/json' });
  const { id } = await ok(client.post('/saved-views', { name: 'Tout', resource: 'teams' }));
  expect((await client.send('POST', '/saved-views')).status).toBe(400);
  expect((await client.delete(`/saved-views/${id}`)).status).toBe(200);
});
