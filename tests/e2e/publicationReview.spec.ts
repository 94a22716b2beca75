import { expect, test } from './fixtures.ts';
import { withProduct } from './support.ts';

const product = withProduct();

const TITLE = 'Multi-objective tagging of Kabyle verbs';
const TABLE = `Titre;Auteurs;Année;Type;DOI;Financement
${TITLE};Aït Saïd Y.;2022;Article;en cours;PNR
Multiobjective tagging of Kabyle verbs;Aït Saïd Y.;2022;Article;;
${TITLE}: a second corpus;Aït Saïd Y.;2022;Article;;
${TITLE};Aït Saïd Y.;2022;Communication;;
`;

const attach = (page, content) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'liste.csv', mimeType: 'text/csv', buffer: Buffer.from(content) });
const rowsOf = (page) => page.getByRole('listitem').filter({ hasText: 'Kabyle verbs' });
const storedCount = async () =>
  (await product.call('researcher', 'GET', '/achievements?filter={"q":"tagging kabyle verbs"}'))
    .length;

test('the review names what it leaves out, lets two works be told apart and counts what it stored', async ({
  page,
}) => {
  await product.open(page, 'researcher', '/private/publications');
  await attach(page, TABLE);
  const rows = rowsOf(page);
  await expect(page.getByText('Colonnes non reprises : Financement')).toBeVisible();
  await expect(rows.first()).toContainText('DOI, valeur non reprise : en cours');
  await expect(page.getByRole('button', { name: 'Enregistrer la sélection (2)' })).toBeVisible();

  await rows.nth(1).getByRole('checkbox', { name: 'Multiobjective' }).check();
  await rows.nth(2).getByLabel('C’est une autre publication').check();
  await page.getByRole('button', { name: 'Enregistrer la sélection (4)' }).click();
  await expect(page.getByText('Enregistrées : 3. Refusées : 0.')).toContainText(
    'non ajoutées : 1.',
  );
  expect(await storedCount()).toBe(3);
});

test('a namesake of another kind is a new work until the user says otherwise', async ({ page }) => {
  const title = 'Stress in Kabyle verbs';
  await product.call('researcher', 'POST', '/achievements', { type: 1009, title, year: 2019 });
  await product.open(page, 'researcher', '/private/publications', 'ar');
  await attach(
    page,
    `Title;Authors;Year;Type;ISSN;Note\n${title};Aït Saïd Y.;2019;Article;2000-0015;x`,
  );
  const row = rowsOf(page);
  await expect(row).toContainText('العنوان نفسه بنوع آخر');
  await expect(row.getByLabel('هذا منشور آخر')).toBeChecked();
  await expect(row.getByRole('link', { name: 'فتح الإنجاز' })).toHaveAttribute('target', '_blank');
  await row.getByLabel('هذا منشور آخر').uncheck();
  await page.getByRole('button', { name: 'حفظ المحدَّد (1)' }).click();
  await expect(page.getByText('المحفوظة: 0.')).toContainText('فلم تُضف: 1.');
});
