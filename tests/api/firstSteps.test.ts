import { findRecord, insertRows } from 'makhbar/api';
import { expect, test } from 'vitest';
import { roleEntity, userEntity } from '../../api/generated/entities/index.ts';
import { ok, startProduct } from '../support/product.ts';

const { app, as, system } = await startProduct({ empty: true });

test('an empty installation tells its administrator what to do first, and follows the progress', async () => {
  const role = await findRecord(system, roleEntity, { code: 'superadmin' });
  await insertRows(app.db, userEntity, [
    {
      username: 'founder',
      name: 'Lamia',
      email: 'founder@example.org',
      type: 0,
      role_ids: [role.id],
    },
  ]);
  const steps = async () => (await ok(as('founder').get('/me/dashboard'))).first_steps;
  expect((await steps())[0]).toMatchObject({ resource: 'establishments', done: false });
  expect((await steps()).filter(({ done }) => done)).toEqual([]);
  await ok(as('founder').post('/establishments', { name_fr: 'Université du Hoggar' }));
  expect((await steps()).filter(({ done }) => done)).toMatchObject([
    { resource: 'establishments' },
  ]);
});
