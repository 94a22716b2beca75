// A reader who chose English on a site whose stored names are French and Arabic.
import { findRecords, sql } from 'makhbar/api';
import { LANGUAGES, addDays, findField, pairValue, today } from 'makhbar/model';
import { expect, test } from 'vitest';
import { install } from '../../api/core/install.ts';
import { headingOf, importedFields } from '../../api/core/transfer/columns.ts';
import { findHeader } from '../../api/core/transfer/header.ts';
import { receiptOf } from '../../api/features/demands/receipt.ts';
import { TYPE, demandMoves } from '../support/demands.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const RENAMED = 'MC classe A';
const product = await startProduct();
const { app, as, system } = product;
const { campaign, filed, step } = demandMoves(product);
const inEnglish = (username) => as(username, { 'accept-language': 'en' });
const root = inEnglish('superadmin');
const first = async (client, resource, filter) => (await ok(client.list(resource, { filter })))[0];

test('a catalogue’s row has an English name until it is renamed', async () => {
  const { id, display } = await first(root, 'grades', { code: 'MCA' });
  expect(display).toMatchObject({ fr: 'Maître de conférences A', en: 'Senior lecturer A' });
  const renamed = await ok(root.put(`/grades/${id}`, { name_fr: RENAMED }));
  expect(renamed.display.en).toBe(RENAMED);
  expect(await first(root, 'grades', { id, q: 'senior' })).toBeUndefined();
  const { role_names } = await ok(inEnglish('agency_st').get('/me'));
  expect(role_names.map(({ en }) => en)).toEqual(['Agency']);
});

test('it is shown, sorted and found by that English, as a privilege is', async () => {
  const found = async (resource, q) =>
    (await ok(root.get(`/search/choices?resource=${resource}&q=${q}`))).map(
      ({ display }) => display.en,
    );
  expect(await found('grades', 'assistant lecturer')).toEqual([
    'Assistant lecturer A',
    'Assistant lecturer B',
    'University-hospital assistant lecturer',
  ]);
  expect(await found('diplomas', 'engineerign')).toEqual(['State engineering degree']);
  expect(await found('privileges', 'grades delete')).toContain('Grades Delete');
  const diplomas = await ok(root.list('diplomas', { sort: ['name', 'ASC'] }));
  const names = diplomas.map((row) => pairValue(app.registry.entity('diploma'), 'name', row).en);
  expect(names).toEqual(
    diplomas.map(({ display }) => display.en).sort(new Intl.Collator('en').compare),
  );
});

test('every row that an installation starts with has English, even where an earlier release left none', async () => {
  await app.db.rows(sql`update privilege set subject_en = null, label_en = null`);
  await install(app.db, app.registry);
  const shipped = app.registry.entities.filter(({ name }) =>
    ['privilege', 'grade', 'diploma', 'role', 'grid'].includes(name),
  );
  for (const entity of shipped) {
    const rows = await findRecords(system, entity, {});
    const pairs = new Set(entity.fields.flatMap(({ pair }) => pair ?? []));
    const lacking = rows.filter((row) =>
      [...pairs].some((pair) => !pairValue(entity, pair, row).en),
    );
    expect(lacking.map(({ display }) => display.fr).filter((name) => name !== RENAMED)).toEqual([]);
  }
});

test('so have the default chapters, year after year, and the default questions', async () => {
  for (const year of [2090, 2091]) await ok(root.post('/budget-chapters/open-year', { year }));
  const { display } = await first(root, 'budget-chapters', { year: 2091, q: 'supplies' });
  expect(display).toMatchObject({ fr: '1.2 · Fournitures · 2091', en: '1.2 · Supplies · 2091' });
  const values = { name_fr: 'Essai', type: TYPE.project, agency_id: DEMO.agency.st };
  const { id } = await ok(root.post('/questionnaires', values));
  await ok(root.post(`/questionnaires/${id}/default-questions`));
  const question = await first(root, 'questions', { questionnaire_id: id });
  expect(question.display.en).toBe('Scientific quality');
  const choices = findField(app.registry.entity('question'), 'choices');
  expect(question.choices.map((row) => pairValue(choices, 'label', row).en)).toEqual([
    'Excellent',
    'Good',
    'Fair',
    'Poor',
  ]);
});

test('a copy of the default grid is named in the language of whoever made it', async () => {
  const { id } = await first(root, 'grids', { q: 'default' });
  expect((await ok(root.post(`/grids/${id}/copy`))).name_fr).toBe('Default grid (copy)');
});

test('the trash names in English what it holds', async () => {
  const { id } = await first(root, 'diplomas', { code: 'LIC' });
  await app.db.rows(sql`update searcher set diploma_id = null where diploma_id = ${id}`);
  await ok(root.delete(`/diplomas/${id}`));
  expect(await first(root, 'trash-items', { q: 'bachelor' })).toMatchObject({
    kind_fr: 'Diplôme',
    kind_en: 'Diploma',
  });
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
  expect(message.display).toMatchObject({ fr: `Demande ${demand.number} déposée`, en: title });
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
