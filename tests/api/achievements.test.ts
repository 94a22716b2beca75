import { takeTransition } from 'makhbar/api';
import { describe, expect, test } from 'vitest';
import { findDuplicates } from '../../api/features/achievements/duplicates.ts';
import { achievementEntity } from '../../api/generated/entities/index.ts';
import { achievementTypesCatalogue } from '../../model/generated/catalogues/achievement_types.ts';
import { evaluationGridCatalogue } from '../../model/generated/catalogues/evaluation_grid.ts';
import { achievementModel } from '../../model/generated/entities/achievement.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const { as, system } = await startProduct();
const { researcher, teamhead, director, outsider, expert1 } = DEMO.searcher;
const [author, officer] = [as('researcher'), as('agency_st')];
const both = [{ searcher_id: researcher }, { searcher_id: teamhead }];

let serial = 0;
const article = (more = {}) => ({
  type: 103,
  title: `Analyse morphologique du kabyle, partie ${++serial}`,
  year: 2023,
  ...more,
});
const add = (more = {}) => ok(author.post('/achievements', article(more)));
const validated = async (more = {}) =>
  ok(officer.post(`/achievements/${(await add(more)).id}/validate`));
const errorsOf = async (more) =>
  Object.keys((await author.post('/achievements', article(more))).body.errors);
const titlesFor = async (username) =>
  (await ok(as(username).list('messages'))).map((message) => message.title_fr);

describe('the catalogue', () => {
  test('holds the 99 type codes, each priced by the default grid', async () => {
    const sizes = {
      1: 9,
      2: 2,
      3: 3,
      8: 1,
      9: 7,
      10: 9,
      11: 7,
      12: 2,
      13: 9,
      14: 11,
      15: 5,
      16: 8,
      17: 6,
      18: 4,
      19: 4,
      20: 3,
      21: 4,
      22: 3,
      23: 2,
    };
    const codes = Object.entries(sizes).flatMap(([family, size]) =>
      Array.from({ length: size }, (_, at) => Number(family) * 100 + at + 1),
    );
    expect(achievementTypesCatalogue.map(({ code }) => code)).toEqual(codes);
    const [grid] = await ok(author.list('grids'));
    expect(grid.points.filter(({ points }) => points > 0).map(({ type }) => type)).toEqual(codes);
  });

  test('names only fields that exist, and families of the type’s own section', () => {
    const names = achievementModel.fields.filter((field) => field.when).map(({ name }) => name);
    for (const { fields, columns, section, family } of achievementTypesCatalogue) {
      expect(names).toEqual(expect.arrayContaining(fields));
      expect(fields).toEqual(expect.arrayContaining(columns));
      expect(
        evaluationGridCatalogue
          .find(({ code }) => code === section)
          .families.map(({ code }) => code),
      ).toContain(family);
    }
  });
});

describe('entering a work', () => {
  test('makes the researcher its author, and leaves it to be validated', async () => {
    expect(await add({ status: 1 })).toMatchObject({
      status: 0,
      valid: 0,
      owners: [{ searcher_id: researcher, order: 1, nbr_aff: 1 }],
    });
  });

  test('keeps only the fields of its type', async () => {
    const { id } = await add({ revue_name: 'Annales', nbr_hours: 12 });
    expect(await ok(author.get(`/achievements/${id}`))).toMatchObject({
      revue_name: 'Annales',
      nbr_hours: null,
    });
    expect(
      await ok(author.put(`/achievements/${id}`, { type: 1803, nbr_hours: 12 })),
    ).toMatchObject({ revue_name: null, nbr_hours: 12 });
  });

  test('takes the year from the date, and refuses a year that contradicts date or period', async () => {
    expect((await add({ year: undefined, activity_date: '2021-03-04' })).year).toBe(2021);
    expect(await errorsOf({ activity_date: '2021-03-04' })).toEqual(['activity_date']);
    expect(await errorsOf({ year: 2099 })).toEqual(['year']);
    expect(await errorsOf({ year: undefined })).toEqual(['year']);
    expect(await errorsOf({ type: 1701, period_from: '2024-01-01' })).toEqual(['year']);
  });

  test('orders the authors by rank, and refuses a byline that cannot be', async () => {
    const { owners } = await add({
      owners: [
        { searcher_id: teamhead, order: 3 },
        { searcher_id: researcher, order: 1 },
        { searcher_id: director },
      ],
    });
    expect(owners.map((owner) => owner.searcher_id)).toEqual([researcher, director, teamhead]);
    expect(await errorsOf({ owners: [both[0], both[0]] })).toEqual(['owners.1.searcher_id']);
    expect(await errorsOf({ owners: both.map((owner) => ({ ...owner, order: 1 })) })).toEqual([
      'owners.1.order',
    ]);
    expect(await errorsOf({ owners: both, authors_nbr_t: 1 })).toEqual(['authors_nbr_t']);
    expect(await errorsOf({ owners: [both[0], { searcher_id: 99999 }] })).toEqual([
      'owners.1.searcher_id',
    ]);
  });

  test('is refused for other people alone, and to another laboratory’s director', async () => {
    expect(
      (await author.post('/achievements', article({ owners: [{ searcher_id: teamhead }] }))).status,
    ).toBe(403);
    expect(
      (await as('director').post('/achievements', article({ owners: [{ searcher_id: outsider }] })))
        .status,
    ).toBe(403);
    await ok(as('director').post('/achievements', article({ owners: both })));
  });
});

