import { translate } from 'makhbar/model';
import { TOTP } from 'otpauth';
import { texts as session } from '../../admin/core/session/texts.ts';
import { texts as wizard } from '../../admin/features/registration/texts.ts';
import { texts as accounts } from '../../admin/platform/accounts/texts.ts';
import { codeIn, linkIn, startSmtp } from '../support/smtp.ts';
import { expect, test } from './fixtures.ts';
import { choose, go, seriousFindings, settled, withProduct } from './support.ts';

const PASSWORD = ' Choisi 2027 ';
const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
const picture = { name: 'moi.png', mimeType: 'image/png', buffer: PIXEL };

let smtp;
const product = withProduct({ env: async () => ({ SMTP_URL: (smtp = await startSmtp()).url }) });
test.afterAll(() => smtp.close());

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

async function mailTo(address, subject) {
  const find = () => smtp.mailsTo(address).findLast((mail) => mail.subject === subject);
  await expect.poll(find, { timeout: 90_000 }).toBeDefined();
  return find();
}

async function expectAccessible(page, name) {
  await settled(page);
  expect.soft(await seriousFindings(page), name).toEqual([]);
}

async function signIn(page, language, username, password) {
  await page.getByLabel(translate(session.username, language)).fill(username);
  await page.getByLabel(translate(session.password, language)).fill(password);
  await press(page, translate(session.submit, language));
}

const APPLICANTS = [
  {
    language: 'fr',
    email: 'amel@soummam.example.org',
    username: 'amel_djaout',
    typed: {
      'Nom (français)': 'Djaoutène',
      'Prénom (français)': 'Amel',
      'Date de naissance': '04/05/1990',
      'Nom d’utilisateur': 'amel_djaout',
    },
    chosen: { Sexe: 'Femme' },
    subjects: ['Votre code de vérification', 'Votre compte est activé'],
    menu: { own: 'Espace privé', withheld: 'Système' },
  },
  {
    language: 'ar',
    email: 'nabil@example.org',
    username: 'nabil_tifrit',
    waits: true,
    typed: {
      'اللقب (بالعربية)': 'تيفريت',
      'الاسم (بالعربية)': 'نبيل',
      'تاريخ الميلاد': '٠٣/١١/١٩٨٥',
      'اسم المستخدم': 'nabil_tifrit',
    },
    chosen: { الجنس: 'ذكر', المؤسسة: 'جامعة الزيبان' },
    subjects: ['رمز التحقق الخاص بك', 'تم تفعيل حسابك'],
    menu: { own: 'فضائي الخاص', withheld: 'النظام' },
  },
];

for (const { language, email, username, waits, typed, chosen, subjects, menu } of APPLICANTS) {
  test(`a researcher goes from registration, through the mail, to their own menu (${language})`, async ({
    page,
  }) => {
    const say = (text) => translate(text, language);
    await product.open(page, null, '/login', language);
    await page.getByRole('link', { name: say(session.register) }).click();
    await page.getByRole('heading', { name: say(wizard.title) }).waitFor();
    await page.getByLabel(say(accounts.email)).fill(email);
    await expectAccessible(page, 'address');
    await press(page, say(wizard.sendCode));
    await expect(page.getByLabel(say(accounts.code))).toBeFocused();
    await page.reload();
    await page.getByLabel(say(accounts.code)).fill(codeIn(await mailTo(email, subjects[0])));
    await press(page, say(wizard.verify));

    for (const [label, value] of Object.entries(typed))
      await page.getByLabel(new RegExp(`^${label.replace(/[()]/g, '\\$&')}`)).fill(value);
    for (const [label, value] of Object.entries(chosen)) await choose(page, label, value);
    await page.getByLabel(say(accounts.password)).fill(PASSWORD);
    // A reload keeps all that was typed, except the password.
    const kept = () => page.evaluate(() => JSON.stringify(sessionStorage));
    expect(await kept()).not.toContain(PASSWORD);
    await page.reload();
    await page.getByLabel(say(accounts.password)).fill(PASSWORD);
    await press(page, say(wizard.submit));
    await expect(page.getByRole('alert')).toHaveCount(2);
    await expectAccessible(page, 'details');
    await page.getByRole('checkbox').check();
    await press(page, say(wizard.submit));
    await expect(page.getByText(say(waits ? wizard.waiting : wizard.active))).toBeVisible();
    expect(await kept()).not.toContain(username);

    if (waits) {
      await product.open(page, 'agency_st', '/pre/registration', language);
      await page.getByText(typed['اللقب (بالعربية)']).click();
      await press(page, say(wizard.accept));
      await press(page.getByRole('dialog'), 'تأكيد');
    }
    await product.open(page, null, linkIn(await mailTo(email, subjects[1])).pathname, language);
    await signIn(page, language, username, PASSWORD);
    await page.waitForURL('**/dashboard');
    await settled(page);
    await expect(page.getByText(menu.own).first()).toBeVisible();
    await expect(page.getByText(menu.withheld, { exact: true })).toHaveCount(0);
    await expect(page.locator('html')).toHaveAttribute('dir', language === 'ar' ? 'rtl' : 'ltr');
  });
}

