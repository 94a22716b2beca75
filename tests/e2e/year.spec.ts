// A whole year on an empty database, each stage on screen and by the role that does it.
import { startSmtp } from '../support/smtp.ts';
import { expect, test } from './fixtures.ts';
import * as funding from './year/funding.ts';
import { emptyInstallation } from './year/installation.ts';
import { backup, restore } from './year/keeping.ts';
import * as opening from './year/opening.ts';
import * as selection from './year/selection.ts';

const STAGES = {
  'an operator creates the first administrator': opening.firstAdministrator,
  'who imports the registry': opening.importRegistry,
  'invites the staff, and opens the portal': opening.staffAccounts,
  'an officer publishes a call, which a visitor finds': opening.publicCall,
  'a researcher registers': selection.registration,
  'and applies': selection.application,
  'her establishment endorses the demand': selection.endorsement,
  'an expert reviews it': selection.review,
  'the council decides': selection.council,
  'the contract is signed and funded': funding.contract,
  'the leader spends': funding.spending,
  'and reports': funding.report,
  'the agency closes the project and the call': funding.closing,
  'and prints its yearly report': funding.yearlyReport,
  'the administrator takes a backup': backup,
};

let smtp, product;
test.beforeAll(async () => {
  smtp = await startSmtp();
  product = await emptyInstallation(smtp);
});
test.afterAll(async () => {
  await product?.remove();
  await smtp?.close();
});

test('a year goes from the first administrator to a restored backup', async ({ page }, info) => {
  test.slow();
  const faults = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('response', (reply) => reply.status() >= 500 && faults.push(reply.url()));
  // The stages note in `paths` the pages that later ones come back to.
  const year = { page, product, smtp, paths: {}, archive: info.outputPath('year.tar.gz') };
  for (const [title, stage] of Object.entries(STAGES)) await test.step(title, () => stage(year));

  await product.remove();
  product = await emptyInstallation(smtp);
  await test.step('an operator restores it elsewhere', () => restore({ ...year, product }));
  expect(faults).toEqual([]);
});
