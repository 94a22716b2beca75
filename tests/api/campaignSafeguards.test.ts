import { sql } from 'makhbar/api';
import { addDays, today } from 'makhbar/model';
import { describe, expect, test } from 'vitest';
import { fitsContract } from '../../api/features/budget/rules.ts';
import { SERVER_URL } from '../support/database.ts';
import { TYPE, demandMoves, inDays } from '../support/demands.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const product = await startProduct();
const { app, as } = product;
const moves = demandMoves(product);
const { officer, researcher, expert, mailsTo } = moves;
const { campaign, draft, filed, admitted, step, assign, fillIn, grade } = moves;
const home = { type: TYPE.other, agency_id: DEMO.agency.st };

async function foresee(action, { id }, resource = 'campaigns') {
  const path = `/actions/consequences?resource=${resource}&action=${action}&ids=${id}`;
  const [{ warnings, obstacles }] = (await ok(officer.get(path))).records;
  return { warnings: warnings.map(({ fr }) => fr), obstacles: obstacles.map(({ fr }) => fr) };
}

test('an applicant is told when their extension is withdrawn, and when it comes back', async () => {
  const [call, applicant] = [await campaign(TYPE.other), await researcher()];
  const extension = { searcher_id: applicant.id, reason: 'Congé', closes_at: inDays(200) };
  const { id } = await ok(
    officer.post('/campaign-extensions', { ...extension, campaign_id: call.id }),
  );
  await ok(officer.delete(`/campaign-extensions/${id}`));
  await ok(officer.post(`/campaign-extensions/${id}/restore`));
  expect((await mailsTo(applicant.username)).map(({ subject }) => subject)).toEqual([
    expect.stringContaining('est prolongé'),
    expect.stringContaining('est annulée'),
    expect.stringContaining('est prolongé'),
  ]);
});

describe('closing a call', () => {
  test('warns of its deadline and drafts, tells their authors, and can be undone', async () => {
    const call = await campaign(TYPE.other, { closes_at: inDays(60) });
    const [kept] = [await draft(call, 'teamhead'), await draft(call, 'teamhead')];
    expect(await foresee('close', call)).toEqual({
      warnings: [expect.stringContaining('court encore'), expect.stringMatching(/^2 brouillons/)],
      obstacles: [],
    });
    await ok(officer.post(`/campaigns/${call.id}/close`));
    expect((await step('teamhead', kept, 'submit')).status).toBe(400);

    expect((await as('agency_ssv').post(`/campaigns/${call.id}/reopen`)).status).toBe(403);
    await ok(officer.post(`/campaigns/${call.id}/reopen`));
    expect((await officer.post(`/campaigns/${call.id}/reopen`)).body.code).toBe('wrong_state');
    expect((await mailsTo('teamhead')).map(({ subject }) => subject)).toEqual([
      expect.stringContaining('est clôturée'),
      expect.stringContaining('est rouverte'),
    ]);
    await ok(step('teamhead', kept, 'submit'));
  });

  test('after its deadline disturbs only those who were given more time', async () => {
    const call = await campaign(TYPE.other);
    await draft(call, 'researcher');
    await draft(call, 'expert2');
    await app.db.rows(sql`update campaign set closes_at = ${inDays(-0.5)} where id = ${call.id}`);
    const extension = { searcher_id: DEMO.searcher.expert2, reason: 'Congé', closes_at: inDays(3) };
    await ok(officer.post('/campaign-extensions', { ...extension, campaign_id: call.id }));
    expect((await foresee('close', call)).warnings[0]).toMatch(/prolongé.*1/);
    await ok(officer.post(`/campaigns/${call.id}/close`));
    expect(await mailsTo('researcher')).toEqual([]);
    expect((await mailsTo('expert2')).at(-1).subject).toContain('est clôturée');
    expect((await foresee('reopen', call)).warnings[0]).toContain('est passée');
  });

  test('tells the leader who holds a report’s draft, and not the one who began it', async () => {
    const call = await campaign(TYPE.projectReview, {
      period_start: addDays(today(), -300),
      period_end: today(),
    });
    const [former, heir] = [await researcher(), await researcher()];
    const entered = { title_fr: 'Transmis', agency_id: DEMO.agency.st, leader_id: former.id };
    const { id } = await ok(officer.post('/projects', entered));
    await ok(as(former.username).post('/demands', { campaign_id: call.id }));
    await ok(officer.put(`/projects/${id}`, { leader_id: heir.id }));
    await ok(officer.post(`/campaigns/${call.id}/close`));
    expect(await mailsTo(former.username)).toEqual([]);
    expect((await mailsTo(heir.username)).at(-1).subject).toContain('est clôturée');
  });

  test('says in advance that a demand in progress prevents it', async () => {
    const call = await campaign(TYPE.other);
    await filed(call);
    expect((await foresee('close', call)).obstacles).toEqual([
      expect.stringContaining('encore en cours'),
    ]);
  });
});

