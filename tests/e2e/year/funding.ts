// From the contract to the report on the year.
import { expect } from '@playwright/test';
import { today } from 'makhbar/model';
import { sampleForm } from '../../../api/features/demo/demands/samples.ts';
import { choose } from '../support.ts';
import { PEOPLE, PROJECT, STAFF } from './cast.ts';
import {
  attach,
  button,
  downloaded,
  fillIn,
  heading,
  inDays,
  link,
  pathOf,
  row,
  save,
  take,
  textOf,
} from './screens.ts';

const PROJECT_REPORT = 7;
const { leader } = PEOPLE;
const { officer } = STAFF;

export async function contract(year) {
  const { page, product, paths } = year;
  await product.open(page, leader.email, '/projects');
  await link(row(page, PROJECT), 'Ouvrir la fiche').click();
  await expect(page.getByText('La convention signée est attendue')).toBeVisible();
  paths.project = pathOf(page);
  await link(page, 'Ouvrir le contrat').click();
  await button(page, 'Convention').click();
  year.convention = await downloaded(page, page.getByRole('menuitem', { name: 'En français' }));
  expect(await textOf(year.convention)).toContain(PROJECT);
  paths.contract = pathOf(page);
  await take(page, 'Déposer la convention signée', (dialog) =>
    attach(dialog, 'convention.pdf', year.convention),
  );

  await product.open(page, officer.username, paths.contract);
  await take(page, 'Enregistrer la signature', (dialog) =>
    fillIn(dialog, { 'Signé le': inDays(0) }),
  );
  await take(page, 'Allouer le budget prévu');
  await expect(row(page, /^Total/)).toContainText(/1\s200,00 kDA/);
}

export async function spending({ page, product, paths }) {
  const post = (name, typed, chosen = {}) =>
    take(page, name, (dialog) => fillIn(dialog, typed, chosen), 'Enregistrer l’écriture');
  await product.open(page, leader.email, paths.contract);
  await post('Engager', { Objet: 'Sondes', Montant: '950' }, { Chapitre: 'Matériel' });
  await page.getByRole('tab', { name: 'Écritures' }).click();
  await post('Payer', { Numéro: 'M-1' });
  await expect(row(page, 'M-1')).toContainText('950,00');
}

export async function report({ page, product }) {
  // The work has ended early, so the agency brings the final report forward.
  await product.open(page, officer.username, '/due-reports');
  await link(row(page, PROJECT), 'Ouvrir la fiche').click();
  await link(page, 'Modifier').click();
  await fillIn(page, { 'À déposer au plus tard le': inDays(15) });
  await save(page);

  await product.open(page, leader.email, '/due-reports');
  await button(page, 'Rédiger le rapport').click();
  await expect(page.getByRole('textbox', { name: 'Crédits consommés' })).toHaveValue(/^950/);
  await expect(page.getByRole('textbox', { name: 'Prévu' })).toHaveValue('Carte des sols');
  const { results, impact, outlook } = sampleForm(PROJECT_REPORT);
  await fillIn(page, { 'Résultats obtenus': results, Retombées: impact, Perspectives: outlook });
  await expect(page.getByText('Le dossier est complet.')).toBeVisible();
  await take(page, 'Valider et soumettre');
  await expect(page).toHaveURL(/\/show/);

  await product.open(page, officer.username, pathOf(page));
  await take(page, 'Conclure le bilan', (dialog) =>
    fillIn(dialog, { Motif: 'La carte est livrée.' }, { Issue: 'Reconduit' }),
  );
  await page.goto(product.url('/due-reports'));
  await expect(row(page, PROJECT)).toContainText('Conclu');
}

export async function closing({ page, product, paths }) {
  await product.open(page, officer.username, paths.project);
  await take(page, 'Engager la clôture');
  await take(page, 'Clore le projet');
  await expect(button(page, 'Rouvrir le projet')).toBeVisible();
  await page.goto(product.url(paths.call));
  await take(page, 'Clôturer');
  await expect(button(page, 'Rouvrir')).toBeVisible();

  await product.open(page, leader.email, paths.contract);
  await expect(row(page, /^Total/)).toContainText('950,00 kDA');
  await expect(button(page, 'Engager')).toHaveCount(0);
}

export async function yearlyReport({ page, product, paths }) {
  const TABLE = 'Contrats par bailleur';
  await product.open(page, officer.username, '/contracts');
  await link(page, 'Croiser').click();
  await choose(page, 'En lignes', 'Bailleur');
  await choose(page, 'Mesure', 'Somme : Montant du contrat');
  await choose(page, 'Année du rapport annuel', 'Début');
  await expect(row(page, 'ATRST')).toContainText(/1\s200/);
  await take(page, 'Enregistrer', (dialog) => fillIn(dialog, { Nom: TABLE }), 'Enregistrer');
  await expect(heading(page, TABLE)).toBeVisible();

  await link(page, 'Rapports annuels').click();
  await link(page, 'Ajouter').click();
  await fillIn(
    page,
    { Titre: 'Bilan de l’agence', Année: today().slice(0, 4) },
    { Tableaux: TABLE },
  );
  paths.yearlyReport = await save(page);
  await expectYearlyFigures(page);
}

export async function expectYearlyFigures(page) {
  const text = await textOf(await downloaded(page, button(page, 'PDF')));
  expect(text).toContain('Bilan de l’agence');
  expect(text).toMatch(/ATRST.*1\s200/s);
}
