import { insertRows } from 'makhbar/api';
import { expect, test } from 'vitest';
import { TYPE } from '../../api/features/campaigns/kinds.ts';
import { achievementEntity } from '../../api/generated/entities/index.ts';
import { demandMoves } from '../support/demands.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';
import { addArticle } from '../support/registry.ts';

const product = await startProduct();
const { as, system } = product;
const admin = as('superadmin');
const search = (username, text) => ok(as(username).get(`/search?q=${encodeURIComponent(text)}`));
const namesIn = (group) => group.hits.map(({ display }) => display.fr);
const waiting = async (username) =>
  Object.fromEntries(
    (await ok(as(username).get('/me/tasks'))).map(({ resource, total }) => [resource, total]),
  );

test('a search ranks whole names, then words, their starts, their insides and other fields', async () => {
  const titles = ['Autre chose', 'Tournesol', 'Solaire', 'Étude du sol', 'Sol'];
  for (const title_fr of titles)
    await ok(
      admin.post('/projects', { title_fr, agency_id: 2, keywords: 'sol', laboratory_id: 1 }),
    );
  await ok(admin.post('/equipment', { name_fr: 'Console', laboratory_id: 1 }));
  const groups = await search('researcher', 'SOL');
  expect(namesIn(groups[0])).toEqual(titles.toReversed());
  expect(groups[0].hits[0].context[0].fr).toBe('Laboratoire des systèmes intelligents');
  expect(groups.map(({ resource }) => resource)).toContain('equipment');
});

test('a search ignores accents and Arabic marks, and takes % as text', async () => {
  expect(namesIn((await search('researcher', 'ait said'))[0])).toEqual(['Aït Saïd Yasmine']);
  expect(namesIn((await search('researcher', 'أَحْمَد'))[0])).toEqual(['Zerrouki Ahmed']);
  expect(await search('researcher', '%%')).toEqual([]);
});

test('a search stays within the user’s rights', async () => {
  const resources = async (username) =>
    (await search(username, 'tounsi')).map(({ resource }) => resource);
  expect(await resources('superadmin')).toContain('users');
  expect(await resources('researcher')).toEqual([]);
  expect((await as().get('/search?q=sol')).status).toBe(401);
});

test('a task appears for those who can take its step, and leaves once it is taken', async () => {
  const change = await ok(
    as('researcher').put(`/searchers/${DEMO.searcher.researcher}/change`, { keywords: 'eau' }),
  );
  const work = await addArticle(system, 'À valider', DEMO.searcher.researcher);
  expect(await waiting('establishment')).toEqual({ achievements: 1, 'searcher-changes': 1 });
  expect(await waiting('agency_ssv')).toEqual({ 'searcher-changes': 1 });
  expect(await waiting('researcher')).toEqual({});
  for (const { resource, filter } of await ok(as('establishment').get('/me/tasks')))
    expect(await ok(as('establishment').list(resource, { filter }))).toHaveLength(1);
  await ok(admin.post(`/searcher-changes/${change.id}/accept`));
  await ok(admin.post(`/achievements/${work.id}/refuse`, { refusal_reason: 'Sans preuve' }));
  expect(await waiting('establishment')).toEqual({});
});

test('someone else’s draft is no task of the super-administrator', async () => {
  const { campaign, draft } = demandMoves(product);
  await draft(await campaign(TYPE.other), 'researcher');
  expect(await waiting('researcher')).toEqual({ demands: 1 });
  expect(await waiting('superadmin')).not.toHaveProperty('demands');
});

test('a long queue is counted up to 500, and says that there is more', async () => {
  const works = Array.from({ length: 501 }, (_, at) => ({
    title: `Travail ${at}`,
    type: 101,
    year: 2025,
  }));
  await insertRows(system.db, achievementEntity, works);
  expect(await ok(admin.get('/me/tasks'))).toContainEqual(
    expect.objectContaining({ resource: 'achievements', total: 500, more: true }),
  );
});

test('responsibilities follow mandates, headships and projects', async () => {
  await ok(
    admin.post('/projects', {
      title_fr: 'Mon projet',
      agency_id: 2,
      leader_id: DEMO.searcher.teamhead,
    }),
  );
  const of = async (username) =>
    (await ok(as(username).get('/me/responsibilities'))).map(({ resource }) => resource);
  expect(await of('director')).toEqual(['laboratories']);
  expect(await of('teamhead')).toEqual(['teams', 'projects']);
  expect(await of('agency_st')).toEqual([]);
});
