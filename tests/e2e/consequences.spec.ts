import { expect, test } from './fixtures.ts';
import { choose, withProduct } from './support.ts';

const product = withProduct();
const YEAR = new Date().getFullYear();
const admin = (method, path, body?) => product.call('superadmin', method, path, body);
const person = { lastname_fr: 'Ziani', firstname_fr: 'Omar' };

async function addLaboratory(entitled_fr, students) {
  const { establishment_id, agency_id } = await admin('GET', '/laboratories/1');
  const { id } = await admin('POST', '/laboratories', { entitled_fr, establishment_id, agency_id });
  for (let made = 0; made < students; made++)
    await admin('POST', '/doctoral-students', { ...person, subject: 'Sujet', laboratory_id: id });
  return id;
}

test('a deletion lists what goes and what blocks it, alone or in bulk', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  const [small, large, busy] = [
    await addLaboratory('Éphémère A', 1),
    await addLaboratory('Éphémère B', 2),
    await addLaboratory('Éphémère C', 1),
  ];
  await admin('POST', '/teams', { name_fr: 'Optique', laboratory_id: busy });

  await product.open(page, 'superadmin', `/laboratories/${busy}/show`);
  await page.getByRole('button', { name: 'Supprimer', exact: true }).click();
  await expect(dialog).toContainText('Équipes (1)');
  await expect(dialog.getByRole('button', { name: 'Supprimer' })).toBeDisabled();

  const filter = encodeURIComponent(JSON.stringify({ id: [small, large, busy] }));
  await page.goto(product.url(`/laboratories?filter=${filter}`));
  await page.getByRole('checkbox', { name: 'Sélectionner toute la page' }).check();
  await page.getByRole('button', { name: 'Supprimer', exact: true }).click();
  await expect(dialog).toContainText('Doctorants : 3');
  await expect(dialog).toContainText(/Éphémère C — .*Équipes \(1\)/);
  await dialog.getByRole('button', { name: 'Supprimer' }).click();
  await expect(dialog).toContainText('Traités : 2 sur 3.');
  expect(await admin('GET', `/laboratories?filter=${filter}`)).toMatchObject([{ id: busy }]);
});

test('a campaign saves the rules that its form shows, warns before closing, and reopens', async ({
  page,
}) => {
  const dialog = page.getByRole('dialog');
  const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();
  const source = JSON.stringify({
    entitled_fr: 'Appel PNR',
    opens_at: inDays(-1),
    closes_at: inDays(60),
  });
  await product.open(page, 'agency_st', `/campaigns/create?${new URLSearchParams({ source })}`);
  await choose(page, 'Type', 'Projet');
  await expect(page.getByLabel('Un PNR a un partenaire')).toBeChecked();
  await expect(page.getByLabel('Chercheurs confirmés, au moins')).toHaveValue('3');
  await expect(page.getByLabel('Participants, au plus')).toHaveValue('6');
  await page.getByRole('combobox', { name: 'Questionnaire' }).click();
  await expect(page.getByRole('option')).toHaveText([/^Projet · 1/]);
  await page.getByLabel('Participants, au plus').clear();
  await page.getByRole('button', { name: 'Enregistrer' }).click();
  await page.waitForURL(/\/show/);
  const path = new URL(page.url()).pathname.replace('/show', '');
  const saved = await admin('GET', path);
  expect(saved).toMatchObject({ partner_required: true, min_confirmed: 3, max_people: null });

  await admin('POST', `${path}/publish`, {});
  await product.call('researcher', 'POST', '/demands', { campaign_id: saved.id, title_fr: 'Idée' });
  await page.reload();
  await page.getByRole('button', { name: 'Clôturer' }).click();
  await expect(dialog).toContainText('court encore');
  await expect(dialog).toContainText('1 brouillon');
  await dialog.getByRole('button', { name: 'Confirmer' }).click();
  await page.getByRole('button', { name: 'Rouvrir' }).click();
  await dialog.getByRole('button', { name: 'Confirmer' }).click();
  await expect(page.getByRole('button', { name: 'Clôturer' })).toBeVisible();
});

test('a director’s figures open pages that show the same figures', async ({ page }) => {
  const [{ scores, budget }] = (await product.call('director', 'GET', '/me/dashboard')).boards;
  const spelt = (value) =>
    new RegExp(value.toLocaleString('fr', { maximumFractionDigits: 2 }).replace(/\s/g, '\\s'));
  await product.open(page, 'director', '/dashboard');
  await expect(page.getByRole('link', { name: /^Activités du laboratoire/ })).toContainText(
    spelt(scores.own),
  );
  const [team] = scores.teams;
  await page.getByRole('link', { name: team.name.fr }).first().click();
  await expect(page.getByRole('button', { name: team.name.fr })).toContainText(spelt(team.total));

  await page.goBack();
  await page.getByRole('link', { name: 'Par chapitre' }).first().click();
  const allocated = spelt(Number(budget.figures.allocated) / 1000);
  await expect(page.getByRole('row', { name: /^Total/ })).toContainText(allocated);

  async function yearsDownloaded() {
    const [request] = await Promise.all([
      page.waitForRequest(/statement\/export/),
      page.getByRole('button', { name: 'Tableur' }).click(),
    ]);
    const csv = await (await page.request.get(request.url().replace('xlsx', 'csv'))).text();
    return new Set(csv.match(/^\d{4}(?=;)/gm));
  }
  await page.getByRole('button', { name: String(YEAR - 1) }).click();
  expect([...(await yearsDownloaded())]).toEqual([String(YEAR - 1)]);
  await page.getByRole('button', { name: 'Tous les exercices' }).click();
  expect((await yearsDownloaded()).size).toBeGreaterThan(1);
});
