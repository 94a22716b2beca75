import { expect, test } from './fixtures.ts';
import { choose, go, seriousFindings, withProduct } from './support.ts';

const product = withProduct();
const dialogOf = (page) => page.getByRole('dialog');

async function confirm(page, name) {
  await dialogOf(page).getByRole('button', { name, exact: true }).click();
  await expect(dialogOf(page)).toHaveCount(0);
}

test('a director builds a laboratory with teams and members', async ({ page }) => {
  const { id } = await product.call('agency_st', 'POST', '/laboratories', {
    entitled_fr: 'Laboratoire de robotique',
    establishment_id: 1,
    agency_id: 2,
  });
  await product.call('agency_st', 'POST', `/laboratories/${id}/director`, { searcher_id: 1 });
  await product.open(page, 'director', '/private/private_property');
  await page.getByRole('link', { name: 'Laboratoire de robotique' }).click();
  await page.getByRole('tab', { name: 'Structure' }).click();
  for (const name of ['Drones', 'Bras articulés']) {
    await page.getByRole('button', { name: 'Ajouter une équipe' }).click();
    await dialogOf(page)
      .getByLabel(/^Nom.*français/)
      .fill(name);
    await confirm(page, 'Ajouter');
  }
  const [drones, arms] = ['Drones', 'Bras articulés'].map((name) =>
    page.getByRole('region', { name }),
  );

  await drones.getByRole('button', { name: 'Ajouter un membre' }).click();
  await choose(dialogOf(page), 'Chercheur', 'Merzougui');
  await choose(dialogOf(page), 'Position', 'Chef');
  await confirm(page, 'Ajouter');
  await expect(drones).toContainText(/Merzougui Karim\s*Attend l’établissement/);
  const [request] = await product.call(
    'establishment',
    'GET',
    '/memberships?filter={"status":"pending"}',
  );
  await product.call('establishment', 'POST', `/memberships/${request.id}/accept`, {});
  await page.reload();
  await expect(drones).toContainText(/Merzougui Karim\s*Chef/);

  await drones.getByRole('button', { name: 'Ajouter un membre' }).click();
  await dialogOf(page).getByRole('button', { name: 'Nouvelle personne' }).click();
  await dialogOf(page)
    .getByLabel(/^Nom.*français/)
    .fill('Ait Said');
  await dialogOf(page)
    .getByLabel(/^Prénom.*français/)
    .fill('Yasmine');
  await expect(dialogOf(page).getByRole('alert')).toContainText('Aït Saïd Yasmine');
  await dialogOf(page)
    .getByLabel(/^Prénom.*français/)
    .fill('Idir');
  await confirm(page, 'Ajouter');

  await drones.getByRole('button', { name: 'Affectation de Ait Said Idir' }).click();
  await page.getByRole('menuitem', { name: 'Changer d’équipe' }).click();
  await choose(dialogOf(page), 'Équipe', 'Bras');
  await confirm(page, 'Confirmer');
  await expect(arms).toContainText('Ait Said Idir');
  await expect(drones).not.toContainText('Ait Said Idir');
  expect(await product.call('director', 'GET', `/laboratories/${id}`)).toMatchObject({
    nbr_teams: 2,
    nbr_searchers: 2,
  });

  await product.call('agency_st', 'PUT', `/laboratories/${id}`, { blocked: true });
  await page.reload();
  await expect(page.getByText('L’agence a bloqué')).toBeVisible();
  await expect(arms).toBeVisible();
  await expect(page.getByRole('button', { name: /^Ajouter/ })).toHaveCount(0);
});

test('an administrator merges two duplicates', async ({ page }) => {
  const twin = await product.call('agency_st', 'POST', '/searchers', {
    lastname_fr: 'Rachid',
    firstname_fr: 'BEN SALEM',
    tel: '0661 22 33 44',
    establishments: [2],
  });
  const project = await product.call('agency_st', 'POST', '/projects', {
    title_fr: 'Algues',
    agency_id: 2,
    leader_id: twin.id,
  });
  await product.open(page, 'agency_st', '/pre/duplicates');
  await page
    .getByRole('row', { name: 'Rachid BEN SALEM' })
    .getByRole('link', { name: 'Comparer' })
    .click();
  await expect(page.getByRole('row', { name: 'Projets · Chef de projet' })).toContainText('1');
  await page.getByRole('radio', { name: '0661 22 33 44' }).check();
  await expect(page.getByRole('row', { name: 'Téléphone' }).getByRole('cell').last()).toHaveText(
    '0661 22 33 44',
  );
  await page.getByRole('button', { name: 'Fusionner' }).click();
  await confirm(page, 'Fusionner');
  await expect(page.getByRole('link', { name: 'Comparer' }).first()).toBeVisible();
  await expect(page.getByRole('row', { name: 'Bensalem Rachid' })).toHaveCount(0);
  const { leader_id } = await product.call('agency_st', 'GET', `/projects/${project.id}`);
  expect(await product.call('agency_st', 'GET', `/searchers/${leader_id}`)).toMatchObject({
    lastname_fr: 'Bensalem',
    tel: '0661 22 33 44',
  });
});

test('a researcher’s change is compared side by side, then accepted', async ({ page }) => {
  await product.open(page, 'researcher', '/private/record');
  await page.getByRole('button', { name: 'Proposer une modification' }).click();
  await page.getByLabel('Lieu de naissance').fill('Akbou');
  await page.reload();
  await page.getByRole('button', { name: 'Proposer une modification' }).click();
  await expect(page.getByLabel('Lieu de naissance')).toHaveValue('Akbou');
  await page.getByRole('button', { name: 'Envoyer pour validation' }).click();
  await expect(page.getByRole('button', { name: 'Retirer', exact: true })).toBeVisible();

  await product.open(page, 'establishment', '/pre/validation');
  const card = page.getByRole('region', { name: 'Aït Saïd Yasmine' });
  await expect(card.getByRole('cell')).toHaveText(['Lieu de naissance', 'Sétif', 'Akbou']);
  await card.getByRole('button', { name: 'Accepter' }).click();
  await confirm(page, 'Confirmer');
  await expect(card).toHaveCount(0);
  expect((await product.call('researcher', 'GET', '/searchers/3')).placebirth).toBe('Akbou');
});

test('the global search leads from a word to a record', async ({ page }) => {
  await product.open(page, 'researcher', '/search/index');
  await page.getByRole('searchbox', { name: 'Recherche globale' }).fill('systemes intelligents');
  await page.getByRole('link', { name: 'Laboratoire des systèmes intelligents' }).first().click();
  await expect(page.getByRole('tab', { name: 'Structure' })).toBeVisible();
});

test('the registry’s own screens are accessible in Arabic, and fit a phone', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 800 });
  await product.open(page, 'agency_st', '/userinfo', 'ar');
  for (const path of [
    '/laboratories/1/show?tab=structure',
    '/pre/validation',
    '/pre/duplicates',
    '/private/private_task',
    '/search/index?q=الطاقة',
  ]) {
    await go(page, path);
    expect(await seriousFindings(page), path).toEqual([]);
    expect(
      await page.evaluate(() => document.documentElement.scrollWidth),
      path,
    ).toBeLessThanOrEqual(375);
  }
});
