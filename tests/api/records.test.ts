import { insertRows, sql } from 'makhbar/api';
import { fold } from 'makhbar/model';
import { describe, expect, test } from 'vitest';
import { establishmentEntity } from '../../api/generated/entities/index.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const { app, as } = await startProduct();
const admin = as('superadmin');
const create = (values) => ok(admin.post('/establishments', values));
const search = async (q) =>
  (await ok(admin.list('establishments', { filter: { q } }))).map((row) => row.display.fr);

describe('paging', async () => {
  const rows = Array.from({ length: 300 }, (_, at) => ({
    name_fr: 'Annexe',
    type: at < 229 ? 'hopital' : 'autre',
  }));
  const ids = await insertRows(app.db, establishmentEntity, rows);
  const page = (first) =>
    admin.list('establishments', {
      filter: { type: 'hopital' },
      sort: ['name', 'ASC'],
      range: [first, first + 24],
    });

  test('rows that tie on the sort column each come once', async () => {
    const seen = [];
    for (let first = 0; first < 229; first += 25)
      seen.push(...(await ok(page(first))).map((row) => row.id));
    expect(seen).toEqual(ids.slice(0, 229));
  });

  test('namesakes are in the order of their first names', async () => {
    for (const firstname_fr of ['Zineb', 'Amel', 'Éva'])
      await ok(admin.post('/searchers', { lastname_fr: 'Homonyme', firstname_fr }));
    const rows = await ok(admin.list('searchers', { filter: { q: 'homonyme' } }));
    expect(rows.map((row) => row.firstname_fr)).toEqual(['Amel', 'Éva', 'Zineb']);
  });

  test('a page past the end is empty, with the right total', async () => {
    const { body, headers } = await page(500);
    expect(body).toEqual([]);
    expect(headers).toMatchObject({
      'x-total-count': '229',
      'content-range': 'establishments */229',
    });
  });

  test('300 records asked for by id all come', async () => {
    expect(await ok(admin.list('establishments', { filter: { id: ids } }))).toHaveLength(300);
  });
});

describe('search', () => {
  test('ignores case, accents, Arabic marks and word order, and takes % literally', async () => {
    for (const name_fr of ['Institut de Béjaïa', 'Taux de 50% garanti', 'Cité 500 logements'])
      await create({ name_fr });
    await create({ name_ar: 'معهد أَحْمَد' });
    expect(await search('bejaia')).toEqual(['Institut de Béjaïa']);
    expect(await search('BEJAÏA  institut')).toEqual(['Institut de Béjaïa']);
    expect(await search('احمد')).toEqual(['معهد أَحْمَد']);
    expect(await search('50%')).toEqual(['Taux de 50% garanti']);
    expect(await search('5_0')).toEqual([]);
  });

  test('reaches a record through the names that it references', async () => {
    const found = await ok(admin.list('memberships', { filter: { q: 'ait said' } }));
    expect(found.map((row) => row.searcher_id)).toEqual([DEMO.searcher.researcher]);
  });

  test.each(['Œuvre à l’Été', 'إِبْرَاهِيمُ مصطفى جامعةٌ', 'مـــخبر ١٢٣ ۴', 'ﻻ ﬁn — İ', 'مسؤول ئ آ'])(
    'the database folds %s as the code does',
    async (text) => {
      expect(await app.db.row(sql`select fold(${text})`)).toEqual({ fold: fold(text) });
    },
  );
});

