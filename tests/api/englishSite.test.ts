import { createRecord, renderPdf, sql } from 'makhbar/api';
import { fill, setSite } from 'makhbar/model';
import { afterAll, expect, test } from 'vitest';
import { install } from '../../api/core/install.ts';
import { displayOf } from '../../api/core/records/expressions.ts';
import { notify } from '../../api/features/messages/notify.ts';
import { userEntity } from '../../api/generated/entities/index.ts';
import { blueprint } from '../../api/generated/index.ts';
import { letters } from '../../api/platform/accounts/letters.ts';
import { compose } from '../../api/platform/mail/compose.ts';
import { ok, startProduct } from '../support/product.ts';

const site = {
  name: { fr: 'Orchard', ar: 'Orchard', en: 'Orchard' },
  colour: '#7a2e8c',
  languages: ['en'],
  timeZone: 'America/New_York',
  currency: 'USD',
};
const { app, as, system } = await startProduct({ blueprint: { ...blueprint, site } });
afterAll(() => setSite(blueprint.site));
const root = as('superadmin', { 'accept-language': 'fr, ar' });

test('messages are in English, whatever is asked for', async () => {
  const { body } = await root.post('/roles', { code: 'picker' });
  expect(body.errors).toEqual({ name_fr: 'This field is required.' });
});

test('the OpenAPI names the site, its currency and its languages', async () => {
  const { info } = await ok(as().get('/openapi.json'));
  expect(info.title).toBe('Orchard');
  expect(info.description).toMatch(/^Sign in .* in USD\. .*`Accept-Language`: en\./);
});

test('the database keeps the site’s time', async () => {
  expect(await app.db.row(sql`show time zone`)).toEqual({ TimeZone: 'America/New_York' });
});

test('privileges and newly installed roles are named in English', async () => {
  await app.db.rows(sql`delete from catalogue_entry where entity = 'role' and key = 'leader'`);
  await app.db.rows(sql`delete from role where code = 'leader'`);
  await install(app.db, app.registry);
  const [role] = await ok(root.list('roles', { filter: { code: 'leader' } }));
  expect(role.display.fr).toBe('Leader of a project, mixed team or event');
  const [privilege] = await ok(root.list('privileges', { filter: { name: 'roles.delete' } }));
  expect(privilege).toMatchObject({ subject_fr: 'Roles', label_fr: 'Delete' });
});

test('so are the default chapters and questions', async () => {
  await app.db.rows(sql`truncate budget_chapter cascade`);
  const chapters = await ok(root.post('/budget-chapters/open-year', { year: 2090 }));
  expect(chapters.map(({ name_fr }) => name_fr)).toContain('Supplies');
  const { id } = await ok(
    root.post('/questionnaires', { name_fr: 'Trial', type: 1, agency_id: 0 }),
  );
  await ok(root.post(`/questionnaires/${id}/default-questions`));
  const [question] = await ok(root.list('questions', { filter: { questionnaire_id: id } }));
  expect([question.text_fr, question.choices[1].label_fr]).toEqual(['Scientific quality', 'Good']);
});

test('a record that is named after a choice is named in English', () => {
  const named = displayOf(app.registry, { ...userEntity, display: ['language'] }, 'fr');
  expect(named).toContain("'Arabic'");
});

test('accounts speak English, those made before as well', async () => {
  const values = { username: 'picker1', name: 'Pat', email: 'pat@example.org', type: 1 };
  expect((await createRecord(system, userEntity, values)).language).toBe('en');
  expect((await ok(root.get('/me'))).language).toBe('en');
});

test('a notification and its mail are in English, signed by the site', async () => {
  const { id } = await ok(root.get('/me'));
  await notify(system, { userIds: [id], title: fill(letters.invitation.subject), mail: true });
  const title = 'Your Orchard account is ready';
  const message = await app.db.row(sql`select title_fr from message order by id desc limit 1`);
  const mail = await app.db.row(sql`select * from mail order by id desc limit 1`);
  expect([message.title_fr, mail.subject, mail.language]).toEqual([title, title, 'en']);
  expect(compose(mail, 'https://example.org').text).toBe(`${title}\n\n-- \nOrchard`);
});

test('a pair is one column of an export or an import', async () => {
  const { body } = await root.get('/departments/export?format=csv');
  expect(body).toMatch(/^[^\n]*,Name,/);
  expect(body).not.toMatch(/French|Arabic/);
  const report = await ok(root.upload('/departments/import', 'new.csv', 'Name\nCider'));
  expect(report).toMatchObject({ created: 1, refused: 0 });
});

test('a document has a letterhead only when its feature gives one', async () => {
  const document = { language: 'en', title: 'Receipt', issuer: 'Harvest office', blocks: [] };
  const bare = await renderPdf(document);
  const headed = await renderPdf({ ...document, letterhead: site.name });
  setSite({ ...site, letterhead: site.name });
  const byDefault = await renderPdf(document).finally(() => setSite(site));
  expect(headed.equals(bare)).toBe(false);
  expect(byDefault.equals(headed)).toBe(true);
});
