import { PNG } from '../support/samples.ts';
import { expect, test } from './fixtures.ts';
import { choose, seriousFindings, withProduct } from './support.ts';

const product = withProduct();
const create = (values) => product.call('superadmin', 'POST', '/establishments', values);
const save = (page) => page.getByRole('button', { name: 'Enregistrer' }).click();

test('a record is found, edited and traced in French, then in Arabic', async ({ page }) => {
  await create({ name_fr: 'Institut d’El Kseur', name_ar: 'معهد أَحْمَد', wilaya_id: 6 });
  await product.open(page, 'superadmin', '/entity/establishment');
  await page.getByRole('searchbox').fill("kseur d'el");
  await expect(page.getByRole('row')).toHaveCount(2);
  await page.getByRole('link', { name: 'Ouvrir la fiche' }).click();
  await expect(page.getByRole('heading', { name: 'Institut d’El Kseur' })).toBeFocused();
  await page.getByRole('link', { name: 'Modifier' }).click();
  await choose(page, 'Wilaya', 'Jijel');
  await save(page);
  await page.getByRole('tab', { name: 'Historique' }).click();
  await expect(page.getByRole('row', { name: 'Wilaya Béjaïa Jijel' })).toBeVisible();

  await page.getByRole('button', { name: 'العربية' }).click();
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await page
    .getByRole('navigation', { name: 'مسار التصفح' })
    .getByRole('link', { name: 'المؤسسات' })
    .click();
  await page.getByRole('searchbox').fill('احمد');
  await expect(page.getByRole('row')).toHaveCount(2);
  await page.getByRole('cell', { name: 'معهد أَحْمَد', exact: true }).click();
  await page.getByRole('link', { name: 'تعديل' }).click();
  await page.getByLabel('الاسم المختصر').fill('IEK');
  await page.getByRole('button', { name: 'حفظ' }).click();
  await expect(page.getByRole('main').getByText('IEK', { exact: false }).first()).toBeVisible();
});

test('filters narrow a list and survive a reload, as chosen columns do', async ({ page }) => {
  await create({ name_fr: 'Annexe du Sud', wilaya_id: 33, address: 'Route du Tassili' });
  await product.open(page, 'superadmin', '/establishments');
  await page.getByRole('button', { name: 'Filtres' }).click();
  await choose(page, 'Wilaya', 'Illizi');
  await expect(page.getByRole('row')).toHaveCount(2);
  await page.getByRole('button', { name: 'Colonnes' }).click();
  await page.getByRole('checkbox', { name: 'Adresse' }).check();
  await page.reload();
  await expect(page.getByRole('row').nth(1)).toContainText('Route du Tassili');
  await page.getByRole('button', { name: 'Effacer les filtres' }).click();
  await expect(page.getByRole('row').nth(5)).toBeVisible();
});

test('a heading sorts a list both ways, and Shift ticks a range of rows', async ({ page }) => {
  await product.open(page, 'superadmin', '/wilayas');
  const rows = page.locator('tbody tr');
  await page.getByRole('button', { name: 'Trier par code décroissant' }).click();
  await expect(rows.first()).not.toContainText('Adrar');
  await expect(page.locator('th[aria-sort=descending]')).toHaveText('Code');
  await expect(page.getByRole('button', { name: 'Trier par code croissant' })).toBeFocused();
  await page.getByRole('button', { name: 'Trier par code croissant' }).click();
  await expect(rows.first()).toContainText('Adrar');
  await rows.nth(1).getByRole('checkbox').check();
  await rows
    .nth(4)
    .getByRole('checkbox')
    .click({ modifiers: ['Shift'] });
  await expect(page.getByText('Sélection : 4')).toBeVisible();
});

test('a list opens without the conditions and the order that name no field', async ({ page }) => {
  const filter = JSON.stringify({ q: 'Adrar', colour: 1, _or: [{ shade_gte: 2 }] });
  await product.open(
    page,
    'superadmin',
    `/wilayas?${new URLSearchParams({ filter, sort: 'tint' })}`,
  );
  await expect(page.getByRole('cell', { name: 'Adrar', exact: true })).toBeVisible();
  await expect(page.getByRole('searchbox')).toHaveValue('Adrar');
  await expect(page.getByRole('alert')).toContainText('ne peut plus s’appliquer');
});

test('a tab without a label is named after the records that it lists', async ({ page }) => {
  await product.open(page, 'agency_st', '/laboratories/1/show?tab=achievements');
  await expect(page.getByRole('tab', { selected: true }).first()).toHaveText(/^Livrables\s*\d/);
});

