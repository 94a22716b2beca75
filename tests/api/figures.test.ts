import { insertRows, sql } from 'makhbar/api';
import { addDays, today } from 'makhbar/model';
import { describe, expect, test } from 'vitest';
import * as entities from '../../api/generated/entities/index.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const { app, as } = await startProduct();
const admin = as('superadmin');
const insert = (name, rows) => insertRows(app.db, entities[`${name}Entity`], rows);
const query = (filter) => new URLSearchParams({ filter: JSON.stringify(filter) });
const listed = async ({ resource, filter }, client = admin) =>
  (await ok(client.list(resource, { filter }))).length;
const work = (type, year, ...authors) => ({
  title: 'Travail',
  type,
  year,
  status: 1,
  owners: authors.map((searcher_id) => ({ searcher_id })),
});

describe('statistics of achievements', async () => {
  const [MAN, WOMAN] = [0, 1];
  const [senior, junior] = await app.db.rows(
    sql`select id, name_fr from grade order by id limit 2`,
  );
  const { own, other } = DEMO.establishment;
  const [seniorWoman, seniorMan, juniorWoman, ungradedWoman] = await insert(
    'searcher',
    [
      [WOMAN, senior.id, own],
      [MAN, senior.id, other],
      [WOMAN, junior.id, own],
      [WOMAN, null, other],
    ].map(([gender, grade_id, establishment]) => ({
      lastname_fr: 'Auteur',
      firstname_fr: 'Test',
      gender,
      grade_id,
      establishments: [establishment],
    })),
  );
  await insert('achievement', [
    work(103, 1960, seniorWoman),
    work(103, 1960, seniorMan, juniorWoman),
    work(105, 1960, seniorMan, ungradedWoman),
    work(109, 1960, seniorWoman, juniorWoman),
    work(201, 1960, seniorMan),
    work(1003, 1960),
  ]);
  const year = { by_year_gte: 1960, by_year_lte: 1960 };
  const total = async (filter) =>
    (await ok(admin.get(`/statistics/achievements?${query({ ...year, ...filter })}`))).count;
  async function chart(dimension, filter) {
    const path = `/statistics/achievements/by/${dimension}?${query({ ...year, ...filter })}`;
    const { figures } = await ok(admin.get(path));
    for (const figure of figures) expect(await listed(figure)).toBe(figure.count);
    return Object.fromEntries(figures.map((one) => [one.filter[`by_${dimension}`], one.count]));
  }

  test('ask one author to meet every filter on authors', async () => {
    expect(await total({ by_gender: WOMAN, by_grade: senior.id })).toBe(2);
    expect(await total({ by_gender: MAN, by_establishment: own })).toBe(0);
    expect(await total({ by_gender: WOMAN, by_grade: senior.id, by_establishment: other })).toBe(0);
  });

  test('chart only the authors who meet the filter, and agree with their lists', async () => {
    const women = { by_gender: WOMAN };
    expect(await chart('grade', women)).toEqual({ [senior.id]: 2, [junior.id]: 2, none: 1 });
    expect(await chart('establishment', women)).toEqual({ [own]: 3, [other]: 1 });
    expect(await chart('gender', { by_grade: 'none' })).toEqual({ [WOMAN]: 1, none: 1 });
    expect(await chart('grade')).toEqual({ [senior.id]: 5, [junior.id]: 2, none: 2 });
  });

  test('count the articles of every rank together, under a name for each family', async () => {
    expect(await chart('family')).toEqual({ 1: 4, 2: 1, 10: 1 });
    const [{ dimensions }] = await ok(admin.get('/statistics'));
    const valuesOf = (wanted) =>
      dimensions
        .find(({ name }) => name === wanted)
        .field.enumeration.values.map(({ value }) => value);
    expect(new Set(valuesOf('type').map((code) => Math.floor(code / 100)))).toEqual(
      new Set(valuesOf('family')),
    );
  });

  test('state their filters in an export', async () => {
    const filter = { ...year, by_family: 1, by_gender: WOMAN, by_grade: senior.id };
    const { body } = await admin.get(`/statistics/achievements/export?format=csv&${query(filter)}`);
    expect(body.split(/\r?\n/).slice(1, 8)).toEqual([
      'Total;Livrables;2',
      'Filtre : Année;à partir de 1960;',
      'Filtre : Année;jusqu’à 1960;',
      'Filtre : Famille de livrables;"Articles de revue, tous rangs";',
      'Filtre : Sexe des auteurs;Femme;',
      `Filtre : Grade des auteurs;${senior.name_fr};`,
      expect.stringMatching(/^Filtre : .*;Validé;$/),
    ]);
  });
});

describe('a dashboard', () => {
  test('has score bars that add up to their total', async () => {
    const year = Number(today().slice(0, 4));
    const { director } = DEMO.searcher;
    await insert('achievement', [work(103, year - 1, director), work(1501, year - 1, director)]);
    const [{ scores }] = (await ok(as('director').get('/me/dashboard'))).boards;
    const teams = scores.teams.reduce((sum, { total }) => sum + total, 0);
    expect(Math.min(scores.own, teams)).toBeGreaterThan(0);
    expect(scores.own + teams).toBeCloseTo(scores.total, 2);
  });

  test('counts the deadlines that it leaves out', async () => {
    await insert(
      'contract',
      Array.from({ length: 7 }, (_, at) => ({
        number: `C-${at}`,
        title_fr: 'Contrat',
        agency_id: DEMO.agency.st,
        laboratory_id: DEMO.laboratory.own,
        amount: '10.00',
        start_date: '2020-01-01',
        end_date: addDays(today(), at + 1),
      })),
    );
    const officer = as('agency_st');
    const { deadlines, deadline_totals } = await ok(officer.get('/me/dashboard'));
    const isContract = ({ resource }) => resource === 'contracts';
    const figure = deadline_totals.find(isContract);
    expect(deadlines.filter(isContract)).toHaveLength(3);
    expect([figure.count, await listed(figure, officer)]).toEqual([7, 7]);
  });
});

test('a director’s board does without its scores while no grid has a date', async () => {
  await app.db.rows(sql`update grid set start_date = null`);
  const { boards } = await ok(as('director').get('/me/dashboard'));
  expect(boards.find(({ role }) => role === 'director')).not.toHaveProperty('scores');
});