describe('a published campaign', () => {
  const MARKED = {
    text_fr: 'Qualité',
    type: 1,
    weight: 1,
    choices: [
      { label_fr: 'Oui', points: 1 },
      { label_fr: 'Non', points: 0 },
    ],
  };
  const OPEN = { text_fr: 'Remarques', type: 0 };
  async function questionnaire(...given) {
    const { id } = await ok(officer.post('/questionnaires', { ...home, name_fr: 'Autre' }));
    const questions = [];
    for (const one of given)
      questions.push(await ok(officer.post('/questions', { ...one, questionnaire_id: id })));
    return { id, questions };
  }
  const pin = (call, id) => officer.put(`/campaigns/${call.id}`, { questionnaire_id: id });

  test('cannot switch to a questionnaire that gives no mark, or to none', async () => {
    const call = await campaign(TYPE.other);
    for (const id of [null, (await questionnaire()).id, (await questionnaire(OPEN)).id])
      expect(Object.keys((await pin(call, id)).body.errors)).toEqual(['questionnaire_id']);
  });

  test('keeps a marked question of the questionnaire that it switched to', async () => {
    const call = await campaign(TYPE.other);
    const { id, questions } = await questionnaire(MARKED, MARKED, OPEN);
    await ok(pin(call, id));
    const [first, last, open] = questions.map((one) => `/questions/${one.id}`);
    await ok(officer.delete(first));
    expect((await officer.delete(last)).body.message).toContain('question notée');
    expect((await officer.put(last, { weight: null })).body.message).toContain('question notée');
    await ok(officer.delete(open));
    expect((await foresee('delete', questions[1], 'questions')).obstacles).toHaveLength(1);
    expect((await officer.delete(last)).body.code).toBe('in_use');
    const evaluation = await ok(assign(await admitted(call), DEMO.searcher.expert1));
    expect((await grade('expert1', evaluation)).score).toBe(100);
  });

  test.skipIf(!SERVER_URL)('keeps one when both are deleted during the switch', async () => {
    const call = await campaign(TYPE.other);
    const { id, questions } = await questionnaire(MARKED, MARKED);
    await Promise.all([
      pin(call, id),
      ...questions.map((one) => officer.delete(`/questions/${one.id}`)),
    ]);
    const { questionnaire_id } = await ok(officer.get(`/campaigns/${call.id}`));
    const pinned = await ok(officer.get(`/questionnaires/${questionnaire_id}`));
    expect(pinned.nbr_questions).toBeGreaterThan(0);
  });

  test('that was stored with no question invites no expert', async () => {
    const call = await campaign(TYPE.other);
    const demand = await admitted(call);
    await app.db.rows(sql`delete from question where questionnaire_id = ${call.questionnaire_id}`);
    const pairs = [{ demand_id: demand.id, expert_id: DEMO.searcher.expert1 }];
    for (const reply of [
      await assign(demand, DEMO.searcher.expert1),
      await officer.post(`/campaigns/${call.id}/assignment`, { pairs }),
    ])
      expect(reply.body.code).toBe('no_questions');
  });

  test('may give no mark from the start, after a warning', async () => {
    const { id } = await questionnaire(OPEN);
    const dates = { opens_at: inDays(-1), closes_at: inDays(9) };
    const call = await ok(
      officer.post('/campaigns', { ...home, ...dates, entitled_fr: 'Avis', questionnaire_id: id }),
    );
    expect((await foresee('publish', call)).warnings).toEqual([
      expect.stringContaining('sans note'),
    ]);
    await ok(officer.post(`/campaigns/${call.id}/publish`));
  });
});

