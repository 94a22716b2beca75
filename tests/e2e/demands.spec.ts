import { addDays, formatDate, today } from 'makhbar/model';
import { sampleDemand, sampleForm } from '../../api/features/demo/demands/samples.ts';
import { expect, test } from './fixtures.ts';
import { choose, seriousFindings, settled, withProduct } from './support.ts';

const product = withProduct();
const list = (who, resource, filter) =>
  product.call(
    who,
    'GET',
    `/${resource}?${new URLSearchParams({ filter: JSON.stringify(filter) })}`,
  );
const button = (scope, name) => scope.getByRole('button', { name, exact: true });

async function take(page, step, fields = {}, confirm = 'Confirmer') {
  await button(page, step).click();
  const dialog = page.getByRole('dialog');
  if (Object.keys(fields).length > 0)
    await expect(dialog.locator('input:focus, textarea:focus')).toBeVisible();
  for (const [label, value] of Object.entries(fields))
    await dialog.getByLabel(label).first().fill(value);
  await button(dialog, confirm).click();
  await expect(dialog).toBeHidden();
}

async function answerQuestions(page, answerLabel) {
  await settled(page);
  for (const group of await page.getByRole('radiogroup').all())
    await group.getByRole('radio').first().check();
  await page.getByRole('main').getByRole('checkbox').first().check();
  await page.getByLabel(answerLabel).fill('Programme cohérent.');
}

test('a laboratory goes from its campaign, through supplements and two experts, into the registry', async ({
  page,
}) => {
  const TITLE = 'Laboratoire des données de terrain';
  const people = [];
  for (let index = 0; index < 12; index++)
    people.push(
      (
        await product.call('agency_st', 'POST', '/searchers', {
          lastname_fr: `Fondateur${'ABCDEFGHIJKL'[index]}`,
          firstname_fr: 'Amel',
        })
      ).id,
    );

  await product.open(page, 'researcher');
  await page.getByRole('button', { name: /Campagnes ouvertes/ }).click();
  await page.getByRole('menuitem', { name: /^Laboratoire : campagne/ }).click();
  await expect(page).toHaveURL(/demand\/laboratory/);
  await take(page, 'Déposer une demande', { 'Intitulé (français)': TITLE }, 'Commencer');
  const id = Number(/demands\/(\d+)/.exec(page.url())[1]);
  await expect(page.getByText('Il faut au moins 4 équipes')).toBeVisible();
  await expect(button(page, 'Valider et soumettre')).toBeDisabled();

  const form = sampleForm(0);
  const typed = {
    Résumé: sampleDemand(1).summary,
    Acronyme: form.acronym,
    Adresse: form.address,
    Objectifs: form.objectives,
    'Formation par': form.training,
    Retombées: form.impact,
    Surface: '240',
  };
  for (const [label, value] of Object.entries(typed))
    await page.getByRole('textbox', { name: label }).fill(value);
  await choose(page, 'Domaines', 'Informatique');
  await page.getByLabel('Mots-clés').fill('capteurs');
  await page.keyboard.press('Enter');
  await button(page, 'Ajouter une équipe').click();
  const team = page.getByRole('region', { name: 'Équipe 1' });
  await team.getByLabel('Nom de l’équipe (français)').fill('Mesures');
  await team.getByLabel('Thèmes de recherche').fill('Capteurs sobres');
  await choose(team, 'Chef d’équipe', 'FondateurA');
  for (const name of ['FondateurB', 'FondateurC']) await choose(team, 'Autres membres', name);
  await expect(page.getByText('Enregistré', { exact: true })).toBeVisible();
  for (const first of [3, 6, 9]) {
    const [head_id, ...members] = people.slice(first, first + 3);
    await product.call('researcher', 'POST', '/proposed-teams', {
      demand_id: id,
      name_fr: `Axe ${first / 3}`,
      head_id,
      members,
      objectives: 'Essais',
    });
  }
  await page.reload();
  await expect(page.getByText('Le dossier est complet.')).toBeVisible();
  await settled(page);
  expect(await seriousFindings(page)).toEqual([]);
  await take(page, 'Valider et soumettre');

  const show = `/demands/${id}/show`;
  await product.open(page, 'agency_st', show);
  await take(page, 'Demander des compléments', {
    'Compléments à fournir': 'Précisez l’adresse.',
    'À fournir au plus tard le': formatDate(addDays(today(), 7)),
  });
  await product.open(page, 'researcher', `/demands/${id}`);
  await expect(page.getByText('Précisez l’adresse.')).toBeVisible();
  await page.getByRole('textbox', { name: 'Adresse' }).fill('12, rue des Oliviers');
  await take(page, 'Renvoyer le dossier');

  await product.open(page, 'agency_st', `${show}?tab=dossier`);
  await expect(page.getByRole('heading', { name: /^Modifications/ })).toBeVisible();
  await expect(page.getByRole('insertion').filter({ hasText: 'Oliviers' })).toBeVisible();
  await take(page, 'Transmettre aux experts');
  await page.getByRole('tab', { name: 'Experts' }).click();
  for (const name of ['Zerrouki Ahmed', 'Hamlaoui Samira']) {
    await page.getByLabel('Chercher un expert').fill(name);
    await expect(button(page, 'Solliciter')).toHaveCount(1);
    await button(page.getByRole('row', { name }), 'Solliciter').click();
    await expect(page.getByRole('table', { name: 'Expertises' })).toContainText(name);
  }
  const reminders = [];
  page.on('request', (request) => request.url().endsWith('/remind') && reminders.push(request));
  await button(page, 'Relancer').first().dblclick();
  await expect(page.getByText('L’expert est relancé.')).toBeVisible();
  expect(reminders).toHaveLength(1);

  for (const expert of ['expert1', 'expert2']) {
    const [evaluation] = await list(expert, 'evaluations', { demand_id: id });
    await product.open(page, expert, `/evaluations/${evaluation.id}/show`);
    await take(page, 'Accepter l’expertise');
    await expect(page.getByLabel('Votre réponse')).toBeVisible();
    await answerQuestions(page, 'Votre réponse');
    for (const name of ['Mesures', 'Axe 1', 'Axe 2', 'Axe 3']) {
      await page.getByRole('tab', { name }).click();
      await page.getByLabel('Avis général sur l’équipe').fill('Équipe solide.');
    }
    await page.getByRole('tab', { name: 'Avis général' }).click();
    await choose(page, 'Recommandation', 'Favorable');
    await page.getByLabel('Avis général (réservé à l’agence)').fill('À créer.');
    await page.getByLabel('Observations pour le candidat').fill('Beau programme.');
    await take(page, 'Confirmer et envoyer');
  }

  await product.open(page, 'agency_st', show);
  await take(page, 'Accepter', { Motif: 'Deux avis favorables.\nرأيان إيجابيان.' });
  await product.open(page, 'researcher', `${show}?tab=decisions`);
  await expect(page.getByText('Deux avis favorables.').first()).toHaveCSS('direction', 'ltr');
  await expect(page.getByText('رأيان إيجابيان.').first()).toHaveCSS('direction', 'rtl');
  await expect(page.getByText('Beau programme.').first()).toBeVisible();
  await expect(page.locator('body')).not.toContainText(/Zerrouki|Hamlaoui/);
  const [letter] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'PDF en arabe').click(),
  ]);
  expect(letter.suggestedFilename()).toMatch(/^ATRST-\d{4}-D\d{5}-ar\.pdf$/);
  await page.getByRole('tab').first().click();
  await page.getByRole('definition').getByRole('link', { name: TITLE }).click();
  await expect(page).toHaveURL(/laboratories\/\d+\/show/);
  expect(await list('researcher', 'laboratories', { q: TITLE })).toMatchObject([
    { nbr_teams: 4, nbr_searchers: 12 },
  ]);
});

