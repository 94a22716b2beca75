import { EVENTS, defineHooks, refused, sql } from 'makhbar/api';
import { today } from 'makhbar/model';
import { describe, expect, test } from 'vitest';
import { supportStaffEntity, teamEntity } from '../../api/generated/entities/index.ts';
import { blueprint } from '../../api/generated/index.ts';
import { up as releaseOrphans } from '../../migrations/0004_orphan_file_links.ts';
import { SERVER_URL } from '../support/database.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const said = (fr) => ({ fr, ar: fr });
const seen = [];
const watcher = {
  hooks: [
    defineHooks(supportStaffEntity, {
      async beforeDelete({ ctx, record }) {
        await ctx.db.rows(sql`update support_staff set gender = 1 where id = ${record.id}`);
        if (record.lastname_fr === 'Gardien') throw refused('kept', said('Il garde les clés.'));
      },
      async afterDelete({ ctx, record, cause }) {
        const owner = await ctx.db.row(
          sql`select id from laboratory where id = ${record.laboratory_id}`,
        );
        seen.push({ id: record.id, cause: cause?.record.id, owner: owner?.id });
      },
    }),
    defineHooks(teamEntity, {
      consequences: { delete: ({ record }) => [said(`Adieu, ${record.name_fr}.`)] },
    }),
  ],
};
const { app, as } = await startProduct({
  blueprint: { ...blueprint, features: [...blueprint.features, watcher] },
});
const admin = as('superadmin');
const person = { lastname_fr: 'Ziani', firstname_fr: 'Omar' };

const ask = (client, resource, action, ...ids) =>
  client.get(`/actions/consequences?resource=${resource}&action=${action}&ids=${ids}`);
const counts = (tallies) => Object.fromEntries(tallies.map((one) => [one.resource, one.count]));
const logged = (entity, id, event = EVENTS.delete) =>
  app.db.rows(
    sql`select changes, actor from audit_entry where entity = ${entity} and record_id = ${id} and event = ${event}`,
  );

let serial = 0;
async function addLaboratory(...staff) {
  const { establishment_id, agency_id } = await ok(
    admin.get(`/laboratories/${DEMO.laboratory.own}`),
  );
  const { id } = await ok(
    admin.post('/laboratories', { entitled_fr: `Labo ${++serial}`, establishment_id, agency_id }),
  );
  const rows = [];
  for (const lastname_fr of staff)
    rows.push(
      await ok(admin.post('/support-staff', { ...person, lastname_fr, laboratory_id: id })),
    );
  return { id, staff: rows };
}
const addStudent = (values) =>
  ok(admin.post('/doctoral-students', { ...person, subject: 'Sujet', ...values }));

