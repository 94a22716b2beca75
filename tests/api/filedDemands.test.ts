import { insertRows, raw, sql } from 'makhbar/api';
import { addDays, today } from 'makhbar/model';
import { describe, expect, test } from 'vitest';
import { achievementEntity, projectEntity } from '../../api/generated/entities/index.ts';
import { up as migrateStoredDemands } from '../../migrations/0011_stored_demands.ts';
import { PDF, TYPE, demandMoves } from '../support/demands.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const product = await startProduct();
const { as, app } = product;
const { officer, campaign, draft, filed, admitted, judge, step, formOf, people, expert } =
  demandMoves(product);
const applicant = as('director');
const SUPPLEMENTS = { supplements_request: 'Le devis.', supplements_due_on: addDays(today(), 5) };
const REASON = { reason: 'Motif.' };
const GROUNDS = { appeal_grounds: 'Moyens.' };
const RESAVED = { version: expect.any(Number), updated_at: expect.any(String) };
const get = (path) => ok(officer.get(path));
const list = (resource, filter) => ok(officer.list(resource, { filter }));
const costing = (amount) => ({ budget_lines: [{ designation: 1, description: 'Banc', amount }] });

const returned = async (call, values = {}) =>
  ok(step('agency_st', await filed(call, 'director', values), 'request_supplements', SUPPLEMENTS));

/** Ruled inadmissible, appealed, then reviewed. */
async function appealed(demand) {
  await ok(step('agency_st', demand, 'reject', REASON));
  await ok(step('director', demand, 'appeal', GROUNDS));
  return judge(await ok(step('agency_st', demand, 'admit')));
}

describe('edits that were never sent back', () => {
  test('reach neither the grant, the project nor its contract', async () => {
    const call = await campaign(TYPE.project, { max_amount: '3000000.00' });
    const file = await ok(applicant.upload('/files', 'devis.pdf', PDF));
    const demand = await returned(call, { ...costing('2300500.00'), attachments: [file] });
    const form = await formOf(demand);
    const unsent = { ...costing('9500500.00'), title_fr: 'Jamais envoyé', attachments: [] };
    await ok(applicant.put(`/demands/${demand.id}`, { title_fr: 'Premier essai' }));
    await ok(applicant.put(`/demands/${demand.id}`, unsent));
    await ok(
      applicant.put(form.path, {
        members: [...form.members, DEMO.searcher.expert1],
        end_date: addDays(form.end_date, 900),
      }),
    );

    const forecast = await get(
      `/actions/consequences?resource=demands&action=reject&ids=${demand.id}`,
    );
    expect(forecast.records[0].warnings[0].fr).toContain('sans être renvoyé');
    expect(await appealed(demand)).toMatchObject({
      title_fr: 'Données de terrain',
      attachments: [file],
    });
    expect((await get(`/campaigns/${call.id}/ranking`)).demands).toMatchObject([
      { requested_amount: '2300500.00' },
    ]);
    const { project_id, granted_amount } = await ok(step('agency_st', demand, 'accept', REASON));
    expect(granted_amount).toBe('2300500.00');
    const asFiled = { title_fr: 'Données de terrain', end_date: form.end_date };
    expect(await get(`/projects/${project_id}`)).toMatchObject(asFiled);
    expect(await list('contracts', { project_id })).toMatchObject([
      { ...asFiled, amount: '2300500.00' },
    ]);
    const enrolled = await list('participations', { project_id });
    expect(enrolled.map(({ searcher_id }) => searcher_id).sort()).toEqual(
      [DEMO.searcher.director, ...form.members].sort(),
    );
  });

  test.each([
    [TYPE.thematic, { partner: 'Autre' }],
    [TYPE.mixedTeam, { acronym: 'AUTRE', members: [] }],
    [TYPE.manifestation, { place: 'Oran' }],
    [TYPE.expert, { cv: null, publications: [] }],
    [TYPE.fourYear, { theses_defended: 99 }],
  ])('are dropped from a withdrawn demand of type %i', async (type, edit) => {
    const demand = await returned(await campaign(type));
    const form = await formOf(demand);
    await ok(applicant.put(form.path, edit));
    await ok(applicant.put(`/demands/${demand.id}`, { domains: [DEMO.domain.biology] }));
    expect((await ok(step('director', demand, 'withdraw'))).domains).toEqual(demand.domains);
    expect(await formOf(demand)).toEqual({ ...form, ...RESAVED });
  });

  test('stay through a new due date, and count once they are sent', async () => {
    const demand = await returned(await campaign(TYPE.other));
    await ok(applicant.put(`/demands/${demand.id}`, costing('7000.00')));
    await ok(step('agency_st', demand, 'request_supplements', SUPPLEMENTS));
    await ok(step('director', demand, 'resubmit'));
    await ok(step('agency_st', demand, 'request_supplements', SUPPLEMENTS));
    await ok(applicant.put(`/demands/${demand.id}`, costing('9000.00')));
    expect((await ok(step('agency_st', demand, 'reject', REASON))).requested_amount).toBe(
      '7000.00',
    );
  });

  test('do not count in a stored demand that reached validation with them', async () => {
    const demand = await judge(await admitted(await campaign(TYPE.other)));
    const move = (status) =>
      app.db.rows(sql`update demand set status = ${status} where id = ${demand.id}`);
    await move(2);
    await ok(applicant.put(`/demands/${demand.id}`, costing('9000000.00')));
    await move(4);
    const greedy = await step('agency_st', demand, 'accept', {
      ...REASON,
      granted_amount: '9000000.00',
    });
    expect(Object.keys(greedy.body.errors)).toEqual(['granted_amount']);
    expect(await ok(step('agency_st', demand, 'accept', REASON))).toMatchObject({
      requested_amount: '1500000.00',
      granted_amount: '1500000.00',
    });
  });
});

