import { insertRows, sql } from 'makhbar/api';
import { describe, expect, test } from 'vitest';
import { notify } from '../../api/features/messages/notify.ts';
import { userEntity } from '../../api/generated/entities/index.ts';
import { startWithMail } from '../support/accounts.ts';
import { DEMO, ok } from '../support/product.ts';

const { app, as, system, userId, roleId, mailsTo } = await startWithMail();

test('a message is its reader’s alone, and mail reaches those with no account', async () => {
  const searcherIds = [DEMO.searcher.researcher, DEMO.searcher.outsider];
  await notify(system, {
    userIds: [await userId('researcher')],
    searcherIds,
    title: { fr: 'Avis', ar: 'إشعار' },
    mail: true,
  });
  const [message, ...others] = await ok(as('researcher').get('/messages'));
  expect([message.read, others]).toEqual([false, []]);
  expect((await as('teamhead').get(`/messages/${message.id}`)).status).toBe(404);
  expect(
    await ok(as('superadmin').post('/messages/mark', { read: true, ids: [message.id] })),
  ).toEqual({ changed: 0 });
  expect(await ok(as('researcher').post('/messages/mark', { read: true }))).toEqual({ changed: 1 });
  expect(await mailsTo('researcher@example.org')).toHaveLength(1);
  expect(await mailsTo('outsider@example.org')).toHaveLength(1);
});

describe('an announcement', () => {
  let count = 0;
  async function readersOf(author, audience) {
    const title_fr = `Annonce ${++count}`;
    const { id } = await ok(
      as(author).post('/announcements', { title_fr, body_fr: 'Texte', ...audience }),
    );
    await ok(as(author).post(`/announcements/${id}/publish`));
    await app.jobs.drain();
    const rows = await app.db.rows(
      sql`select username from message m join "user" u on u.id = m.user_id where title_fr = ${title_fr}`,
    );
    expect((await ok(as(author).get(`/announcements/${id}`))).reached).toBe(rows.length);
    return rows.map(({ username }) => username).sort();
  }

  test('reaches roles, those that follow from data too', async () => {
    expect(
      await readersOf('superadmin', {
        role_ids: [await roleId('director'), await roleId('agency')],
      }),
    ).toEqual(['agency_ssv', 'agency_st', 'director']);
  });

  test('reaches structures, narrowed by role', async () => {
    expect(
      await readersOf('superadmin', {
        team_ids: [DEMO.team.own],
        establishment_ids: [DEMO.establishment.third],
      }),
    ).toEqual(['expert1', 'researcher', 'teamhead']);
    expect(
      await readersOf('superadmin', {
        laboratory_ids: [DEMO.laboratory.own],
        role_ids: [await roleId('teamhead')],
      }),
    ).toEqual(['teamhead']);
  });

  test('from an agency stays within that agency', async () => {
    expect(await readersOf('agency_st', {})).toEqual([
      'agency_st',
      'director',
      'researcher',
      'teamhead',
    ]);
    expect(await readersOf('agency_ssv', { team_ids: [DEMO.team.own] })).toEqual([]);
  });

  test('reaches each of many accounts once', async () => {
    await insertRows(
      app.db,
      userEntity,
      Array.from({ length: 450 }, (_, n) => ({
        username: `reader${n}`,
        name: 'x',
        email: `reader${n}@example.org`,
      })),
    );
    const readers = await readersOf('superadmin', {});
    expect([readers.length, new Set(readers).size]).toEqual([459, 459]);
  });
});