describe('validation', () => {
  test('shows a work to strangers only once validated, and never its evidence', async () => {
    const file = await ok(author.upload('/files', 'preuve.pdf', '%PDF-1.4\n%%EOF'));
    const { id } = await add({ owners: both, evidence: [file] });
    const listed = async (username, searcher_id) =>
      (await ok(as(username).list('achievements', { filter: { searcher_id, id } }))).length;
    expect([await listed('teamhead', teamhead), await listed('expert1', teamhead)]).toEqual([1, 0]);
    expect((await as('expert1').get(`/achievements/${id}/authors`)).status).toBe(404);
    await ok(officer.post(`/achievements/${id}/validate`));
    expect([
      await listed('expert1', researcher),
      await listed('expert1', teamhead),
      await listed('expert1', director),
    ]).toEqual([1, 1, 0]);
    expect(await ok(as('expert1').get(`/achievements/${id}`))).not.toHaveProperty('evidence');
    expect((await as('expert1').get(`/files/${file.id}`)).status).toBe(404);
    expect((await officer.get(`/files/${file.id}`)).status).toBe(200);
  });

  test('belongs to the authors’ agency and establishment', async () => {
    const { id } = await add();
    for (const username of ['researcher', 'director', 'agency_ssv'])
      expect((await as(username).post(`/achievements/${id}/validate`)).status).toBe(403);
    expect(await ok(as('establishment').post(`/achievements/${id}/validate`))).toMatchObject({
      status: 1,
      valid: 1,
    });
  });

  test('is not for an officer who signed the work', async () => {
    const user = { ...system.user, superAdmin: true, self: { searcher: researcher } };
    const step = takeTransition(
      { ...system, system: false, user },
      achievementEntity,
      (await add()).id,
      'validate',
    );
    await expect(step).rejects.toMatchObject({ code: 'own_work' });
  });

  test('starts again after an edit, but not after saving the same values', async () => {
    const work = await validated({ owners: both });
    const echoed = await ok(
      author.put(`/achievements/${work.id}`, await ok(author.get(`/achievements/${work.id}`))),
    );
    expect(echoed.status).toBe(1);
    expect((await ok(as('teamhead').put(`/achievements/${work.id}`, { year: 2022 }))).status).toBe(
      0,
    );
    expect(await titlesFor('researcher')).toContain(
      `Livrable modifié, à valider de nouveau : ${work.title}`,
    );
  });

  test('needs a reason to refuse, tells the authors, and takes a corrected work back', async () => {
    const { id, title } = await add({ owners: both });
    expect((await officer.post(`/achievements/${id}/refuse`)).status).toBe(400);
    await ok(officer.post(`/achievements/${id}/refuse`, { refusal_reason: 'Justificatif absent' }));
    expect(await titlesFor('teamhead')).toContain(`Livrable refusé : ${title}`);
    expect(
      await ok(author.put(`/achievements/${id}`, { url: 'https://example.org/a' })),
    ).toMatchObject({ status: 0, refusal_reason: null });
  });

  test('in bulk, decides what it can and says why not the rest', async () => {
    const [fresh, edited, done] = [await add(), await add(), await validated()];
    await ok(author.put(`/achievements/${edited.id}`, { year: 2020 }));
    const achievements = [fresh, edited, done].map(({ id, version }) => ({ id, version }));
    expect(
      (await officer.post('/achievements/review', { achievements, decision: 'refuse' })).status,
    ).toBe(400);
    const outcome = await ok(
      officer.post('/achievements/review', { achievements, decision: 'validate' }),
    );
    expect(outcome).toMatchObject({
      done: [fresh.id],
      errors: [
        { id: edited.id, code: 'stale_version' },
        { id: done.id, code: 'wrong_state' },
      ],
    });
  });
});

