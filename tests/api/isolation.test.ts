// Work that holds the database leaves other requests their turn.
import {
  Type,
  defineFeature,
  defineRoute,
  inLongTransaction,
  inSubprocess,
  inTransaction,
  sql,
} from 'makhbar/api';
import { describe, expect, test, vi } from 'vitest';
import { SharedRuns } from '../../api/core/database/sharedRuns.ts';
import { blueprint } from '../../api/generated/index.ts';
import { SERVER_URL } from '../support/database.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const GATE = 77;
const route = (url, heavy, query) =>
  defineRoute({
    method: 'GET',
    url,
    operationId: url.slice(1),
    summary: url,
    tag: 'service',
    access: 'signed-in',
    heavy,
    response: Type.Unknown(),
    handler: ({ ctx }) => ctx.db.rows(query),
  });
const trials = defineFeature({
  routes: [
    route('/gated', true, sql`select pg_advisory_xact_lock_shared(${GATE})::text`),
    route('/endless', false, sql`select pg_sleep(60)::text`),
  ],
});
const start = (env) =>
  startProduct({ env, blueprint: { ...blueprint, features: [...blueprint.features, trials] } });

const patient = await start({ LOCK_SECONDS: '100', STATEMENT_SECONDS: '100' });
const hasty =
  SERVER_URL && (await start({ LOCK_SECONDS: '1', STATEMENT_SECONDS: '2', LOG_LEVEL: 'silent' }));
const person = `/searchers/${DEMO.searcher.researcher}`;
const lockPerson = sql`update searcher set placebirth = 'Caché' where id = ${DEMO.searcher.researcher}`;

function signal() {
  let send;
  return { sent: new Promise((resolve) => (send = resolve)), send };
}

/** Sends a statement in a transaction that stays open, and gives what rolls it back. */
async function hold({ system }, statement, enclose = inTransaction) {
  const [held, released] = [signal(), signal()];
  const ended = enclose(system, async ({ db }) => {
    await db.rows(statement);
    held.send();
    await released.sent;
    throw new Error('Undone.');
  });
  await Promise.race([held.sent, ended]);
  return () => (released.send(), expect(ended).rejects.toThrow('Undone.'));
}

async function untilWaiting({ app }, count) {
  await vi.waitFor(
    async () =>
      expect(
        await app.db.row(sql`
          select count(*) from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`),
      ).toEqual({ count }),
    30_000,
  );
}

describe.runIf(SERVER_URL)('on a server', () => {
  test('thirty heavy requests take three connections, and others read and write meanwhile', async () => {
    const admin = patient.as('superadmin');
    const release = await hold(patient, sql`select pg_advisory_xact_lock(${GATE})`);
    const heavy = Array.from({ length: 30 }, () => ok(admin.get('/gated')));
    await untilWaiting(patient, 3);
    await ok(patient.as('researcher').get(person));
    await ok(admin.put(person, { placebirth: 'Oran' }));
    await untilWaiting(patient, 3);
    await release();
    expect(await Promise.all(heavy)).toHaveLength(30);
  });

  test('thirty edits that wait for a lock leave reads their connections', async () => {
    const admin = patient.as('superadmin');
    const release = await hold(patient, lockPerson);
    const edits = Array.from({ length: 30 }, () => ok(admin.put(person, { placebirth: 'Sétif' })));
    await untilWaiting(patient, 6);
    await ok(patient.as('director').get(person));
    await ok(admin.get('/search?q=soummam'));
    await release();
    await Promise.all(edits);
    expect(await ok(admin.get(person))).toMatchObject({ placebirth: 'Sétif' });
  });

  test('an edit that waits too long is told so, and saves nothing', async () => {
    const admin = hasty.as('superadmin');
    const before = await ok(admin.get(person));
    const release = await hold(hasty, lockPerson);
    const reply = await admin.put(person, { placebirth: 'Adrar' });
    await release();
    expect(reply).toMatchObject({ status: 409, body: { code: 'busy' } });
    expect(await ok(admin.get(person))).toEqual(before);
  });

  test('a request’s statement is cut short, and a job’s is not', async () => {
    const reply = await hasty.as('superadmin').get('/endless');
    expect(reply).toMatchObject({ status: 503, body: { code: 'too_slow' } });
    expect(await hasty.app.db.row(sql`show statement_timeout`)).toEqual({ statement_timeout: '0' });
  });

  test('twenty identical counts run twice at most', async () => {
    const count = () => patient.app.db.row(sql`select random()`, { shared: true });
    const rows = await Promise.all(Array.from({ length: 20 }, count));
    expect(new Set(rows.map(({ random }) => random)).size).toBeLessThanOrEqual(2);
  });
});

