// What every role does with its hands.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { addDays, formatDate, today } from 'makhbar/model';
import { pagesOf } from '../../support/pdf.ts';
import { linkIn } from '../../support/smtp.ts';
import { choose } from '../support.ts';

/** Everybody chooses the one with which `product.open` signs in. */
export const PASSWORD = 'Makhbar2026';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const row = (scope, name) => scope.getByRole('row', { name });
export const heading = (page, name) => page.getByRole('heading', { name, level: 1 });
export const pathOf = (page) => new URL(page.url()).pathname;
export const inDays = (days) => formatDate(addDays(today(), days));

/** Fills inputs by the start of their labels. */
export async function fillIn(scope, typed, chosen = {}) {
  const starting = (label) => new RegExp(`^${label.replace(/[()?]/g, '\\$&')}`);
  for (const [label, text] of Object.entries(chosen))
    for (const option of [text].flat()) await choose(scope, starting(label), option);
  for (const [label, text] of Object.entries(typed))
    await scope.getByRole('textbox', { name: starting(label) }).fill(text);
}

/** Saves a form, and gives the path of the record's page that follows. */
export async function save(page) {
  await button(page, 'Enregistrer').click();
  await expect(page).toHaveURL(/\/show/);
  return pathOf(page);
}

/** Presses a button, and confirms its dialog. */
export async function take(page, name, answer = undefined, confirmation = 'Confirmer') {
  await button(page, name).click();
  const dialog = page.getByRole('dialog');
  await answer?.(dialog);
  await button(dialog, confirmation).click();
  await expect(dialog).toBeHidden();
}

export async function attach(scope, name, buffer) {
  await scope.locator('[type=file]').setInputFiles({ name, mimeType: 'application/pdf', buffer });
  await expect(scope.getByRole('link', { name })).toBeVisible();
}

export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path());
}

export const textOf = async (pdf) => (await pagesOf(pdf)).join(' ');

export async function mailTo(smtp, address, subject) {
  const find = () => smtp.mailsTo(address).findLast((mail) => subject.test(mail.subject));
  await expect.poll(find, { message: `${subject} to ${address}` }).toBeDefined();
  return find();
}

export async function signIn(page, username, password = PASSWORD) {
  await page.getByLabel('Nom d’utilisateur').fill(username);
  await page.getByLabel(/^Mot de passe/).fill(password);
  await button(page, 'Se connecter').click();
  await expect(button(page, 'Mon compte')).toBeVisible();
}

/** Follows the link that a new account was mailed, chooses a password and signs in. */
export async function acceptInvitation({ page, product, smtp }, address) {
  const { pathname, search, hash } = linkIn(await mailTo(smtp, address, /compte/i));
  await product.open(page, null, pathname + search + hash);
  await page.getByLabel('Nouveau mot de passe').fill(PASSWORD);
  await button(page, 'Enregistrer le mot de passe').click();
  await link(page, 'Retour à la connexion').click();
  await signIn(page, address);
}
