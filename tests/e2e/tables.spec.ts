import { readFileSync } from 'node:fs';
import { openSheet } from '../support/sheets.ts';
import { expect, test } from './fixtures.ts';
import { choose, seriousFindings, settled, withProduct } from './support.ts';

const product = withProduct();
const button = (scope, name) => scope.getByRole('button', { name, exact: true });

test('an officer builds a table from a list, opens a cell, then pins and exports it', async ({
  page,
}) => {
  const filter = JSON.stringify({ status: 1, family: 1 });
  await product.open(page, 'establishment', `/achievements?${new URLSearchParams({ filter })}`);
  await page.getByRole('link', { name: 'Croiser' }).click();
  await choose(page, 'En lignes', 'Année');
  await choose(page, 'En colonnes', 'Auteurs');
  await choose(page, 'Chercheur, par…', 'Sexe');
  const table = page.getByRole('table');
  await expect(table.getByRole('columnheader', { name: 'Femme' })).toBeVisible();
  await expect(page.getByText('Famille de livrables : Articles de revue')).toBeVisible();

  const cell = table.getByRole('row').last().getByRole('link').first();
  const figure = await cell.textContent();
  await cell.click();
  await expect(page.getByText(new RegExp(`sur ${figure}$`))).toBeVisible();
  await page.goBack();
  await expect(cell).toHaveText(figure);

  await page.getByRole('combobox', { name: 'Graphique' }).click();
  await page.getByRole('option', { name: 'Courbes' }).click();
  await expect(page.getByRole('figure').getByText('Femme')).toBeVisible();
  await settled(page);
  expect(await seriousFindings(page)).toEqual([]);

  await button(page, 'Enregistrer').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Nom').fill('Articles par sexe');
  await dialog.getByLabel('Épingler').check();
  await button(dialog, 'Enregistrer').click();
  await expect(page.getByRole('heading', { name: 'Articles par sexe' })).toBeVisible();
  const downloading = page.waitForEvent('download');
  await button(page, 'Excel').click();
  const { sheet } = await openSheet(readFileSync(await (await downloading).path()));
  expect(String(sheet.lastRow.values[2])).toBe(figure.replace(/\s/g, ''));

  await page.goto(product.url('/dashboard'));
  await expect(page.getByRole('heading', { name: 'Articles par sexe' })).toBeVisible();
  await expect(page.getByRole('figure').getByText('Femme')).toBeVisible();
});

test('what is typed in a choice outlasts a render of its form', async ({ page }) => {
  await product.open(page, 'agency_st', '/contracts');
  await page.getByRole('link', { name: 'Croiser' }).click();
  const measures = page.getByRole('combobox', { name: 'Mesure' });
  await measures.fill('Somme');
  // It leaves the focus where it is, as a reply that arrives late would.
  await button(page, 'Autre mesure').dispatchEvent('click');
  await expect(measures).toHaveCount(2);
  await expect(measures.first()).toHaveValue('Somme');
  await page.getByRole('option', { name: 'Somme : Montant du contrat' }).click();
  await expect(measures.first()).toHaveValue('Somme\u00a0: Montant du contrat');
});

test('a new table keeps to one’s own organisation only where that leaves something', async ({
  page,
}) => {
  for (const [username, checked] of [
    ['establishment', true],
    ['superadmin', false],
  ]) {
    await product.open(page, username, '/saved-tables/create');
    await choose(page, 'Fiches à compter', 'Laboratoires');
    await expect(page.getByLabel('Seulement mon organisme')).toBeChecked({ checked });
  }
});
