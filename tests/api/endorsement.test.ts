import { sql } from 'makhbar/api';
import { addDays, today } from 'makhbar/model';
import { describe, expect, test } from 'vitest';
import { PDF, TYPE, demandMoves } from '../support/demands.ts';
import { DEMO, ok, refusal, startProduct } from '../support/product.ts';

const product = await startProduct();
const { app, as } = product;
const {
  officer,
  account,
  campaign,
  draft,
  step,
  filed,
  formOf,
  researcher,
  people,
  mailsTo,
  messagesTo,
  morning,
} = demandMoves(product);
const [director, establishment] = [as('director'), as('establishment')];

describe('members', async () => {
  const call = await campaign(TYPE.thematic, { members_confirm: true, min_people: 2 });
  const name = async (demand, members) =>
    ok(director.put((await formOf(demand)).path, { members: members.map(({ id }) => id) }));
  const invite = ({ id }, who = director) => who.post(`/demands/${id}/invite-members`);
  const partOf = async ({ id }, member) =>
    (
      await ok(
        director.list('demand-members', { filter: { demand_id: id, searcher_id: member.id } }),
      )
    )[0];
  const answer = async (demand, member, name, who = member.username) =>
    as(who).post(`/demand-members/${(await partOf(demand, member)).id}/${name}`);

  test('are told once, read the draft, and must all agree before it is filed', async () => {
    const [amel, badis] = [
      await researcher({ lastname_fr: 'Amrani' }),
      await researcher({ lastname_fr: 'Bouda' }),
    ];
    const demand = await draft(call);
    await name(demand, [amel, badis]);
    expect((await as(amel.username).get(`/demands/${demand.id}`)).status).toBe(404);
    expect(await refusal(step('director', demand, 'submit'))).toMatch(
      /Invitez : Amrani Amel, Bouda Amel/,
    );

    await Promise.all([ok(invite(demand)), ok(invite(demand))]);
    expect(await mailsTo(amel.username)).toHaveLength(1);
    const reader = as(amel.username);
    const task = expect.objectContaining({ resource: 'demand-members' });
    expect(await ok(reader.get('/me/tasks'))).toContainEqual(task);
    expect(await ok(as('superadmin').get('/me/tasks'))).not.toContainEqual(task);
    expect((await ok(reader.get(`/demands/${demand.id}`))).allowed).toEqual(['read']);
    expect(JSON.stringify(await ok(reader.get(`/demands/${demand.id}/preview`)))).toContain(
      'Sécurité alimentaire',
    );
    expect((await reader.put((await formOf(demand)).path, { theme: 'Autre' })).status).toBe(403);
    expect((await invite(demand, reader)).status).toBe(403);
    for (const who of ['director', badis.username, 'agency_st', 'establishment'])
      expect([403, 404]).toContain((await answer(demand, amel, 'confirm', who)).status);
    for (const who of ['researcher', 'agency_st', 'establishment'])
      for (const path of ['preview', 'members'])
        expect((await as(who).get(`/demands/${demand.id}/${path}`)).status).toBe(404);

    await ok(answer(demand, amel, 'confirm'));
    expect(await refusal(step('director', demand, 'submit'))).toMatch(
      /Réponse attendue : Bouda Amel/,
    );
    await ok(answer(demand, badis, 'decline'));
    expect((await messagesTo('director')).at(-1)).toMatch(/Bouda Amel décline/);
    expect(await refusal(step('director', demand, 'submit'))).toMatch(/ont décliné : Bouda Amel/);

    await name(demand, [amel]);
    expect((await as(badis.username).get(`/demands/${demand.id}`)).status).toBe(404);
    await ok(step('director', demand, 'submit'));
    expect(await refusal(answer(demand, amel, 'decline'))).toMatch(/409 Le dossier est déposé/);
    expect(await ok(reader.list('submissions', { filter: { demand_id: demand.id } }))).toHaveLength(
      1,
    );
    expect(
      (await reader.post('/demand-messages', { demand_id: demand.id, body: 'Bonjour' })).status,
    ).toBe(403);
    expect((await step(amel.username, demand, 'withdraw')).status).toBe(403);
  });

  test('one who has no account is mailed at their record’s address', async () => {
    const [id] = await people(1, { email: 'absent@example.org' });
    const demand = await draft(call);
    await name(demand, [{ id }]);
    expect(await ok(invite(demand))).toMatchObject([{ status: 'invited', has_account: false }]);
    expect(await mailsTo('absent')).toHaveLength(1);
    await ok(director.delete(`/demands/${demand.id}`));
  });

  test('a laboratory’s are those of its teams, and a call without the option asks nobody', async () => {
    const laboratory = await draft(await campaign(TYPE.laboratory, { members_confirm: true }));
    expect(await ok(invite(laboratory))).toHaveLength(12);
    const [team] = await ok(
      director.list('proposed-teams', { filter: { demand_id: laboratory.id } }),
    );
    await ok(director.delete(`/proposed-teams/${team.id}`));
    expect(
      await ok(director.list('demand-members', { filter: { demand_id: laboratory.id } })),
    ).toHaveLength(9);
    expect(await ok(invite(await draft(await campaign(TYPE.thematic))))).toEqual([]);
  });
});

