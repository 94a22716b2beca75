import { describe, expect, test } from 'vitest';
import { SERVER_URL } from '../support/database.ts';
import { TYPE, demandMoves } from '../support/demands.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const product = await startProduct();
const { as } = product;
const { admitted, assign, campaign, draft, fillIn, grade } = demandMoves(product);
const [admin, agency, researcher] = [as('superadmin'), as('agency_st'), as('researcher')];
const codeOf = ({ status, body }) => `${status} ${body.code}`;
const establishment = (name_fr) => ok(admin.post('/establishments', { name_fr }));

describe('a decision on what has changed since it was shown is refused', () => {
  test('accepting a proposed change that was replaced', async () => {
    const { searcher_id: id } = await ok(researcher.get('/me'));
    const seen = await ok(researcher.put(`/searchers/${id}/change`, { placebirth: 'Akbou' }));
    const newer = await ok(
      researcher.put(`/searchers/${id}/change`, { placebirth: 'Akbou', lastname_fr: 'Autre' }),
    );
    const accept = ({ version }) => admin.post(`/searcher-changes/${seen.id}/accept`, { version });
    expect(codeOf(await accept(seen))).toBe('409 stale_version');
    expect((await ok(admin.get(`/searchers/${id}`))).lastname_fr).not.toBe('Autre');
    await ok(accept(newer));
  });

  test('classing a proposed journal that was retitled', async () => {
    const edition = await ok(
      admin.post('/journal-editions', { name_fr: 'Essai', start_date: '2001-01-01' }),
    );
    const seen = await ok(researcher.post('/journals', { title: 'Revue A', issn: '0378-5955' }));
    const newer = await ok(researcher.put(`/journals/${seen.id}`, { title: 'Revue B' }));
    const classify = ({ version }, rank) =>
      agency.post(`/journals/${seen.id}/classify`, {
        edition_id: edition.id,
        class: rank,
        version,
      });
    expect(codeOf(await classify(seen, 1))).toBe('409 stale_version');
    const first = await ok(classify(newer, 1));
    const listed = await ok(agency.get(`/journals/${seen.id}`));
    expect(listed.status).toBe(1);
    expect(await ok(classify(listed, 2))).toMatchObject({ id: first.id, class: 2 });
  });

  test('closing a review that has gained an opinion, or sending marks that changed', async () => {
    const demand = await admitted(await campaign(TYPE.other));
    const [first, second] = [
      await ok(assign(demand, DEMO.searcher.expert1)),
      await ok(assign(demand, DEMO.searcher.expert2)),
    ];
    const seen = await ok(agency.get(`/demands/${demand.id}`));
    await grade('expert1', first);
    const closing = agency.post(`/demands/${demand.id}/close_review`, { version: seen.version });
    expect(codeOf(await closing)).toBe('409 stale_version');

    const [expert, path] = [as('expert2'), `/evaluations/${second.id}`];
    await fillIn('expert2', second);
    const { version, grading } = await ok(expert.get(path));
    const [question] = Object.keys(grading.answers).filter((key) => grading.answers[key].choices);
    await ok(
      expert.put(`${path}/sheet`, { ...grading, answers: { [question]: { choices: [1] } } }),
    );
    expect(codeOf(await expert.post(`${path}/finish`, { version }))).toBe('409 stale_version');
  });

  test('merging a researcher who was edited', async () => {
    const twin = () => ok(admin.post('/searchers', { lastname_fr: 'Sosie', firstname_fr: 'Ali' }));
    const [kept, duplicate] = [await twin(), await twin()];
    await ok(admin.put(`/searchers/${duplicate.id}`, { placebirth: 'Oran' }));
    const merging = admin.post(`/searchers/${kept.id}/merge`, {
      duplicate_id: duplicate.id,
      version: kept.version,
      duplicate_version: duplicate.version,
    });
    expect(codeOf(await merging)).toBe('409 stale_version');
  });

  test('deleting an edited record, on either API', async () => {
    const seen = await ok(admin.post('/searchers', { lastname_fr: 'Vu', firstname_fr: 'Ali' }));
    const newer = await ok(admin.put(`/searchers/${seen.id}`, { placebirth: 'Jijel' }));
    for (const path of [`/searchers/${seen.id}`, `/api/classic/searcher/${seen.id}`])
      expect(codeOf(await admin.delete(`${path}?version=${seen.version}`))).toBe(
        '409 stale_version',
      );
    await ok(admin.delete(`/searchers/${seen.id}?version=${newer.version}`));
  });
});

describe.runIf(SERVER_URL)('simultaneous edits', () => {
  const EDITORS = [0, 1, 2, 3, 4, 5];

  test('from one version: one is saved, and the others are told', async () => {
    const { id, version } = await establishment('Disputé');
    const replies = await Promise.all(
      EDITORS.map((at) => admin.put(`/establishments/${id}`, { acronym: `E${at}`, version })),
    );
    const [saved, ...others] = replies.toSorted((a, b) => a.status - b.status);
    expect(others.map(codeOf)).toEqual(Array(5).fill('409 stale_version'));
    expect(await ok(admin.get(`/establishments/${id}`))).toMatchObject({
      acronym: saved.body.acronym,
      version: version + 1,
    });
    expect(await ok(admin.get(`/establishments/${id}/history`))).toHaveLength(2);
  });

  test('of different fields, with no version: all are kept', async () => {
    const { id, version } = await establishment('Partagé');
    const edits = [{ acronym: 'PA' }, { address: 'Rue 1' }, { name_ar: 'مشترك' }, { wilaya_id: 6 }];
    await Promise.all(edits.map((edit) => ok(admin.put(`/establishments/${id}`, edit))));
    expect(await ok(admin.get(`/establishments/${id}`))).toMatchObject(
      Object.assign({ version: version + edits.length }, ...edits),
    );
  });

  test('of one list, each read again when refused: every item is kept', async () => {
    const ids = (await Promise.all(EDITORS.map((at) => establishment(`Site ${at}`)))).map(
      ({ id }) => id,
    );
    const { id } = await ok(admin.post('/searchers', { lastname_fr: 'Bis', firstname_fr: 'Ali' }));
    async function add(item) {
      const { establishments, version } = await ok(admin.get(`/searchers/${id}`));
      const body = { establishments: [...establishments, item], version };
      const reply = await admin.put(`/searchers/${id}`, body);
      return reply.body.code === 'stale_version' ? add(item) : ok(reply);
    }
    await Promise.all(ids.map(add));
    const { establishments } = await ok(admin.get(`/searchers/${id}`));
    expect(establishments.toSorted()).toEqual(ids.toSorted());
  });

  test('an edit and a deletion from one version: only one is done', async () => {
    const { id, version } = await establishment('Éphémère');
    const replies = await Promise.all([
      admin.put(`/establishments/${id}`, { acronym: 'EP', version }),
      admin.delete(`/establishments/${id}?version=${version}`),
    ]);
    expect([
      [200, 409],
      [404, 200],
    ]).toContainEqual(replies.map(({ status }) => status));
  });
});

test('editing a part of one’s dossier leaves the demand’s version good', async () => {
  const director = as('director');
  const { id, version } = await draft(await campaign(TYPE.laboratory));
  await ok(director.post('/proposed-teams', { demand_id: id }));
  expect(await ok(director.put(`/demands/${id}`, { version, title_fr: 'Autre' }))).toMatchObject({
    version: version + 1,
  });
});
