import { obstaclesTo, findRecord, sql } from 'makhbar/api';
import { beforeAll, expect, test } from 'vitest';
import { seedNation } from '../../api/features/demo/national.ts';
import { demandEntity } from '../../api/generated/entities/index.ts';
import { TYPE } from '../support/demands.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const { app, as, system } = await startProduct({ empty: true });
const officer = as('agency_st');
const callOf = async (type) =>
  (await ok(officer.list('campaigns', { filter: { type, agency_id: DEMO.agency.st } })))[0];
const column = async (statement) =>
  (await app.db.rows(statement)).map((row) => Object.values(row)[0]);

beforeAll(() => seedNation(app, 0.02, () => {}), 300_000);

test('the national seed has demands in every state, and every ending', async () => {
  expect(await column(sql`select distinct status from demand order by 1`)).toEqual([
    0, 1, 2, 3, 4, 5,
  ]);
  expect(
    await column(sql`select distinct decision from demand where decision is not null order by 1`),
  ).toEqual([1, 2, 3]);
  expect(await column(sql`select id from demand where withdrawn`)).not.toEqual([]);
  expect(await column(sql`select distinct status from evaluation order by 1`)).toEqual([
    'accepted',
    'finished',
    'invited',
  ]);
  expect(
    await column(sql`
      select id from demand d
      where (status > 0) <> (number is not null and exists (select from submission where demand_id = d.id))
        or coalesce(decision = 1, false) <> exists (select from contract where demand_id = d.id)`),
  ).toEqual([]);
});

test('its dossiers could be submitted as they are', async () => {
  for (const type of [TYPE.project, TYPE.thematic]) {
    const demand = await findRecord(system, demandEntity, { type, status: 3 });
    expect(await obstaclesTo(system, demandEntity, 'submit', demand)).toEqual({});
  }
});

test('its ledgers balance: paid within committed, within allocated, within the contract', async () => {
  const contracts = await ok(as('superadmin').list('contracts', { range: [0, 99] }));
  const spent = contracts.filter(({ paid }) => Number(paid) > 0);
  expect(spent.some(({ demand_id }) => demand_id)).toBe(true);
  expect(spent.some(({ laboratory_id }) => laboratory_id)).toBe(true);
  for (const { paid, committed, allocated, amount } of contracts) {
    const figures = [paid, committed, allocated, amount].map(Number);
    expect(figures).toEqual(figures.toSorted((a, b) => a - b));
  }
});

test('the officer can assign one call and accept the judged demands of the other', async () => {
  const { demands } = await ok(
    officer.get(`/campaigns/${(await callOf(TYPE.project)).id}/assignment`),
  );
  expect(demands).toHaveLength(24);
  expect(demands.some(({ experts }) => experts.length === 2)).toBe(true);

  const { id } = await callOf(TYPE.thematic);
  const ready = await ok(officer.list('demands', { filter: { campaign_id: id, status: 4 } }));
  const body = {
    step: 'accept',
    reason: 'Avis favorables.',
    demands: ready.map((demand) => ({ id: demand.id })),
  };
  expect(await ok(officer.post(`/campaigns/${id}/decisions`, body))).toEqual({ decided: 14 });
});
