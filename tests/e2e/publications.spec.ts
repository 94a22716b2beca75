import { expect, test } from './fixtures.ts';
import { seriousFindings, settled, withProduct } from './support.ts';

const product = withProduct();

const LIST =
  'Title;Type;Issn;SJR Best Quartile\nCahiers des parlers;journal;00280836;Q1\nTypo;journal;00280837;Q2\n';
const BIBTEX = `
@article{a, title={Vowels of the Soummam valley}, author={Ait Said, Y. and Zerrouki, A. and Doe, Jane}, year=2022, journal={Cahiers des parlers}, doi={10.5555/vowels}}
@article{b, title={Broken {brace}, year=2020}
@inproceedings{c, title={Tones of Tuareg speech}, author={Doe, Jane and Aitsaid-Kaci, Y.}, year=2021, booktitle={Colloque des langues}}
@book{d, title={لهجات الجزائر}, author={آيت سعيد، ياسمين}}
@article{e, title={Vowels of the Soummam Valley}, author={Ait Said, Y.}, year=2022}
`;

const attach = (page, name, content) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
const rowOf = (page, title) => page.getByRole('listitem').filter({ hasText: title }).first();

test('an agency loads a journal list, skipping its bad row', async ({ page }) => {
  await product.open(page, 'agency_st', '/journal-editions');
  await page.getByRole('button', { name: 'Charger une liste' }).click();
  await attach(page, 'Scimago 2020.csv', LIST);
  // A click beside the dialog leaves it open, with its file.
  await page.mouse.click(5, 5);
  await page.getByRole('textbox', { name: 'En vigueur à partir du' }).fill('01/01/2020');
  await expect(page.getByText('00280837')).toBeVisible();
  const load = page.getByRole('button', { name: 'Charger', exact: true });
  await expect(load).toBeDisabled();
  await page.getByLabel('Ignorer les lignes en erreur').check();
  await expect(load).toBeEnabled();
  await load.click();
  await expect(page.getByRole('heading', { name: 'Scimago 2020' })).toBeVisible();
});

test('a researcher reviews a file, mends what is missing and saves it', async ({ page }) => {
  await product.open(page, 'researcher', '/private/publications');
  await page.getByLabel('DOI ou identifiant ORCID').fill('10.5555/vowels');
  await page.getByRole('button', { name: 'Rechercher', exact: true }).last().click();
  await expect(page.getByRole('alert')).toContainText('désactivées');

  await attach(page, 'refs.bib', BIBTEX);
  await expect(page.getByText('Ligne 3 : Entrée illisible')).toBeVisible();
  await expect(rowOf(page, 'Vowels')).toContainText('Revue de classe A');
  await expect(page.getByRole('button', { name: 'Enregistrer la sélection (1)' })).toBeVisible();
  expect(await seriousFindings(page)).toEqual([]);

  await rowOf(page, 'Vowels').getByRole('button', { name: 'Zerrouki' }).click();
  await page.getByRole('menuitem', { name: 'Zerrouki Ahmed' }).first().click();
  await rowOf(page, 'Tones').getByRole('combobox', { name: 'Signe sous le nom' }).click();
  await page.getByRole('option', { name: 'Aitsaid-Kaci' }).click();
  await rowOf(page, 'لهجات').getByRole('button', { name: 'Corriger' }).click();
  await page.getByRole('dialog').getByLabel('Année').fill('2019');
  await page.getByRole('button', { name: 'Confirmer' }).click();
  await page.getByRole('link', { name: 'Mes livrables' }).first().click();
  await expect(page.getByRole('dialog')).toContainText('pas encore enregistrées : 3.');
  await page.getByRole('button', { name: 'Rester' }).click();
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  await page.getByRole('button', { name: 'Enregistrer la sélection (3)' }).click();
  await expect(page.getByText('Enregistrées : 3. Refusées : 0.')).toBeVisible();

  const [saved] = await product.call(
    'researcher',
    'GET',
    '/achievements?filter={"doi":"10.5555/vowels"}',
  );
  expect(saved).toMatchObject({
    type: 103,
    authors_nbr_t: 3,
    owners: [{ order: 1 }, { order: 2 }],
  });

  await page.getByRole('link', { name: 'Voir les livrables' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'BibTeX' }).click();
  expect((await download).suggestedFilename()).toBe('publications.bib');
});

test('in Arabic and on a phone, the same file is known and nothing overflows', async ({ page }) => {
  await product.open(page, 'researcher', '/private/publications', 'ar');
  await attach(
    page,
    'refs.bib',
    `${BIBTEX}@article{f, title={Another study}, author={Ait Said, Y. and Doe, J.}, year=2023, issn={0028-0836}}`,
  );
  await expect(rowOf(page, 'Vowels')).toContainText('مسجَّل من قبل');
  await page.setViewportSize({ width: 375, height: 800 });
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
    .toBeLessThanOrEqual(375);
});

test('the robot says why it is idle', async ({ page }) => {
  await product.open(page, 'superadmin', '/pre/pdrsbot');
  await settled(page);
  await expect(page.getByText('désactivées').first()).toBeVisible();
  await expect(page.getByRole('button', { name: 'Lancer maintenant' })).toBeDisabled();
  expect(await seriousFindings(page)).toEqual([]);
});
