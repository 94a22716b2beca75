import { expect, test } from './fixtures.ts';
import { withProduct } from './support.ts';

const product = withProduct();
const admin = (...call) => product.call('superadmin', ...call);
const find = (resource, filter) => admin('GET', `/${resource}?filter=${JSON.stringify(filter)}`);
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

/** The next write to `resource` reaches the server, but its reply never comes back. */
async function loseReply(page, resource) {
  let isLost = false;
  await page.route(`**/api/v1/${resource}`, async (route) => {
    if (isLost || route.request().method() === 'GET') return route.fallback();
    isLost = true;
    await route.fetch();
    await route.abort();
  });
}

test('a payment whose reply is lost is recorded once, and a second one twice', async ({ page }) => {
  const year = new Date().getFullYear();
  const [chapter] = await find('budget-chapters', { year, code: '1.2' });
  const { id } = await admin('POST', '/contracts', {
    title_fr: 'Réseau coupé',
    agency_id: 1,
    laboratory_id: 1,
    amount: '900000',
    start_date: `${year}-01-01`,
    end_date: `${year + 1}-12-31`,
  });
  const entry = { contract_id: id, chapter_id: chapter.id, amount: '900000', label: 'Disques' };
  for (const kind of ['dotation', 'commitment'])
    await admin('POST', '/budget-entries', { ...entry, kind });
  const payments = async () => (await find('budget-entries', { contract_id: id })).length - 2;
  const dialog = page.getByRole('dialog');
  async function pay() {
    await press(page, 'Payer');
    await dialog.getByLabel('Montant').fill('100');
    await press(dialog, 'Enregistrer l’écriture');
  }

  await product.open(page, 'director', `/contracts/${id}/show`);
  await page.getByRole('tab', { name: 'Écritures' }).click();
  await loseReply(page, 'budget-entries');
  await pay();
  await expect(dialog.getByRole('alert')).toContainText('réessayer');
  await press(dialog, 'Enregistrer l’écriture');
  await expect(dialog).toBeHidden();
  expect(await payments()).toBe(1);
  await pay();
  await expect(dialog).toBeHidden();
  expect(await payments()).toBe(2);
});

test('a create whose reply is lost is known after a reload, even amended', async ({ page }) => {
  await product.open(page, 'superadmin', '/establishments/create');
  await page.getByLabel('Nom (français)').fill('Une seule fois');
  await loseReply(page, 'establishments');
  await press(page, 'Enregistrer');
  await expect(page.getByText('réessayer')).toBeVisible();
  await page.reload();
  await page.getByLabel('Sigle').fill('USF');
  await press(page, 'Enregistrer');
  await expect(page.getByText('Votre envoi précédent a bien été enregistré')).toBeVisible();
  expect(await find('establishments', { name_fr: 'Une seule fois' })).toHaveLength(1);
});

test('an edit amended after a lost reply is no conflict, and adds its row once', async ({
  page,
}) => {
  const { id } = await admin('POST', '/projects', { title_fr: 'Seul', agency_id: 1 });
  const partners = page.getByRole('group', { name: 'Partenaires' });
  await product.open(page, 'superadmin', `/projects/${id}`);
  await press(partners, 'Ajouter une ligne');
  await press(partners, 'Retirer');
  // The focus is back on the button that adds a row.
  await page.keyboard.press('Enter');
  await partners.getByRole('textbox', { name: 'Nom' }).fill('Laiterie');
  await loseReply(page, `projects/${id}`);
  await press(page, 'Enregistrer');
  await expect(page.getByText('réessayer')).toBeVisible();
  await partners.getByRole('textbox', { name: 'Nom' }).fill('Laiterie du Hodna');
  await press(page, 'Enregistrer');
  await expect(page).toHaveURL(/show$/);
  expect((await admin('GET', `/projects/${id}`)).partners).toMatchObject([
    { name: 'Laiterie du Hodna' },
  ]);
});

test('a restored draft meets the conflict, and then keeps the colleague’s rows', async ({
  page,
}) => {
  const { id } = await admin('POST', '/projects', {
    title_fr: 'À deux',
    agency_id: 1,
    partners: [{ name: 'Commun' }],
  });
  const names = page
    .getByRole('group', { name: 'Partenaires' })
    .getByRole('textbox', { name: 'Nom' });
  await product.open(page, 'superadmin', `/projects/${id}`);
  await page.getByLabel('Titre (français)').fill('Mon titre');
  await press(page.getByRole('group', { name: 'Partenaires' }), 'Ajouter une ligne');
  await names.nth(1).fill('Le mien');
  await admin('PUT', `/projects/${id}`, {
    title_fr: 'Son titre',
    code: 'SON-CODE',
    partners: [{ name: 'Commun' }, { name: 'Le sien' }],
  });
  await page.reload();
  await press(page, 'Enregistrer');
  await expect(page.getByRole('alert').filter({ hasText: 'Son titre' })).toContainText(
    'Modifié aussi par vous',
  );
  await expect(names).toHaveCount(3);
  await press(page, 'Enregistrer');
  await expect(page).toHaveURL(/show$/);
  expect(await admin('GET', `/projects/${id}`)).toMatchObject({
    title_fr: 'Mon titre',
    code: 'SON-CODE',
    partners: [{ name: 'Commun' }, { name: 'Le sien' }, { name: 'Le mien' }],
  });
});