describe('a deletion', () => {
  test('counts in advance what goes with it, then logs each row and runs its hooks', async () => {
    const { id, staff } = await addLaboratory('Amara', 'Brahimi');
    const student = await addStudent({ laboratory_id: id });
    const told = await ok(ask(admin, 'laboratories', 'delete', id));
    expect(counts(told.deleted)).toEqual({ 'support-staff': 2, 'doctoral-students': 1 });
    expect(told.records).toEqual([{ id, warnings: [], obstacles: [] }]);
    expect((await ok(admin.get(`/support-staff/${staff[0].id}`))).gender).toBeNull();
    expect(seen).toEqual([]);

    await ok(admin.delete(`/laboratories/${id}`));
    expect(await logged('doctoral_student', student.id)).toMatchObject([
      { actor: expect.any(String), changes: { subject: { from: 'Sujet', to: null } } },
    ]);
    for (const one of staff) {
      expect(await logged('support_staff', one.id)).toHaveLength(1);
      expect(seen).toContainEqual({ id: one.id, cause: id, owner: id });
    }
    expect(await logged('laboratory', id)).toHaveLength(1);
  });

  test('is refused whole when a hook keeps a row of its cascade, and says so in advance', async () => {
    const [kept, free] = [await addLaboratory('Amara', 'Gardien'), await addLaboratory('Amara')];
    const told = await ok(ask(admin, 'laboratories', 'delete', kept.id, free.id));
    expect(told.records.map(({ obstacles }) => obstacles[0]?.fr)).toEqual([
      'Il garde les clés.',
      undefined,
    ]);
    expect(counts(told.deleted)).toEqual({ 'support-staff': 1 });
    expect((await admin.delete(`/laboratories/${kept.id}`)).body.code).toBe('kept');
    await ok(admin.get(`/support-staff/${kept.staff[0].id}`));
  });

  test('names the links that block it, in the words of its refusal', async () => {
    const { id } = await addLaboratory();
    await ok(admin.post('/teams', { name_fr: 'Équipe', laboratory_id: id }));
    const { records } = await ok(ask(admin, 'laboratories', 'delete', id));
    const { body } = await admin.delete(`/laboratories/${id}`);
    expect(body.message).toContain('Équipes (1)');
    expect(records[0].obstacles[0].fr).toBe(body.message);
  });

  test('tells and logs the records that only lose a link', async () => {
    const { id: laboratory_id } = await addLaboratory();
    const { id: team_id } = await ok(admin.post('/teams', { name_fr: 'Optique', laboratory_id }));
    const { id: searcher_id } = await ok(admin.post('/searchers', person));
    const membership = await ok(
      admin.post('/memberships', { searcher_id, team_id, start_date: today() }),
    );
    const student = await addStudent({ laboratory_id, team_id });
    const told = await ok(ask(admin, 'teams', 'delete', team_id));
    expect(counts(told.deleted)).toEqual({ memberships: 1 });
    expect(counts(told.detached)).toEqual({ 'doctoral-students': 1 });
    expect(told.records[0].warnings[0].fr).toBe('Adieu, Optique.');

    await ok(admin.delete(`/teams/${team_id}`));
    expect(await logged('membership', membership.id)).toHaveLength(1);
    expect(await logged('doctoral_student', student.id, EVENTS.edit)).toMatchObject([
      { changes: { team_id: { from: team_id, to: null } } },
    ]);
  });

  test('releases the files of its cascade', async () => {
    const { id, staff } = await addLaboratory('Amara');
    const file = await ok(admin.upload('/files', 'note.pdf', '%PDF-1.4'));
    const held = sql`file_link where file_id = (select id from stored_file where key = ${file.id})`;
    await app.db.rows(sql`
      insert into file_link (file_id, entity, record_id, field)
      select id, 'support_staff', ${staff[0].id}, 'photo' from stored_file where key = ${file.id}`);
    expect(await app.db.rows(sql`select from ${held}`)).toHaveLength(1);
    await ok(admin.delete(`/laboratories/${id}`));
    expect(await app.db.rows(sql`select from ${held}`)).toEqual([]);
  });

  test('that left links behind in an earlier release has them removed on upgrade', async () => {
    const { staff } = await addLaboratory('Amara');
    const file = await ok(admin.upload('/files', 'note.pdf', '%PDF-1.4'));
    await app.db.rows(sql`
      insert into file_link (file_id, entity, record_id, field)
      select id, 'support_staff', holder, 'scan' from stored_file, unnest(${[staff[0].id, 999999]}::integer[]) holder
      where key = ${file.id}`);
    await releaseOrphans({ raw: (text) => app.db.executeSql(text) });
    expect(await app.db.rows(sql`select record_id from file_link where field = 'scan'`)).toEqual([
      { record_id: staff[0].id },
    ]);
  });

  test('keeps an account’s secrets out of the log and of the counts', async () => {
    const { id } = await app.db.row(sql`select id from "user" where username = 'expert2'`);
    await ok(as('expert2').get('/me'));
    const told = await ok(ask(admin, 'users', 'delete', id));
    expect(Object.keys(counts(told.deleted))).not.toContain('credentials');
    await ok(admin.delete(`/users/${id}`));
    expect(
      await app.db.rows(sql`select from audit_entry where entity in ('credential', 'session')`),
    ).toEqual([]);
  });

  test.skipIf(!SERVER_URL)('logs or refuses a row that is added at the same moment', async () => {
    const { id } = await addLaboratory('Amara');
    const add = () => admin.post('/support-staff', { ...person, laboratory_id: id });
    const replies = await Promise.all([add(), admin.delete(`/laboratories/${id}`), add(), add()]);
    expect(replies[1].status).toBe(200);
    for (const { body } of replies.filter(({ status }) => status === 201))
      expect(await logged('support_staff', body.id)).toHaveLength(1);
  });
});

describe('asking for consequences', () => {
  test('needs the right to act, and tells nothing of a record out of reach', async () => {
    const { own, other } = DEMO.laboratory;
    expect((await ask(as(), 'laboratories', 'delete', own)).status).toBe(401);
    expect((await ask(as('researcher'), 'laboratories', 'delete', own)).status).toBe(403);
    const team = await ok(admin.post('/teams', { name_fr: 'Ailleurs', laboratory_id: other }));
    const told = await ok(ask(as('director'), 'teams', 'delete', team.id, 999999));
    expect(told.deleted).toEqual([]);
    expect(told.records.map((one) => [one.warnings.length, one.obstacles.length])).toEqual([
      [0, 1],
      [0, 1],
    ]);
  });

  test.each([
    ['nothing', 'delete', '1'],
    ['teams', 'update', '1'],
    ['sessions', 'delete', '1'],
    ['teams', 'delete', '1,x'],
    ['teams', 'delete', Array.from({ length: 101 }, (_, at) => at + 1).join()],
  ])('refuses %s %s with bad input', async (resource, action, ids) => {
    expect((await ask(admin, resource, action, ids)).status).toBe(400);
  });
});
