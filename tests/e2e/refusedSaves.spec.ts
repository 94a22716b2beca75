// A screen that saves as one types keeps the text, and says why, when the server stops taking it.
import { expect, test } from './fixtures.ts';
import { settled, withProduct } from './support.ts';

const product = withProduct();
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const list = (username, resource, filter) =>
  product.call(username, 'GET', `/${resource}?filter=${JSON.stringify(filter)}`);
const failure = (page) => page.getByRole('alert').filter({ hasText: 'n’ont pas pu être' });

async function openDraft(page, username, status) {
  const [{ id }] = await list(username, 'demands', {
    status,
    'campaign_id.entitled_contains': 'campagne',
  });
  await product.open(page, username, `/demands/${id}`);
  await settled(page);
  return { id, title: page.getByLabel('Intitulé (français)') };
}

/** As the browser does when the network comes back. */
async function reconnect(page, path) {
  const fetched = page.waitForResponse(
    (response) => response.url().endsWith(path) && response.request().method() === 'GET',
  );
  await page.context().setOffline(false);
  await fetched;
}

test('a failed reload of the record leaves its editor on screen', async ({ page }) => {
  const { id, title } = await openDraft(page, 'researcher', 0);
  const start = page.getByRole('textbox', { name: /début/i }).first();
  await page.route(`**/api/v1/demands/${id}`, (route) =>
    route.request().method() === 'GET' ? route.fulfill({ status: 500 }) : route.fallback(),
  );
  await start.fill('1/6/');
  await title.fill('Titre enregistré');
  await expect(button(page, 'Réessayer')).toBeVisible();
  await expect(start).toHaveValue('1/6/');
  await page.unrouteAll({ behavior: 'wait' });
  await button(page, 'Réessayer').click();
  await expect(button(page, 'Réessayer')).toBeHidden();
  await expect(start).toHaveValue('1/6/');
});

test('on a phone, the editor of a demand closed elsewhere keeps saying so', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 800 });
  const { id, title } = await openDraft(page, 'teamhead', 2);
  await product.call('teamhead', 'POST', `/demands/${id}/withdraw`, {});
  await title.fill('Titre venu');
  await expect(failure(page)).toContainText(/n’est plus modifiable.*Copiez/);
  await expect(failure(page)).toBeInViewport({ ratio: 1 });
  await title.pressSequentially(' trop tard');
  expect(await failure(page).isVisible()).toBe(true);
  await expect(title).toHaveValue('Titre venu trop tard');
  await button(page, 'Voir la version enregistrée').click();
  await expect(page).toHaveURL(/show/);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('text typed offline stays when the demand turns out to be closed', async ({ page }) => {
  const { id, title } = await openDraft(page, 'researcher', 0);
  await page.context().setOffline(true);
  await title.fill('Titre tapé dans le train');
  await expect(failure(page)).toBeVisible();
  const [form] = await list('researcher', 'project-dossiers', { demand_id: id });
  await product.call('researcher', 'PUT', `/project-dossiers/${form.id}`, {
    methodology: 'Essais en plein champ. '.repeat(30).trim(),
    partner: 'Laiterie du Hodna',
  });
  await product.call('researcher', 'POST', `/demands/${id}/submit`, {});
  await reconnect(page, `/demands/${id}`);
  await expect(failure(page)).toContainText('Copiez', { timeout: 15_000 });
  await expect(title).toHaveValue('Titre tapé dans le train');
  await button(page, 'Voir la version enregistrée').click();
  await expect(page).toHaveURL(/show/);
});

test('an opinion typed offline stays when the review turns out to be closed', async ({ page }) => {
  const [{ id }] = await list('expert1', 'evaluations', { type: 5 });
  await product.open(page, 'expert1', `/evaluations/${id}/show`);
  await page.getByRole('tab', { name: 'Avis général' }).click();
  await settled(page);
  const opinion = page.getByRole('textbox', { name: /^Avis général/ });
  await page.context().setOffline(true);
  await opinion.fill('Avis tapé dans le train');
  await expect(failure(page)).toBeVisible();
  await product.call('expert1', 'POST', `/evaluations/${id}/declare_conflict`, {
    note: 'Ancien doctorant.',
  });
  await reconnect(page, `/evaluations/${id}`);
  await expect(failure(page)).toContainText('Copiez', { timeout: 15_000 });
  await expect(opinion).toHaveValue('Avis tapé dans le train');
  await button(page, 'Voir la version enregistrée').click();
  await expect(opinion).toBeHidden();
  await expect(failure(page)).toBeHidden();
});
