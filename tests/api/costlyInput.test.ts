import { createRecord, identifier, sql } from 'makhbar/api';
import { expect, test } from 'vitest';
import { teamEntity } from '../../api/generated/entities/index.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const { app, as, system } = await startProduct();
const admin = as('superadmin');
const text = teamEntity.fields.find(({ kind }) => kind === 'richText').name;
const team = { laboratory_id: DEMO.laboratory.own, name_fr: 'Limites' };
const nested = (depth) => `${'<b>'.repeat(depth)}a${'</b>'.repeat(depth)}`;

// Unchecked, most of these keep the process busy for minutes.
test.each([
  ['markup far past its length', '/teams', { [text]: '<b>'.repeat(690_000) }, text, /100.?000/],
  ['markup nested within its length', '/teams', { [text]: '<b>'.repeat(33_000) }, text, /niveaux/],
  [
    'keywords past their length',
    '/teams',
    { keywords: Array.from({ length: 250_000 }, (_, at) => at).join('|') },
    'keywords',
    /2.?000/,
  ],
  [
    'a pile of accents',
    '/teams',
    { [text]: `a${'\u0301\u0316'.repeat(45_000)}` },
    text,
    /caractère invalide/,
  ],
  [
    'too many rows',
    '/achievements',
    { owners: Array(20_000).fill({}) },
    'owners',
    /Pas plus de 100/,
  ],
  [
    'a huge list on a hand-written route',
    '/achievements/review',
    { achievements: Array(600_000).fill({}) },
    'body',
    /200.?000/,
  ],
  [
    'a pile of accents from a visitor',
    '/auth/registration/code',
    { email: `a${'\u0301\u0316'.repeat(400_000)}@example.org` },
    'email',
    /caractère invalide/,
  ],
])('%s is refused before the costly work', async (_, path, body, field, message) => {
  const reply = await admin.post(path, body);
  expect(reply.status).toBe(400);
  expect(reply.body.errors[field]).toMatch(message);
});

test('endless nesting is refused, with or without a key', async () => {
  const body = `{"name_fr":${'['.repeat(100_000)}${']'.repeat(100_000)}}`;
  for (const key of [{}, { 'idempotency-key': 'deep' }]) {
    const client = as('superadmin', { 'content-type': 'application/json', ...key });
    expect((await client.post('/teams', body)).body.errors).toHaveProperty('name_fr');
  }
});

test('a long text of shallow markup is taken, without its foreign images', async () => {
  const paragraphs = '<p>a<br />b</p>'.repeat(300);
  const given = `${'<img src="https://example.org/a.png">'.repeat(300)}${paragraphs}<p><img>c</p>`;
  const saved = await ok(admin.post('/teams', { ...team, [text]: given }));
  expect(saved[text]).toBe(`${paragraphs}<p>c</p>`);
});

test('a record stored with deeper markup can still be edited', async () => {
  const { id } = await createRecord(system, teamEntity, { ...team, name_fr: 'Ancienne' });
  await app.db.rows(sql`update team set ${identifier(text)} = ${nested(150)} where id = ${id}`);
  expect(await ok(admin.put(`/teams/${id}`, { name_fr: 'Renommée' }))).toMatchObject({
    [text]: nested(150),
  });
});