test('a forgotten password is replaced from the mail’s link', async ({ page }) => {
  await product.open(page, null, '/reset-pw');
  await page.getByLabel('Adresse e-mail').fill('expert2@example.org');
  await press(page, 'Envoyer le lien');
  await page.goto(
    linkIn(await mailTo('expert2@example.org', 'Choisissez un nouveau mot de passe')).href,
  );
  await page.getByLabel('Nouveau mot de passe').fill(PASSWORD);
  await expectAccessible(page, 'reset');
  await press(page, 'Enregistrer le mot de passe');
  await page.getByText('Vous pouvez vous connecter').waitFor();
  await page.getByRole('link', { name: 'Retour à la connexion' }).click();
  await signIn(page, 'fr', 'expert2', PASSWORD);
  await expect(page.getByText('Espace privé').first()).toBeVisible();
});

test('the profile takes a picture, makes a working token and turns two-step sign-in on', async ({
  page,
  request,
}) => {
  await product.open(page, 'expert1', '/userinfo');
  const dialog = page.getByRole('dialog');
  await press(page, 'Modifier');
  await dialog.locator('input[type=file]').setInputFiles(picture);
  await dialog.getByText('moi.png').waitFor();
  await press(dialog, 'Enregistrer');
  await expect(
    page.locator('header img[src*="/files/"], main img[src*="/files/"]').first(),
  ).toBeVisible();

  await press(page, 'Créer un jeton');
  await dialog.getByLabel('Usage').fill('Annuaire');
  await choose(dialog, 'Privilèges', 'Chercheurs · Consulter');
  await press(dialog, 'Confirmer');
  const headers = { authorization: `Bearer ${await dialog.locator('code').innerText()}` };
  expect((await request.get(product.url('/api/v1/searchers'), { headers })).status()).toBe(200);
  await press(dialog, 'Fermer');
  await expectAccessible(page, 'profile');

  await press(page, 'Activer');
  await dialog.getByLabel('Mot de passe actuel').fill('Makhbar2026');
  await press(dialog, 'Confirmer');
  const totp = new TOTP({ secret: await dialog.locator('code').innerText() });
  await dialog.getByLabel('Code de vérification').fill(totp.generate());
  await expectAccessible(page, 'totp');
  await press(dialog, 'Activer');
  await dialog.getByText('Codes de secours').waitFor();
  const [recovery] = (await dialog.locator('code').innerText()).split('\n');

  await product.open(page, null, '/login');
  await signIn(page, 'fr', 'expert1', 'Makhbar2026');
  await page.getByLabel('Code de votre application').fill(recovery);
  await press(page, 'Se connecter');
  await expect(page.getByText('Espace privé').first()).toBeVisible();
});

