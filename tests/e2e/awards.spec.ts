import { expect, test } from './fixtures.ts';
import { choose, seriousFindings, withProduct } from './support.ts';

const product = withProduct();

test('a project is signed, funded and amended', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  const press = (name) => page.getByRole('button', { name }).click();
  const confirm = async () => {
    await dialog.getByRole('button', { name: 'Confirmer', exact: true }).click();
    await expect(dialog).toBeHidden();
  };

  await product.open(page, 'teamhead', '/projects?filter={"q":"Touat"}');
  await page.getByText('manuscrits du Touat').click();
  await expect(page.getByText('La convention signée est attendue')).toBeVisible();
  const project = new URL(page.url()).pathname;
  await page.getByRole('link', { name: 'Ouvrir le contrat' }).click();
  await press(/^Convention$/);
  const [paper] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'En français' }).click(),
  ]);
  const contract = new URL(page.url()).pathname;
  const signed = test.info().outputPath('convention.pdf');
  await paper.saveAs(signed);
  await press('Déposer la convention signée');
  await dialog.locator('input[type=file]').setInputFiles(signed);
  await expect(dialog.getByText('convention.pdf')).toBeVisible();
  await confirm();

  await product.open(page, 'agency_st', contract);
  await expect(page.getByText('La convention signée est déposée')).toBeVisible();
  await press('Enregistrer la signature');
  await dialog.getByRole('textbox', { name: 'Signé le' }).fill('01/01/2026');
  await confirm();
  await press('Allouer le budget prévu');
  await expect(dialog.getByRole('row')).toHaveCount(3);
  await confirm();
  await expect(page.getByRole('row', { name: /^Total/ })).toContainText(/1\s500,00 kDA/);

  await product.open(page, 'teamhead', `${project}?tab=participations.project_id`);
  await expect(page.getByText('Ce projet est financé')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Ajouter' })).toHaveCount(0);
  await page.getByRole('link', { name: 'Modifier' }).click();
  await expect(page.getByRole('textbox', { name: 'Titre (français)' })).toBeDisabled();
  await page.getByRole('link', { name: 'Demander un avenant' }).click();
  await page.getByRole('textbox', { name: 'Justification' }).fill('Un second fonds est ouvert.');
  await choose(page, 'Membres qui arrivent', 'Belkacemi Nadia');
  await press('Enregistrer');
  await expect(page.getByRole('row', { name: /Membres/ })).toContainText('Belkacemi Nadia');
  expect(await seriousFindings(page)).toEqual([]);
});

test('a researcher opens a late report, and sorts what the robot found', async ({ page }) => {
  await product.open(page, 'researcher', '/due-reports');
  await page.getByRole('button', { name: 'Rédiger le rapport' }).click();
  await expect(page.getByRole('heading', { name: 'Livrables du projet' })).toBeVisible();

  await page.goto(product.url('/found-works'));
  const find = (name) => page.getByRole('row', { name });
  await find('durum wheat').getByRole('button', { name: 'Pas de moi' }).click();
  await expect(find('durum wheat')).toHaveCount(0);
  await find('speech corpus').getByRole('link', { name: 'De moi' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^Relire les publications/);
  await page.getByRole('button', { name: /^Enregistrer/ }).click();
  await expect(page.getByRole('alert').getByRole('link')).toBeVisible();
  await page.getByRole('link', { name: 'Retour aux publications trouvées' }).click();
  await expect(find('Prosody')).toBeVisible();
  await expect(find('speech corpus')).toHaveCount(0);
});

test('a campaign that still expects reports is not said to be ready to close', async ({ page }) => {
  const { campaign_id } = await product.call('agency_st', 'GET', '/due-reports/1');
  await product.open(page, 'agency_st', `/campaigns/${campaign_id}/show`);
  await expect(page.getByText('Rapports encore attendus ou à conclure')).toBeVisible();

  await page.goto(product.url('/due-reports'));
  await page.getByRole('tab', { name: 'Dispensé' }).click();
  await expect(page.getByText('montre la liste entière')).toBeVisible();
});

test('a template keeps what is typed, and a visitor can check a code', async ({ page }) => {
  const text = page.getByRole('textbox', { name: 'Texte (français)' });
  await product.open(page, 'agency_st', '/entity/papers?kind=decision');
  await text.fill('{content}\nVeuillez agréer, ');
  await page.getByRole('button', { name: '{applicant}' }).click();
  await page.getByRole('tab', { name: 'Avenant' }).click();
  await page.getByRole('tab', { name: 'Décision' }).click();
  await expect(text).toHaveValue('{content}\nVeuillez agréer, {applicant}');
  await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Aperçu en français' }).click(),
  ]);
  await page.getByRole('button', { name: 'Enregistrer' }).click();
  await expect(page.getByText('Modifications non enregistrées')).toBeHidden();
  await expect(text).toHaveValue(/agréer/);

  await page.context().clearCookies();
  await page.goto(product.url('/verify'));
  await page.getByLabel('Code de vérification').fill('abcd-efgh-jkmn');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Aucun document ne porte ce code');
});