test('the second of two editors is told, and keeps what they typed', async ({ page }) => {
  const { id } = await create({ name_fr: 'Partagé' });
  await product.open(page, 'superadmin', `/establishments/${id}`);
  await page.getByLabel('Sigle').fill('MIEN');
  await product.call('agency_st', 'PUT', `/establishments/${id}`, { address: 'Rue de l’autre' });
  await save(page);
  await expect(page.getByRole('alert').filter({ hasText: 'Rue de l’autre' })).toBeVisible();
  await expect(page.getByLabel('Sigle')).toHaveValue('MIEN');
  await save(page);
  await expect(page).toHaveURL(/show$/);
  expect(await product.call('superadmin', 'GET', `/establishments/${id}`)).toMatchObject({
    acronym: 'MIEN',
    address: 'Rue de l’autre',
  });
});

test('a server error stands beside its field, and a draft survives a reload', async ({ page }) => {
  await product.open(page, 'superadmin', '/domains/create');
  await page.getByLabel('Nom (français)').fill('Doublon');
  await page.getByLabel('Code').fill('inf');
  await page.reload();
  await save(page);
  await expect(page.getByLabel('Nom (français)')).toHaveValue('Doublon');
  await expect(page.getByLabel('Code')).toHaveAccessibleDescription(/Double entrée/);
});

test('a form that was only opened leaves no draft', async ({ page }) => {
  await product.open(page, 'researcher', '/achievements/create');
  const author = page.getByRole('combobox', { name: 'Chercheur' });
  await expect(author).toHaveValue(/Aït Saïd/);
  await page.reload();
  await expect(author).toHaveValue(/Aït Saïd/);
  await expect(page.getByText('restaurée')).toHaveCount(0);
});

test('a 403 is a message, and the user stays signed in', async ({ page }) => {
  await product.open(
    page,
    'director',
    `/teams/create?source=${JSON.stringify({ laboratory_id: 2, name_fr: 'Intruse' })}`,
  );
  await save(page);
  await expect(page.getByRole('alert')).toContainText('Action non autorisée');
  await page.getByRole('link', { name: 'Laboratoires' }).click();
  await expect(page.getByRole('heading', { name: 'Laboratoires' })).toBeVisible();
});

test('an edit that ran out of time keeps its typing and the focus, and can be corrected', async ({
  page,
}) => {
  const { id } = await create({ name_fr: 'Annexe lente', wilaya_id: 6 });
  await product.open(page, 'superadmin', `/establishments/${id}`);
  await page.route(`**/api/v1/establishments/${id}`, (route) =>
    route.request().postData()?.includes('LENT')
      ? route.fulfill({ status: 503, json: { code: 'too_slow', message: 'Trop de temps.' } })
      : route.fallback(),
  );
  await page.getByLabel('Sigle').fill('LENT');
  await save(page);
  await expect(page.getByRole('alert')).toContainText('Trop de temps.');
  await expect(page.getByLabel('Sigle')).toHaveValue('LENT');
  await expect(page.getByRole('button', { name: 'Enregistrer' })).toBeFocused();
  await page.getByLabel('Sigle').fill('VITE');
  await save(page);
  await expect(page).toHaveURL(/show/);
});

test('an expired session asks for the password and loses nothing', async ({ page }) => {
  await product.open(page, 'director', '/teams/1');
  await page.getByLabel('Localisation (français)').fill('Bloc 12');
  await page.context().clearCookies({ name: 'Token' });
  await save(page);
  await page
    .getByRole('dialog', { name: 'Session expirée' })
    .getByLabel('Mot de passe')
    .fill('Makhbar2026');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('definition').filter({ hasText: 'Bloc 12' })).toBeVisible();
});

test('rich text takes an uploaded image, once every upload has succeeded', async ({ page }) => {
  await product.open(page, 'director', '/teams/2');
  await page.getByRole('textbox', { name: 'Objectifs' }).fill('Mesurer');
  expect(await seriousFindings(page)).toEqual([]);
  await page.getByRole('button', { name: 'Insérer des images' }).first().click();
  const dialog = page.getByRole('dialog');
  await dialog.locator('input[type=file]').setInputFiles([
    { name: 'faux.png', mimeType: 'image/png', buffer: Buffer.from('not a picture') },
    { name: 'plan.png', mimeType: 'image/png', buffer: PNG },
  ]);
  await expect(dialog.getByRole('link', { name: 'plan.png' })).toBeVisible();
  await dialog.getByRole('button', { name: 'Confirmer' }).click();
  await expect(dialog.getByRole('alert')).toContainText('Attendez');
  await dialog.getByRole('button', { name: 'Retirer' }).first().click();
  await dialog.getByRole('button', { name: 'Confirmer' }).click();
  await save(page);
  await expect(page).toHaveURL(/show$/);
  await product.open(page, 'researcher', '/teams/2/show');
  await expect(page.getByAltText('plan.png')).toHaveJSProperty('naturalWidth', 1);
});
