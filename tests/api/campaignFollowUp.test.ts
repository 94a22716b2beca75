import { insertRows, sql } from 'makhbar/api';
import { addDays, formatDate, today } from 'makhbar/model';
import { describe, expect, onTestFinished, test } from 'vitest';
import { userEntity } from '../../api/generated/entities/index.ts';
import { TYPE, demandMoves } from '../support/demands.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const product = await startProduct();
const { as, app } = product;
const moves = demandMoves(product);
const { officer, people, expert, campaign, draft, filed, admitted } = moves;
const { step, assign, grade, judge, mailsTo } = moves;
const day = (offset) => addDays(today(), offset);
const read = (call, part, who = officer) => ok(who.get(`/campaigns/${call.id}/${part}`));
const dueOn = async ({ id }) => (await ok(officer.get(`/evaluations/${id}`))).due_on;
const makeLate = ({ id }) =>
  app.db.rows(sql`update evaluation set due_on = ${day(-2)} where id = ${id}`);

/** One expert with an evaluation in each state, of which one is late, and one in another call. */
async function busyExpert() {
  const [call, reviewer] = [await campaign(TYPE.other), await expert()];
  const ask = async (where = call) => ok(assign(await admitted(where), reviewer.id));
  const [late, accepted, finished, declined] = [await ask(), await ask(), await ask(), await ask()];
  const elsewhere = await ask(await campaign(TYPE.other));
  await makeLate(late);
  await ok(as(reviewer.username).post(`/evaluations/${accepted.id}/accept`));
  await ok(as(reviewer.username).post(`/evaluations/${declined.id}/decline`));
  await grade(reviewer.username, finished);
  const send = (action, more = {}, who = officer) =>
    who.post(`/campaigns/${call.id}/${action}-experts`, { expert_ids: [reviewer.id], ...more });
  return { call, reviewer, send, late, accepted, finished, elsewhere };
}

describe('the experts’ desk', () => {
  test('has one row for each expert, with this campaign’s work alone', async () => {
    const { call, reviewer, finished } = await busyExpert();
    await app.db.rows(
      sql`update evaluation set created_at = finished_at - interval '6 days' where id = ${finished.id}`,
    );
    expect((await read(call, 'experts')).experts).toEqual([
      {
        id: reviewer.id,
        has_account: true,
        name: { fr: expect.stringContaining('Amel'), ar: expect.any(String) },
        invited: 1,
        accepted: 1,
        late: 1,
        finished: 1,
        declined: 1,
        mean_days: 6,
        due_on: day(-2),
        reminded_on: null,
      },
    ]);
  });

  test('reminds once a day, even when two officers click together', async () => {
    const { call, reviewer, send, late, accepted, elsewhere } = await busyExpert();
    const before = (await mailsTo(reviewer.username)).length;
    const replies = await Promise.all([ok(send('remind')), ok(send('remind'))]);
    expect(replies.map(({ reminded }) => reminded).sort()).toEqual([0, 1]);
    const mails = (await mailsTo(reviewer.username)).slice(before);
    expect(mails).toHaveLength(1);
    expect(JSON.stringify(mails)).toContain(`${late.number}, ${accepted.number}`);
    expect(JSON.stringify(mails)).not.toContain(elsewhere.number);
    expect((await read(call, 'experts')).experts[0].reminded_on).toBe(today());
  });

  test('gives time for what is owed sooner, shortens nothing, and tells the expert once', async () => {
    const { reviewer, send, late, accepted, finished, elsewhere } = await busyExpert();
    const before = (await mailsTo(reviewer.username)).length;
    const dates = () => Promise.all([late, accepted, finished, elsewhere].map(dueOn));
    for (const offset of [-1, 366])
      expect((await send('extend', { due_on: day(offset) })).body.errors).toHaveProperty('due_on');
    const extend = (offset) => ok(send('extend', { due_on: day(offset) }));
    const replies = await Promise.all([extend(5), extend(5)]);
    expect(replies.map(({ extended }) => extended).sort()).toEqual([0, 1]);
    expect(await dates()).toEqual([day(5), day(21), day(21), day(21)]);
    await extend(30);
    expect(await dates()).toEqual([day(30), day(30), day(21), day(21)]);
    expect((await mailsTo(reviewer.username)).slice(before).map(({ subject }) => subject)).toEqual(
      [5, 30].map((offset) => expect.stringContaining(formatDate(day(offset)))),
    );
  });

  test('tells the expert, once, of a date that is changed on one evaluation', async () => {
    const { reviewer, accepted } = await busyExpert();
    const before = (await mailsTo(reviewer.username)).length;
    for (const due_on of [day(3), day(3)])
      await ok(officer.put(`/evaluations/${accepted.id}`, { due_on }));
    expect((await mailsTo(reviewer.username)).slice(before).map(({ subject }) => subject)).toEqual([
      expect.stringContaining(`attendu le ${formatDate(day(3))}`),
    ]);
  });

  test('is closed, like the progress, to all but the campaign’s own officers', async () => {
    const { call, reviewer, send, late } = await busyExpert();
    for (const who of ['agency_ssv', 'establishment', 'director', reviewer.username].map((name) =>
      as(name),
    )) {
      const replies = [
        await who.get(`/campaigns/${call.id}/experts`),
        await who.get(`/campaigns/${call.id}/progress`),
        await send('remind', {}, who),
        await send('extend', { due_on: day(9) }, who),
      ];
      expect(replies.map(({ status }) => status)).toEqual([403, 403, 403, 403]);
    }
    expect(await dueOn(late)).toBe(day(-2));
    expect((await read(call, 'ranking', as('agency_ssv'))).pending).toBe(0);
  });

  test('hides the experts of a demand from an officer whom it names', async () => {
    const { call, send, late } = await busyExpert();
    const [searcher_id] = await people(1);
    const role = await app.db.row(sql`select id from role where code = 'agency'`);
    const account = { username: 'named', name: 'Agent', email: 'named@example.org', searcher_id };
    await insertRows(app.db, userEntity, [
      { ...account, agency_id: DEMO.agency.st, role_ids: [role.id] },
    ]);
    await app.db.rows(
      sql`update demand__people set target_id = ${searcher_id} where owner_id = ${late.demand_id}`,
    );
    const named = as('named');
    expect((await read(call, 'experts', named)).experts).toMatchObject([{ invited: 0, late: 0 }]);
    expect(await read(call, 'progress', named)).toMatchObject({
      review: 3,
      late_experts: 0,
      out_of_reach: 1,
    });
    expect((await read(call, 'ranking', named)).pending).toBe(4);
    expect(await ok(send('extend', { due_on: day(5) }, named))).toEqual({ extended: 0 });
  });
});

