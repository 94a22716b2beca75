import { inventIssn } from '../../api/features/demo/journals.ts';
import { openSheet } from '../support/sheets.ts';
import { expect, test } from './fixtures.ts';
import { withProduct } from './support.ts';

const product = withProduct();
const officer = (...request) => product.call('agency_st', ...request);

async function pick(page, button, content) {
  await page.getByRole('button', { name: button }).click();
  const dialog = page.getByRole('dialog');
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'Liste.csv', mimeType: 'text/csv', buffer: Buffer.from(content) });
  return dialog;
}

test('the review asks about a namesake, and proposes where to cut a name', async ({ page }) => {
  const values = { lastname_fr: 'Tighilt', firstname_fr: 'Mohamed', establishments: [1] };
  const { id } = await officer('POST', '/searchers', { ...values, birthday: '1970-05-04' });
  const file =
    'Nom et prénom;Né le;Établissement\nTIGHILT Mohamed;;#2\nHadj Zoubir Nesrine;1958;#1';
  await product.open(page, 'agency_st', '/searchers');
  const dialog = await pick(page, 'Importer', file);
  await dialog.getByRole('button', { name: 'Vérifier' }).click();
  await expect(dialog.getByRole('radio', { name: /Tighilt Mohamed.*Soummam/ })).not.toBeChecked();
  await expect(dialog.getByText(/date présumée/)).toBeVisible();
  await expect(dialog.getByRole('button', { name: 'Importer' })).toBeDisabled();

  await dialog.getByRole('radio', { name: 'Créer une nouvelle fiche' }).check();
  await dialog.getByRole('radio', { name: /Hadj Zoubir.*Prénom/ }).check();
  await dialog.getByRole('button', { name: 'Vérifier' }).click();
  await dialog.getByRole('button', { name: 'Importer' }).click();
  await expect(dialog.getByText('L’import est enregistré.')).toBeVisible();
  await expect(dialog.getByText('Créations : 2')).toBeVisible();
  expect(await officer('GET', `/searchers/${id}`)).toMatchObject({ establishments: [1] });
  expect(await officer('GET', '/searchers?filter={"lastname_fr":"Hadj Zoubir"}')).toMatchObject([
    { birthday: '1958-01-01', birthday_presumed: true },
  ]);
});

test('an export comes back with its own edits, and clears a cell on request', async ({ page }) => {
  const values = { lastname_fr: 'Retour', firstname_fr: 'Ali', placebirth: 'Blida' };
  const { id } = await officer('POST', '/searchers', { ...values, tel: '0550000000' });
  await product.open(page, 'agency_st', '/searchers');
  const exported = await page.request.get(
    product.url(`/api/v1/searchers/export?filter={"id":${id}}`),
  );
  const { workbook, sheet, headings } = await openSheet(await exported.body());
  sheet.getCell(2, headings.indexOf('Lieu de naissance') + 1).value = null;
  await officer('PUT', `/searchers/${id}`, { tel: '0661111111' });

  const dialog = await pick(page, 'Importer', await workbook.xlsx.writeBuffer());
  await dialog.getByLabel('Une cellule vide efface son champ').check();
  await dialog.getByRole('button', { name: 'Vérifier' }).click();
  await expect(dialog.getByRole('row', { name: /Téléphone.*0661111111.*conservé/ })).toBeVisible();
  await dialog.getByRole('button', { name: 'Importer' }).click();
  await expect(dialog.getByText('L’import est enregistré.')).toBeVisible();
  expect(await officer('GET', `/searchers/${id}`)).toMatchObject({
    tel: '0661111111',
    placebirth: null,
  });
});

test('a complete journal list says what it drops, and can be removed', async ({ page }) => {
  const file = `N°;Titre;ISSN;Classe\n1;Cahiers égarés;${inventIssn(900)};B`;
  await product.open(page, 'agency_st', '/journal-editions');
  const dialog = await pick(page, 'Charger une liste de revues', file);
  await dialog.getByLabel(/Liste complète/).check();
  await expect(dialog.getByText(/qui perdent leur classe\s: \d+/)).toBeVisible();
  await dialog.getByRole('button', { name: 'Charger', exact: true }).click();
  await expect(page).toHaveURL(/journal-editions\/\d+/);

  await page.getByRole('button', { name: 'Supprimer' }).first().click();
  await expect(dialog.getByText(/Les articles reprennent la classe/)).toBeVisible();
  await dialog.getByRole('button', { name: /Supprimer|Confirmer/ }).click();
  await expect(page).toHaveURL(/journal-editions(\?|$)/);
  expect(await officer('GET', '/journals?filter={"q":"égarés"}')).toEqual([]);
});