test('an expert grades a four-year report in Arabic, by keyboard, and it survives a reload', async ({
  page,
}) => {
  const [{ id }] = await list('expert1', 'evaluations', { type: 5 });
  const sheet = () => product.call('expert1', 'GET', `/evaluations/${id}/sheet`);
  const { activity, dossier } = await sheet();
  await product.open(page, 'expert1', `/evaluations/${id}/show`, 'ar');
  await expect(page.getByLabel('جوابك')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await expect(button(page, 'التأكيد والإرسال')).toBeDisabled();
  await answerQuestions(page, 'جوابك');

  const team = dossier.teams.find(
    (one) => activity.lines.filter(({ team_id }) => team_id === one.id).length > 2,
  );
  const [first, second, third] = activity.lines.filter(({ team_id }) => team_id === team.id);
  // A work that teams share has a line under each.
  const linesOf = ({ key, achievement_id: work }) =>
    activity.lines.filter((line) => (work ? line.achievement_id === work : line.key === key));
  const marked = (line, mark) => Object.fromEntries(linesOf(line).map(({ key }) => [key, mark]));
  await page.getByRole('tab', { name: team.name.ar }).click();
  await page.getByRole('list', { name: 'الأنشطة' }).getByRole('listitem').first().focus();
  await page.keyboard.press('KeyR');
  await page.keyboard.press('KeyV');
  await expect(page.getByRole('complementary', { name: 'الملف' })).toContainText(third.title);
  await expect(page.getByText('تم الحفظ')).toBeVisible();
  expect((await sheet()).totals.points).toBeCloseTo(
    linesOf(first).reduce((left, { score }) => left - score, activity.total),
  );
  await page.getByRole('combobox', { name: 'إعادة التصنيف' }).click();
  await page.getByRole('option').nth(8).click();
  await expect(page.getByText('تم الحفظ')).toBeVisible();
  expect(await seriousFindings(page)).toEqual([]);
  await page.reload();
  expect((await sheet()).grading.marks).toEqual({
    ...marked(first, { rejected: true }),
    ...marked(second, { rejected: false }),
    ...marked(third, { rejected: false, type: 109 }),
  });

  await expect(page.getByLabel('جوابك')).toHaveValue('Programme cohérent.');
  // Another tab of the record would close the sheet, with what could not be saved.
  await page.context().setOffline(true);
  await page.getByLabel('جوابك').fill('Programme ambitieux.');
  await page.getByRole('tab', { name: 'السجل التاريخي' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'البقاء' }).click();
  await page.context().setOffline(false);
  await expect(page.getByText('تم الحفظ')).toBeVisible();

  for (const tab of (
    await page.getByRole('tablist', { name: 'أجزاء الخبرة' }).getByRole('tab').all()
  ).slice(1, -1)) {
    await tab.click();
    for (const rest of await page.getByRole('button', { name: 'اعتماد الباقي' }).all())
      await rest.click();
    for (const opinion of await page.getByLabel('الرأي العام في الفرقة').all())
      await opinion.fill('فرقة نشطة.');
  }
  await page.getByRole('tab', { name: 'الرأي العام' }).click();
  await choose(page, 'التوصية', 'موافقة');
  await page.getByLabel('الرأي العام (خاص بالوكالة)').fill('حصيلة جيدة.');
  await take(page, 'التأكيد والإرسال', {}, 'تأكيد');
  await expect(button(page, 'التأكيد والإرسال')).toBeHidden();
  expect(await product.call('expert1', 'GET', `/evaluations/${id}`)).toMatchObject({
    status: 'finished',
    points: (await sheet()).totals.points,
  });
});
