import { addDays, formatDate, today } from 'makhbar/model';
import { expect, test } from './fixtures.ts';
import { choose, settled, withProduct } from './support.ts';

const product = withProduct();
const list = (who, resource, filter) =>
  product.call(
    who,
    'GET',
    `/${resource}?${new URLSearchParams({ filter: JSON.stringify(filter) })}`,
  );
/** Among the demo's plain campaigns, which have no optional stage. */
const demandsIn = (who, status) =>
  list(who, 'demands', { status, 'campaign_id.entitled_contains': 'campagne' });
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const pdf = (name) => ({
  name,
  mimeType: 'application/pdf',
  buffer: Buffer.from('%PDF-1.4\n%%EOF\n'),
});

test('the editor saves what is valid, and asks before leaving the rest', async ({ page }) => {
  const [{ id }] = await demandsIn('teamhead', 2);
  const form = async () => (await list('teamhead', 'project-dossiers', { demand_id: id }))[0];
  const { start_date } = await form();
  await product.open(page, 'teamhead', `/demands/${id}`);
  await settled(page);
  await page.getByRole('textbox', { name: /début/i }).fill(formatDate(addDays(today(), 2000)));
  await page.getByRole('textbox', { name: /^Partenaire/ }).fill('Laiterie du Hodna');
  const plan = page.getByRole('group', { name: 'Plan de travail' });
  await plan.getByRole('textbox').nth(2).fill('99');
  await plan.getByRole('textbox').nth(3).fill('Essais en mer');
  await page
    .getByRole('group', { name: 'Pièces jointes' })
    .locator('input[type=file]')
    .setInputFiles(['a.pdf', 'b.pdf', 'c.pdf', 'd.pdf'].map(pdf));

  await expect(page.getByText('« d.pdf » n’est pas joint.')).toBeVisible();
  await expect(
    page.getByRole('complementary').getByText(/à corriger.*Plan de travail/),
  ).toBeVisible();
  await expect(page.getByText('Le dossier est complet.')).toBeHidden();
  await expect.poll(form).toMatchObject({
    start_date,
    partner: 'Laiterie du Hodna',
    work_plan: [{ due_month: null }, { task: 'Essais en mer' }],
  });
  await expect
    .poll(async () => (await product.call('teamhead', 'GET', `/demands/${id}`)).attachments)
    .toHaveLength(3);

  await button(page, /^Plan de travail, ligne 1\s: Échéance/).click();
  await expect(plan.getByRole('textbox').nth(2)).toBeFocused();
  await expect(page.getByRole('combobox', { name: 'Domaines' })).toHaveAttribute('required');
  await page.getByRole('textbox', { name: /début/i }).fill('1/6/27');
  await expect(page.getByText('mal écrite. (jj/mm/aaaa)')).toBeVisible();

  const later = page.getByRole('link', { name: 'Continuer plus tard' });
  await later.click();
  await expect(page.getByRole('dialog', { name: 'Quitter sans tout enregistrer ?' })).toBeVisible();
  await button(page, 'Rester').click();
  await page.getByRole('textbox', { name: /début/i }).fill(formatDate(start_date));
  await plan.getByRole('textbox').nth(2).fill('12');
  await later.click();
  await expect(page).toHaveURL(/show/);
  expect((await form()).work_plan[0].due_month).toBe(12);
});

test('budget lines from two tabs are joined, and a clash is shown', async ({ page }) => {
  const [{ id, budget_lines }] = await demandsIn('researcher', 0);
  const path = `/demands/${id}`;
  await product.open(page, 'researcher', path);
  await settled(page);
  const added = { designation: 0, description: 'Colloque', year: 3, amount: '80000.00' };
  await product.call('researcher', 'PUT', path, {
    title_fr: 'Titre de l’autre onglet',
    budget_lines: [...budget_lines, added],
  });
  await page.getByLabel('Intitulé (français)').fill('Titre de cet onglet');
  await page.getByRole('textbox', { name: 'Objet', exact: true }).first().fill('Serveur seul');

  await expect(page.getByRole('textbox', { name: 'Objet', exact: true }).nth(2)).toHaveValue(
    'Colloque',
  );
  await expect(page.getByRole('alert').getByText('Titre de l’autre onglet')).toBeVisible();
  await expect(page.getByText('Enregistré', { exact: true })).toBeVisible();
  expect(await product.call('researcher', 'GET', path)).toMatchObject({
    title_fr: 'Titre de cet onglet',
    budget_lines: [{ description: 'Serveur seul' }, budget_lines[1], added],
  });
});

