// docs/blank.md, followed from the packed package.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { listFiles, readText, writeText } from '../../generator/files.ts';
import { ROOT, SERVER_URL } from '../support/database.ts';
import { writeExamples } from '../support/examples.js';
import { pageOf } from '../support/manual.ts';
import { withOldLibrary } from '../support/oldLibrary.ts';
import { launch } from '../support/process.ts';
import { installedFolder, makhbarIn, typeFaultsIn } from './installed.ts';
import { choose, clientOf, go, seriousFindings, settled } from './support.ts';

const RESEARCH =
  /research|searcher|laborator|agenc(y|ies)|establishment|campaign|expert|Alg[eé]ri/i;

let root, remove, running;
const product = clientOf(() => running);
const settings = (folder = '.data') => ({ DATABASE_URL: '', DATA_DIR: join(root, folder) });
async function restart(folder?) {
  await running?.stop();
  running = await launch(settings(folder), ['--trial'], root);
}

test.describe.configure({ mode: 'serial' });
test.beforeAll(async () => {
  ({ root, remove } = await installedFolder());
  await makhbarIn(root, ['init', '.', '--blank', '--no-install']);
});
test.afterAll(async () => {
  await running?.stop();
  remove();
});

test('a few short files serve the platform, with no word of research', async ({ page }) => {
  const own = readdirSync(root, { withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== 'openapi.yaml')
    .map(({ name }) => name);
  expect(own).toEqual(['.gitignore', 'makhbar.config.ts', 'package.json', 'tsconfig.json']);
  expect(own.flatMap((name) => readText(root, name).split('\n')).length).toBeLessThan(100);

  await restart();
  expect(running.output()).toContain('superadmin, password Makhbar2026');
  await page.goto(product.url('/login'));
  await expect(page.getByRole('link', { name: 'Create an account' })).toBeHidden();
  await page.getByLabel('Username or e-mail').fill('superadmin');
  await page.getByLabel('Password').first().fill('Makhbar2026');
  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(page.getByRole('heading', { name: 'Add your first entity' })).toBeVisible();
  expect(await seriousFindings(page)).toEqual([]);

  const { menus } = await product.call('superadmin', 'GET', '/me');
  const paths = menus.flatMap((entry) => entry.children ?? entry).map(({ path }) => path);
  expect(paths).toEqual(
    expect.arrayContaining(['/users', '/roles', '/audit-entries', '/mails', '/sys/database']),
  );
  for (const path of [...paths, '/users/create', '/roles/2/show', '/settings/1/show']) {
    await go(page, path);
    await expect(page.getByRole('alert').filter({ hasText: /went wrong|not found/i })).toHaveCount(
      0,
    );
    expect(await page.locator('body').innerText(), path).not.toMatch(RESEARCH);
  }
  expect(await (await fetch(product.url('/api/v1/openapi.json'))).text()).not.toMatch(RESEARCH);
  const database = await product.call('superadmin', 'GET', '/system/database');
  expect(JSON.stringify(database)).toContain('audit_entry');
  expect(JSON.stringify(database)).not.toMatch(RESEARCH);

  await page.goto(product.url('/help?language=en&screen=/users'));
  await expect(page.getByRole('navigation').getByRole('listitem')).toHaveText([
    'Getting started',
    'Lists and records',
    /^\s*Administering the site/,
  ]);
  await expect(page.getByRole('main').getByRole('img')).not.toHaveJSProperty('naturalWidth', 0);
});

test('in English alone, a supervisor edits and a juror reads', async ({ page }) => {
  writeExamples(pageOf('blank.md'), root);
  writeExamples(pageOf('react-admin.md'), root);
  await makhbarIn(root, ['generate']);
  // The platform's screens then meet this workspace's routes, so one that needs research would show.
  const imports = listFiles(ROOT, 'admin/platform').map((path) => `import 'makhbar/${path}';`);
  writeText(root, 'admin/platform.ts', imports.join('\n'));
  expect(await typeFaultsIn(root)).toBe('');
  expect(readdirSync(join(root, 'migrations')).filter((name) => name.endsWith('.ts'))).toEqual([
    expect.stringMatching(/^0001_3_tables_\w+\.ts$/),
  ]);
  await running.stop();
  // Now, so that one build of the interface serves the test of adoption too.
  if (SERVER_URL) await withOldLibrary((url) => makhbarIn(root, ['adopt', url], settings()));
  await restart();
  const admin = (...call) => product.call('superadmin', ...call);
  const [teacher] = await admin('GET', '/roles?filter={"code":"teacher"}');
  for (const [username, name] of [
    ['supervisor', 'Ada Price'],
    ['juror_one', 'Ben Hale'],
  ]) {
    const account = { username, name, email: `${username}@example.org`, role_ids: [teacher.id] };
    const { id } = await admin('POST', '/users', account);
    await admin('POST', `/users/${id}/password`, { password: 'Makhbar2026' });
  }

  await product.open(page, 'superadmin', '/dashboard');
  await settled(page);
  await expect(page.getByText('Add your first entity')).toBeHidden();
  await page.getByRole('link', { name: 'Theses', exact: true }).last().click();
  await page.getByRole('link', { name: 'Add' }).first().click();
  await page.getByRole('textbox', { name: 'Title' }).fill('Tides of the Severn');
  await choose(page, 'Supervisor', 'Ada Price');
  await choose(page, 'Jurors', 'Ben Hale');
  await page.getByLabel('Fee').fill('1250.5');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('heading', { name: 'Tides of the Severn' })).toBeVisible();

  await product.open(page, 'juror_one', '/theses/1/show');
  await expect(page.getByRole('link', { name: 'Ada Price' })).toBeVisible();
  await expect(page.getByText('Fee')).toBeHidden();
  await expect(page.getByRole('link', { name: 'Edit' })).toBeHidden();

  await product.open(page, 'supervisor', '/dashboard');
  await page.getByRole('link', { name: 'Tides of the Severn' }).click();
  await expect(page.getByRole('link', { name: 'Edit' })).toBeVisible();
  await expect(page.getByText(/1.250\.50/)).toBeVisible();
  await page.getByRole('button', { name: 'Record the defence' }).click();
  await page.getByRole('button', { name: 'Confirm' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('link', { name: 'Edit' })).toBeHidden();
});

test('the everyday tools serve its own entity', async ({ page }) => {
  const { id } = await product.call('superadmin', 'POST', '/theses', {
    title: 'Moss',
    supervisor_id: 1,
  });
  await product.open(page, 'superadmin', '/theses');
  await page.getByRole('tab', { name: 'Draft 1' }).click();
  await expect(page.getByRole('button', { name: 'Views' })).toBeVisible();
  await page.getByRole('checkbox', { name: 'Select Moss' }).check();
  await expect(page.getByRole('button', { name: 'Mail merge' })).toBeVisible();
  await page.getByRole('button', { name: 'Record the defence' }).click();
  await page.getByRole('button', { name: 'Confirm' }).click();
  await page.getByRole('tab', { name: 'Defended 2' }).waitFor();
  await page.getByRole('button', { name: 'Board' }).click();
  await page.getByRole('region', { name: 'Defended' }).getByRole('link', { name: 'Moss' }).click();
  await page.getByLabel('Write a note').fill('Well argued.');
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('article')).toContainText('Well argued.');
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('link', { name: 'Moss' })).toBeVisible();
  await product.call('superadmin', 'DELETE', `/theses/${id}`);
});

