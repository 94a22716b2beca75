import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contractOf, operationsOf } from '../support/contract.ts';
import { ROOT } from '../support/database.ts';
import { ok, startProduct } from '../support/product.ts';

const { app, as } = await startProduct();
const root = as('superadmin');
const document = await ok(as().get('/openapi.json'));

test('both documents pass Redocly’s strict lint', async () => {
  const classic = join(app.settings.dataDir, 'classic.json');
  writeFileSync(classic, JSON.stringify(await ok(as().get('/api/classic/openapi.json'))));
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [
      join(ROOT, 'node_modules/@redocly/cli/bin/cli.js'),
      'lint',
      '--format=stylish',
      'openapi.yaml',
      classic,
    ],
    {
      cwd: ROOT,
      encoding: 'utf8',
      env: { ...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' },
    },
  );
  expect(status, stdout + stderr).toBe(0);
});

test('each list’s example filter works, and its description names the keys', async () => {
  const lists = operationsOf(document).filter(
    ({ responses }) => responses[200]?.headers?.['Content-Range'],
  );
  expect(lists.length).toBeGreaterThan(50);
  for (const { path, parameters } of lists)
    await ok(
      root.get(
        `${path}?${new URLSearchParams(parameters.map(({ name, example }) => [name, example]))}`,
      ),
    );
  expect(document.paths['/api/v1/achievements'].get.parameters[0].description).toMatch(
    /`year`.*`laboratory_id`/,
  );
});

test('a creation says what it requires, and its example is accepted', async () => {
  const creation = document.components.schemas.TeamCreation;
  expect(creation).toMatchObject({
    required: ['laboratory_id'],
    'x-required-any': [['name_fr', 'name_ar']],
  });
  await ok(root.post('/teams', creation.examples[0]));
});

test('the check on replies notices what the document does not describe', async () => {
  const faultOf = contractOf(document);
  const reply = await root.get('/teams/1');
  const check = (changes) => faultOf('GET', '/api/v1/teams/1', { ...reply, ...changes });
  expect(check({})).toBeUndefined();
  expect(check({ body: { ...reply.body, secret: 1 } })).toMatch(/additional/);
  expect(check({ body: { ...reply.body, created_at: 'today' } })).toMatch(/created_at/);
  expect(check({ status: 201 })).toMatch(/status/);
  expect(check({ headers: { 'content-type': 'text/html' } })).toMatch(/media type/);
});
