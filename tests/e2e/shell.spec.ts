import { expect, test } from './fixtures.ts';
import { seriousFindings, settled, withProduct } from './support.ts';

const product = withProduct();
const menu = (page) => page.getByRole('navigation', { name: 'Menu principal' });

test('a visitor signs in and arrives where they were going', async ({ page }) => {
  await product.open(page, null, '/teams?page=2');
  await expect(page).toHaveURL(product.url('/login?redirect=%2Fteams%3Fpage%3D2'));
  await page.getByLabel('Nom d’utilisateur').fill('agency_st');
  await page.getByLabel('Mot de passe').fill('Erreur123');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toBeVisible();
  await page.getByLabel('Mot de passe').fill('Makhbar2026');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/teams\?page=2/);
  await expect(page.getByRole('banner')).toContainText('sciences et technologie');

  await page.goto(product.url('/login'));
  await page.getByRole('button', { name: 'Mon compte' }).click();
  await page.getByRole('menuitem', { name: 'Se déconnecter' }).click();
  await expect(page.getByRole('heading', { name: 'Connexion' })).toBeVisible();
  expect((await page.request.get(product.url('/api/v1/me'))).status()).toBe(401);
});

test('a visitor reaches every language by keyboard, with a ring on what has the focus', async ({
  page,
}) => {
  await product.open(page, null, '/login');
  await expect(page.getByLabel('Nom d’utilisateur')).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await expect(page.getByRole('button', { name: 'English' })).toHaveCSS('outline-style', 'solid');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await expect(page.getByRole('heading', { name: 'Forgotten password' })).toBeFocused();
  await page.getByRole('link', { name: 'Back to sign-in' }).click();
  await expect(page.getByLabel('Username')).toBeFocused();
});

test('a section opens its first screen; a withheld screen and an unknown one say so', async ({
  page,
}) => {
  await product.open(page, 'researcher', '/project');
  await expect(page).toHaveURL(product.url('/laboratories'));
  await expect(menu(page)).not.toContainText('Administration');
  for (const [path, heading] of [
    ['/pre/role', 'Accès refusé'],
    ['/roles', 'Accès refusé'],
    ['/nowhere', 'Page introuvable'],
    ['/error', 'Page introuvable'],
    ['/testcon', 'Test de connexion'],
  ]) {
    await page.goto(product.url(path));
    await expect(page.getByRole('heading', { name: heading })).toBeVisible();
  }
  await expect(page.getByRole('alert')).toContainText('répondent');
  await page.goto(product.url('/laboratories/1,/show'));
  await expect(page.getByRole('alert')).toContainText('Page introuvable');
  await page.goto(product.url('/achievements/create?source={"ye'));
  await expect(page.getByRole('button', { name: 'Enregistrer' })).toBeVisible();
});

test('settings are kept, and visited tabs can be pinned and closed', async ({ page }) => {
  await product.open(page, 'superadmin', '/laboratories');
  await page.getByRole('button', { name: 'Réglages d’affichage' }).click();
  await page.getByRole('button', { name: 'Vert', exact: true }).click();
  await page.getByLabel('Onglets de pages').click();
  await expect(page.getByLabel('Onglets de pages')).toBeChecked();
  expect(await seriousFindings(page)).toEqual([]);
  await page.reload();
  await expect(page.getByRole('link', { name: 'Ajouter' })).toHaveCSS(
    'background-color',
    'rgb(29, 107, 69)',
  );

  const tabs = page.getByRole('navigation', { name: 'Pages ouvertes' }).getByRole('button');
  const fromContextMenu = async (tab, item) => {
    await tabs.filter({ hasText: tab }).click({ button: 'right' });
    await page.getByRole('menuitem', { name: item }).click();
  };
  await fromContextMenu('Laboratoires', 'Épingler');
  await menu(page).getByRole('link', { name: 'Équipes', exact: true }).click();
  await expect(tabs).toHaveCount(2);
  await menu(page).getByRole('link', { name: 'Chercheurs' }).click();
  await expect(tabs).toHaveText(['Laboratoires', 'Équipes', 'Chercheurs']);
  await fromContextMenu('Chercheurs', 'Fermer les autres');
  await expect(tabs).toHaveText(['Laboratoires', 'Chercheurs']);
  await fromContextMenu('Chercheurs', 'Tout fermer');
  await expect(tabs).toHaveText(['Laboratoires']);
  await expect(page).toHaveURL(product.url('/laboratories'));
});

test('the header search forgives a slip, and a long page offers the way back up', async ({
  page,
}) => {
  await product.open(page, 'superadmin', '/laboratories');
  await page.getByRole('button', { name: 'Aller à un écran' }).click();
  await page.getByRole('combobox', { name: 'Aller à un écran' }).fill('wilyas');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/wilayas/);
  await expect(page.getByRole('cell', { name: 'Adrar', exact: true })).toBeVisible();
  await page.setViewportSize({ width: 1440, height: 500 });
  await page.evaluate(() => scrollTo(0, 320));
  await page.getByRole('button', { name: 'Revenir en haut' }).click();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
});

test('on a phone the menu is a drawer that closes after a choice', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await product.open(page, 'director', '/laboratories');
  await settled(page);
  await expect(menu(page)).toBeHidden();
  await page.getByRole('button', { name: 'Ouvrir ou fermer le menu' }).click();
  await menu(page).getByRole('link', { name: 'Chercheurs' }).click();
  await expect(menu(page)).toBeHidden();
  await expect(page.getByRole('heading', { name: 'Chercheurs' })).toBeFocused();
});
