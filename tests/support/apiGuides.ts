import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { sql } from 'makhbar/api';
import { addDays, today } from 'makhbar/model';
import { expect, onTestFinished, test } from 'vitest';
import { TYPE, demandMoves } from './demands.ts';
import { writeExamples } from './examples.js';
import { HAS_CURL, runShellExamples } from './manual.ts';
import { DEMO, ok } from './product.ts';
import { createWorkspace } from './workspace.ts';

/** Runs the clients of the API guides in the folder `docs` against an untouched product. */
export function testApiGuides(docs, product, address) {
  const { app, as } = product;
  const root = as('superadmin');

  test.runIf(HAS_CURL)('the guides’ curl examples work', async () => {
    expect(await runShellExamples(join(docs, 'api.md'), address)).toMatch(
      /"username":"agency_st"[^]*x-total-count: 1\b[^]*"placebirth":"Akbou"/,
    );
    expect(
      JSON.parse(await runShellExamples(join(docs, 'classic-api.md'), address)).data,
    ).toMatchObject({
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
    writeExamples(join(docs, 'api.md'), workspace.root);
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
}
