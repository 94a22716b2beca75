// One schema file, from a domain that has nothing to do with research, and no other edit.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { ROOT } from '../support/database.ts';
import { createWorkspace } from '../support/workspace.ts';
import { choose, seriousFindings, withProduct } from './support.ts';

let workspace;
test.beforeAll(() => {
  workspace = createWorkspace([
    'schemas',
    'migrations',
    'model',
    'api/features',
    'admin',
    'openapi.yaml',
  ]);
  workspace.write(
    'schemas/entities/farm/beehive.schema.json',
    readFileSync(join(ROOT, 'tests/fixtures/beehive.schema.json'), 'utf8'),
  );
  execFileSync(process.execPath, [join(ROOT, 'cli/makhbar.js'), 'generate'], {
    cwd: workspace.root,
  });
});
const product = withProduct({ cwd: () => workspace.root });
test.afterAll(() => workspace.remove());
test.use({ timezoneId: 'America/Santiago', locale: 'en-US' });

test('it gets a table, a secured API, an OpenAPI entry, a menu item and screens in both languages', async ({
  page,
}) => {
  expect(readFileSync(join(workspace.root, 'openapi.yaml'), 'utf8')).toContain(
    'operationId: createBeehive',
  );
  expect((await fetch(product.url('/api/v1/beehives'))).status).toBe(401);

  await product.open(page, 'agency_st', '/laboratories');
  await page.getByRole('link', { name: 'Ruches' }).click();
  await page.getByRole('link', { name: 'Ajouter' }).click();
  await page.getByLabel('Installée le').fill('31/02/2020');
  await page.getByLabel('Notes').fill('un deux trois quatre');
  await page.getByRole('button', { name: 'Ajouter une ligne' }).click();
  await page.getByRole('button', { name: 'Enregistrer' }).click();
  await expect(page.getByText('Ce champ est obligatoire.')).toHaveCount(2);
  await expect(page.getByText('Cette date n’existe pas')).toBeVisible();
  await expect(page.getByText('3 mots au plus ; ce texte en compte 4.')).toBeVisible();

  await page.getByRole('textbox', { name: 'Nom' }).fill('Rucher du col');
  await page.getByLabel('Installée le').fill('2/8/2020');
  await page.getByLabel('Visite').fill('03/08/2020 23:00');
  await page.getByLabel('Coût').fill('12 500,5');
  await choose(page, 'Wilaya', 'Béjaïa');
  await expect(page.getByLabel('Race')).toBeHidden();
  await page.getByLabel('Reine présente').check();
  await page.getByLabel('Race').fill('Tellienne');
  await page.getByLabel('Notes').fill('calme');
  await page.getByLabel('Fleurs').fill('thym, jujubier');
  await page.getByLabel('Kilos').fill('١٢٫٥');
  expect(await seriousFindings(page)).toEqual([]);
  await page.getByRole('button', { name: 'Enregistrer' }).click();
  await expect(page.getByRole('heading', { name: 'Rucher du col' })).toBeVisible();
  await expect(page.getByText('02/08/2020')).toBeVisible();
  await expect(page.getByText('03/08/2020 23:00')).toBeVisible();

  expect(await product.call('agency_st', 'GET', '/beehives/1')).toMatchObject({
    installed_on: '2020-08-02',
    inspected_at: '2020-08-03T22:00:00.000Z',
    cost: '12500.50',
    wilaya_id: 6,
    queen: 'Tellienne',
    flowers: 'thym|jujubier',
    harvests: [{ kilos: 12.5 }],
  });
  expect(await product.call('researcher', 'GET', '/beehives/1')).not.toHaveProperty('cost');

  await product.open(page, 'researcher', '/beehives', 'ar');
  await expect(page.getByRole('heading', { name: 'خلايا النحل' })).toBeVisible();
  await expect(page.getByRole('row', { name: 'Rucher du col' })).toContainText('بجاية');
  await expect(page.getByRole('link', { name: 'إضافة' })).toBeHidden();
});