test('a shared run never answers one who asked after it began, and a failure is not kept', async () => {
  const runs = new SharedRuns('run');
  const [begun, finished] = [signal(), signal()];
  const first = runs.join('kind', 0, async () => {
    begun.send();
    await finished.sent;
    throw new Error('First.');
  });
  await begun.sent;
  const double = vi.fn(async (items) => items.map((item) => item * 2));
  const later = [1, 2, 3].map((item) => runs.join('kind', item, double));
  expect(await runs.join('other', 4, double)).toBe(8);
  finished.send();
  await expect(first).rejects.toThrow('First.');
  expect(await Promise.all(later)).toEqual([2, 4, 6]);
  expect(await runs.join('kind', 5, double)).toBe(10);
  expect(double.mock.calls).toEqual([[[4]], [[1, 2, 3]], [[5]]]);
});

test('work in a subprocess gives its result or its error', async () => {
  const file = new URL('../../api/features/expertise/matching.ts', import.meta.url);
  expect(await inSubprocess(file, 'affinityOf')(2, 5)).toBe(5);
  await expect(inSubprocess(file, 'matchOf')()).rejects.toThrow(/domains/);
});

describe('on the embedded database', async () => {
  const embedded = SERVER_URL ? await startProduct({ embedded: true }) : patient;
  const admin = embedded.as('superadmin');
  const views = async () =>
    (await embedded.app.db.row(sql`select count(*) from audit_entry where action = 'read_private'`))
      .count;

  test('reads get what was committed while a long transaction runs, and writes follow it', async () => {
    await ok(admin.put(person, { placebirth: 'Tlemcen' }));
    const viewsBefore = await views();
    const release = await hold(embedded, lockPerson, inLongTransaction);
    const edit = ok(admin.put(person, { keywords: 'patience' }));
    await ok(admin.get('/api/health'));
    expect(await ok(admin.get(person))).toMatchObject({ placebirth: 'Tlemcen' });
    expect((await ok(admin.get('/search?q=soummam'))).length).toBeGreaterThan(0);
    await release();
    expect(await edit).toMatchObject({ placebirth: 'Tlemcen', keywords: 'patience' });
    expect(await views()).toBe(viewsBefore + 1);
  });

  test('what a long transaction commits is read at once', async () => {
    await inLongTransaction(embedded.system, ({ db }) => db.rows(lockPerson));
    expect(await ok(admin.get(person))).toMatchObject({ placebirth: 'Caché' });
  });

  test('a large import shows its progress, and none of its rows until it ends', async () => {
    const rows = Array.from({ length: 3000 }, (_, at) => `Spécialité importée ${at}`);
    const file = ['name_fr', ...rows].join('\n');
    const total = async () => Number((await admin.list('specialities')).headers['x-total-count']);
    const before = await total();
    const { id } = await ok(admin.upload('/specialities/import', 'list.csv', file));
    const drained = embedded.app.jobs.drain();
    const follow = () => ok(admin.get(`/imports/${id}`));
    await vi.waitFor(async () => expect((await follow()).done).toBeGreaterThan(0), {
      timeout: 60_000,
      interval: 1,
    });
    expect(await Promise.all([follow(), total()])).toMatchObject([{ state: 'running' }, before]);
    await drained;
    expect(await total()).toBe(before + rows.length);
  });
});
