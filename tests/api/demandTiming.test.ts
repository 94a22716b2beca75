import { addDays, today } from 'makhbar/model';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { SERVER_URL } from '../support/database.ts';
import { TYPE, demandMoves } from '../support/demands.ts';
import { ok, startProduct } from '../support/product.ts';

const product = await startProduct();
const { officer, campaign, draft, filed, admitted, judge, step } = demandMoves(product);
const REASON = { reason: 'Motif.' };
const list = (resource, filter) => ok(officer.list(resource, { filter }));

let call;
beforeAll(async () => void (call = await campaign(TYPE.project)));

describe('at midnight in Algiers, which is 23:00 UTC', () => {
  const DAY = addDays(today(), -30);
  const setClock = (date, time) => vi.setSystemTime(`${date}T${time}Z`);
  afterEach(() => vi.useRealTimers());

  test('supplements are due', async () => {
    const demands = [await filed(call), await filed(call)];
    const due = addDays(DAY, 5);
    const request = { supplements_request: 'Le devis.', supplements_due_on: due };
    setClock(DAY, '10:00:00');
    for (const demand of demands)
      await ok(step('agency_st', demand, 'request_supplements', request));
    setClock(due, '22:59:59');
    await ok(step('director', demands[0], 'resubmit'));
    setClock(due, '23:00:00');
    const late = await step('director', demands[1], 'resubmit');
    expect(Object.keys(late.body.errors)).toEqual(['deadline']);
    const renewed = await step('agency_st', demands[1], 'request_supplements', request);
    expect(Object.keys(renewed.body.errors)).toEqual(['supplements_due_on']);
  });

  test('the time to appeal begins and ends', async () => {
    const demands = [await filed(call), await filed(call)];
    const last = addDays(DAY, 15);
    setClock(addDays(DAY, -1), '23:00:00');
    for (const demand of demands)
      expect(await ok(step('agency_st', demand, 'reject', REASON))).toMatchObject({
        decided_on: DAY,
        appeal_until: last,
      });
    const grounds = { appeal_grounds: 'Moyens.' };
    setClock(last, '22:59:59');
    await ok(step('director', demands[0], 'appeal', grounds));
    setClock(last, '23:00:00');
    expect((await step('director', demands[1], 'appeal', grounds)).status).toBe(403);
  });
});

describe.skipIf(!SERVER_URL)('at the same moment', () => {
  const statusesOf = (replies) => replies.map(({ status }) => status).sort();

  test('of several decisions and a withdrawal, one takes effect', async () => {
    const demand = await judge(await admitted(call));
    const replies = await Promise.all([
      step('agency_st', demand, 'accept', REASON),
      step('superadmin', demand, 'accept', REASON),
      step('agency_st', demand, 'refuse', REASON),
      step('director', demand, 'withdraw'),
    ]);
    expect(statusesOf(replies)).toEqual([200, 409, 409, 409]);
    const { decision, withdrawn } = await ok(officer.get(`/demands/${demand.id}`));
    const own = { demand_id: demand.id };
    expect(await list('demand-decisions', own)).toMatchObject(withdrawn ? [] : [{ decision }]);
    expect(await list('contracts', own)).toHaveLength(decision === 1 ? 1 : 0);
  });

  test('grants never exceed the envelope, and each decision has its own number', async () => {
    const funded = await campaign(TYPE.other, { envelope: '3000000.00' });
    const demands = [];
    for (let count = 0; count < 3; count++) demands.push(await judge(await admitted(funded)));
    const replies = await Promise.all(
      demands.map((one) => step('agency_st', one, 'accept', REASON)),
    );
    expect(statusesOf(replies)).toEqual([200, 200, 400]);
    expect((await ok(officer.get(`/campaigns/${funded.id}`))).granted_total).toBe('3000000.00');
    const decisions = await list('demand-decisions', { demand_id: demands.map(({ id }) => id) });
    expect(new Set(decisions.map(({ number }) => number)).size).toBe(2);
  });

  test('of two opposite bulk decisions, one applies whole', async () => {
    const ids = [];
    for (let count = 0; count < 2; count++) ids.push((await judge(await admitted(call))).id);
    const decide = (name, order) =>
      officer.post(`/campaigns/${call.id}/decisions`, {
        step: name,
        ...REASON,
        demands: order.map((id) => ({ id })),
      });
    const replies = await Promise.all([decide('accept', ids), decide('refuse', ids.toReversed())]);
    expect(statusesOf(replies)).toEqual([200, 400]);
    const decision = replies[0].status === 200 ? 1 : 2;
    expect(await list('demand-decisions', { demand_id: ids })).toMatchObject([
      { decision },
      { decision },
    ]);
  });

  test('two laboratories that share a team’s head are not both created', async () => {
    const calls = await campaign(TYPE.laboratory);
    const first = await judge(await admitted(calls));
    const [{ head_id }] = await list('proposed-teams', { demand_id: first.id });
    const second = await draft(calls, 'researcher');
    const applicant = product.as('researcher');
    const [team] = await ok(applicant.list('proposed-teams', { filter: { demand_id: second.id } }));
    await ok(applicant.put(`/proposed-teams/${team.id}`, { head_id }));
    await ok(step('researcher', second, 'submit'));
    await judge(await ok(step('agency_st', second, 'admit')));
    const replies = await Promise.all(
      [first, second].map((demand) => step('agency_st', demand, 'accept', REASON)),
    );
    expect(statusesOf(replies)).toEqual([200, 400]);
  });
});
