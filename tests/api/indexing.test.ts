import { sql } from 'makhbar/api';
import { beforeEach, expect, test } from 'vitest';
import { robotJob } from '../../api/features/indexing/robot.ts';
import { scholarReply, scopusReply, startOutside } from '../support/outside.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const outside = await startOutside();
const { app, as, system } = await startProduct({ env: outside.env });
const [admin, researcher] = [as('superadmin'), as('researcher')];
const me = DEMO.searcher.researcher;
const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

const run = (query) => app.db.rows(query);
const ageFigures = () =>
  run(
    sql`update outside_profile set fetched_at = fetched_at - interval '40 days', attempted_at = attempted_at - interval '40 days'`,
  );
const refresh = (source, client = researcher, id = me) =>
  client.post(`/searchers/${id}/refresh/${source}`);
const scholar = () => ok(researcher.get(`/searchers/${me}/scholar`));

beforeEach(async () => {
  Object.assign(app.settings.env, outside.freshEnv());
  for (const table of ['outside_profile', 'indexing_run', 'scopus_record'])
    await app.db.executeSql(`delete from ${table}`);
  await run(sql`update setting set outside_lookups = true`);
  await run(
    sql`update searcher set orcid = null, gs_id = case when id = ${me} then 'abc' end, scopus_id = null`,
  );
});

test('nothing is called while look-ups are off', async () => {
  await run(sql`update setting set outside_lookups = false`);
  expect(await scholar()).toMatchObject({
    can_refresh: false,
    obstacle: { reason: 'disabled' },
    citations: null,
    fetched_at: null,
  });
  expect((await refresh('scholar')).body.code).toBe('lookup_disabled');
  expect((await admin.post('/indexing/start')).body.code).toBe('lookup_disabled');
  await robotJob.run(system, {}, { id: '', isLast: true });
  expect((await admin.list('indexing-runs')).body).toEqual([]);
  expect(outside.requests).toEqual([]);
});

test('a missing key or identifier is named', async () => {
  app.settings.env.SERPAPI_API_KEY = '';
  expect((await scholar()).obstacle.reason).toBe('no_key');
  expect((await refresh('scholar', admin, DEMO.searcher.director)).body.message).toBe(
    'ID Google Scholar non défini.',
  );
});

test('figures come with their source and date, and a photo served from here', async () => {
  outside.answer = ({ path }) =>
    path === '/photo'
      ? { body: PNG }
      : scholarReply(['One'], { thumbnail: `${outside.origin}/photo` });
  const figures = await ok(refresh('scholar'));
  expect(figures).toMatchObject({
    source_name: 'Google Scholar',
    citations: 120,
    h_index: 6,
    publications: [{ title: 'One', year: 2021 }],
    fetched_at: expect.any(String),
  });
  expect((await as('expert1').get(figures.photo_url)).bytes).toEqual(PNG);
});

test('a second press spends no request', async () => {
  outside.answer = () => scholarReply(['One']);
  expect(await ok(refresh('scholar'))).toEqual(await ok(refresh('scholar')));
  expect(outside.requests).toHaveLength(1);
});

test('an outage keeps the last known figures and their date, and reveals no key', async () => {
  outside.answer = () => scholarReply(['One']);
  await ok(refresh('scholar'));
  await ageFigures();
  const { fetched_at } = await scholar();
  outside.answer = () => ({ status: 500, headers: { 'retry-after': '0' } });
  const { status, body } = await refresh('scholar');
  expect([status, body.message]).toEqual([
    502,
    'Problème de connexion au serveur tiers (Google Scholar).',
  ]);
  expect(await scholar()).toMatchObject({
    citations: 120,
    fetched_at,
    last_failure: { reason: 'unreachable' },
  });
});

test('figures do not outlive the identifier under which they were found', async () => {
  outside.answer = () => scholarReply(['One']);
  await ok(refresh('scholar'));
  await run(sql`update searcher set gs_id = 'other' where id = ${me}`);
  expect(await scholar()).toMatchObject({ citations: null, publications: [] });
});

test('a researcher refreshes only their own figures', async () => {
  expect((await refresh('scholar', as('teamhead'))).status).toBe(403);
  expect((await ok(as('teamhead').get(`/searchers/${me}/scholar`))).can_refresh).toBe(false);
  expect((await researcher.post('/indexing/start')).status).toBe(403);
  expect((await refresh('wikipedia')).status).toBe(400);
  expect(outside.requests).toEqual([]);
});

async function runRobot() {
  const { id } = await ok(admin.post('/indexing/start'));
  await app.jobs.drain();
  return ok(admin.get(`/indexing-runs/${id}`));
}

test('the robot refreshes what is due, lists its errors and feeds the Scopus history', async () => {
  await run(sql`update searcher set scopus_id = id::text, gs_id = null where id <= 3`);
  outside.answer = ({ path }) => (path.endsWith('/2') ? { status: 404 } : scopusReply(12, 340, 7));
  expect(await runRobot()).toMatchObject({
    status: 'partial',
    planned: 3,
    refreshed: 2,
    failed: 1,
  });
  expect((await admin.list('indexing-errors')).body).toMatchObject([
    { searcher_id: 2, source: 'scopus', failure: 'not_found' },
  ]);
  expect((await admin.list('scopus-records', { filter: { searcher_id: me } })).body).toMatchObject([
    { nbr_publication: 12, citation: 340, index_h: 7, source: 'fetched' },
  ]);
  expect(await ok(admin.get('/indexing/sources'))).toContainEqual(
    expect.objectContaining({ source: 'scopus', identified: 3, fetched: 2 }),
  );

  expect(await runRobot()).toMatchObject({ status: 'done', planned: 0 });
  await ageFigures();
  expect((await runRobot()).planned).toBe(3);
});

test('a refused key stops its source alone, and its researchers stay due', async () => {
  await run(sql`update searcher set scopus_id = id::text where id <= 3`);
  outside.answer = ({ path }) => (path.startsWith('/scopus') ? { status: 401 } : scholarReply([]));
  expect(await runRobot()).toMatchObject({
    status: 'interrupted',
    planned: 4,
    refreshed: 1,
    failed: 1,
  });
  outside.answer = () => scopusReply(1, 1, 1);
  expect(await runRobot()).toMatchObject({ status: 'done', refreshed: 3 });
});

test('one run at a time, and a lost one does not block the next for ever', async () => {
  await run(sql`insert into indexing_run (started_at) values (now())`);
  expect((await admin.post('/indexing/start')).body.code).toBe('already_running');
  await run(sql`update indexing_run set started_at = now() - interval '1 day'`);
  outside.answer = () => scholarReply([]);
  expect((await runRobot()).status).toBe('done');
});
