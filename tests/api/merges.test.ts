import { sql } from 'makhbar/api';
import { describe, expect, test, vi } from 'vitest';
import { startWithMail } from '../support/accounts.ts';
import { SERVER_URL } from '../support/database.ts';
import { DEMO, ok } from '../support/product.ts';
import { addArticle } from '../support/registry.ts';

const { app, as, system, addUser, login, bearer, lastMailTo } = await startWithMail();
const [root, agency] = [as('superadmin'), as('agency_st')];
const add = async (lastname_fr, values = {}) =>
  (await ok(root.post('/searchers', { lastname_fr, firstname_fr: 'Wassila', ...values }))).id;
const merge = (id, duplicate_id, more = {}, query = '') =>
  agency.post(`/searchers/${id}/merge${query}`, { duplicate_id, ...more });
const authorsOf = async (work) =>
  (await ok(root.get(`/achievements/${work.id}`))).owners.map((owner) => owner.searcher_id);
const statusesOf = (replies) => replies.map(({ status }) => status).sort();

describe('two records that each have an account', () => {
  async function twins(name, roles = ['researcher'], values = {}) {
    const [id, duplicate] = [await add(name), await add(name)];
    const first = await addUser(`${name}_one`, ['researcher'], { searcher_id: id });
    const second = await addUser(`${name}_two`, roles, { searcher_id: duplicate, ...values });
    return { id, duplicate, first, second };
  }

  test('are both named in the preview, which tells nobody', async () => {
    const { id, duplicate, second } = await twins('sebti');
    await ok(login('sebti_two'));
    const { accounts } = await ok(merge(id, duplicate, {}, '?dry_run=true'));
    expect(accounts).toMatchObject([
      { username: 'sebti_one', outcome: 'kept', last_sign_in: null },
      { username: 'sebti_two', outcome: 'disabled', last_sign_in: expect.any(String) },
    ]);
    expect(await lastMailTo(second.email)).toBeUndefined();
    await ok(login('sebti_two'));
  });

  test('keep the chosen one; the other closes, and both are told which to use', async () => {
    const { id, duplicate, first, second } = await twins('talbi');
    const { token } = await ok(login('talbi_one'));
    await ok(merge(id, duplicate, { account_id: second.id }));
    expect((await ok(as('talbi_two').get('/me'))).searcher_id).toBe(id);
    expect((await bearer(token).get('/me')).status).toBe(401);
    for (const { email } of [first, second])
      expect((await lastMailTo(email)).text).toMatch(
        /compte talbi_two\. Le compte talbi_one est désactivé/,
      );
  });

  test('keep the one that can sign in, by default', async () => {
    const { id, duplicate, first } = await twins('tahri');
    await ok(root.put(`/users/${first.id}`, { status: 0 }));
    await ok(merge(id, duplicate));
    expect((await ok(as('tahri_two').get('/me'))).searcher_id).toBe(id);
  });

  test('leave an officer’s account open, and that officer does not merge them', async () => {
    const { id, duplicate } = await twins('ziani', ['researcher', 'agency'], { agency_id: 2 });
    const own = await as('ziani_two').post(`/searchers/${duplicate}/merge`, { duplicate_id: id });
    expect(own.body.code).toBe('own_record');
    expect((await ok(merge(id, duplicate))).accounts[1].outcome).toBe('unlinked');
    expect((await ok(as('ziani_two').get('/me'))).searcher_id).toBeNull();
  });

  test('cannot be given a third', async () => {
    const { id, duplicate } = await twins('madani');
    expect((await merge(id, duplicate, { account_id: 1 })).body.errors).toHaveProperty(
      'account_id',
    );
  });
});

test('a typing mistake is listed as a duplicate when the birthdays agree', async () => {
  const birthday = '1975-06-07';
  const [id, slip] = [await add('Belkacemi', { birthday }), await add('Belkacmi', { birthday })];
  await add('Belkacem', { birthday });
  await add('Haddad', { birthday });
  const { pairs } = await ok(root.get(`/searchers/duplicates?searcher_id=${id}`));
  expect(pairs).toMatchObject([{ searcher_id: id, duplicate_id: slip, across_scripts: false }]);
  const lookalikes = await ok(
    root.get('/searchers/lookalikes?lastname_fr=Belkacmi&firstname_fr=Wassila'),
  );
  expect(lookalikes.map((one) => one.id)).toEqual([id, slip]);
});

describe.skipIf(!SERVER_URL)('simultaneous merges', () => {
  test('in opposite directions leave one record, with both works', async () => {
    const [one, other] = [await add('Allali'), await add('Allali')];
    const works = [
      await addArticle(system, 'Premier', one),
      await addArticle(system, 'Second', other),
    ];
    const replies = await Promise.all([merge(one, other), merge(other, one)]);
    expect(statusesOf(replies)).toEqual([200, 404]);
    const { record } = replies.find(({ status }) => status === 200).body;
    expect(await Promise.all(works.map(authorsOf))).toEqual([[record.id], [record.id]]);
  });

  test('of one duplicate into two records give its work to one of them', async () => {
    const [one, other, duplicate] = [await add('Attia'), await add('Attia'), await add('Attia')];
    const work = await addArticle(system, 'Disputé', duplicate);
    const replies = await Promise.all([merge(one, duplicate), merge(other, duplicate)]);
    expect(statusesOf(replies)).toEqual([200, 404]);
    expect(await authorsOf(work)).toEqual([replies[0].status === 200 ? one : other]);
  });

  test('of two pairs of co-authors both succeed', async () => {
    const [a, twinOfA, b, twinOfB] = await Promise.all(
      ['Arab', 'Arab', 'Laïb', 'Laïb'].map((name) => add(name)),
    );
    const works = [
      await addArticle(system, 'Ensemble', a, twinOfA, twinOfB),
      await addArticle(system, 'Encore ensemble', b, twinOfB, twinOfA),
    ];
    expect(statusesOf(await Promise.all([merge(a, twinOfA), merge(b, twinOfB)]))).toEqual([
      200, 200,
    ]);
    expect(await Promise.all(works.map(authorsOf))).toEqual([
      [a, b],
      [b, a],
    ]);
  });

  test('take along a membership that the duplicate was being given', async () => {
    const [id, duplicate] = [await add('Kadri'), await add('Kadri')];
    const { merging } = await app.db.transaction(async (db) => {
      await db.rows(sql`
        insert into membership (searcher_id, team_id, start_date) values (${duplicate}, ${DEMO.team.sibling}, '2024-01-01')`);
      const merging = merge(id, duplicate);
      const waiting = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
      await vi.waitUntil(() => app.db.row(waiting), { timeout: 60_000 });
      return { merging };
    });
    await ok(merging);
    expect(await ok(root.list('memberships', { filter: { searcher_id: id } }))).toHaveLength(1);
  });
});
