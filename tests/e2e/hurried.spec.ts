// Slips of the hand and of the network, none of which may lose or misread what was typed.
import { expect, test } from './fixtures.ts';
import { settled, withProduct } from './support.ts';

const product = withProduct();
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const list = (username, resource, filter) =>
  product.call(username, 'GET', `/${resource}?filter=${JSON.stringify(filter)}`);

test('a dialog that a double click opened is confirmed by Enter, once', async ({ page }) => {
  const drafts = async () => (await list('agency_st', 'campaigns', { status: 'draft' })).length;
  const [{ id }] = await list('agency_st', 'campaigns', { status: 'published', allowed: 'update' });
  const before = await drafts();
  await product.open(page, 'agency_st', `/campaigns/${id}/show`);
  await button(page, 'Reconduire').click();
  const dialog = page.getByRole('dialog');
  await button(dialog, 'Annuler').click();
  await expect(dialog).toBeHidden();

  await button(page, 'Reconduire').hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await expect(dialog).toBeVisible();
  }
  await button(dialog, 'Confirmer').press('Enter');
  await expect(page).toHaveURL(/campaigns\/\d+$/);
  expect(await drafts()).toBe(before + 1);
});

test('what is typed in a dialog survives a click beside it, and one Escape', async ({ page }) => {
  await product.open(page, 'researcher', '/private/record');
  const dialog = page.getByRole('dialog');
  for (const slip of [() => page.mouse.click(5, 5), () => page.keyboard.press('Escape')]) {
    await button(page, 'Biographie et photo').click();
    await dialog.getByRole('textbox').first().fill('Hydrologue.');
    await slip();
    await expect(dialog.getByRole('alert')).toContainText('n’est pas enregistrée');
    await page.keyboard.type(' Oran.');
    await page.keyboard.press('Escape');
    await expect(dialog.getByRole('textbox').first()).toHaveValue('Hydrologue. Oran.');
    await page.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
  }
});

test('a click inside a dialog renews its guard, and a name typed before the file counts', async ({
  page,
}) => {
  await product.open(page, 'agency_st', '/journal-editions');
  await button(page, 'Charger une liste de revues').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox').first().fill('Liste 2031');
  await page.keyboard.press('Escape');
  await expect(dialog.getByRole('alert')).toContainText('n’est pas enregistrée');
  await dialog.getByRole('heading').click();
  await expect(dialog.getByRole('alert')).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(dialog.getByRole('alert')).toBeVisible();
  await expect(dialog.getByRole('textbox').first()).toHaveValue('Liste 2031');
});

test('the focus stays near a button that its action removes, and returns to one that waited', async ({
  page,
}) => {
  const [{ id }] = await list('agency_st', 'campaigns', { status: 'published', allowed: 'update' });
  await product.open(page, 'agency_st', `/campaigns/${id}/show?tab=assignment`);
  const propose = page.getByRole('button', { name: /^Proposer/ });
  const proposal = page.waitForResponse('**/assignment');
  await propose.press('Enter');
  await proposal;
  await expect(propose).toBeFocused();

  const [registration] = await list('agency_st', 'registrations', { allowed: 'refuse' });
  await product.open(page, 'agency_st', `/registrations/${registration.id}/show`);
  await button(page, 'Refuser').press('Enter');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox').fill('Adresse inconnue.');
  await button(dialog, 'Confirmer').press('Enter');
  await expect(dialog).toBeHidden();
  await expect(button(page, 'Refuser')).toBeHidden();
  await expect(page.locator('main :focus')).toHaveCount(1);
});

test('a draft gives back a date as it was typed, even one that cannot be read', async ({
  page,
}) => {
  await product.open(page, 'agency_st', '/campaigns/create');
  const deadline = page.getByRole('textbox', { name: /^Date limite/ }).first();
  await deadline.fill('15/04/2031');
  await page.reload();
  await expect(deadline).toHaveValue('15/04/2031');
});

test('a language that cannot be downloaded leaves the page as it was', async ({ page }) => {
  await product.open(page, null, '/login');
  await page.getByLabel('Mot de passe').first().fill('secret');
  await page.route('**/arabic-*.js', (route) => route.abort());
  await button(page, 'العربية').click();
  await expect(page.getByText('n’a pas pu être téléchargée')).toBeVisible();
  await expect(page.getByLabel('Mot de passe').first()).toHaveValue('secret');
});

test('on a phone, an expert sees the evidence under its line, and a figure is never misread', async ({
  page,
}) => {
  const [{ id }] = await list('expert1', 'evaluations', { type: 5 });
  const sheet = () => product.call('expert1', 'GET', `/evaluations/${id}/sheet`);
  const { activity, dossier } = await sheet();
  const counted = activity.lines.find((line) => line.achievement_id === null && line.team_id);
  await page.setViewportSize({ width: 375, height: 800 });
  await product.open(page, 'expert1', `/evaluations/${id}/show`);
  await settled(page);
  const team = dossier.teams.find((one) => one.id === counted.team_id);
  await page.getByRole('tab', { name: team.name.fr }).click();
  const lines = page.getByRole('list', { name: 'Activités' }).locator('> li');
  await lines.first().click();
  await expect(lines.first().getByRole('heading')).toBeVisible();
  await lines.nth(2).locator('small').click();
  await expect(button(lines.nth(2), 'Valider')).toBeInViewport();
  await lines.last().evaluate((last) => last.scrollIntoView({ block: 'end' }));
  await lines.last().locator('small').click();
  await expect(button(lines.last(), 'Valider')).toBeInViewport();

  const line = lines.nth(activity.lines.filter((one) => one.team_id === team.id).indexOf(counted));
  await line.focus();
  const figure = line.getByLabel('Valeur constatée');
  for (const typed of ['1.250', '24,5', '-3']) {
    await figure.clear();
    await figure.pressSequentially(typed);
    await expect(figure).toHaveValue(typed);
    await expect(figure).toHaveAttribute('aria-invalid', 'true');
  }
  await figure.fill('1 250');
  await expect.poll(async () => (await sheet()).grading.marks[counted.key]?.quantity).toBe(1250);
});