describe('a shared work', () => {
  test('cannot be deleted by one author, who can leave it without changing the others’ shares', async () => {
    const { id } = await validated({ owners: both });
    expect((await as('teamhead').delete(`/achievements/${id}`)).body.code).toBe('shared_work');
    await ok(as('teamhead').delete(`/achievements/${id}/authors/me`));
    expect(await ok(author.get(`/achievements/${id}/authors`))).toMatchObject([
      { searcher_id: researcher, share: 0.5 },
    ]);
    expect((await author.delete(`/achievements/${id}/authors/me`)).body.code).toBe('last_author');
  });

  test('can be joined only by someone its byline names, at their rank', async () => {
    const { id } = await validated({ authors: 'Aït Saïd, Y.; Smith, J.; ZERROUKI, A.' });
    expect((await as('expert2').post(`/achievements/${id}/authors/me`)).body.code).toBe(
      'not_in_byline',
    );
    await ok(as('expert1').post(`/achievements/${id}/authors/me`));
    expect(await ok(author.get(`/achievements/${id}`))).toMatchObject({
      status: 1,
      authors_nbr_t: 3,
      owners: [{ searcher_id: researcher }, { searcher_id: expert1, order: 3 }],
    });
  });
});

describe('likely duplicates', () => {
  const idsOf = async (citation) =>
    (await findDuplicates(system, [citation]))[0].map(({ id }) => id);

  test('are found across case, accents, punctuation and a year', async () => {
    const { id } = await add({ title: 'Qualité de l’eau à Béjaïa : dix ans de mesures' });
    const title = "QUALITE DE L'EAU A BEJAIA - dix ans de mesures.";
    expect(
      await ok(
        as('expert2').get(
          `/achievements/duplicates?${new URLSearchParams({ title, year: '2024' })}`,
        ),
      ),
    ).toMatchObject([{ id, reason: 'title', readable: false }]);
    expect(await idsOf({ title, year: 2019 })).toEqual([]);
  });

  test('are found by DOI when a subtitle is missing', async () => {
    const { id } = await add({
      title: 'Solar drying of dates: a field study',
      doi: 'https://doi.org/10.1000/ABC',
    });
    expect(await idsOf({ title: 'Solar drying of dates', doi: '10.1000/abc' })).toEqual([id]);
  });

  test('are not two titles under a placeholder DOI, nor one title under two DOIs', async () => {
    await add({ title: 'A study of wheat rust in the highlands', doi: '10.1177/ToBeAssigned' });
    expect(
      await idsOf({
        title: 'A study of the urban heat in Oran',
        year: 2023,
        doi: '10.1177/ToBeAssigned',
      }),
    ).toEqual([]);
    expect(
      await idsOf({
        title: 'A study of wheat rust in the highlands',
        year: 2023,
        doi: '10.1000/other',
      }),
    ).toEqual([]);
  });

  test('need a common author when the title is as plain as "Editorial"', async () => {
    const { id } = await add({ title: 'Editorial' });
    expect(await idsOf({ title: 'Editorial', year: 2023, searcher_ids: [outsider] })).toEqual([]);
    expect(await idsOf({ title: 'Editorial', year: 2023, searcher_ids: [researcher] })).toEqual([
      id,
    ]);
  });
});

test('lists filter by category and structure, and refuse a filter that is no number', async () => {
  const { id } = await validated({ type: 901 });
  const found = async (filter) =>
    (await ok(officer.list('achievements', { filter }))).map((row) => row.id);
  expect(await found({ category: 4, laboratory_id: DEMO.laboratory.own })).toEqual([id]);
  expect(await found({ category: 4, team_id: DEMO.team.sibling })).toEqual([]);
  expect((await officer.list('achievements', { filter: { searcher_id: 'x' } })).status).toBe(400);
});
