import { PNG } from '../support/samples.ts';
import { expect, test } from './fixtures.ts';
import { seriousFindings, withProduct } from './support.ts';

const product = withProduct();

test('a visitor finds an open call, and a researcher edits her page, then withdraws it', async ({
  page,
}) => {
  await product.open(page, undefined, '/login', 'ar');
  await expect(page.getByRole('heading', { name: 'النداءات المفتوحة' })).toBeVisible();
  await page.locator('a[href^="/portal/ar/calls/"]').first().click();
  await expect(page.getByText('مفتوحة', { exact: true })).toBeVisible();
  await page.context().clearCookies();
  await page.getByRole('link', { name: 'إيداع طلب' }).click();
  await expect(page.getByRole('heading', { name: 'النداءات المفتوحة' })).toBeVisible();
  await expect(page).toHaveURL(/redirect=%2Fcampaigns%2F\d+%2Fshow/);

  const dialog = page.getByRole('dialog');
  await product.open(page, 'researcher', '/private/record');
  await page.getByRole('button', { name: 'Biographie et photo' }).click();
  await dialog.getByLabel('Biographie (français)').fill('Spécialiste de la parole.');
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'moi.png', mimeType: 'image/png', buffer: PNG });
  await expect(dialog.getByText('moi.png').or(dialog.locator('img')).first()).toBeVisible();
  await dialog.getByRole('button', { name: 'Enregistrer' }).click();
  await page.getByRole('link', { name: 'Voir ma page' }).click();
  await expect(page.getByText('Spécialiste de la parole.')).toBeVisible();
  await expect(page.locator('img.picture')).not.toHaveJSProperty('naturalWidth', 0);
  await expect(page.locator('img.picture')).toHaveCSS('object-fit', 'cover');
  const address = page.url();

  await product.open(page, 'researcher', '/private/record');
  await page.getByRole('button', { name: 'Retirer mon consentement' }).click();
  await dialog.getByRole('button', { name: 'Retirer mon consentement' }).click();
  await page.getByRole('button', { name: 'Publier mon profil' }).click();
  await expect(dialog).toContainText('Biographie');
  expect((await page.request.get(address)).status()).toBe(404);

  await product.open(page, undefined, '/portal/fr/laboratories/1');
  await expect(page.getByRole('main')).not.toContainText('Aït Saïd');
  expect(await seriousFindings(page)).toEqual([]);
});
