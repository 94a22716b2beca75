import { insertRows, sql } from 'makhbar/api';
import { expect, test } from 'vitest';
import { searcherEntity, userEntity } from '../../api/generated/entities/index.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';
import { addArticle } from '../support/registry.ts';

const { app, as, system } = await startProduct();
const admin = as('superadmin');
const add = async (values) => (await ok(admin.post('/searchers', values))).id;
const named = (lastname_fr, firstname_fr, more = {}) => add({ lastname_fr, firstname_fr, ...more });
const twinsOf = async (id) =>
  (await ok(admin.get(`/searchers/duplicates?searcher_id=${id}`))).pairs.map((pair) =>
    pair.searcher_id === id ? pair.duplicate_id : pair.searcher_id,
  );
const join = (searcher_id, start_date, more = {}) =>
  ok(admin.post('/memberships', { searcher_id, team_id: DEMO.team.sibling, start_date, ...more }));
const membershipsOf = (searcher_id) => ok(admin.list('memberships', { filter: { searcher_id } }));

test('duplicates are found across accents, swapped names and scripts, the likeliest first', async () => {
  const id = await named('Benaïssa', 'Mohamed', { birthday: '1980-01-02' });
  const arabic = await add({ lastname_ar: 'بن عيسى', firstname_ar: 'محمد' });
  const swapped = await named('Mohammed', 'BEN AISSA');
  const [bulk] = await insertRows(app.db, searcherEntity, [
    { lastname_fr: 'Benaissa', firstname_fr: 'Mohamed', birthday: '1980-01-02' },
  ]);
  await named('Benaïssa', 'Mohamed', { birthday: '1991-05-06' });
  await named('Benaïssa', 'Mahmoud');
  expect(await twinsOf(id)).toEqual([bulk, swapped, arabic]);
});

test('namesakes, and a renamed researcher, leave the list', async () => {
  const [id, namesake, renamed] = [
    await named('Toumi', 'Ali'),
    await named('Toumi', 'Ali'),
    await named('Toumi', 'Ali'),
  ];
  await ok(admin.post(`/searchers/${namesake}/namesakes`, { other_id: id }));
  await ok(admin.put(`/searchers/${renamed}`, { firstname_fr: 'Omar' }));
  expect(await twinsOf(id)).toEqual([]);
});

test('a merge keeps every link once, and its preview says the same and changes nothing', async () => {
  const id = await named('Kaci', 'Rym', {
    tel: '0550 11 11 11',
    keywords: 'eau',
    establishments: [1],
    placebirth: 'Oran',
  });
  const duplicate_id = await named('Kaci', 'Rim', {
    email: 'rim@example.org',
    tel: '0550 22 22 22',
    keywords: 'sol|eau',
    establishments: [1, 2],
    placebirth: 'Alger',
  });
  const shared = await addArticle(
    system,
    'Signé deux fois',
    id,
    DEMO.searcher.director,
    duplicate_id,
  );
  const alone = await addArticle(system, 'Signé une fois', duplicate_id);
  await join(id, '2021-01-01', { end_date: '2023-12-31' });
  await join(duplicate_id, '2022-01-01');
  await ok(admin.post('/projects', { title_fr: 'Eaux', agency_id: 2, leader_id: duplicate_id }));
  const [account] = await insertRows(app.db, userEntity, [
    { username: 'rimkaci', name: 'Rim', email: 'rim@example.org', searcher_id: duplicate_id },
  ]);
  const request = { duplicate_id, take: ['tel'] };

  const preview = await ok(as('agency_st').post(`/searchers/${id}/merge?dry_run=true`, request));
  expect(await membershipsOf(duplicate_id)).toHaveLength(1);
  const { record, links } = await ok(as('agency_st').post(`/searchers/${id}/merge`, request));

  expect(links).toEqual(preview.links);
  expect(links).toContainEqual(
    expect.objectContaining({ resource: 'achievements', moved: 1, joined: 1 }),
  );
  expect(record).toMatchObject({
    email: 'rim@example.org',
    tel: '0550 22 22 22',
    placebirth: 'Oran',
    keywords: 'eau|sol',
    establishments: [1, 2],
  });
  expect((await admin.get(`/searchers/${duplicate_id}`)).status).toBe(404);
  const ownersOf = async (work) =>
    (await ok(admin.get(`/achievements/${work.id}`))).owners.map((owner) => owner.searcher_id);
  expect(await ownersOf(shared)).toEqual([id, DEMO.searcher.director]);
  expect(await ownersOf(alone)).toEqual([id]);
  expect(await membershipsOf(id)).toMatchObject([{ start_date: '2021-01-01', end_date: null }]);
  expect(await ok(admin.list('projects', { filter: { leader_id: id } }))).toHaveLength(1);
  expect((await ok(admin.get(`/users/${account}`))).searcher_id).toBe(id);
  const logged = await app.db.rows(
    sql`select actor, changes from audit_entry where action = 'merge' and record_id = ${id}`,
  );
  expect(logged).toMatchObject([
    { actor: 'Farid Tounsi', changes: { duplicate: { from: { id: duplicate_id } } } },
  ]);
});

test('a second account survives a merge, unlinked', async () => {
  const duplicate_id = await named('Ait Said', 'Yasmine');
  const [account] = await insertRows(app.db, userEntity, [
    { username: 'yasmine2', name: 'Yasmine', email: 'y2@example.org', searcher_id: duplicate_id },
  ]);
  const { links } = await ok(
    admin.post(`/searchers/${DEMO.searcher.researcher}/merge`, { duplicate_id }),
  );
  expect(links).toMatchObject([{ resource: 'users', detached: 1 }]);
  expect((await ok(admin.get(`/users/${account}`))).searcher_id).toBeNull();
});

test('records that contradict each other stop the merge, which names them and loses nothing', async () => {
  const [id, duplicate_id] = [await named('Nouri', 'Adel'), await named('Nouri', 'Adel')];
  await join(id, '2021-01-01');
  await join(duplicate_id, '2022-01-01', { position: 1 });
  const work = await addArticle(system, 'Reste en place', duplicate_id);
  const { links } = await ok(admin.post(`/searchers/${id}/merge?dry_run=true`, { duplicate_id }));
  expect(links).toContainEqual(expect.objectContaining({ resource: 'memberships', blocked: 1 }));
  const refusal = await admin.post(`/searchers/${id}/merge`, { duplicate_id });
  expect(refusal).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('Membres') },
  });
  expect((await ok(admin.get(`/achievements/${work.id}`))).owners[0].searcher_id).toBe(
    duplicate_id,
  );
});

test('a record is not merged into itself, nor with one that is gone', async () => {
  expect((await admin.post('/searchers/1/merge', { duplicate_id: 1 })).status).toBe(400);
  expect((await admin.post('/searchers/1/merge', { duplicate_id: 99999 })).status).toBe(404);
});
