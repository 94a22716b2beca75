import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { LIMITS, sql } from 'makhbar/api';
import { addDays, today } from 'makhbar/model';
import { expect, onTestFinished, test } from 'vitest';
import { TYPE, demandMoves } from '../support/demands.ts';
import { writeExamples } from '../support/examples.js';
import { HAS_CURL, pageOf, runShellExamples } from '../support/manual.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';
import { createWorkspace } from '../support/workspace.ts';

const product = await startProduct();
const { app, as, server } = product;
const address = await server.listen({ host: '127.0.0.1', port: 0 });
const root = as('superadmin');

test('the guide states the limits', () => {
  const table = readFileSync(pageOf('api.md'), 'utf8').split('## Limits')[1].split('\n## ')[0];
  const figures = [...table.matchAll(/\| (\d+) ?(\w*)/g)].map(
    ([, figure, unit]) => figure * ({ KiB: 2 ** 10, MiB: 2 ** 20 }[unit] ?? 1),
  );
  expect(figures).toEqual(Object.values(LIMITS));
});

test.runIf(HAS_CURL)('the guides’ curl examples work', async () => {
  expect(await runShellExamples('api.md', address)).toMatch(
    /"username":"agency_st"[^]*x-total-count: 1\b[^]*"placebirth":"Akbou"/,
  );
  expect(JSON.parse(await runShellExamples('classic-api.md', address)).data).toMatchObject({
    total: 3,
    size: 2,
  });
});

test('with openapi-fetch and a personal token, the guide’s script creates, submits and pages', async () => {
  await demandMoves(product).campaign(TYPE.other);
  const [account] = await ok(root.list('users', { filter: { username: 'director' } }));
  const [role] = await ok(root.list('roles', { filter: { code: 'directorate' } }));
  await ok(root.put(`/users/${account.id}`, { role_ids: [...account.role_ids, role.id] }));
  const reads = ['searchers', 'campaigns', 'demands', 'domains', 'establishments'].map(
    (resource) => `${resource}.read`,
  );
  const privileges = [...reads, 'searchers.create', 'demands.create', 'demands.submit'];
  const { token } = await ok(
    as('director').post('/me/tokens', {
      name: 'Script',
      privileges,
      expires_on: addDays(today(), 1),
    }),
  );

  const workspace = createWorkspace([]);
  onTestFinished(workspace.remove);
  writeExamples(pageOf('api.md'), workspace.root);
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--import', 'tsx', 'client.mts'],
    {
      cwd: workspace.root,
      env: { ...process.env, MAKHBAR: address, TOKEN: token },
    },
  );

  const [demand] = await ok(root.list('demands'));
  expect(demand).toMatchObject({ status: 1, applicant_id: DEMO.searcher.director });
  expect(stdout).toContain(`Created Amrani Sara\nSubmitted ${demand.number}`);
  const everyone = await app.db.rows(sql`select id from searcher order by id`);
  expect(everyone.length).toBeGreaterThan(5);
  expect(stdout.match(/^#\d+/gm)).toEqual(everyone.map(({ id }) => `#${id}`));
});
