import {
  Type,
  createRecord,
  defineFeature,
  defineHooks,
  defineRoute,
  findRecords,
  inTransaction,
  insertRows,
  lockRecord,
  sql,
  updateRecord,
} from 'makhbar/api';
import pg from 'pg';
import { describe, expect, test } from 'vitest';
import { retryDeadlock } from '../../api/core/database/deadlocks.ts';
import { gradeEntity, postEntity } from '../../api/generated/entities/index.ts';
import { blueprint } from '../../api/generated/index.ts';
import { SERVER_URL } from '../support/database.ts';
import { deadlocksIn, untilBlocked } from '../support/deadlocks.ts';
import { ok, startProduct } from '../support/product.ts';

const lockGrade = (ctx) => lockRecord(ctx, gradeEntity, grade);
const feature = defineFeature({
  hooks: [defineHooks(postEntity, { beforeWrite: ({ ctx, before }) => before && lockGrade(ctx) })],
  routes: [
    defineRoute({
      method: 'POST',
      url: '/rename-post',
      operationId: 'renamePost',
      summary: 'Rename a post, after making another if asked to',
      tag: 'posts',
      access: 'signed-in',
      body: Type.Object({ name_fr: Type.String(), other: Type.Optional(Type.String()) }),
      response: Type.Object({}),
      async handler({ ctx, body: { name_fr, other } }) {
        if (other) await createRecord(ctx, postEntity, { name_fr: other });
        await updateRecord(ctx, postEntity, post, { name_fr });
        return {};
      },
    }),
  ],
});
const { app, as, system } = await startProduct({
  blueprint: { ...blueprint, features: [...blueprint.features, feature] },
});
const admin = as('superadmin');
const [grade] = await insertRows(app.db, gradeEntity, [{ name_fr: 'Grade tenu' }]);
const [post] = await insertRows(app.db, postEntity, [{ name_fr: 'Poste' }]);
const count = async (name_fr) => (await findRecords(system, postEntity, { name_fr })).length;

/** Takes the two locks in the other order, and is the more patient, so that the request loses. */
async function asVictim(send) {
  const before = await deadlocksIn(app);
  const [reply] = await inTransaction(system, async (ctx) => {
    await ctx.db.rows(sql`set local deadlock_timeout = '1min'`);
    await ctx.db.rows(sql`select from grade where id = ${grade} for no key update`);
    const pending = send();
    await untilBlocked(app, pending);
    await lockRecord(ctx, postEntity, post);
    return [pending];
  });
  const answer = await reply;
  expect(await deadlocksIn(app)).toBe(before + 1);
  return answer;
}

const WRITES = {
  'an edit': (name_fr) => admin.put(`/posts/${post}`, { name_fr }),
  'a feature’s route': (name_fr) => admin.post('/rename-post', { name_fr }),
  'a batch': (name_fr) =>
    admin.post('/batch', {
      operations: [{ method: 'PUT', path: `/posts/${post}`, body: { name_fr } }],
    }),
};

describe.runIf(SERVER_URL)('the victim of a deadlock', { timeout: 30_000 }, () => {
  test.each(Object.keys(WRITES))('is run again: %s', async (name) => {
    await ok(asVictim(() => WRITES[name](name)));
    expect(await count(name)).toBe(1);
  });

  test('is run again with the file that it has read', async () => {
    const { name_fr } = await ok(admin.get(`/posts/${post}`));
    const file = `id;name_fr;name_ar\n${post};${name_fr};منصب`;
    const report = await ok(asVictim(() => admin.upload('/posts/import', 'a.csv', file)));
    expect(report).toMatchObject({ updated: 1, saved: true });
  });

  test('is not run again once a part of it is committed', async () => {
    const body = { name_fr: 'Sans clé', other: 'Premier' };
    const reply = await asVictim(() => admin.post('/rename-post', body));
    expect([reply.status, reply.body.code]).toEqual([409, 'busy']);
    expect([await count('Premier'), await count('Sans clé')]).toEqual([1, 0]);
  });

  test('is run again whole under a key, which makes it one transaction', async () => {
    const keyed = as('superadmin', { 'idempotency-key': 'victim' });
    await ok(asVictim(() => keyed.post('/rename-post', { name_fr: 'Avec clé', other: 'Second' })));
    expect([await count('Second'), await count('Avec clé')]).toEqual([1, 1]);
  });
});

test('a winner that is slow to wake still goes before the victim’s second run', async () => {
  const turns = [];
  await retryDeadlock(app.log, async () => {
    if (turns.push('victim') > 1) return;
    setTimeout(() => turns.push('winner'), 80);
    throw Object.assign(new pg.DatabaseError('deadlock detected', 0, 'error'), { code: '40P01' });
  });
  expect(turns).toEqual(['victim', 'winner', 'victim']);
});
