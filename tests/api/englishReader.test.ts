// A reader who chose English on a site whose stored names are French and Arabic.
import { sql } from 'makhbar/api';
import { LANGUAGES, addDays, today } from 'makhbar/model';
import { expect, test } from 'vitest';
import { headingOf, importedFields } from '../../api/core/transfer/columns.ts';
import { findHeader } from '../../api/core/transfer/header.ts';
import { receiptOf } from '../../api/features/demands/receipt.ts';
import { TYPE, demandMoves } from '../support/demands.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const product = await startProduct();
const { app, as, system } = product;
const { campaign, filed, step } = demandMoves(product);
const inEnglish = (username) => as(username, { 'accept-language': 'en' });
const root = inEnglish('superadmin');
const first = async (client, resource, filter) => (await ok(client.list(resource, { filter })))[0];

test('a catalogue’s row has an English name until it is renamed', async () => {
  const { id, display } = await first(root, 'grades', { code: 'MCA' });
  expect(display).toMatchObject({ fr: 'Maître de conférences A', en: 'Senior lecturer A' });
  const renamed = await ok(root.put(`/grades/${id}`, { name_fr: 'MC classe A' }));
  expect(renamed.display.en).toBe('MC classe A');
  const { role_names } = await ok(inEnglish('agency_st').get('/me'));
  expect(role_names.map(({ en }) => en)).toEqual(['Agency']);
});

test('a name that is all data has no English half', async () => {
  const { display } = await ok(root.get(`/searchers/${DEMO.searcher.researcher}`));
  expect(Object.keys(display)).toEqual(['fr', 'ar']);
});

test('an import knows a catalogue’s English, which an export writes', async () => {
  const file = 'Last name,First name,Gender,Institution,Grade\nWalker,Nadia,Female,#1,Professor';
  expect(await ok(root.upload('/searchers/import', 'a.csv', file))).toMatchObject({ created: 1 });
  const filter = JSON.stringify({ lastname_fr: 'Walker' });
  const { body } = await root.get(`/searchers/export?format=csv&filter=${filter}`);
  expect(body).toContain(',Professor,');
});

test.each(LANGUAGES)('each heading in %s leads back to its own field', async (language) => {
  for (const entity of app.registry.entities) {
    const fields = importedFields(entity);
    if (fields.length === 0) continue;
    const cells = fields.map((field) => headingOf(entity, field, language));
    const { columns } = await findHeader(entity, { rows: () => [{ number: 1, cells }] });
    expect(columns.map(({ field }) => `${entity.name}.${field}`)).toEqual(
      fields.map(({ name }) => `${entity.name}.${name}`),
    );
  }
});

test('the privileges are named in English, for those who may read them', async () => {
  const labels = await ok(root.get('/privileges/labels'));
  expect(labels.find(({ name }) => name === 'demands.read').subject.en).toBe('Demands');
  expect((await as('researcher').get('/privileges/labels')).status).toBe(403);
});

test('an applicant gets their message, mail and receipt in English', async () => {
  await app.db.rows(sql`update "user" set language = 'en' where username = 'director'`);
  const demand = await filed(await campaign(TYPE.project), 'director');
  const title = `Demand ${demand.number} filed`;
  const message = await first(as('director'), 'messages', { q: title });
  expect(message.title_fr).toBe(title);
  expect(await app.db.row(sql`select language from mail where subject = ${title}`)).toEqual({
    language: 'en',
  });
  const { id } = await first(root, 'submissions', { demand_id: demand.id });
  const { bytes } = await as('director').get(`/submissions/${id}/receipt?language=en`);
  expect(bytes.toString('latin1')).toMatch(/\/Lang ?\(en/);
  const { blocks } = await receiptOf(system, id, 'en');
  expect(blocks[0].text).toContain('the ATRST received the dossier below');
});

test('a dossier that was frozen without English shows no change for that', async () => {
  const demand = await filed(await campaign(TYPE.project), 'director');
  const stripped = await app.db.row(sql`
    update submission set content = regexp_replace(content::text, '"en": "[^"]*", ', '', 'g')::jsonb
    where demand_id = ${demand.id} returning content::text`);
  expect(stripped.content).not.toContain('"en"');
  const asked = { supplements_request: 'A quote.', supplements_due_on: addDays(today(), 5) };
  await ok(step('agency_st', demand, 'request_supplements', asked));
  await ok(step('director', demand, 'resubmit'));
  expect(await ok(root.get(`/demands/${demand.id}/changes`))).toEqual([]);
});