describe('the end of a demand', () => {
  test('a withdrawn appeal leaves the first result, on the demand and in the ranking', async () => {
    const call = await campaign(TYPE.other);
    const demand = await judge(await admitted(call), [0, 3]);
    const first = await ok(step('agency_st', demand, 'refuse', REASON));
    const [ranked] = (await get(`/campaigns/${call.id}/ranking`)).demands;
    await ok(step('director', demand, 'appeal', GROUNDS));
    await ok(step('agency_st', demand, 'admit'));
    await judge(demand, [0], [await expert()]);
    await ok(step('director', demand, 'withdraw'));

    expect(first).toMatchObject({ decision: 2, disagreement: true, nbr_opinions: 2 });
    expect(await get(`/demands/${demand.id}`)).toMatchObject({
      ...first,
      ...RESAVED,
      waiting_since: expect.any(String),
      ...GROUNDS,
      appeal_until: null,
    });
    expect((await get(`/campaigns/${call.id}/ranking`)).demands).toEqual([
      { ...ranked, version: RESAVED.version },
    ]);
    expect((await step('director', demand, 'appeal', GROUNDS)).status).toBe(403);
  });

  test('a demand is inadmissible for as long as that ruling stands', async () => {
    const demand = await filed(await campaign(TYPE.other));
    expect((await ok(step('agency_st', demand, 'reject', REASON))).inadmissible).toBe(true);
    expect((await ok(step('director', demand, 'appeal', GROUNDS))).inadmissible).toBe(false);
    expect((await ok(step('director', demand, 'withdraw'))).inadmissible).toBe(true);
  });

  test('stored withdrawn appeals and draft reports are brought in line', async () => {
    const demand = await ok(
      step('agency_st', await filed(await campaign(TYPE.other)), 'reject', REASON),
    );
    await ok(step('director', demand, 'appeal', GROUNDS));
    const report = await draft(await campaign(TYPE.fourYear));
    await app.db.rows(
      sql`update demand set status = 5, withdrawn = true, decision = 2 where id = ${demand.id}`,
    );
    await app.db.rows(sql`update demand set laboratory_id = null where id = ${report.id}`);
    await migrateStoredDemands({ raw: (text) => app.db.rows(raw(text)) });
    expect(await get(`/demands/${demand.id}`)).toMatchObject({
      ...REASON,
      withdrawn: false,
      inadmissible: true,
      decided_on: today(),
      appeal_until: null,
    });
    expect((await ok(applicant.get(`/demands/${report.id}`))).laboratory_id).toBe(
      DEMO.laboratory.own,
    );
  });

  test('a bulk decision is refused for a demand that changed since the ranking was shown', async () => {
    const call = await campaign(TYPE.other);
    const demand = await judge(await admitted(call));
    const [{ id, version }] = (await get(`/campaigns/${call.id}/ranking`)).demands;
    await ok(step('agency_st', demand, 'reopen_review'));
    const latest = await ok(step('agency_st', demand, 'close_review'));
    const accept = (one) =>
      officer.post(`/campaigns/${call.id}/decisions`, {
        step: 'accept',
        ...REASON,
        demands: [one],
      });
    expect(Object.keys((await accept({ id, version })).body.errors)).toEqual(['demands.0']);
    await ok(accept({ id, version: latest.version }));
  });
});

