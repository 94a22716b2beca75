// From the application to the council's decision.
import { expect } from '@playwright/test';
import { sampleDemand, sampleForm } from '../../../api/features/demo/demands/samples.ts';
import { codeIn } from '../../support/smtp.ts';
import { choose, settled } from '../support.ts';
import { CALL, DOMAIN, MINUTES, PEOPLE, PROJECT, STAFF } from './cast.ts';
import {
  PASSWORD,
  acceptInvitation,
  attach,
  button,
  downloaded,
  fillIn,
  heading,
  inDays,
  link,
  mailTo,
  pathOf,
  row,
  save,
  signIn,
  take,
  textOf,
} from './screens.ts';

const THEMATIC = 9;
const { leader, member, expert, chair } = PEOPLE;

export async function registration({ page, product, smtp, paths }) {
  await product.open(page, null, paths.publicCall);
  await link(page, 'Déposer une demande').click();
  await link(page, 'Créer un compte').click();
  await page.getByLabel('Adresse e-mail').fill(leader.email);
  await button(page, 'Recevoir un code').click();
  const code = codeIn(await mailTo(smtp, leader.email, /code de vérification/));
  await page.getByLabel('Code de vérification').fill(code);
  await button(page, 'Vérifier').click();
  await fillIn(
    page,
    {
      'Nom (français)': leader.last,
      'Prénom (français)': leader.first,
      'Date de naissance': leader.born,
      'Nom d’utilisateur': 'amel_djaout',
    },
    { Sexe: 'Femme' },
  );
  await page.getByLabel(/^Mot de passe/).fill(PASSWORD);
  await page.getByRole('checkbox').check();
  await button(page, 'Terminer l’inscription').click();
  await expect(page.getByText('Votre compte est activé')).toBeVisible();
}

export async function application({ page, product, paths }) {
  await product.open(page, null, paths.publicCall);
  await link(page, 'Déposer une demande').click();
  await signIn(page, leader.email);
  await expect(heading(page, CALL)).toBeVisible();
  await take(
    page,
    'Déposer une demande',
    (dialog) => fillIn(dialog, { 'Intitulé (français)': PROJECT }),
    'Commencer',
  );
  await expect(button(page, 'Valider et soumettre')).toBeDisabled();

  const form = sampleForm(THEMATIC);
  await fillIn(
    page,
    {
      Résumé: sampleDemand(0).summary,
      'Axe de l’appel': form.theme,
      Adéquation: form.relevance,
      Problématique: form.problem,
      Objectifs: form.objectives,
      Méthodologie: form.methodology,
      'Résultats attendus': form.expected_results,
      Retombées: form.impact,
      'Début prévu': inDays(0),
      'Fin prévue': inDays(300),
    },
    { Domaines: DOMAIN, Nature: 'Expertise', Membres: member.last },
  );
  await page.getByLabel('Mots-clés').fill('salinité');
  await page.keyboard.press('Enter');
  const addLine = async (name, typed, chosen = {}) => {
    const table = page.getByRole('group', { name });
    await table.getByRole('button', { name: 'Ajouter' }).click();
    await fillIn(table, typed, chosen);
    return table;
  };
  const means = await addLine('Moyens humains', {
    Spécialité: 'Pédologie',
    Tâches: 'Sondages',
    'Mois consacrés': '10',
  });
  await means.getByLabel('Chercheur confirmé').check();
  await addLine('Plan de travail', {
    Tâche: 'Sonder la plaine',
    Livrable: 'Carte des sols',
    Échéance: '9',
  });
  await addLine(
    'Budget demandé',
    { Objet: 'Sondes', 'Année du projet': '1', Montant: '1 500' },
    { Désignation: 'Équipement' },
  );
  await expect(page.getByText('Le dossier est complet.')).toBeVisible();
  await take(page, 'Valider et soumettre');
  await expect(page.getByText(/Visa de l’établissement attendu/)).toBeVisible();
  paths.demand = pathOf(page);
}

