import { countRecords } from 'makhbar/api';
import { expect, test } from 'vitest';
import { postEntity } from '../../api/generated/entities/index.ts';
import { ok, startProduct } from '../support/product.ts';

const { as, app, system } = await startProduct({ env: { LOG_LEVEL: 'silent' } });
const admin = as('superadmin');

async function runImport(word, query = '') {
  const rows = Array.from({ length: 1001 }, (_, index) => `${word} ${index}`);
  const { id } = await ok(
    admin.upload(`/posts/import?${query}`, 'a.csv', `Nom\n${rows.join('\n')}`),
  );
  await app.jobs.drain();
  return {
    ...(await ok(admin.get(`/imports/${id}`))),
    stored: await countRecords(system, postEntity, { filter: { q: word } }),
  };
}

test('a dry run keeps its report, and none of its rows', async () => {
  expect(await runImport('Essai', 'dry_run=true')).toMatchObject({
    state: 'done',
    report: { created: 1001, saved: false },
    stored: 0,
  });
});

test('an import is called interrupted only when it saved nothing', async () => {
  await app.db.executeSql(
    'alter table import_run add constraint no_report check (report is null) not valid',
  );
  expect(await runImport('Coupure')).toMatchObject({
    state: 'failed',
    message: expect.stringContaining('interrompu'),
    stored: 0,
  });
});
