// docs/modules.md, and an entity that has nothing to do with research, on the packed package.
import { cpSync, existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { DEMO } from '../../api/features/demo/foundation.ts';
import { listFiles, readText, writeText } from '../../generator/files.ts';
import { ROOT, SERVER_URL, createDatabase } from '../support/database.ts';
import { writeExamples } from '../support/examples.js';
import { makhbar, pageOf } from '../support/manual.ts';
import { pagesOf } from '../support/pdf.ts';
import { launch } from '../support/process.ts';
import { installedFolder, makhbarIn, typeFaultsIn } from './installed.ts';
import { choose, clientOf, go, seriousFindings, settled } from './support.ts';

let workspace, database, settings, running;
const product = clientOf(() => running);

test.describe.configure({ mode: 'serial' });
test.beforeAll(async () => {
  workspace = await installedFolder();
  const { root } = workspace;
  await makhbarIn(root, ['init', '.', '--no-install']);
  writeExamples(pageOf('modules.md'), root);
  const beehive = readText(ROOT, 'tests/fixtures/beehive.schema.json');
  writeText(root, 'schemas/entities/farm/beehive.schema.json', beehive);
  await makhbarIn(root, ['generate']);
  // The demo was loaded before these schemas existed, as an installation's data would be.
  database = SERVER_URL && (await createDatabase(process.env.DEMO_DATABASE));
  settings = { DATA_DIR: join(root, '.data'), DATABASE_URL: database?.url ?? '' };
  cpSync(process.env.DEMO_DIR, settings.DATA_DIR, { recursive: true });
  running = await launch(settings, [], root);
});
test.afterAll(async () => {
  await running?.stop();
  if (database) await database.engine.close();
  workspace.remove();
});
test.use({ timezoneId: 'America/Santiago', locale: 'en-US' });

test('a new entity gets a table, a secured API, an OpenAPI entry, a menu item and screens in both languages', async ({
  page,
}) => {
  expect(readFileSync(join(workspace.root, 'openapi.yaml'), 'utf8')).toContain(
    'operationId: createBeehive',
  );
  expect((await fetch(product.url('/api/v1/beehives'))).status).toBe(401);

  await product.open(page, 'agency_st', '/laboratories');
  await page.getByRole('link', { name: 'Ruches' }).click();
  await page.getByRole('link', { name: 'Ajouter' }).click();
  await page.getByRole('textbox', { name: 'Installée le' }).fill('31/02/2020');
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

test('it copies nothing, and its names are type-checked', async () => {
  const { root } = workspace;
  expect([...listFiles(root, 'api/features'), ...listFiles(root, 'admin/features')]).toEqual([
    'api/features/certificates/index.ts',
    'api/features/offices/index.ts',
    'admin/features/certificates/project.screen.tsx',
    'admin/features/offices/index.tsx',
  ]);
  expect(listFiles(root, 'schemas')).toHaveLength(5);
  expect(listFiles(root, 'migrations', '.ts')).toHaveLength(1);
  writeText(
    root,
    'admin/slips.ts',
    `import { defineScreen, useCan } from 'makhbar/admin';
    import { demandModel } from '../model/generated/entities/demand.ts';
    useCan()('demands.register');
    useCan()('demands.regster');
    defineScreen(demandModel, { buttons: { register: null } });
    defineScreen(demandModel, { buttons: { regster: null } });`,
  );
  const faults = await typeFaultsIn(root);
  expect(faults.match(/^\S+\(\d+/gm), faults).toEqual(['admin/slips.ts(4', 'admin/slips.ts(6']);
});

test('its field, rule, step, value, hook, route, paper, tile, sign-in page and theme apply', async ({
  page,
}) => {
  await product.open(page, null, '/login');
  await expect(page.getByRole('heading', { name: 'Espace de l’agence' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Se connecter' })).toHaveCSS(
    'border-radius',
    '0px',
  );

  await product.open(page, 'agency_st', '/dashboard');
  await expect(page.getByRole('heading', { name: 'Guichet' })).toBeVisible();
  await settled(page);
  await expect(page.getByRole('heading', { name: 'Échéances' })).toBeHidden();

  await product.open(page, 'superadmin', '/searchers/1/edit');
  await page.getByLabel('Bureau').fill('annexe b12');
  await page.getByRole('button', { name: 'Enregistrer' }).click();
  await expect(page.getByText('ANNEXE B12')).toBeVisible();
  // A module's own code sees the added field.
  const found = await product.call('superadmin', 'GET', '/search?q=annexe b12');
  expect(JSON.stringify(found)).toContain('"resource":"searchers"');

  const homeless = await page.request.put(product.url('/api/v1/searchers/1'), {
    headers: await bearerOf('superadmin'),
    data: { establishments: [] },
  });
  expect((await homeless.json()).errors).toEqual({ office: 'Indiquez son établissement.' });

  const [demand] = await product.call('agency_st', 'GET', '/demands?filter={"status":1}');
  await product.open(page, 'agency_st', `/demands/${demand.id}/show`);
  await page.getByRole('button', { name: 'Enregistrer à l’arrivée' }).click();
  await page.getByRole('dialog').getByLabel('Numéro d’arrivée').fill('A-17');
  await page.getByRole('dialog').getByRole('button', { name: 'Confirmer' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await product.call('agency_st', 'GET', `/demands/${demand.id}`)).toMatchObject({
    status: 1,
    receipt: 'A-17',
  });

  const establishment_id = DEMO.establishment.own;
  const filter = JSON.stringify({ status: 'running', allowed: 'follow', establishment_id });
  const [project] = await product.call('agency_st', 'GET', `/projects?filter=${filter}`);
  await go(page, `/projects/${project.id}/show`);
  await page.getByRole('button', { name: 'Attestation de projet' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'français' }).click();
  const [paper] = await pagesOf(readFileSync(await (await download).path()));
  for (const words of [
    `AP-${project.id}`,
    'est suivi par l’ATRST',
    'Pour valoir ce que de droit.',
    'Le porteur du projet',
  ])
    expect(paper).toContain(words);
  const code = /(\w{4})-(\w{4})-(\w{4})/.exec(paper).slice(1).join('');
  expect(JSON.stringify(await product.call('expert1', 'GET', `/papers/verify/${code}`))).toContain(
    project.title_fr,
  );
  const outsider = await page.request.post(product.url('/api/v1/papers/download'), {
    headers: await bearerOf('agency_ssv'),
    data: { resource: 'projects', ids: [project.id] },
  });
  expect(outsider.status()).toBe(403);
  await product.call('agency_st', 'PUT', `/projects/${project.id}`, { title_ar: 'عنوان جديد' });
  const selection = { resource: 'projects', kind: 'certificate', ids: [project.id] };
  expect(await product.call('agency_st', 'POST', '/papers/copy', selection)).toMatchObject({
    copied: 1,
  });
  expect(
    await product.call('agency_st', 'GET', '/issued-papers?filter={"kind":"certificate"}'),
  ).toContainEqual(expect.objectContaining({ number: `AP-${project.id}/2` }));

  const laser = { name_fr: 'Laser', level: 100, laboratory_id: 1 };
  expect(await product.call('director', 'POST', '/equipment', laser)).toMatchObject(laser);
  expect(await product.call('director', 'GET', '/me/responsibilities')).toEqual([]);
});

test('a newer package’s changes arrive, and its additions and an administrator’s choices stay', async () => {
  const { root } = workspace;
  const admin = (...call) => product.call('superadmin', ...call);
  const scopesOf = async (code, name) => {
    const [role] = await admin('GET', `/roles?filter={"code":"${code}"}`);
    const [{ id }] = await admin('GET', `/privileges?filter={"name":"${name}"}`);
    return {
      role,
      id,
      held: role.grants.filter((one) => one.privilege_id === id).map((one) => one.scope),
    };
  };
  const { role, id } = await scopesOf('directorate', 'departments.delete');
  const grants = role.grants.map((one) =>
    one.privilege_id === id ? { ...one, scope: 'agency' } : one,
  );
  await admin('PUT', `/roles/${role.id}`, { grants });
  expect((await scopesOf('agency', 'departments.delete')).held).toEqual(['agency']);
  await running.stop();

  await installNewerPackage(root);
  await expect(makhbarIn(root, ['migrate'], settings)).rejects.toThrow('Run `npx makhbar upgrade`');
  expect(await makhbarIn(root, ['backup', 'before.tar.gz'], settings)).toContain('Saved');
  const report = await makhbarIn(root, ['upgrade']);
  expect(report).toMatch(/New migration: research\/9000_mottoes/);
  expect(report).toMatch(/own additions: migrations\/0002_/);

  const restored = { DATA_DIR: join(root, 'restored'), DATABASE_URL: '' };
  await makhbarIn(root, ['restore', 'before.tar.gz'], restored);
  running = await launch(settings, ['--no-interface'], root);
  expect(await admin('GET', '/searchers/1')).toMatchObject({
    office: 'ANNEXE B12',
    motto: 'Festina',
  });
  for (const q of ['annexe', 'festina'])
    expect(await admin('GET', `/searchers?filter={"q":"${q}"}`)).toMatchObject([{ id: 1 }]);
  expect(await admin('GET', '/equipment?filter={"level":100}')).toHaveLength(1);
  for (const level of [4, 100])
    await admin('POST', '/equipment', { name_fr: 'Four', level, laboratory_id: 1 });
  expect(await admin('GET', '/beehives')).toHaveLength(1);
  expect((await scopesOf('agency', 'departments.delete')).held).toEqual([]);
  expect((await scopesOf('directorate', 'departments.delete')).held).toEqual(['agency']);
  expect(existsSync(join(root, 'openapi.baseline.yaml'))).toBe(false);
});

async function bearerOf(username) {
  const login = { username, password: 'Makhbar2026' };
  const { token } = await product.call(username, 'POST', '/auth/login', login);
  return { authorization: `Bearer ${token}`, 'accept-language': 'fr' };
}

/** It changes the check and the search column that the workspace changed, and tightens two grants. */
async function installNewerPackage(root) {
  const [installed, newer] = [join(root, 'node_modules/makhbar'), join(root, 'newer')];
  cpSync(installed, newer, { recursive: true });
  function edit(path, change) {
    const schema = JSON.parse(readText(newer, `schemas/${path}.schema.json`));
    change(schema);
    writeText(newer, `schemas/${path}.schema.json`, JSON.stringify(schema));
  }
  edit('enums/equipment_level', ({ oneOf }) => oneOf.push({ const: 4, 'x-label': 'Régional' }));
  edit('entities/registry/searcher', ({ properties }) => {
    properties.motto = { type: 'string', 'x-search': true };
  });
  edit('entities/accounts/department', (schema) => {
    for (const held of Object.values(schema['x-grants'])) delete held.delete;
  });
  expect(await makhbar(['generate'], { cwd: newer })).toMatchObject({ code: 0 });
  writeText(
    newer,
    'migrations/9000_mottoes.ts',
    `export const up = (knex) => knex.raw("update searcher set motto = 'Festina' where id = 1; update equipment set version = version");`,
  );
  renameSync(installed, join(root, 'former'));
  renameSync(newer, installed);
}