test('a campaign’s progress counts each demand once, and the ranking says what it lacks', async () => {
  const call = await campaign(TYPE.project, { envelope: '3500000.00' });
  const reason = { reason: 'Après examen.' };
  await draft(call);
  await filed(call);
  const supplements = { supplements_request: 'Un devis.', supplements_due_on: day(3) };
  const { id } = await ok(step('agency_st', await filed(call), 'request_supplements', supplements));
  await app.db.rows(sql`update demand set supplements_due_on = ${day(-1)} where id = ${id}`);
  await admitted(call);
  await makeLate(await ok(assign(await admitted(call), DEMO.searcher.expert1)));
  await ok(step('agency_st', await filed(call), 'reject', reason));
  await ok(step('director', await admitted(call), 'withdraw'));
  await ok(step('agency_st', await judge(await admitted(call), [0, 0]), 'accept', reason));
  for (let tied = 0; tied < 2; tied++) await judge(await admitted(call));

  expect(await read(call, 'progress')).toMatchObject({
    unhandled: 1,
    unbilled: 6,
    drafts: 1,
    administration: 1,
    supplements: 1,
    review: 2,
    validation: 2,
    accepted: 1,
    refused: 1,
    withdrawn: 1,
    late_supplements: 1,
    empty_seats: 3,
    late_experts: 1,
    appealable: 1,
    out_of_reach: 0,
    requested: '9000000.00',
  });
  expect(await read(call, 'ranking')).toMatchObject({
    pending: 4,
    demands: [
      { rank: 1, split_tie: false },
      { rank: 2, fits: true, split_tie: true },
      { rank: 2, fits: false, split_tie: true },
    ],
  });
});

test('a closed campaign keeps its progress and its desk', async () => {
  const call = await campaign(TYPE.other);
  await ok(officer.post(`/campaigns/${call.id}/close`));
  expect(await read(call, 'progress')).toMatchObject({ empty_seats: 0, requested: null });
  expect(await read(call, 'experts')).toEqual({ experts: [] });
});

test('giving time needs the right to edit evaluations, and not only to ask for them', async () => {
  const { send, late } = await busyExpert();
  const admin = as('superadmin');
  const [{ id, grants }] = await ok(admin.list('roles', { filter: { code: 'agency' } }));
  const [edit] = await ok(admin.list('privileges', { filter: { name: 'evaluations.update' } }));
  const grant = (held) => ok(admin.put(`/roles/${id}`, { grants: held }));
  await grant(grants.filter(({ privilege_id }) => privilege_id !== edit.id));
  onTestFinished(() => grant(grants));
  expect((await send('extend', { due_on: day(9) })).status).toBe(403);
  expect((await app.db.row(sql`select due_on from evaluation where id = ${late.id}`)).due_on).toBe(
    day(-2),
  );
});
