import { sql } from 'makhbar/api';
import { addDays, fromWallClock, today } from 'makhbar/model';
import { afterEach, expect, test, vi } from 'vitest';
import { TYPE, demandMoves, inDays } from '../support/demands.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const product = await startProduct();
const { as } = product;
const { officer, campaign, draft, filed, admitted, step, assign, grade, mailsTo } =
  demandMoves(product);
const tomorrow = addDays(today(), 1);
/** The embedded database follows the same clock, so the sessions have to outlast the jump. */
async function setClock(time) {
  await product.app.db.rows(sql`update session set expires_at = now() + interval '9 days'`);
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(fromWallClock(`${tomorrow}T${time}`)) });
}
const openTo = async (who) =>
  (await ok(as(who).list('campaigns', { filter: { open: true } }))).map(({ id }) => id);
const OUTLINE = {
  entitled_fr: 'Ébauche',
  agency_id: DEMO.agency.st,
  opens_at: inDays(-1),
  closes_at: inDays(9),
};

afterEach(() => vi.useRealTimers());

test('a new campaign takes its kind’s default rules, and stays hidden until it has questions and is published', async () => {
  const created = await ok(officer.post('/campaigns', { ...OUTLINE, type: TYPE.laboratory }));
  expect(created).toMatchObject({
    status: 'draft',
    min_teams: 4,
    min_team_members: 3,
    single_headship: true,
  });
  for (const who of ['researcher', 'agency_ssv'])
    expect((await as(who).get(`/campaigns/${created.id}`)).status).toBe(404);
  expect(
    (await as('researcher').post('/demands', { campaign_id: created.id, title_fr: 'X' })).status,
  ).toBe(404);
  expect(
    (await officer.post(`/campaigns/${created.id}/publish`)).body.errors.questionnaire_id,
  ).toContain('version active');
  expect(
    (await as('agency_ssv').post('/campaigns', { ...OUTLINE, type: TYPE.laboratory })).status,
  ).toBe(403);
});

test('a draft is published with the questions written after it, which can start from the defaults', async () => {
  const home = { type: TYPE.mixedTeam, agency_id: DEMO.agency.ssv };
  const other = as('agency_ssv');
  const draft = await ok(other.post('/campaigns', { ...OUTLINE, ...home }));
  const { id } = await ok(other.post('/questionnaires', { ...home, name_fr: 'Équipes mixtes' }));
  expect((await other.post(`/campaigns/${draft.id}/publish`)).status).toBe(400);
  const defaults = `/questionnaires/${id}/default-questions`;
  expect((await officer.post(defaults)).status).toBeGreaterThanOrEqual(403);
  expect(await ok(other.post(defaults))).toMatchObject({ nbr_questions: 4 });
  expect((await other.post(defaults)).body.code).toBe('not_empty');
  expect(await ok(other.post(`/campaigns/${draft.id}/publish`))).toMatchObject({
    status: 'published',
    questionnaire_id: id,
  });
});

test('a 23:00 deadline saved twice from Montreal is still 23:00 in Algiers: 22:59 passes, 23:01 does not', async () => {
  const call = await campaign(TYPE.other, { closes_at: `${tomorrow}T17:00:00-05:00` });
  const saved = await ok(officer.put(`/campaigns/${call.id}`, call));
  expect(saved.closes_at).toBe(fromWallClock(`${tomorrow}T23:00`));
  const [early, late] = [await draft(call), await draft(call)];
  await setClock('22:59');
  await ok(step('director', early, 'submit'));
  await setClock('23:01');
  expect((await step('director', late, 'submit')).body.errors.deadline).toContain('23:00');
});

test('an extension opens the campaign to one applicant alone, and its reason is logged', async () => {
  const call = await campaign(TYPE.other, { closes_at: fromWallClock(`${tomorrow}T12:00`) });
  const [favoured, other] = [await draft(call, 'teamhead'), await draft(call, 'researcher')];
  const extension = {
    campaign_id: call.id,
    searcher_id: DEMO.searcher.teamhead,
    reason: 'Hospitalisation',
  };
  expect(
    (await officer.post('/campaign-extensions', { ...extension, closes_at: call.closes_at }))
      .status,
  ).toBe(400);
  const { id } = await ok(
    officer.post('/campaign-extensions', { ...extension, closes_at: inDays(5) }),
  );
  expect((await mailsTo('teamhead')).at(-1).subject).toContain('prolongé');
  await setClock('13:00');
  expect(await openTo('teamhead')).toContain(call.id);
  expect(await openTo('researcher')).not.toContain(call.id);
  await ok(step('teamhead', favoured, 'submit'));
  expect((await step('researcher', other, 'submit')).status).toBe(400);
  expect((await ok(officer.get(`/campaign-extensions/${id}/history`)))[0].changes.reason.to).toBe(
    'Hospitalisation',
  );
  expect(await ok(as('researcher').list('campaign-extensions'))).toEqual([]);
});

test('a copy moves a year on as a draft, with the same rules', async () => {
  const call = await campaign(TYPE.fourYear, { experts_per_demand: 3, envelope: '1000.00' });
  const copy = await ok(officer.post(`/campaigns/${call.id}/copy`));
  expect(copy).toMatchObject({
    status: 'draft',
    entitled_fr: 'Appel 2027',
    period_end: '2026-12-31',
    experts_per_demand: 3,
    envelope: '1000.00',
    grid_id: call.grid_id,
  });
  expect((await as('agency_ssv').post(`/campaigns/${call.id}/copy`)).status).toBe(403);
});

test('the period is fixed by the first report, and the campaign closes only once all is settled', async () => {
  const call = await campaign(TYPE.midTerm);
  const demand = await filed(call);
  expect((await officer.put(`/campaigns/${call.id}`, { period_end: '2024-12-31' })).status).toBe(
    400,
  );
  expect((await officer.post(`/campaigns/${call.id}/close`)).status).toBe(400);
  await ok(step('director', demand, 'withdraw'));
  await ok(officer.post(`/campaigns/${call.id}/close`));
  expect((await as('director').post('/demands', { campaign_id: call.id })).body.code).toBe(
    'campaign_closed',
  );
});

test('an evaluation keeps its questions, answers and total when the questionnaire changes', async () => {
  const call = await campaign(TYPE.other);
  const demand = await admitted(call);
  const evaluation = await grade('expert1', await ok(assign(demand, DEMO.searcher.expert1)), 1);
  const sheetOf = ({ id }) => ok(officer.get(`/evaluations/${id}/sheet`));
  const before = await sheetOf(evaluation);
  const [used] = before.questions;
  for (const reply of [
    await officer.put(`/questions/${used.id}`, { weight: 50 }),
    await officer.delete(`/questions/${used.id}`),
    await officer.post('/questions', {
      questionnaire_id: call.questionnaire_id,
      text_fr: 'Autre',
      type: 0,
    }),
  ])
    expect(reply.body.code).toBe('frozen');

  const next = await ok(officer.post(`/questionnaires/${call.questionnaire_id}/revise`));
  const [copied] = await ok(officer.list('questions', { filter: { questionnaire_id: next.id } }));
  await ok(officer.put(`/questions/${copied.id}`, { text_fr: 'Originalité', weight: 50 }));
  await ok(officer.put(`/campaigns/${call.id}`, { questionnaire_id: next.id }));

  expect(await sheetOf(evaluation)).toEqual(before);
  expect([evaluation.score, before.totals.score]).toEqual([66.67, 66.67]);
  expect(
    (await sheetOf(await ok(assign(demand, DEMO.searcher.expert2)))).questions[0].text_fr,
  ).toBe('Originalité');
});