test('a change replaced under the officer’s eyes is shown before it is decided', async ({
  page,
}) => {
  const propose = (values) => product.call('researcher', 'PUT', '/searchers/3/change', values);
  const card = page.getByRole('region', { name: 'Aït Saïd Yasmine' });
  const dialog = page.getByRole('dialog');
  await propose({ placebirth: 'Akbou' });
  await product.open(page, 'establishment', '/pre/validation');
  await press(card, 'Refuser');
  await dialog.getByLabel('Motif').fill('Sans justificatif');
  await propose({ placebirth: 'Akbou', lastname_fr: 'Inaperçu' });
  await press(dialog, 'Confirmer');
  await expect(dialog.getByRole('alert')).toContainText('a modifié cette fiche');
  await press(dialog, 'Voir la version actuelle');
  await expect(card).toContainText('Inaperçu');
  await press(card, 'Refuser');
  await expect(dialog.getByLabel('Motif')).toHaveValue('Sans justificatif');
  await press(dialog, 'Confirmer');
  await expect(card).toHaveCount(0);
});

test('a bulk step leaves the work that changed, even when the list refetches', async ({ page }) => {
  const add = (title) =>
    product.call('researcher', 'POST', '/achievements', { type: 103, year: 2024, title });
  const [steady, edited] = [await add('Zéolithes naturelles'), await add('Zéolithes et catalyse')];
  const dialog = page.getByRole('dialog');
  await product.open(page, 'agency_st', `/achievements?filter={"q":"zeolithes"}`);
  for (const { title } of [steady, edited])
    await page.getByRole('row', { name: title }).getByRole('checkbox').check();
  await press(page, 'Valider');
  await product.call('researcher', 'PUT', `/achievements/${edited.id}`, { title: 'Zéolithes II' });
  await press(dialog, 'Confirmer');
  await expect(page.getByText('Zéolithes II', { exact: true })).toBeAttached();
  await press(dialog, 'Confirmer');
  await expect(dialog.getByRole('alert')).toContainText('0 sur 1');
  const statuses = await Promise.all(
    [steady, edited].map(async ({ id }) => (await admin('GET', `/achievements/${id}`)).status),
  );
  expect(statuses).toEqual([1, edited.status]);
});

test('a tab whose account was replaced in another says so, and saves nothing on it', async ({
  page,
  context,
}) => {
  await product.open(page, 'director', '/userinfo');
  await press(page, 'Modifier');
  await page.getByRole('textbox', { name: 'Nom' }).fill('Saisi avant');
  const data = { username: 'researcher', password: 'Makhbar2026' };
  await context.request.post(product.url('/api/v1/auth/login'), { data });
  await press(page, 'Enregistrer');
  const notice = page.getByRole('dialog', { name: 'Un autre compte est connecté' });
  await notice.getByLabel('Mot de passe').fill(data.password);
  expect((await product.call('researcher', 'GET', '/me')).name).not.toBe('Saisi avant');

  const other = await context.newPage();
  await context.addCookies([{ name: 'language', value: 'ar', url: product.url() }]);
  await other.goto(product.url('/userinfo'));
  await expect(other.getByText('researcher', { exact: true })).toBeVisible();
  await press(notice, 'Se connecter');
  await expect(page.getByRole('definition').filter({ hasText: 'Saisi avant' })).toBeVisible();
  await press(other, 'المتابعة بالحساب الآخر');
  await expect(other.getByRole('button', { name: 'حسابي' })).toHaveText('S');
});

test('a sign-out that fails says so, and can be tried again', async ({ page, context }) => {
  await product.open(page, 'teamhead', '/userinfo');
  await press(page, 'Mon compte');
  await context.setOffline(true);
  await page.getByRole('menuitem', { name: 'Se déconnecter' }).click();
  await expect(page.getByText('La déconnexion a échoué')).toBeVisible();
  await context.setOffline(false);
  await press(page, 'Mon compte');
  await page.getByRole('menuitem', { name: 'Se déconnecter' }).click();
  await expect(page).toHaveURL(/login$/);
});
