// A list of decisions reads its campaign and dossiers once, and must leave what single ones would.
import { sql } from 'makhbar/api';
import { expect, test } from 'vitest';
import { TYPE, demandMoves } from '../support/demands.ts';
import { ok, refusal, startProduct } from '../support/product.ts';

const product = await startProduct();
const { app } = product;
const { officer, campaign, admitted, judge, step } = demandMoves(product);
const reason = 'Avis favorables.';

test('a list creates and logs what single acceptances do, and counts its own grants', async () => {
  const call = await campaign(TYPE.thematic, { envelope: '5000000' });
  const demands = [];
  while (demands.length < 4) demands.push({ id: (await judge(await admitted(call))).id });
  const [alone, ...others] = demands;
  const accept = (list) =>
    officer.post(`/campaigns/${call.id}/decisions`, { step: 'accept', reason, demands: list });
  const logOf = async (work) => {
    const { last } = await app.db.row(sql`select max(id) as last from audit_entry`);
    await ok(work());
    return app.db.rows(sql`
      select entity, event, action, actor, subject <> '' as is_named,
        array(select jsonb_object_keys(changes) order by 1) as fields
      from audit_entry where id > ${last} and entity <> 'budget_chapter' order by id`);
  };

  const single = await logOf(() => step('agency_st', alone, 'accept', { reason }));
  expect(new Set(single.map(({ entity }) => entity))).toEqual(
    new Set([
      'demand_decision',
      'project',
      'participation',
      'demand',
      'contract',
      'project_milestone',
    ]),
  );
  expect(await refusal(accept(others))).toMatch(/enveloppe/i);
  expect(await app.db.rows(sql`select from contract`)).toHaveLength(1);
  expect(await logOf(() => accept(others.slice(0, 2)))).toEqual([...single, ...single]);
}, 60_000);
