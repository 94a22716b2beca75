import { inTransaction, sql, updateRecord } from 'makhbar/api';
import { describe, expect, test, vi } from 'vitest';
import { searcherEntity } from '../../api/generated/entities/index.ts';
import { SERVER_URL } from '../support/database.ts';
import { ok, startProduct } from '../support/product.ts';
import { openSheet } from '../support/sheets.ts';

const { as, app, system } = await startProduct();
const [me, colleague] = [as('agency_st'), as('superadmin')];
let serial = 0;

const stored = (id) => ok(me.get(`/searchers/${id}`));
const change = (id, values) => ok(colleague.put(`/searchers/${id}`, values));

/** New researchers, their export, and a way to edit its cells and bring it back. */
async function exportOf(count = 1) {
  const ids = [];
  while (ids.length < count) {
    const values = { lastname_fr: `Retour${++serial}`, firstname_fr: 'Ali', establishments: [1] };
    ids.push(
      (await ok(me.post('/searchers', { ...values, tel: '0550000000', placebirth: 'Blida' }))).id,
    );
  }
  const query = new URLSearchParams({ filter: JSON.stringify({ id: ids }), sort: '["id","ASC"]' });
  const { workbook, sheet, headings } = await openSheet(
    (await me.get(`/searchers/export?${query}`)).bytes,
  );
  return {
    ids,
    edit: (row, heading, value) =>
      (sheet.getCell(row, headings.indexOf(heading) + 1).value = value),
    send: async (options = '') =>
      (await me.upload(`/searchers/import?${options}`, 'a.xlsx', await workbook.xlsx.writeBuffer()))
        .body,
  };
}

test('only the cells that were edited are written', async () => {
  const { ids, edit, send } = await exportOf(2);
  await change(ids[0], { tel: '0661111111' });
  await change(ids[0], { establishments: [2] });
  await change(ids[1], { tel: '0662222222' });
  edit(3, 'Lieu de naissance', 'Oran');
  expect(await send()).toMatchObject({
    updated: 1,
    unchanged: 1,
    changes: [{ row: 3, columns: ['Lieu de naissance'] }],
    notes: [
      { row: 2, column: 'Téléphone', message: expect.stringContaining('0661111111') },
      { row: 2, column: 'Établissements' },
      { row: 3, column: 'Téléphone' },
    ],
  });
  expect(await stored(ids[0])).toMatchObject({ tel: '0661111111', establishments: [2] });
  expect(await stored(ids[1])).toMatchObject({ tel: '0662222222', placebirth: 'Oran' });
  expect(await send()).toMatchObject({ updated: 0, unchanged: 2 });
});

test('a field that both changed is a conflict, unless they agree', async () => {
  const { ids, edit, send } = await exportOf();
  await change(ids[0], { tel: '0661111111' });
  edit(2, 'Téléphone', '0770000000');
  expect(await send()).toMatchObject({
    saved: false,
    errors: [{ row: 2, column: 'Téléphone', message: expect.stringContaining('0661111111') }],
  });
  edit(2, 'Téléphone', '0661111111');
  expect(await send()).toMatchObject({ saved: true, unchanged: 1 });
});

test('a change that the log does not hold is a conflict too', async () => {
  const { ids, send } = await exportOf();
  await app.db.rows(sql`update searcher set tel = '0663333333', version = 2 where id = ${ids[0]}`);
  expect(await send()).toMatchObject({ saved: false, errors: [{ column: 'Téléphone' }] });
});

test('a record deleted since the export comes back only when asked', async () => {
  const { ids, edit, send } = await exportOf();
  await ok(colleague.delete(`/searchers/${ids[0]}`));
  expect(await send()).toMatchObject({
    errors: [{ message: expect.stringContaining('supprimée') }],
  });
  edit(2, 'Numéro', null);
  expect(await send()).toMatchObject({ created: 1 });
});

test.skipIf(!SERVER_URL)('an edit that commits during the import is not overwritten', async () => {
  const { ids, edit, send } = await exportOf();
  edit(2, 'Téléphone', '0770000000');
  const { report } = await inTransaction(system, async (ctx) => {
    await updateRecord(ctx, searcherEntity, ids[0], { tel: '0664444444' });
    const report = send();
    const waiting = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    await vi.waitUntil(() => app.db.row(waiting), { timeout: 60_000 });
    return { report };
  });
  expect(await report).toMatchObject({
    errors: [{ message: expect.stringContaining('0664444444') }],
  });
});

describe('an emptied cell', () => {
  test('clears its field only when asked, and never what was filled since', async () => {
    const { ids, edit, send } = await exportOf();
    await change(ids[0], { gs_id: 'abc' });
    edit(2, 'Téléphone', null);
    edit(2, 'Établissements', null);
    expect((await send()).notes[0]).toMatchObject({
      column: 'Téléphone',
      message: expect.stringContaining('vidée'),
    });
    expect(await send('clear_empty=true')).toMatchObject({
      changes: [{ columns: ['Téléphone', 'Établissements'] }],
    });
    expect(await stored(ids[0])).toMatchObject({ tel: null, establishments: [], gs_id: 'abc' });
  });

  test('cannot clear a compulsory field', async () => {
    const { edit, send } = await exportOf();
    edit(2, 'Nom (français)', null);
    expect(await send('clear_empty=true')).toMatchObject({ saved: false, refused: 1 });
  });
});
