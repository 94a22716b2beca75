import { addDays, formatDate, today } from 'makhbar/model';
import { sampleDemand } from '../../api/features/demo/demands/samples.ts';
import { DEMO } from '../../api/features/demo/foundation.ts';
import { expect, test } from './fixtures.ts';
import { seriousFindings, settled, withProduct } from './support.ts';

const product = withProduct();
const officer = (...call) => product.call('agency_st', ...call);
const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
let campaignPage;

test.describe.configure({ mode: 'serial' });

/** Five demands of equal amounts, and an envelope for two. Three are ranked, two of them equal. */
test.beforeAll(async () => {
  const owner = { type: 10, agency_id: DEMO.agency.st };
  const questionnaire = await officer('POST', '/questionnaires', { ...owner, name_fr: 'Grille' });
  await officer('POST', `/questionnaires/${questionnaire.id}/default-questions`, {});
  const { id } = await officer('POST', '/campaigns', {
    ...owner,
    entitled_fr: 'Appel sur l’eau',
    entitled_ar: 'نداء حول المياه',
    opens_at: inDays(-1),
    closes_at: inDays(9),
    max_demands: 5,
    envelope: '3000000.00',
    experts_per_demand: 1,
  });
  await officer('POST', `/campaigns/${id}/publish`, {});
  campaignPage = `/campaigns/${id}/show`;
  const unknown = await product.call('superadmin', 'POST', '/domains', {
    code: 'ALG',
    name_fr: 'Algologie',
    name_ar: 'علم الطحالب',
    agency_id: DEMO.agency.st,
  });
  for (const [index, level] of [0, 1, 1, null, null].entries()) {
    const demand = await product.call('researcher', 'POST', '/demands', {
      ...sampleDemand(DEMO.domain.computing),
      ...(index === 4 && { domains: [unknown.id], keywords: 'algues' }),
      campaign_id: id,
      title_fr: `Dossier ${index + 1}`,
    });
    await product.call('researcher', 'POST', `/demands/${demand.id}/submit`, {});
    await officer('POST', `/demands/${demand.id}/admit`, {});
    if (level !== null) await review(demand.id, level);
  }
});

async function review(demand_id, level) {
  const { id } = await officer('POST', '/evaluations', {
    demand_id,
    expert_id: DEMO.searcher.expert1,
  });
  const send = (method, path, body) =>
    product.call('expert1', method, `/evaluations/${id}${path}`, body);
  await send('POST', '/accept', {});
  const answers = (await send('GET', '/sheet')).questions.map((question) => [
    question.id,
    question.type === 0 ? { text: 'Rien à signaler.' } : { choices: [level] },
  ]);
  await send('PUT', '/sheet', { answers: Object.fromEntries(answers), marks: {}, opinions: {} });
  await send('PUT', '', { recommendation: 'favourable', opinion: 'Bon dossier.' });
  await send('POST', '/finish', {});
}

test('an officer goes from the demands to the cockpit, staffs the call, and is shown a split tie', async ({
  page,
}) => {
  await product.open(page, 'agency_st', '/demands');
  await page
    .getByRole('navigation', { name: 'Piloter une campagne' })
    .getByRole('link', { name: 'Appel sur l’eau' })
    .click();
  await expect(page.getByRole('link', { name: 'En expertise 2' })).toBeVisible();
  await settled(page);
  expect(await seriousFindings(page)).toEqual([]);

  await page.getByRole('link', { name: 'Désigner les experts qui manquent 2' }).click();
  await button(page, 'Proposer une affectation').click();
  await expect(page.getByRole('row', { name: 'Dossier 5' })).toContainText('Aucun autre expert');
  await expect(page.getByText('Sièges que personne ne peut prendre : 1.')).toBeVisible();
  await page.getByRole('checkbox').uncheck();
  await page.getByRole('link', { name: 'Dossier 5' }).click();
  await expect(page.getByRole('heading', { name: 'Dossier 5' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('checkbox')).not.toBeChecked();
  await page.getByRole('checkbox').check();
  await button(page, 'Envoyer les sollicitations (1)').click();
  await expect(page.getByText('Les experts sont sollicités.')).toBeVisible();
  await page.getByRole('tab', { name: 'Pilotage' }).click();
  await expect(page.getByRole('link', { name: 'Experts à trouver 1' })).toBeVisible();

  await page.getByRole('link', { name: 'Décider d’après le classement 3' }).click();
  await expect(page.getByText(/Classement provisoire.*2\./)).toBeVisible();
  await expect(page.getByText('2 demandes sont ex æquo au rang 2')).toBeVisible();
  await button(page, 'Cocher ce que couvre l’enveloppe').dblclick();
  await page.getByRole('link', { name: 'Dossier 2' }).click();
  await expect(page.getByRole('heading', { name: 'Dossier 2' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveAccessibleName('Dossier 1');
  await button(page, 'Accepter').click();
  await expect(page.getByRole('dialog')).toContainText(/cochées\s: 1, pour 1\s500\skDA/);
});

test('an applicant at the limit is told so, in place of the button', async ({ page }) => {
  await product.open(page, 'researcher', campaignPage);
  await expect(page.getByText('le nombre de demandes que permet cette campagne (5)')).toBeVisible();
  await expect(button(page, 'Déposer une demande')).toHaveCount(0);
});

test('in Arabic, the officer reminds and extends the experts who owe an opinion', async ({
  page,
}) => {
  const later = formatDate(addDays(today(), 40));
  await product.open(page, 'agency_st', `${campaignPage}?tab=experts`, 'ar');
  await button(page, 'تحديد كل الصفحة').click();
  await button(page, 'تذكير (1)').click();
  const row = page.getByRole('row').filter({ has: page.getByRole('checkbox') });
  await expect(row).toContainText(formatDate(today()));
  await button(page, 'تمديد (1)').click();
  await page.getByRole('dialog').getByRole('textbox').fill(later);
  await button(page.getByRole('dialog'), 'تأكيد').click();
  await expect(row).toContainText(later);
  await settled(page);
  expect(await seriousFindings(page)).toEqual([]);
});