test('a role built in the matrix and given to two users opens its screen to them', async ({
  page,
}) => {
  const role = await product.call('superadmin', 'POST', '/roles', {
    code: 'clerk',
    name_fr: 'Greffe',
  });
  await product.open(page, 'superadmin', `/roles/${role.id}/show`);
  await page.getByRole('checkbox', { name: 'Départements Consulter, Tout' }).check();
  await page.getByRole('tab', { name: 'Historique' }).click();
  await page.getByRole('tab', { name: 'Privilèges' }).click();
  await page.getByRole('checkbox', { name: 'Utilisateurs Consulter, Tout' }).check();
  await press(page, 'Enregistrer');
  await page.getByText('Modifié avec succès.').waitFor();
  await press(page, 'Attribuer à des utilisateurs');
  for (const name of ['Merzougui Karim', 'Belkacemi Nadia'])
    await choose(page.getByRole('dialog'), 'Utilisateurs', name);
  await press(page.getByRole('dialog'), 'Confirmer');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await product.open(page, 'teamhead', '/pre/dept');
  await expect(page.getByRole('link', { name: 'Direction de l’ATRST' })).toBeVisible();

  // It reads accounts but not roles, so their column is left out.
  await page.goto(product.url('/users'));
  await expect(page.getByRole('columnheader', { name: 'E-mail' })).toBeVisible();
  await expect(page.getByRole('columnheader', { name: 'Rôles' })).toHaveCount(0);
});

test('mail to two researchers arrives with its attachment, and rings their bell', async ({
  page,
}) => {
  await product.open(page, 'researcher', '/private/private_message');
  await press(page, 'Écrire un courriel');
  const dialog = page.getByRole('dialog');
  for (const name of ['Merzougui Karim', 'Belkacemi Nadia'])
    await choose(dialog, 'Destinataires', name);
  await dialog.getByLabel('Objet').fill('Séminaire de jeudi');
  await dialog.getByRole('textbox', { name: 'Message' }).fill('Voici l’affiche.');
  await dialog.locator('input[type=file]').setInputFiles(picture);
  await dialog.getByText('moi.png').waitFor();
  await expectAccessible(page, 'dialog');
  await press(dialog, 'Envoyer');
  expect((await mailTo('director@example.org', 'Séminaire de jeudi')).attachments).toHaveLength(1);
  await page.getByRole('tab', { name: 'Courriels envoyés' }).click();
  await expect(page.getByRole('row', { name: /Séminaire de jeudi/ })).toHaveCount(2);

  await product.open(page, 'teamhead', '/userinfo');
  const bell = page.getByRole('button', { name: /Messages non lus : [1-9]/ });
  const unread = Number(await bell.innerText());
  await bell.click();
  await page.getByRole('menuitem', { name: 'Séminaire de jeudi' }).click();
  await expect(page.getByText('Voici l’affiche.')).toBeVisible();
  await expect(
    page.getByRole('button', { name: `Messages non lus : ${unread - 1}` }),
  ).toBeVisible();
  await expectAccessible(page, 'message');
});

test('an administrator sees an applicant’s namesake, and the other screens, in both languages', async ({
  page,
}) => {
  const [{ id }] = await product.call(
    'superadmin',
    'GET',
    '/registrations?filter={"username":"rachid_bensalem"}',
  );
  await product.open(page, 'agency_st', `/registrations/${id}/show`);
  await expect(page.getByText('Sans doute la même personne')).toBeVisible();
  await expectAccessible(page, 'namesake');
  const screens = {
    matrix: '/roles/3/show',
    tree: '/pre/dept',
    user: '/users/2/show',
    outbox: '/sys/wechat',
    settings: '/settings',
    inbox: '/messages',
    announcement: '/announcements/create',
  };
  for (const language of ['fr', 'ar']) {
    await product.open(page, 'superadmin', '/userinfo', language);
    for (const [name, path] of Object.entries(screens)) {
      await go(page, path);
      await expectAccessible(page, `${name}-${language}`);
    }
  }
});

test('the wizard and the profile fit a phone', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 740 });
  for (const [username, path] of [
    [null, 'registration'],
    ['director', 'userinfo'],
    ['director', 'messages'],
  ]) {
    await product.open(page, username, `/${path}`, 'ar');
    await expectAccessible(page, path);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      375,
    );
  }
});
