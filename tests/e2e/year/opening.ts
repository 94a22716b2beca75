// From an empty database to a call that the public can read.
import { expect } from '@playwright/test';
import { CALL, DOMAIN, PEOPLE, STAFF } from './cast.ts';
import {
  PASSWORD,
  acceptInvitation,
  button,
  fillIn,
  heading,
  inDays,
  link,
  pathOf,
  row,
  save,
  signIn,
  take,
} from './screens.ts';

export async function firstAdministrator({ page, product }) {
  const printed = await product.run('admin', '--email', 'admin@example.org');
  const [, password] = /^Password: (.+)$/m.exec(printed);
  await product.start();
  await product.open(page, null);
  await signIn(page, 'superadmin', password);
  await expect(page.getByRole('heading', { name: 'Premiers pas' })).toBeVisible();
  await expect(page.getByRole('img', { name: 'Fait' })).toHaveCount(0);

  await link(page, 'Mon profil').click();
  await take(page, 'Changer le mot de passe', async (dialog) => {
    await dialog.getByLabel('Mot de passe actuel').fill(password);
    await dialog.getByLabel('Nouveau mot de passe').fill(PASSWORD);
  });
}

async function importFile(page, lines) {
  await button(page, 'Importer').click();
  const dialog = page.getByRole('dialog');
  const file = { name: 'liste.csv', mimeType: 'text/csv', buffer: Buffer.from(lines.join('\r\n')) };
  await dialog.locator('[type=file]').setInputFiles(file);
  await button(dialog, 'Vérifier').click();
  await expect(dialog.getByText(`Créations : ${lines.length - 1}`)).toBeVisible();
  await button(dialog, 'Importer').click();
  await expect(dialog.getByText('L’import est enregistré.')).toBeVisible();
  await button(dialog, 'Fermer').click();
}

export async function importRegistry({ page, product }) {
  const follow = async (step) => {
    await link(page, 'Tableau de bord').click();
    await page.getByRole('link', { name: step }).click();
  };
  await product.open(page, 'superadmin');
  await follow('Saisir ou importer les établissements');
  await importFile(page, [
    'Nom;Type;Wilaya;Domaines de messagerie',
    'Université du Hodna;Université;28;hodna.example.org',
    'Université du Gourara;Université;1;gourara.example.org',
  ]);
  await expect(row(page, 'Université du Hodna')).toContainText('sila');

  await follow('Définir les domaines de recherche');
  await link(page, 'Ajouter').click();
  await fillIn(page, { 'Nom (français)': DOMAIN });
  await save(page);

  await follow('Importer les chercheurs');
  await importFile(page, [
    'Nom;Prénom;Date de naissance;E-mail;Établissements',
    ...Object.values(PEOPLE).map(({ last, first, born, email, place }) =>
      [last, first, born, email, place].join(';'),
    ),
  ]);
  for (const { last, place } of Object.values(PEOPLE))
    await expect(row(page, last)).toContainText(place);
  await link(page, 'Tableau de bord').click();
  await expect(page.getByRole('img', { name: 'Fait' })).toHaveCount(3);
}

/** A second officer like the first, since whoever adopts a council's decisions cannot release them. */
async function addColleague({ call }) {
  const admin = (...request) => call('superadmin', ...request);
  const filter = JSON.stringify({ username: STAFF.officer.username });
  const [{ role_ids, agency_id }] = await admin('GET', `/users?filter=${filter}`);
  const { id } = await admin('POST', '/users', { ...STAFF.colleague, role_ids, agency_id });
  await admin('POST', `/users/${id}/password`, { password: PASSWORD });
}

export async function staffAccounts(year) {
  const { page, product } = year;
  for (const { username, name, email, chosen } of [STAFF.officer, STAFF.rectorate]) {
    await product.open(page, 'superadmin', '/users/create');
    await fillIn(
      page,
      { 'Nom d’utilisateur': username, 'Nom affiché': name, 'E-mail': email },
      chosen,
    );
    await save(page);
    await take(page, 'Inviter');
    await acceptInvitation(year, email);
  }
  await addColleague(product);
  await product.open(page, 'superadmin', '/settings');
  await link(page, 'Modifier').click();
  await page.getByLabel('Ouvrir le portail public').check();
  await save(page);
}

async function addQuestionnaire({ page, product }, name, type) {
  await product.open(page, STAFF.officer.username, '/questionnaires');
  await link(page, 'Ajouter').click();
  await fillIn(page, { 'Nom (français)': name }, { 'Type de campagne': type });
  await save(page);
  await button(page, 'Partir des questions par défaut').click();
  await expect(page.getByText('Ce questionnaire est vide')).toBeHidden();
}

async function publishCampaign({ page }, typed, chosen, ticked = []) {
  await link(page, 'Campagnes').click();
  await link(page, 'Ajouter').click();
  await fillIn(
    page,
    { Ouverture: `${inDays(-1)} 08:00`, 'Date limite de dépôt': `${inDays(30)} 16:00`, ...typed },
    chosen,
  );
  for (const label of ticked) await page.getByLabel(label).check();
  const path = await save(page);
  await take(page, 'Publier');
  await expect(button(page, 'Clôturer')).toBeVisible();
  return path;
}

export async function publicCall(year) {
  const { page, product, paths } = year;
  await addQuestionnaire(year, 'Questions sur un rapport', 'Bilan de projet');
  await publishCampaign(
    year,
    { 'Intitulé (français)': 'Rapports des projets' },
    { Type: 'Bilan de projet' },
  );

  await addQuestionnaire(year, 'Questions sur un projet', 'Projet thématique');
  paths.call = await publishCampaign(
    year,
    {
      'Intitulé (français)': CALL,
      'Résumé de l’appel (français)': 'Deux ans pour comprendre la salinité des sols.',
      Enveloppe: '5 000',
      'Participants, au moins': '2',
      'Chercheurs confirmés, au moins': '1',
      'Délai du visa': '10',
      'Experts par demande': '1',
    },
    { Type: 'Projet thématique', 'Campagne qui reçoit les rapports': 'Rapports des projets' },
    ['Les crédits attendent la convention signée', 'Un conseil décide en séance'],
  );

  await product.open(page, null, '/portal/fr');
  await expect(page.getByRole('main')).not.toContainText('Rapports des projets');
  await page.getByRole('link', { name: CALL }).click();
  await expect(heading(page, CALL)).toBeVisible();
  await expect(page.getByText('Deux ans pour comprendre la salinité des sols.')).toBeVisible();
  paths.publicCall = pathOf(page);
}