describe('writing', () => {
  test('PUT merges, clears with null or blank, and ignores echoed read-only fields', async () => {
    const before = await ok(admin.get(`/laboratories/${DEMO.laboratory.own}`));
    const after = await ok(
      admin.put(`/laboratories/${before.id}`, {
        ...before,
        id: 99,
        nbr_teams: 70,
        created_at: '2000-01-01T00:00:00Z',
        acronym_fr: ' ',
        code: null,
      }),
    );
    expect(after).toMatchObject({
      id: before.id,
      nbr_teams: before.nbr_teams,
      created_at: before.created_at,
      entitled_fr: before.entitled_fr,
      acronym_fr: null,
      code: null,
      version: before.version + 1,
    });
  });

  test('of two saves from one version, the second is refused', async () => {
    const { id, version } = await create({ name_fr: 'Disputé' });
    const replies = await Promise.all(
      ['A', 'B'].map((acronym) => admin.put(`/establishments/${id}`, { acronym, version })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(replies.find(({ status }) => status === 409).body.code).toBe('stale_version');
  });

  test('each write leaves its before and after in the history', async () => {
    const { id } = await create({ name_fr: 'Ancien' });
    await ok(admin.put(`/establishments/${id}`, { name_fr: 'Nouveau' }));
    await ok(admin.put(`/establishments/${id}`, { name_fr: 'Nouveau' }));
    const history = await ok(admin.get(`/establishments/${id}/history`));
    expect(history.map(({ event }) => event)).toEqual([4, 3]);
    expect(history[0]).toMatchObject({
      actor: 'Lamia Ouchene',
      changes: { name_fr: { from: 'Ancien', to: 'Nouveau' } },
    });
  });

  test('a date comes back as it was sent', async () => {
    const person = await ok(
      admin.post('/searchers', {
        lastname_fr: 'Daté',
        firstname_ar: 'علي',
        start_date: '2020-08-02',
      }),
    );
    expect(person.start_date).toBe('2020-08-02');
  });

  test('a field that stops applying is emptied', async () => {
    const { id } = await ok(
      admin.post('/searchers', { lastname_fr: 'Parti', firstname_fr: 'Ali', establishments: [1] }),
    );
    expect(
      await ok(admin.put(`/searchers/${id}`, { country: 0, establishment_foreign: 'Tunis' })),
    ).toMatchObject({ establishments: [], establishment_foreign: 'Tunis' });
  });

  test('a duplicate is named on its field, whatever its case', async () => {
    const { status, body } = await admin.post('/domains', { name_fr: 'Double', code: 'inf' });
    expect([status, Object.keys(body.errors)]).toEqual([409, ['code']]);
  });

  test('periods of one member in one team cannot overlap', async () => {
    const { body } = await admin.post('/memberships', {
      searcher_id: DEMO.searcher.researcher,
      team_id: DEMO.team.own,
      start_date: '2024-01-01',
    });
    expect(body.code).toBe('overlap');
  });

  test('a tree cannot loop, and a parent is not deleted from under its children', async () => {
    const parent = await create({ name_fr: 'Mère' });
    const child = await create({ name_fr: 'Fille', parent_id: parent.id });
    expect(
      (await admin.put(`/establishments/${parent.id}`, { parent_id: child.id })).body.errors,
    ).toHaveProperty('parent_id');
    const refusal = await admin.delete(`/establishments/${parent.id}`);
    expect([refusal.status, refusal.body.message]).toEqual([
      409,
      expect.stringContaining('Établissements (1)'),
    ]);
    await ok(admin.delete(`/establishments/${child.id}`));
    expect((await admin.get(`/establishments/${child.id}`)).status).toBe(404);
  });

  test('rich text loses scripts and foreign images', async () => {
    const objectives =
      '<p dir="rtl" onclick="x()">هدف<script>x()</script><img src="https://example.org/a.png"></p>';
    expect((await ok(admin.put(`/teams/${DEMO.team.own}`, { objectives }))).objectives).toBe(
      '<p dir="rtl">هدف</p>',
    );
  });
});

describe('bad input', () => {
  test.each([
    [{}, 'name_fr'],
    [{ name_fr: 5 }, 'name_fr'],
    [{ name_fr: 'a\u0000b' }, 'name_fr'],
    [{ name_fr: '\ud800' }, 'name_fr'],
    [{ name_fr: 'x'.repeat(256) }, 'name_fr'],
    [{ name_fr: 'A', nmae: 1 }, 'nmae'],
    [{ name_fr: 'A', type: 'lycee' }, 'type'],
    [{ name_fr: 'A', wilaya_id: 999 }, 'wilaya_id'],
    [{ name_fr: 'A', wilaya_id: 2 ** 40 }, 'wilaya_id'],
    [{ name_fr: 'A', website: 'javascript:alert(1)' }, 'website'],
    [{ name_fr: 'A', email_domains: [{ domain: 'a b' }] }, 'email_domains.0.domain'],
    [{ name_fr: 'A', email_domains: [3] }, 'email_domains.0'],
    [[], 'body'],
  ])('%j is refused on %s, and changes nothing', async (values, field) => {
    const count = () =>
      app.db.row(
        sql`select (select count(*) from establishment) a, (select count(*) from audit_entry) b`,
      );
    const before = await count();
    const { status, body } = await admin.post('/establishments', values);
    expect([status, Object.keys(body.errors)]).toEqual([400, [field]]);
    expect(await count()).toEqual(before);
  });

  test.each([
    [{ filter: { nope: 1 } }, 'nope'],
    [{ filter: { wilaya_id: 'x' } }, 'wilaya_id'],
    [{ filter: { created_at_gte: '2020-02-30' } }, 'created_at_gte'],
    [{ filter: { q: 'x'.repeat(201) } }, 'q'],
    [{ filter: { id: Array.from({ length: 1001 }, (_, at) => at) } }, 'id'],
    [{ filter: [] }, 'filter'],
    [{ sort: ['email_domains', 'ASC'] }, 'sort'],
    [{ sort: ['id; drop', 'ASC'] }, 'sort'],
    [{ range: [0, 1000] }, 'range'],
    [{ range: [5, 1] }, 'range'],
  ])('list query %# is refused on its parameter', async (query, field) => {
    const { status, body } = await admin.list('establishments', query);
    expect([status, Object.keys(body.errors)]).toEqual([400, [field]]);
  });

  test('a body past the limit gets a 413, and broken JSON a 400', async () => {
    expect((await admin.post('/establishments', { name_fr: 'x'.repeat(3_000_000) })).status).toBe(
      413,
    );
    expect(
      (await as('superadmin', { 'content-type': 'application/json' }).post('/establishments', '{'))
        .status,
    ).toBe(400);
  });

  test('messages follow Accept-Language', async () => {
    const { body } = await as('superadmin', { 'accept-language': 'ar-DZ,fr;q=0.8' }).post(
      '/establishments',
      {},
    );
    expect(body.errors.name_fr).toBe('يُملأ بالفرنسية أو بالعربية.');
  });
});
