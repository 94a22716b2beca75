import { findRecord } from 'makhbar/api';
import { expect, test } from 'vitest';
import { searcherEntity } from '../../api/generated/entities/index.ts';
import { ok, startProduct } from '../support/product.ts';
import { workbookOf } from '../support/sheets.ts';

const { as, system } = await startProduct();
const load = async (content, query = '') =>
  ok(as('superadmin').upload(`/searchers/import?${query}`, 'a.csv', await content));
const searcher = (filter) => findRecord(system, searcherEntity, filter);

test.each([
  ['Nom;Prénom;اللقب;الاسم', 'Kaci'],
  ['Nom en français;Prénom (latin);Nom en arabe;الاسم بالعربية', 'Saadi'],
])('the columns %s fill both languages', async (header, lastname_fr) => {
  await load(`${header};E-mail\n${lastname_fr};Omar;قاسي;عمر;${lastname_fr}@example.org`);
  expect(await searcher({ lastname_fr })).toMatchObject({
    firstname_fr: 'Omar',
    lastname_ar: 'قاسي',
    firstname_ar: 'عمر',
  });
});

test('a spreadsheet’s error and a formula without a result refuse their rows', async () => {
  const rows = [
    ['Nom', 'Prénom', 'Lieu de naissance'],
    ['Erreur', 'Ali', { error: '#N/A' }],
    ['Formule', 'Ali', { formula: 'A1' }],
  ];
  expect((await load(workbookOf(rows), 'dry_run=true')).errors).toMatchObject([
    { row: 2, column: 'Lieu de naissance', message: expect.stringContaining('#N/A') },
    { row: 3, column: 'Lieu de naissance', message: expect.stringContaining('calculée') },
  ]);
});

test('a workbook is read at its first sheet with known headings', async () => {
  const content = workbookOf([['Notice'], ['À rendre avant juin']], (_, workbook) =>
    workbook.addWorksheet('Données').addRows([
      ['Nom', 'Prénom'],
      ['Feuille', 'Ali'],
    ]),
  );
  expect((await load(content)).changes).toMatchObject([{ name: 'Feuille Ali' }]);
});

test.each([
  ['Femme.;1;550 12 34 56', '0550 12 34 56'],
  ['1.0;1.0;550123456.0', '0550123456'],
])('codes written %s keep their meaning', async (cells, tel) => {
  await load(`Nom;Prénom;E-mail;Sexe;establishments;Tél\nCode;Amel;code@example.org;${cells}`);
  expect(await searcher({ email: 'code@example.org' })).toMatchObject({
    gender: 1,
    establishments: [1],
    tel,
  });
});

test('a huge cell is refused for its size, before it is looked into', async () => {
  const names = Array.from({ length: 50_000 }, (_, index) => `U${index}`).join('|');
  const { errors } = await load(
    `Nom;Prénom;Établissements;Numéro;Sexe\nA;A;"${names}"\nB;B;;1${' '.repeat(900_000)}x;${'M'.repeat(9000)}`,
    'dry_run=true',
  );
  expect(errors).toMatchObject([
    { row: 2, message: expect.stringContaining('Pas plus de') },
    { row: 3, column: 'Sexe', message: expect.stringContaining('caractères au plus') },
  ]);
});
