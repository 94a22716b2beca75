import { readdirSync } from 'node:fs';
import { raw, sql } from 'makhbar/api';
import { expect, test } from 'vitest';
import { DEMO, ok, startProduct } from '../support/product.ts';

const { app, as } = await startProduct();
const [author, officer] = [as('researcher'), as('agency_st')];

test('an installation of the first release comes under the rules on grids, shared works and equipment', async () => {
  const grid = await ok(officer.post('/grids/1/copy'));
  const oven = await ok(
    officer.post('/equipment', { name_fr: 'Four', laboratory_id: DEMO.laboratory.own }),
  );
  const owners = [DEMO.searcher.researcher, DEMO.searcher.teamhead].map((searcher_id) => ({
    searcher_id,
  }));
  const work = await ok(
    author.post('/achievements', { type: 103, title: 'Essai', year: 2023, owners }),
  );
  await ok(officer.post(`/achievements/${work.id}/validate`));
  for (const statement of [
    sql`update achievement set status = 0`,
    sql`update grid set agency_id = null`,
    sql`update equipment set establishment_id = ${DEMO.establishment.other}`,
    sql`delete from role__grants where scope = 'agency' and privilege_id in (select id from privilege where entity = 'grid')`,
  ])
    await app.db.rows(statement);

  const name = readdirSync('migrations').find((file) => file.endsWith('_stored_rights.ts'));
  const { up } = await import(`../../migrations/${name.replace('.ts', '')}.ts`);
  await up({ raw: (text) => app.db.rows(raw(text)) });

  const { id } = await app.db.row(sql`select id from role where code = 'agency'`);
  const { grants } = await ok(as('superadmin').get(`/roles/${id}`));
  const privileges = await ok(
    as('superadmin').list('privileges', { filter: { name: ['grids.update', 'grids.delete'] } }),
  );
  expect(
    privileges.map((one) => grants.find(({ privilege_id }) => privilege_id === one.id)?.scope),
  ).toEqual(['agency', 'agency']);
  expect((await ok(officer.get(`/grids/${grid.id}`))).agency_id).toBe(DEMO.agency.st);
  expect((await author.delete(`/achievements/${work.id}`)).body.code).toBe('shared_work');
  expect((await ok(officer.get(`/equipment/${oven.id}`))).establishment_id).toBe(
    DEMO.establishment.own,
  );
});