export async function endorsement({ page, product, paths }) {
  await product.open(page, STAFF.rectorate.username, '/demand-endorsements');
  await link(row(page, PROJECT), 'Ouvrir la fiche').click();
  await take(page, 'Viser', (dialog) => attach(dialog, 'conseil.pdf', MINUTES));
  await expect(button(page, 'Viser')).toBeHidden();
  await page.getByRole('tab', { name: 'Résumé' }).click();
  await expect(link(page, 'conseil.pdf')).toBeVisible();
  paths.endorsement = pathOf(page);

  await product.open(page, STAFF.officer.username, paths.demand);
  await take(page, 'Transmettre aux experts');
  await expect(page.getByRole('tab', { name: 'Experts' })).toBeVisible();
  await expect(button(page, 'Transmettre aux experts')).toBeHidden();
}

export async function review(year) {
  const { page, product, paths } = year;
  await product.open(page, STAFF.officer.username, '/expert-contracts');
  await link(page, 'Ajouter').click();
  await fillIn(
    page,
    { Début: inDays(0), Fin: inDays(365) },
    { Expert: expert.last, Domaines: DOMAIN },
  );
  await save(page);
  await page.goto(product.url(paths.call));
  await page.getByRole('link', { name: 'Désigner les experts qui manquent' }).click();
  await button(page, 'Proposer une affectation').click();
  await expect(row(page, PROJECT)).toContainText(expert.last);
  await button(page, 'Envoyer les sollicitations (1)').click();
  await expect(page.getByText('Les experts sont sollicités.')).toBeVisible();

  await acceptInvitation(year, expert.email);
  await page.getByRole('link', { name: PROJECT }).first().click();
  await take(page, 'Accepter l’expertise');
  await expect(page.getByRole('radiogroup').first()).toBeVisible();
  await settled(page);
  for (const group of await page.getByRole('radiogroup').all())
    await group.getByRole('radio').first().check();
  await page.getByRole('main').getByRole('checkbox').first().check();
  for (const answer of await page.getByLabel('Votre réponse').all())
    await answer.fill('Rien à redire.');
  await page.getByRole('tab', { name: 'Avis général' }).click();
  await choose(page, 'Recommandation', 'Favorable');
  await page.getByLabel('Avis général (réservé à l’agence)').fill('Un protocole clair.');
  await take(page, 'Confirmer et envoyer');
  await expect(button(page, 'Confirmer et envoyer')).toBeHidden();
}

export async function council(year) {
  const { page, product, smtp, paths } = year;
  await product.open(page, STAFF.officer.username, '/council-sessions');
  await link(page, 'Ajouter').click();
  await fillIn(
    page,
    { Date: inDays(0) },
    { Campagne: CALL, 'Membres présents': chair.last, Président: chair.last },
  );
  const session = await save(page);
  await take(page, 'Inscrire les dossiers prêts (1)');

  await acceptInvitation(year, chair.email);
  await page.goto(product.url(session));
  await button(row(page, PROJECT), 'Avis').click();
  await expect(page.getByRole('dialog')).toContainText('Un protocole clair.');
  await expect(page.getByRole('dialog')).not.toContainText(expert.last);
  await page.keyboard.press('Escape');
  await take(page, 'Décider', (dialog) =>
    fillIn(dialog, { 'Montant proposé': '1 200' }, { 'Décision provisoire': 'Retenue' }),
  );
  await expect(row(page, PROJECT)).toContainText('Retenue');

  await product.open(page, STAFF.officer.username, session);
  await take(page, 'Arrêter les décisions');
  await expect(button(page, 'Rouvrir la délibération')).toBeVisible();
  await expect(button(page, 'Notifier les décisions')).toBeHidden();
  await product.open(page, STAFF.colleague.username, session);
  await take(page, 'Notifier les décisions');

  await mailTo(smtp, leader.email, /décision rendue/);
  await product.open(page, leader.email, `${paths.demand}?tab=decisions`);
  await expect(page.getByRole('alert').filter({ hasText: 'Acceptée' })).toBeVisible();
  const letter = await textOf(await downloaded(page, button(page, 'PDF en français')));
  expect(letter).toContain(PROJECT);
  expect(letter).toMatch(/1\s200\s000/);
}
