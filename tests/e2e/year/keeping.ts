// The year is backed up, and found again in another installation.
import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { CALL, MINUTES, PEOPLE, PROJECT, STAFF } from './cast.ts';
import { expectYearlyFigures } from './funding.ts';
import { button, downloaded, heading, link, row, signIn } from './screens.ts';

export async function backup({ page, product, archive }) {
  await product.open(page, 'superadmin', '/sys/database');
  await button(page, 'Sauvegarder maintenant').click();
  writeFileSync(archive, await downloaded(page, link(page, 'Télécharger')));
}

/** `product` is by then the second installation, and nothing is left of the first. */
export async function restore({ page, product, archive, paths, convention }) {
  await product.run('restore', archive);
  await product.start();

  await product.open(page, null, paths.publicCall);
  await expect(heading(page, CALL)).toBeVisible();

  await product.open(page, null, paths.project);
  await signIn(page, PEOPLE.leader.email);
  await expect(heading(page, PROJECT)).toBeVisible();
  await page.goto(product.url(paths.contract));
  await expect(row(page, /^Total/)).toContainText(/1\s200,00 kDA.*950,00 kDA/);
  expect(await downloaded(page, link(page, 'convention.pdf'))).toEqual(convention);

  await product.open(page, STAFF.rectorate.username, `${paths.endorsement}?tab=summary`);
  expect(await downloaded(page, link(page, 'conseil.pdf'))).toEqual(MINUTES);

  await product.open(page, STAFF.officer.username, paths.yearlyReport);
  await expectYearlyFigures(page);
}
