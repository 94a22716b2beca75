import { countRecords, selectRecords } from 'makhbar/api';
import { checkRecord } from 'makhbar/model';
import { expect, test } from 'vitest';
import { createBacklog } from '../../api/features/demo/backlog.ts';
import { createCountry } from '../../api/features/demo/country.ts';
import { ok, startProduct } from '../support/product.ts';

const { app, as, system } = await startProduct();
await createCountry(system);
await createBacklog(system);

const SIZES = { establishment: 20, laboratory: 30, team: 120, searcher: 504 };
const OTHERS =
  'mandate membership project mixed_team participation expert_contract manifestation equipment shared_service doctoral_student support_staff scopus_record searcher_change'.split(
    ' ',
  );

test.each(Object.entries(SIZES))('the small country holds its %s records', async (name, size) => {
  expect(await countRecords(system, app.registry.entity(name))).toBe(size);
});

test.each([...Object.keys(SIZES), ...OTHERS])(
  'every demo %s passes its own rules',
  async (name) => {
    const entity = app.registry.entity(name);
    const records = await selectRecords(system, entity, {});
    expect(records.length).toBeGreaterThan(0);
    expect(records.flatMap((record) => Object.entries(checkRecord(entity, record)))).toEqual([]);
  },
);

test('every laboratory has a director and four teams of three or more', async () => {
  const laboratories = await ok(as('researcher').list('laboratories', { range: [0, 99] }));
  expect(laboratories.filter((one) => !one.director_id || one.nbr_teams !== 4)).toEqual([]);
  const teams = await ok(as('researcher').list('teams', { range: [0, 199] }));
  expect(teams.filter((one) => !one.head_id || one.nbr_searchers < 3)).toEqual([]);
});
