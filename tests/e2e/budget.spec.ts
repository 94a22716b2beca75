import { expect, test } from './fixtures.ts';
import { choose, seriousFindings, settled, withProduct } from './support.ts';

const product = withProduct();
const YEAR = new Date().getFullYear();

test('an agency funds a laboratory, and its director spends from it', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  const post = () => dialog.getByRole('button', { name: 'Enregistrer l’écriture' }).click();
  const total = page.getByRole('row', { name: /^Total/ });

  await product.open(page, 'agency_st', '/laboratories/1/show');
  await page.getByRole('tab', { name: 'Budget' }).click();
  await page.getByRole('link', { name: 'Ajouter' }).click();
  await page.getByRole('textbox', { name: 'Objet (français)' }).fill('Calcul intensif');
  await page.getByLabel('Montant du contrat').fill('2 500');
  await page.getByRole('textbox', { name: 'Début' }).fill(`01/01/${YEAR}`);
  await page.getByRole('textbox', { name: 'Fin' }).fill(`31/12/${YEAR + 1}`);
  await page.getByRole('button', { name: 'Enregistrer' }).click();
  await page.getByRole('row', { name: 'Calcul intensif' }).getByRole('link').first().click();

  await page.getByRole('button', { name: 'Allouer' }).click();
  await choose(dialog, 'Chapitre', 'Fournitures');
  await dialog.getByLabel('Montant').fill('1 200,5');
  await post();
  await expect(total).toContainText(/1\s200,50 kDA/);
  const contract = new URL(page.url()).pathname;

  await product.open(page, 'director', contract);
  await page.getByRole('button', { name: 'Engager' }).click();
  await choose(dialog, 'Chapitre', 'Fournitures');
  await dialog.getByLabel('Objet').fill('Disques');
  await dialog.getByLabel('Montant').fill('1 200,50001');
  await post();
  await expect(dialog.getByLabel('Montant')).toHaveAccessibleDescription(/Crédits insuffisants/);
  await expect(dialog.getByText(/Crédits insuffisants/)).toHaveCount(1);
  await dialog.getByLabel('Montant').fill('200,25');
  await post();
  await expect(total).toContainText(/1\s000,25 kDA/);
  await expect(page.getByRole('button', { name: 'Allouer' })).toHaveCount(0);

  await page.getByRole('tab', { name: 'Écritures' }).click();
  await page.getByRole('button', { name: 'Payer', exact: true }).click();
  await dialog.getByLabel('Numéro').fill('M-41');
  await post();
  await page
    .getByRole('row', { name: 'M-41' })
    .getByRole('button', { name: 'Contre-passer' })
    .click();
  await dialog.getByLabel('Motif').fill('Facture partielle');
  await dialog.getByRole('button', { name: 'Confirmer' }).click();
  await page.getByRole('button', { name: 'Payer', exact: true }).click();
  await dialog.getByLabel('Montant').fill('150');
  await post();
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('row', { name: 'M-41' })).toHaveCount(2);

  await page.getByRole('tab', { name: 'Résumé' }).click();
  await expect(total).toContainText('150,00 kDA');
  expect(await product.call('director', 'GET', contract.replace('/show', ''))).toMatchObject({
    allocated: '1200500.00',
    committed: '200250.00',
    paid: '150000.00',
  });
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'PDF' }).click(),
  ]);
  expect(file.suggestedFilename()).toMatch(/^budget-.*\.pdf$/);
  expect(await seriousFindings(page)).toEqual([]);
});

test('a bar of the statistics opens the list that it counts', async ({ page }) => {
  await product.open(
    page,
    'agency_st',
    '/pre/statistic?subject=achievements&by_year_gte=2024&by_year_lte=2020',
  );
  await expect(page.getByText('Cette année précède la première')).toBeVisible();
  const own = page.getByLabel('Seulement mon établissement');
  await own.click();
  await page.getByRole('tab', { name: 'Chercheurs' }).click();
  await expect(page).toHaveURL(/subject=searchers&all=1/);
  await own.click();
  await expect(own).toBeChecked();
  await expect(page.getByRole('combobox', { name: 'Qualité' })).toBeVisible();
  await choose(page, 'Wilaya', 'Béjaïa');
  await expect(page.getByRole('link', { name: /^Oran/ })).toHaveCount(0);
  await settled(page);
  const bar = page.locator('a[href*="by_wilaya"]', { hasText: /^Femme/ });
  const [count] = /\d+/.exec(await bar.innerText());
  await bar.click();
  await expect(page.getByText(new RegExp(`sur ${count}$`))).toBeVisible();
});

test('the directorate’s statistics open on the whole country', async ({ page }) => {
  await product.open(page, 'superadmin', '/pre/statistic');
  const own = page.getByLabel('Seulement mon établissement');
  await expect(page.getByRole('link', { name: /^Livrables [1-9]/ })).toBeVisible();
  await expect(own).not.toBeChecked();
  await own.click();
  await page.getByRole('tab', { name: 'Demandes' }).click();
  await expect(page).toHaveURL(/subject=demands/);
  await expect(own).toBeChecked();
});

test('a chapter’s code that is taken is not blamed on its fixed year', async ({ page }) => {
  const filter = JSON.stringify({ year: YEAR, code: '1.2' });
  const [{ id }] = await product.call('superadmin', 'GET', `/budget-chapters?filter=${filter}`);
  await product.open(page, 'superadmin', `/budget-chapters/${id}`);
  await page.getByRole('textbox', { name: 'Code' }).fill('1.1');
  await page.getByRole('button', { name: 'Enregistrer' }).click();
  await expect(page.getByRole('main').getByRole('alert')).toHaveText('Corrigez le champ signalé.');
});

test('on a phone, the filters of the statistics are folded', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 800 });
  await product.open(page, 'agency_st', '/pre/statistic');
  await expect(page.locator('h2').first()).toBeInViewport();
  await page.getByRole('button', { name: 'Filtres', exact: true }).click();
  await expect(page.getByRole('combobox', { name: 'Wilaya' })).toBeVisible();
});

test('an administrator takes a backup, downloads it, and finds both in the log', async ({
  page,
}) => {
  await product.open(page, 'superadmin', '/sys/database');
  await page.getByRole('button', { name: 'Sauvegarder maintenant' }).click();
  const [file] = await Promise.all([
    page.waitForEvent('download', { timeout: 90_000 }),
    page.getByRole('link', { name: 'Télécharger' }).click({ timeout: 90_000 }),
  ]);
  expect(file.suggestedFilename()).toMatch(/^makhbar-.*\.tar\.gz$/);
  await page.goto(product.url('/sys/logs'));
  await expect(page.getByRole('row', { name: 'Sauvegarde' })).toHaveCount(2);
});

for (const [username, path, language] of [
  ['director', '/dashboard', 'fr'],
  ['agency_st', '/dashboard', 'ar'],
  ['agency_st', '/pre/statistic', 'ar'],
  ['superadmin', '/sys/index', 'fr'],
]) {
  test(`${path} fits a phone and is accessible, for ${username} in ${language}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 375, height: 800 });
    await product.open(page, username, path, language);
    await expect(page.locator('h2').first()).toBeVisible();
    await settled(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    expect(await seriousFindings(page)).toEqual([]);
  });
}