describe('the establishment', async () => {
  const call = await campaign(TYPE.other, { endorsement_days: 5 });
  const extract = await ok(establishment.upload('/files', 'pv.pdf', PDF));
  const latest = async ({ id }) =>
    (await ok(officer.list('demand-endorsements', { filter: { demand_id: id } })))[0];
  const answer = async (demand, name, values, who = establishment) =>
    who.post(`/demand-endorsements/${(await latest(demand)).id}/${name}`, values);
  const reload = ({ id }) => ok(officer.get(`/demands/${id}`));
  const inAWeek = addDays(today(), 7);

  test('is told, and endorses in bulk with its council’s extract, before the agency may act', async () => {
    const demands = [await filed(call), await filed(call)];
    const [first] = demands;
    expect((await mailsTo('establishment')).at(-1).subject).toContain(demands[1].number);
    expect(await reload(first)).toMatchObject({
      status: 1,
      endorsement: 'pending',
      due_on: addDays(today(), 15),
    });
    expect((await step('agency_st', first, 'admit')).status).toBe(403);
    expect(await refusal(step('superadmin', first, 'admit'))).toMatch(/encore attendu/);
    expect(await refusal(answer(first, 'endorse', {}))).toMatch(/400/);

    const other = await account('establishment', {
      type: 2,
      establishment_id: DEMO.establishment.other,
    });
    const named = await account('establishment', {
      type: 2,
      establishment_id: DEMO.establishment.own,
    });
    const self = await researcher();
    const own = await filed(call, self.username);
    await app.db.rows(sql`update "user" set searcher_id = null where searcher_id = ${self.id}`);
    await app.db.rows(sql`update "user" set searcher_id = ${self.id} where id = ${named.id}`);
    expect((await answer(own, 'endorse', { extract }, as(named.username))).status).toBe(403);
    for (const who of [other.username, 'director', 'agency_st', 'agency_ssv'])
      expect([403, 404]).toContain((await answer(first, 'endorse', { extract }, as(who))).status);
    expect(await mailsTo(other.username)).toEqual([]);

    const records = [];
    for (const demand of demands) records.push({ id: (await latest(demand)).id });
    const run = await ok(
      establishment.post('/bulk-runs', {
        resource: 'demand-endorsements',
        action: 'endorse',
        values: { extract },
        records,
      }),
    );
    await app.jobs.drain();
    expect(await ok(establishment.get(`/bulk-runs/${run.id}`))).toMatchObject({
      done: 2,
      refusals: [],
    });
    await ok(officer.get(`/files/${extract.id}`));
    expect((await answer(first, 'decline', { note: 'Trop tard.' })).status).toBe(409);

    // The agency's own supplements need no second endorsement.
    await ok(
      step('agency_st', first, 'request_supplements', {
        supplements_request: 'Devis.',
        supplements_due_on: inAWeek,
      }),
    );
    expect((await ok(step('director', first, 'resubmit'))).endorsement).toBe('endorsed');
    await ok(step('agency_st', first, 'admit'));
  });

  test('returns a file, which comes back to it', async () => {
    const demand = await filed(call);
    expect(
      await refusal(
        answer(demand, 'send_back', { note: 'Budget.', supplements_due_on: addDays(today(), 31) }),
      ),
    ).toMatch(/30 jours/);
    await ok(
      answer(demand, 'send_back', { note: 'Revoyez le budget.', supplements_due_on: inAWeek }),
    );
    expect(await reload(demand)).toMatchObject({
      status: 2,
      supplements_request: 'Revoyez le budget.',
      handler_id: null,
    });
    expect((await mailsTo('director')).at(-1).subject).toMatch(/compléments à fournir/);
    expect((await ok(step('director', demand, 'resubmit'))).endorsement).toBe('pending');
  });

  test('declines a file, and is asked again on appeal', async () => {
    const demand = await filed(call);
    await ok(answer(demand, 'decline', { note: 'Hors de notre politique.' }));
    expect(await reload(demand)).toMatchObject({
      status: 5,
      inadmissible: true,
      reason: 'Hors de notre politique.',
    });
    expect(
      (await ok(step('director', demand, 'appeal', { appeal_grounds: 'Erreur.' }))).endorsement,
    ).toBe('pending');
  });

  test('a change of establishment asks the new one', async () => {
    const demand = await filed(call);
    await ok(answer(demand, 'endorse', { extract }));
    await ok(
      step('agency_st', demand, 'request_supplements', {
        supplements_request: 'Devis.',
        supplements_due_on: inAWeek,
      }),
    );
    await ok(director.put(`/demands/${demand.id}`, { establishment_id: DEMO.establishment.other }));
    await ok(step('director', demand, 'resubmit'));
    expect(await latest(demand)).toMatchObject({
      status: 'pending',
      establishment_id: DEMO.establishment.other,
    });
  });

  test('is reminded, and past its date needs the agency’s extension or waiver', async () => {
    const demand = await filed(call);
    const dueIn = (days) =>
      app.db.rows(
        sql`update demand_endorsement set due_on = ${addDays(today(), days)} where demand_id = ${demand.id}`,
      );
    await dueIn(2);
    await morning();
    expect((await messagesTo('establishment')).at(-1)).toBe(
      `Rappel. Demande ${demand.number} : votre visa est attendu`,
    );
    await dueIn(-1);
    expect(await refusal(answer(demand, 'endorse', { extract }))).toMatch(/délai est passé/);
    expect((await ok(officer.get(`/campaigns/${call.id}/progress`))).late_endorsements).toBe(1);
    expect((await answer(demand, 'extend', { due_on: inAWeek })).status).toBe(403);
    expect(await ok(answer(demand, 'extend', { due_on: inAWeek }, officer))).toMatchObject({
      status: 'pending',
      due_on: inAWeek,
    });
    await ok(answer(demand, 'waive', { note: 'Conseil dissous.' }, officer));
    await ok(step('agency_st', demand, 'admit'));
  });

  test('a withdrawal and an answer that are sent together take turns', async () => {
    for (let turn = 0; turn < 5; turn++) {
      const demand = await filed(call);
      const { id } = await latest(demand);
      const [withdrawal, answered] = await Promise.all([
        step('director', demand, 'withdraw'),
        establishment.post(`/demand-endorsements/${id}/endorse`, { extract }),
      ]);
      expect([withdrawal.status, answered.status, (await latest(demand)).status]).toBeOneOf([
        [200, 200, 'endorsed'],
        [200, 409, 'cancelled'],
      ]);
    }
  });
});
