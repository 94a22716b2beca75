import { expect, test } from 'vitest';
import { ok, startProduct } from '../support/product.ts';

const { as } = await startProduct();
const agency = as('agency_st');
const [EXCEPTIONAL, A_PLUS, A, B, C, D] = [1, 2, 3, 4, 5, 6];

const send = (content, query = {}, client = agency) =>
  client.upload(
    `/journal-lists/import?${new URLSearchParams({ name: 'Liste', start_date: '2020-01-01', ...query })}`,
    'list.csv',
    content,
  );
const journal = async (q) => (await agency.list('journals', { filter: { q } })).body[0];

const SCIMAGO = `Rank;Sourceid;Title;Type;Issn;SJR;SJR Best Quartile;Country;Publisher;Categories
1;11;"Desert Letters";journal;"20000014, 20000022";3,775;Q1;France;"Dune Press";"Ecology (Q1); Soil (Q2)"
2;12;"Oasis Review";journal;"00000019";0,2;Q4;Algeria;"";"Ecology (Q4)"
3;13;"New Sands";journal;"20000030";;-;Spain;"";"Ecology"
`;

test('a Scimago file becomes an edition, as its dry run said, and only once', async () => {
  const dry = await ok(send(SCIMAGO, { dry_run: true }));
  expect(dry).toMatchObject({
    edition_id: null,
    created: 3,
    new_journals: 3,
    quartiles: { q1: A, q2: B, q3: C, q4: D },
    classes: [
      { class: A, count: 1 },
      { class: D, count: 1 },
    ],
  });
  expect(await journal('Desert')).toBeUndefined();

  const real = await ok(send(SCIMAGO));
  expect({ ...real, edition_id: null }).toEqual(dry);
  expect(await journal('Desert')).toMatchObject({
    issn: '2000-0022',
    eissn: '2000-0014',
    class: A,
    category: 2,
    publisher: 'Dune Press',
  });
  expect(await journal('Oasis')).toMatchObject({ class: D, category: 1 });
  expect((await journal('Sands')).class).toBeNull();
  expect(await ok(send(SCIMAGO))).toMatchObject({
    edition_id: real.edition_id,
    created: 0,
    updated: 0,
    unchanged: 3,
  });
  expect(await ok(send(SCIMAGO, { q1: A_PLUS }))).toMatchObject({ updated: 1, unchanged: 2 });
});

test('a later edition ranks the same journals again and keeps the earlier one', async () => {
  await ok(send('Titre,ISSN,Classe\nAnnales du Tell,2000-0049,C', { start_date: '2018-01-01' }));
  expect(
    await ok(
      send('Titre,ISSN,eISSN,Classe\nTell Annals,2000-0057,2000-0049,B', {
        start_date: '2022-01-01',
      }),
    ),
  ).toMatchObject({ created: 1, new_journals: 0 });
  const { id, ...found } = await journal('Tell');
  expect(found).toMatchObject({
    title: 'Annales du Tell',
    class: B,
    issn: '2000-0049',
    eissn: '2000-0057',
  });
  expect(
    (await agency.list('journal-rankings', { filter: { journal_id: id } })).body.map(
      (one) => one.class,
    ),
  ).toEqual([B, C]);
});

test.each([
  [
    'a title above the header',
    'Liste 2024;;\n;;\nN°;Titre de la revue;ISSN;Catégorie\n1; Hodna ;2000 0065;a+',
    A_PLUS,
  ],
  ['Arabic headings and digits', 'العنوان\tردمد\tالصنف\nHodna\t٢٠٠٠-٠٠٦٥\tاستثنائية', EXCEPTIONAL],
  ['leading zeros lost by a spreadsheet', 'TITLE,ISSN,CLASS\nHodna,280836,Exp', EXCEPTIONAL],
])('reads %s', async (_, content, rank) => {
  expect(await ok(send(content, { dry_run: true }))).toMatchObject({
    errors: [],
    first_titles: ['Hodna'],
    classes: [{ class: rank, count: 1 }],
  });
});

test('bad rows are named, and stop the import unless skipped', async () => {
  const content =
    'Titre,ISSN,Classe\nAurès,2000-0073,B\nTypo,2000-0070,B\nOdd,2000-0081,Z\nNone,,B\nAurès bis,2000-0073,C';
  const report = await ok(send(content));
  expect(report.errors.map(({ row, column }) => [row, column])).toEqual([
    [3, 'ISSN'],
    [4, 'Classe'],
    [5, 'ISSN'],
    [6, 'ISSN'],
  ]);
  expect([report.edition_id, await journal('Aurès')]).toEqual([null, undefined]);
  await ok(send(content, { skip_errors: true }));
  expect((await journal('Aurès')).class).toBe(B);
});

test('a list without classes needs one, or the predatory flag', async () => {
  const content = 'Journal title,ISSN\nQuick Science,2000-009X';
  expect((await send(content)).body.errors.class).toContain('Classe');
  await ok(send(content, { predatory: true }));
  expect(await journal('Quick')).toMatchObject({ predatory: true, class: null });
});

test('a journal that a researcher proposed is accepted by the list that ranks it', async () => {
  const { id } = await ok(
    as('researcher').post('/journals', { title: 'Cahiers du Mzab', issn: '2000-0103' }),
  );
  await ok(send('Titre,ISSN\nCahiers,2000-0103', { class: C }));
  expect(await ok(agency.get(`/journals/${id}`))).toMatchObject({ status: 1, class: C });
});

test('bad requests are refused with their cause', async () => {
  expect((await send(SCIMAGO, {}, as('researcher'))).status).toBe(403);
  expect((await send('Nom,Prénom\nA,B')).body.errors.file).toContain('ISSN');
  expect((await send(SCIMAGO, { start_date: '2020-02-30' })).body.errors).toHaveProperty(
    'start_date',
  );
  expect((await send(SCIMAGO, { name: ' ' })).body.errors).toHaveProperty('name');
});