test('a rule that is sent empty stays empty, in the campaign and in its copy', async () => {
  const call = await campaign(TYPE.project, { partner_required: null, max_people: null });
  const rules = { partner_required: null, max_people: null, min_confirmed: 3 };
  expect(call).toMatchObject(rules);
  expect(await ok(officer.post(`/campaigns/${call.id}/copy`))).toMatchObject(rules);
});

test('an expert whose contract ends during a review finishes it, and is then an expert no more', async () => {
  const call = await campaign(TYPE.other, { experts_per_demand: 1 });
  const [demand, later] = [await admitted(call), await admitted(call)];
  const { id, username } = await expert();
  const evaluation = await ok(assign(demand, id));
  const [contract] = await ok(officer.list('expert-contracts', { filter: { searcher_id: id } }));
  await ok(officer.put(`/expert-contracts/${contract.id}`, { dt_end: addDays(today(), -1) }));

  expect((await assign(later, id)).body.errors.expert_id).toContain('contrat');
  await fillIn(username, evaluation);
  await ok(as(username).post(`/evaluations/${evaluation.id}/finish`));
  expect((await ok(as(username).get(`/evaluations/${evaluation.id}`))).status).toBe('finished');
  await ok(step('agency_st', demand, 'refuse', { reason: 'Hors des priorités.' }));
  await expect
    .poll(async () => (await ok(as(username).get('/me'))).roles, { timeout: 20_000 })
    .not.toContain('expert');
});

describe('an entry’s date', () => {
  const year = Number(today().slice(0, 4));
  async function ledger(start_date) {
    const contract = await ok(
      officer.post('/contracts', {
        title_fr: 'Contrat',
        agency_id: DEMO.agency.st,
        laboratory_id: DEMO.laboratory.own,
        amount: '1000.00',
        start_date,
        end_date: `${year + 2}-12-31`,
      }),
    );
    const chapters = await ok(officer.list('budget-chapters', { filter: { year, is_leaf: true } }));
    const post = (kind, date) =>
      officer.post('/budget-entries', {
        contract_id: contract.id,
        chapter_id: chapters[0].id,
        target_chapter_id: chapters[1].id,
        amount: '10.00',
        kind,
        date,
      });
    return { ...contract, post };
  }

  test('does not precede its contract, and the contract cannot move past it', async () => {
    const { id, post } = await ledger(`${year - 1}-01-01`);
    await ok(post('dotation', `${year - 1}-01-01`));
    for (const kind of ['dotation', 'grant', 'transfer'])
      expect((await post(kind, '1990-05-01')).body.errors.date).toContain('Le contrat court');
    const moved = await officer.put(`/contracts/${id}`, { start_date: `${year - 1}-06-01` });
    expect(moved.body.errors.start_date).toContain('hors de la période');
  });

  test('may precede the start of a contract that is already recorded, but not follow its end', () => {
    const contract = {
      created_at: '2025-12-10T23:30:00Z',
      start_date: '2026-01-01',
      end_date: '2026-06-30',
    };
    const fits = (kind, date) => fitsContract({ kind, date }, contract);
    expect([fits('dotation', '2025-12-10'), fits('dotation', '2025-12-11')]).toEqual([false, true]);
    expect([fits('grant', '2026-06-30'), fits('grant', '2026-07-01')]).toEqual([true, false]);
    expect(fits('payment', '2026-07-01')).toBe(true);
  });
});