test('a value put back after a lost reply is saved, and no other tab is blamed', async ({
  page,
}) => {
  const [{ id, title_fr }] = await demandsIn('researcher', 0);
  const title = page.getByLabel('Intitulé (français)');
  await product.open(page, 'researcher', `/demands/${id}`);
  await settled(page);
  await page.route(`**/api/v1/demands/${id}`, async (route) => {
    if (route.request().method() === 'GET') return route.fallback();
    await route.fetch();
    await route.abort();
  });
  await title.fill('Titre regretté');
  await expect(page.getByText('n’ont pas pu être enregistrées')).toBeVisible();
  await title.fill(title_fr);
  await page.unrouteAll({ behavior: 'wait' });
  await expect(page.getByText('Enregistré', { exact: true })).toBeVisible();
  expect(await product.call('researcher', 'GET', `/demands/${id}`)).toMatchObject({ title_fr });
  await expect(page.getByText('dans un autre onglet')).toBeHidden();
});

test('a save that failed is not sent again once its editor is left', async ({ page }) => {
  const [{ id, title_fr }] = await demandsIn('researcher', 0);
  await product.open(page, 'researcher', `/demands/${id}`);
  await settled(page);
  await page.route(`**/api/v1/demands/${id}`, (route) =>
    route.request().method() === 'GET' ? route.fallback() : route.abort(),
  );
  await page.getByLabel('Intitulé (français)').fill('Titre abandonné');
  await expect(page.getByText('n’ont pas pu être enregistrées')).toBeVisible();
  await page.getByRole('link', { name: 'Continuer plus tard' }).click();
  await Promise.all([
    page.waitForEvent('requestfailed', (request) => request.method() === 'PUT'),
    button(page, 'Quitter quand même').click(),
  ]);
  await expect(page).toHaveURL(/show/);
  await page.unrouteAll({ behavior: 'wait' });
  // Longer than the pause between two tries.
  await page.waitForTimeout(6000);
  expect(await product.call('researcher', 'GET', `/demands/${id}`)).toMatchObject({ title_fr });
});

test('an inadmissible demand says so, and ticks only the steps that it reached', async ({
  page,
}) => {
  const [{ id }] = await demandsIn('agency_st', 1);
  await product.call('agency_st', 'POST', `/demands/${id}/reject`, { reason: 'Hors champ.' });
  await product.open(page, 'agency_st', `/demands/${id}/show`);
  await expect(page.getByRole('alert').getByText(/^Irrecevable/)).toBeVisible();
  await settled(page);
  await expect(page.getByRole('main')).not.toContainText('Refusée');
  await expect(page.locator('.MuiStepLabel-label.Mui-completed')).toHaveText([
    'En rédaction',
    'Traitement administratif',
    'Terminée',
  ]);
});

test('the officer sees an expert’s name before it is sent, and masks it', async ({ page }) => {
  const [{ id }] = await demandsIn('agency_st', 4);
  await product.open(page, 'agency_st', `/demands/${id}/show`);
  await button(page, 'Refuser').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Motif').fill('Avis réservé. Cordialement, Zerrouki');
  await expect(dialog.getByLabel('Que faire de ce nom')).toBeHidden();
  await button(dialog, 'Confirmer').click();
  await expect(dialog.getByRole('alert')).toContainText('Cordialement, Zerrouki');
  await choose(dialog, 'Que faire de ce nom', 'Le masquer');
  await button(dialog, 'Confirmer').click();
  await expect(page.getByRole('alert').getByText('Cordialement, […]')).toBeVisible();
});

test('an expert’s "Aucune" unticks the rest, and a shared work is rejected under each team', async ({
  page,
}) => {
  const [{ id }] = await list('expert1', 'evaluations', { type: 5 });
  const { activity, dossier } = await product.call('expert1', 'GET', `/evaluations/${id}/sheet`);
  await product.open(page, 'expert1', `/evaluations/${id}/show`);
  const [training, none] = ['Formation', 'Aucune'].map((name) =>
    page.getByRole('checkbox', { name }),
  );
  await training.check();
  await none.check();
  await expect(training).not.toBeChecked();
  await training.check();
  await expect(none).not.toBeChecked();

  const works = activity.lines.filter(({ achievement_id }) => achievement_id);
  const [one, other] = works
    .map(({ achievement_id }) => works.filter((line) => line.achievement_id === achievement_id))
    .find((lines) => lines.length > 1);
  const open = async ({ team_id, key }) => {
    await page
      .getByRole('tab', { name: dossier.teams.find((team) => team.id === team_id).name.fr })
      .click();
    const place = activity.lines
      .filter((line) => line.team_id === team_id)
      .findIndex((line) => line.key === key);
    return page.getByRole('list', { name: 'Activités' }).getByRole('listitem').nth(place);
  };
  await (await open(one)).press('KeyR');
  await expect(await open(other)).toContainText('Rejetée');
});