describe('a report', () => {
  const successor = as('teamhead');

  test('shows the activities that changed when it is sent back', async () => {
    const owners = [{ searcher_id: DEMO.searcher.researcher, order: 1 }];
    const [work] = await insertRows(app.db, achievementEntity, [
      { type: 103, title: 'Étiquetage des dialectes', year: 2023, status: 1, owners },
    ]);
    const demand = await returned(await campaign(TYPE.fourYear));
    const before = await get(`/demands/${demand.id}/score`);
    await ok(step('director', demand, 'resubmit'));
    expect(await get(`/demands/${demand.id}/changes`)).toEqual([]);

    await ok(step('agency_st', demand, 'request_supplements', SUPPLEMENTS));
    await ok(as('superadmin').delete(`/achievements/${work}`));
    await ok(step('director', demand, 'resubmit'));
    const after = await get(`/demands/${demand.id}/score`);
    const changes = await get(`/demands/${demand.id}/changes`);
    const figure = ({ text }) => Number(text.fr.replace(',', '.').replace(/\s/g, ''));
    expect(after.total).toBeLessThan(before.total);
    expect([changes[0].before, changes[0].after].map(figure)).toEqual([before.total, after.total]);
    expect(changes.filter((change) => !change.after)).toMatchObject([
      { before: { text: { fr: expect.stringContaining('Étiquetage des dialectes (2023)') } } },
    ]);
    await ok(step('director', demand, 'withdraw'));
  });

  test('on a project passes to its new leader, draft included, and counts against their limit', async () => {
    const [project] = await insertRows(app.db, projectEntity, [
      { leader_id: DEMO.searcher.director, agency_id: DEMO.agency.st, title_fr: 'En cours' },
    ]);
    const call = await campaign(TYPE.projectReview, { max_demands: 1 });
    const demand = await draft(call);
    await ok(applicant.put((await formOf(demand)).path, { project_id: project }));
    await app.db.rows(
      sql`update project set leader_id = ${DEMO.searcher.teamhead} where id = ${project}`,
    );
    expect((await applicant.get(`/demands/${demand.id}`)).status).toBe(404);
    expect((await successor.post('/demands', { campaign_id: call.id })).body.code).toBe(
      'too_many_demands',
    );
    expect(await ok(step('teamhead', demand, 'submit'))).toMatchObject({
      applicant_id: DEMO.searcher.teamhead,
      project_id: project,
    });
  });

  test('on a laboratory passes to its new director, who is the one told', async () => {
    const proposal = await filed(await campaign(TYPE.other));
    const demand = await returned(await campaign(TYPE.fourYear));
    const [receipt] = await list('submissions', { demand_id: demand.id });
    const form = await formOf(demand);
    expect((await applicant.put(form.path, { laboratory_id: null })).status).toBe(400);
    const [mandate] = await list('mandates', { laboratory_id: DEMO.laboratory.own, current: true });
    await ok(officer.put(`/mandates/${mandate.id}`, { end_date: addDays(today(), -1) }));
    await ok(
      officer.post('/mandates', {
        laboratory_id: DEMO.laboratory.own,
        searcher_id: DEMO.searcher.teamhead,
        start_date: today(),
      }),
    );

    await ok(successor.put(form.path, { theses_defended: 3 }));
    await ok(step('agency_st', demand, 'reject', REASON));
    const [decision] = await list('demand-decisions', { demand_id: demand.id });
    const path = `/demands/${demand.id}`;
    const parts = [form.path, `/submissions/${receipt.id}`, `/demand-decisions/${decision.id}`];
    for (const one of [path, ...parts]) {
      expect((await applicant.get(one)).status, one).toBe(404);
      expect((await successor.get(one)).status, one).toBe(200);
    }
    const [message] = await ok(successor.list('messages'));
    expect(message).toMatchObject({ path: `${path}/show` });
    await ok(step('teamhead', demand, 'appeal', GROUNDS));
    expect((await step('director', demand, 'withdraw')).status).toBe(404);
    await ok(step('teamhead', demand, 'withdraw'));
    expect((await successor.get(`/demands/${proposal.id}`)).status).toBe(404);
    await ok(step('director', proposal, 'withdraw'));
  });
});

// Last, since it moves the demo’s director to a new laboratory.
test('a laboratory gets the teams that were filed, whatever was edited or merged since', async () => {
  const demand = await returned(await campaign(TYPE.laboratory));
  const teams = await list('proposed-teams', { demand_id: demand.id });
  await ok(applicant.put(`/proposed-teams/${teams[0].id}`, { name_fr: 'Autre', members: [] }));
  await ok(applicant.put(`/proposed-teams/${teams[1].id}`, { name_fr: 'Avant suppression' }));
  for (const { id } of teams.slice(1)) await ok(applicant.delete(`/proposed-teams/${id}`));
  await ok(applicant.post('/proposed-teams', { demand_id: demand.id, name_fr: 'Ajoutée' }));
  const [kept] = await people(1);
  await ok(as('superadmin').post(`/searchers/${kept}/merge`, { duplicate_id: teams[2].head_id }));

  await appealed(demand);
  const { laboratory_id } = await ok(step('agency_st', demand, 'accept', REASON));
  expect(await get(`/laboratories/${laboratory_id}`)).toMatchObject({ nbr_searchers: 12 });
  const made = await ok(officer.list('teams', { filter: { laboratory_id }, sort: ['id', 'ASC'] }));
  expect(made.map(({ name_fr, head_id }) => [name_fr, head_id])).toEqual(
    teams.map(({ name_fr, head_id }, index) => [name_fr, index === 2 ? kept : head_id]),
  );
});