test('react-admin’s own list, form and access check work unchanged', async ({ page }) => {
  const { id: reader_id } = await product.call('supervisor', 'GET', '/me');
  await product.call('superadmin', 'POST', '/books', { title: 'Nedjma', reader_id });
  await product.open(page, 'superadmin', '/books');
  await expect(page.getByRole('columnheader', { name: /full title/i })).toBeVisible();
  await expect(page.getByRole('row', { name: 'Nedjma' })).toContainText('Ada Price');
  await page.getByRole('link', { name: 'Edit' }).click();
  await page.getByRole('textbox', { name: 'Full title' }).fill('Nedjma, 1956');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('cell', { name: 'Nedjma, 1956' }).click();
  await page.getByRole('button', { name: 'Approve' }).click();
  await page.getByRole('button', { name: 'Confirm' }).click();
  await expect(page.getByRole('definition').filter({ hasText: 'Yes' })).toBeVisible();

  await product.open(page, 'juror_one', '/books');
  await expect(page.getByRole('row', { name: 'Nedjma' })).toContainText('Ada Price');
  await expect(page.getByRole('link', { name: /^(Edit|Create)$/ })).toBeHidden();
  await page.getByRole('cell', { name: 'Nedjma, 1956' }).click();
  await expect(page.getByRole('heading', { name: 'Nedjma, 1956' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Approve' })).toBeHidden();
});

test('an adopted database is searched, edited and exported', async ({ page }) => {
  test.skip(!SERVER_URL, 'The source is a PostgreSQL server');
  await product.open(page, 'superadmin');
  await page.getByRole('link', { name: 'Volumes' }).click();
  await page.getByRole('searchbox').fill('etranger');
  await expect(page.getByRole('row')).toHaveCount(2);
  await page.getByRole('cell', { name: 'L’Étranger', exact: true }).click();
  await expect(page.getByRole('link', { name: 'Camus Albert' })).toBeVisible();
  await page.getByRole('link', { name: 'Edit' }).click();
  await page.getByLabel('Price').fill('1,250');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('definition').filter({ hasText: '1,250.00' })).toBeVisible();
  await go(page, '/volumes');
  await page.getByRole('button', { name: 'Export' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'CSV' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/L’Étranger.*1250/);
  const added = await product.call('superadmin', 'POST', '/writers', { last_name: 'Dib' });
  expect(added.id).toBe(41);
});

test('backup, restore, admin and seed run its own model', async () => {
  await running.stop();
  await makhbarIn(root, ['backup', 'copy.tar.gz'], settings());
  await makhbarIn(root, ['restore', 'copy.tar.gz'], settings('restored'));
  expect(
    await makhbarIn(
      root,
      ['admin', 'second_admin', '--email', 'a@example.org'],
      settings('restored'),
    ),
  ).toContain('is created');
  await restart('restored');
  expect(await product.call('supervisor', 'GET', '/theses')).toMatchObject([
    { title: 'Tides of the Severn', fee: '1250.50', status: 'defended' },
  ]);
  expect(await makhbarIn(root, ['seed'], settings('seeded'))).toContain('is seeded');
});

test('research can join it later, and cannot then be left out', async () => {
  await running.stop();
  const blank = readFileSync(join(root, 'makhbar.config.ts'), 'utf8');
  const listed = blank.replace('defineConfig({', '$& modules: [research()],');
  writeText(root, 'makhbar.config.ts', `import { research } from 'makhbar/research';\n${listed}`);
  await makhbarIn(root, ['generate']);
  running = await launch(settings(), ['--no-interface'], root);
  expect(await product.call('superadmin', 'GET', '/theses')).toHaveLength(1);
  expect(await product.call('superadmin', 'GET', '/agencies')).toHaveLength(4);
  await running.stop();

  writeText(root, 'migrations/modules.json', '{ "platform": "" }');
  await expect(makhbarIn(root, ['migrate'], settings())).rejects.toThrow(
    'has the migration research/0017_baseline, which this workspace lacks',
  );
});
