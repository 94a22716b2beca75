import { sql } from 'makhbar/api';
import { expect, test } from 'vitest';
import { demandMoves } from '../support/demands.ts';
import { orcidSummary, scholarReply, startOutside } from '../support/outside.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const outside = await startOutside();
const product = await startProduct({ env: outside.env });
const { app, as } = product;
const { messagesTo } = demandMoves(product);
const [researcher, me] = [as('researcher'), DEMO.searcher.researcher];
const [KNOWN, MINE, NAMESAKE] = [
  'Grammaire du chaoui',
  'Étiquetage du kabyle',
  'Chimie des dattes',
];

await app.db.rows(sql`update setting set outside_lookups = true`);
await app.db.rows(
  sql`update searcher set gs_id = 'abc', orcid = '0000-0002-1825-0097' where id = ${me}`,
);
await ok(researcher.post('/achievements', { type: 103, title: KNOWN, year: 2021 }));

async function lookUp(source, reply) {
  await app.db.rows(sql`delete from outside_profile`);
  outside.answer = () => reply;
  await ok(researcher.post(`/searchers/${me}/refresh/${source}`));
}
const inbox = async () =>
  Object.fromEntries((await ok(researcher.list('found-works'))).map((find) => [find.title, find]));
const states = async () =>
  Object.fromEntries(Object.values(await inbox()).map(({ title, status }) => [title, status]));

test('what a look-up lists and the registry lacks goes to its researcher alone', async () => {
  await lookUp('scholar', scholarReply([KNOWN.toUpperCase(), MINE, MINE, NAMESAKE]));
  expect(await states()).toEqual({ [MINE]: 'new', [NAMESAKE]: 'new' });
  const tasksOf = async (who) =>
    (await ok(who.get('/me/tasks'))).filter(({ resource }) => resource === 'found-works');
  expect(await tasksOf(researcher)).toMatchObject([
    { total: 2, steps: [{ en: 'Say whether they are yours' }] },
  ]);
  expect(await tasksOf(as('superadmin'))).toEqual([]);
  const { id } = (await inbox())[MINE];
  expect(await ok(as('director').list('found-works'))).toEqual([]);
  expect((await as('director').post(`/found-works/${id}/disown`)).status).toBe(404);
  expect((await as('director').post('/found-works/lookup', { ids: [id] })).status).toBe(404);
});

test('a find is one’s own once saved, or set aside, and neither is offered again', async () => {
  const finds = await inbox();
  await ok(researcher.post(`/found-works/${finds[NAMESAKE].id}/disown`));
  const { records } = await ok(researcher.post('/found-works/lookup', { ids: [finds[MINE].id] }));
  expect(records).toMatchObject([{ title: MINE, year: 2021, authors: [{ searcher_id: me }] }]);
  const save = () =>
    ok(researcher.post('/achievements/publications', { records: [{ ...records[0], type: 103 }] }));
  expect(await save()).toMatchObject([{ outcome: 'created' }]);
  await save();
  expect(await ok(researcher.list('achievements', { filter: { title: MINE } }))).toHaveLength(1);

  const told = await messagesTo('researcher');
  await lookUp('scholar', scholarReply([MINE, NAMESAKE]));
  const group = [MINE, `${NAMESAKE}.`].map((title) => ({ 'work-summary': [orcidSummary(title)] }));
  await lookUp('orcid', { body: { group } });
  expect(await states()).toEqual({ [MINE]: 'mine', [NAMESAKE]: 'not_mine' });
  expect(await messagesTo('researcher')).toEqual(told);
  await ok(researcher.post(`/found-works/${finds[NAMESAKE].id}/reconsider`));
  expect((await states())[NAMESAKE]).toBe('new');
});

test('a find that its researcher types in leaves the inbox', async () => {
  await ok(researcher.post('/achievements', { type: 103, title: NAMESAKE, year: 2021 }));
  expect((await states())[NAMESAKE]).toBe('mine');
});
