import { insertRows, sql } from 'makhbar/api';
import { addDays, today } from 'makhbar/model';
import { beforeAll, describe, expect, test } from 'vitest';
import { remindersJob } from '../../api/features/expertise/reminders.ts';
import * as entities from '../../api/generated/entities/index.ts';
import { PDF, TYPE, demandMoves } from '../support/demands.ts';
import { letterOf } from '../support/letters.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const product = await startProduct();
const { as, app, system } = product;
const { officer, campaign, admitted, step, assign, fillIn, grade, judge, expert, mailsTo } =
  demandMoves(product);
const { director, researcher, expert1, expert2 } = DEMO.searcher;
const insert = (name, ...rows) => insertRows(app.db, entities[`${name}Entity`], rows);
const article = (year, owners, values = {}) => ({
  type: 103,
  title: 'Article',
  year,
  status: 1,
  authors_nbr_t: owners.length,
  owners: owners.map((searcher_id) => ({ searcher_id })),
  ...values,
});
const thisYear = Number(today().slice(0, 4));

let call;
beforeAll(async () => void (call = await campaign(TYPE.other)));

describe('choosing experts', () => {
  test('each kind of conflict is shown and blocked, and an old paper is none', async () => {
    const demand = await admitted(call);
    const [faculty] = await insert('establishment', {
      name_fr: 'Faculté',
      type: 'universite',
      parent_id: DEMO.establishment.own,
    });
    const [colleague, labmate, partner, coauthor, former] = [
      await expert({ establishments: [faculty] }),
      await expert(),
      await expert(),
      await expert(),
      await expert(),
    ];
    await insert('membership', {
      searcher_id: labmate.id,
      team_id: DEMO.team.own,
      start_date: '2026-01-01',
    });
    const [project_id] = await insert('project', {
      title_fr: 'Commun',
      agency_id: 2,
      leader_id: director,
    });
    await insert('participation', {
      project_id,
      searcher_id: partner.id,
      start_date: '2020-01-01',
    });
    await insert(
      'achievement',
      article(thisYear, [director, coauthor.id]),
      article(2020, [director, former.id]),
    );

    const suggested = await ok(officer.get(`/demands/${demand.id}/experts`));
    for (const [{ id }, tie] of [
      [colleague, 'même établissement'],
      [labmate, 'même laboratoire'],
      [partner, 'projet commun'],
      [coauthor, 'copublication'],
    ]) {
      expect(suggested.find((fit) => fit.id === id).objection.fr).toContain(tie);
      expect((await assign(demand, id)).body.errors.expert_id).toContain(tie);
    }
    expect(suggested[0]).toMatchObject({ objection: null, domains: [{ fr: 'Informatique' }] });
    await ok(assign(demand, former.id));
  });

  test('an expert needs a contract in force with this agency, and only its officers assign', async () => {
    const demand = await admitted(call);
    for (const contract of [{ dt_end: addDays(today(), -1) }, { id_agency: DEMO.agency.ssv }])
      expect(
        (await assign(demand, (await expert({}, contract)).id)).body.errors.expert_id,
      ).toContain('contrat');
    const pair = { demand_id: demand.id, expert_id: expert1 };
    expect((await as('agency_ssv').post('/evaluations', pair)).status).toBe(404);
    expect((await as('expert1').post('/evaluations', pair)).status).toBe(403);
    expect(
      (await as('agency_ssv').post(`/campaigns/${call.id}/assignment`, { pairs: [pair] })).status,
    ).toBe(403);
  });

  test('a proposal stores nothing, applies once, and mails each expert once', async () => {
    const own = await campaign(TYPE.other);
    for (let count = 0; count < 3; count++) await admitted(own);
    const path = `/campaigns/${own.id}/assignment`;
    const short = () =>
      ok(officer.list('demands', { filter: { campaign_id: own.id, short_of_experts: true } }));
    const { demands } = await ok(officer.get(path));
    expect(await short()).toHaveLength(3);
    const pairs = demands.flatMap(({ id, experts }) =>
      experts.map((one) => ({ demand_id: id, expert_id: one.id })),
    );
    const mails = (await mailsTo('expert1')).length;
    expect(await ok(officer.post(path, { pairs }))).toEqual({ invited: 6 });
    expect(await mailsTo('expert1')).toHaveLength(mails + 1);
    expect((await officer.post(path, { pairs })).status).toBe(400);
    expect(await short()).toEqual([]);
  });
});

describe('an expert’s work', () => {
  test('the dossier opens on acceptance, to its own expert, and closes on a declared conflict', async () => {
    const file = await ok(as('director').upload('/files', 'annexe.pdf', PDF));
    const demand = await admitted(call, 'director', { attachments: [file] });
    const { id, submission_id } = await ok(assign(demand, expert1));
    await ok(assign(demand, expert2));
    const me = as('expert1');
    const view = async () => [
      (await ok(me.get(`/evaluations/${id}/sheet`))).questions.length,
      (await me.get(`/files/${file.id}`)).status,
      (await me.get(`/submissions/${submission_id}`)).status,
    ];
    expect(await view()).toEqual([0, 404, 404]);
    expect(
      (await me.put(`/evaluations/${id}/sheet`, { answers: {}, marks: {}, opinions: {} })).status,
    ).toBe(409);
    await ok(me.post(`/evaluations/${id}/accept`));
    expect(await view()).toEqual([4, 200, 200]);
    for (const path of [`/evaluations/${id}`, `/evaluations/${id}/sheet`, `/demands/${demand.id}`])
      expect((await as('expert2').get(path)).status).toBe(404);
    expect((await officer.put(`/evaluations/${id}`, { opinion: 'Dicté' })).status).toBe(403);
    expect((await me.put(`/evaluations/${id}`, { due_on: addDays(today(), 99) })).status).toBe(403);
    await ok(me.post(`/evaluations/${id}/declare_conflict`, { note: 'Ancienne doctorante' }));
    expect(await view()).toEqual([0, 404, 404]);
  });

  test('a report is marked line by line on its frozen activities, and finishing needs everything', async () => {
    const [work] = await insert(
      'achievement',
      article(2023, [researcher]),
      article(2024, [researcher]),
    );
    const demand = await admitted(await campaign(TYPE.fourYear));
    await app.db.rows(sql`update achievement set status = 2 where id = ${work}`);
    const { id } = await ok(assign(demand, expert1));
    const me = as('expert1');
    await ok(me.post(`/evaluations/${id}/accept`));
    const { activity, questions } = await ok(me.get(`/evaluations/${id}/sheet`));
    const [first, second] = activity.lines.map(({ key }) => key);
    expect(activity.lines).toHaveLength(2);
    expect(Object.keys((await me.post(`/evaluations/${id}/finish`)).body.errors)).toEqual([
      'answers',
      'marks',
      'opinions',
      'opinion',
      'recommendation',
    ]);

    const save = (patch) =>
      me.put(`/evaluations/${id}/sheet`, { answers: {}, marks: {}, opinions: {}, ...patch });
    const priceOf = (type) => activity.grid.points.find((entry) => entry.type === type).points;
    expect((await ok(save({ marks: { [first]: { rejected: true } } }))).points).toBe(priceOf(103));
    expect((await ok(save({ marks: { [second]: { rejected: false, type: 105 } } }))).points).toBe(
      priceOf(105),
    );
    for (const misfit of [
      { marks: { nothing: { rejected: true } } },
      { marks: { [first]: { rejected: false, type: 7 } } },
      { marks: { [first]: { rejected: false, quantity: 50 } } },
      { answers: { [questions[0].id]: { choices: [0, 1] } } },
      { answers: { [questions[0].id]: { choices: [9] } } },
      { opinions: { 999: 'Équipe inconnue' } },
      { opinions: { [DEMO.team.own]: 'Nul \u0000' } },
    ])
      expect((await save(misfit)).status, JSON.stringify(misfit)).toBe(400);
  });

  test('finishing locks; the last opinion moves the demand on; reopening takes both back', async () => {
    const demand = await judge(await admitted(call), [0, 3]);
    expect(demand).toMatchObject({ status: 4, disagreement: true, nbr_opinions: 2 });
    const [{ id }] = await ok(
      as('expert1').list('evaluations', { filter: { demand_id: demand.id } }),
    );
    expect((await as('expert1').put(`/evaluations/${id}`, { opinion: 'Autre' })).body.code).toBe(
      'locked',
    );
    const blank = { answers: {}, marks: {}, opinions: {} };
    expect((await as('expert1').put(`/evaluations/${id}/sheet`, blank)).body).toMatchObject({
      code: 'locked',
      message: 'Cette expertise a déjà été envoyée.',
    });
    expect((await as('expert1').post(`/evaluations/${id}/reopen`, { note: 'Moi' })).status).toBe(
      403,
    );
    await ok(officer.post(`/evaluations/${id}/reopen`, { note: 'Précisez.' }));
    expect(await ok(officer.get(`/demands/${demand.id}`))).toMatchObject({
      status: 3,
      disagreement: false,
      nbr_opinions: 1,
    });
    await ok(as('expert1').post(`/evaluations/${id}/finish`));
    await ok(step('agency_st', demand, 'refuse', { reason: 'Avis partagés.' }));
    expect((await officer.post(`/evaluations/${id}/reopen`, { note: 'Trop tard' })).body.code).toBe(
      'decided',
    );
  });

  test('two experts who finish at once close the round once', async () => {
    const demand = await admitted(call);
    const seats = [
      ['expert1', await ok(assign(demand, expert1))],
      ['expert2', await ok(assign(demand, expert2))],
    ];
    for (const [who, evaluation] of seats) await fillIn(who, evaluation);
    await Promise.all(seats.map(([who, { id }]) => ok(as(who).post(`/evaluations/${id}/finish`))));
    const history = await ok(officer.get(`/demands/${demand.id}/history`));
    expect(history.filter(({ action }) => action === 'close_review')).toHaveLength(1);
  });
});

test.each([
  ['invited', [], ['accept', 'decline', 'declare_conflict'], ['dismiss']],
  ['accepted', ['accept'], ['declare_conflict', 'finish'], ['dismiss']],
  ['finished', ['finish'], [], ['reopen']],
  ['declined', ['decline'], [], []],
  ['conflict', ['declare_conflict'], [], []],
  ['dismissed', ['dismiss'], [], []],
])(
  'an evaluation that is %s refuses every other step and person',
  async (status, [move], byExpert, byOfficer) => {
    const evaluation = await ok(assign(await admitted(call), expert1));
    const take = (who, name) =>
      as(who).post(`/evaluations/${evaluation.id}/${name}`, { note: 'Motif.' });
    if (move === 'finish') await fillIn('expert1', evaluation);
    if (move) await ok(take(move === 'dismiss' ? 'agency_st' : 'expert1', move));
    const open = {
      expert1: byExpert,
      agency_st: byOfficer,
      expert2: [],
      agency_ssv: [],
      director: [],
    };
    for (const [who, steps] of Object.entries(open)) {
      const others = [
        'accept',
        'decline',
        'declare_conflict',
        'finish',
        'reopen',
        'dismiss',
      ].filter((name) => !steps.includes(name));
      for (const name of others)
        expect([403, 404, 409], `${who} ${name}`).toContain((await take(who, name)).status);
    }
    expect((await ok(officer.get(`/evaluations/${evaluation.id}`))).status).toBe(status);
  },
);

describe('reminders', () => {
  const remindersOf = async ({ username }) => {
    await remindersJob.run(system, {}, { id: '', isLast: true });
    return (await mailsTo(username)).filter(({ subject }) => subject.startsWith('Rappel'));
  };

  test('a silent expert is reminded once a week, then replaced', async () => {
    const [demand, silent] = [await admitted(call), await expert()];
    const { id } = await ok(assign(demand, silent.id, { due_on: today() }));
    expect(await remindersOf(silent)).toHaveLength(1);
    expect(await remindersOf(silent)).toHaveLength(1);
    await ok(assign(demand, expert1, { replaces_id: id }));
    expect((await ok(officer.get(`/evaluations/${id}`))).status).toBe('dismissed');
  });

  test('the experts of a closed round get none', async () => {
    const [demand, silent] = [await admitted(call), await expert()];
    const { id } = await ok(assign(demand, silent.id, { due_on: today() }));
    expect((await step('agency_st', demand, 'close_review')).status).toBe(400);
    await grade('expert1', await ok(assign(demand, expert1)));
    await ok(step('agency_st', demand, 'close_review'));
    expect(await remindersOf(silent)).toEqual([]);
    expect((await officer.post(`/evaluations/${id}/remind`)).status).toBe(409);
  });
});

test('the applicant learns no expert’s name, in either round', async () => {
  const applicant = as('teamhead');
  const demand = await admitted(call, 'teamhead');
  const attachment = await ok(
    as('expert1').upload('/files', 'rapport-Zerrouki.pdf', `${PDF}/Author (Ahmed Zerrouki)`),
  );
  const first = await ok(assign(demand, expert1));
  await fillIn('expert1', first, 3, {
    attachments: [attachment],
    comment: 'À revoir. Pr. ZERROUKI',
  });
  expect(
    Object.keys((await as('expert1').post(`/evaluations/${first.id}/finish`)).body.errors),
  ).toEqual(['comment']);
  await ok(as('expert1').put(`/evaluations/${first.id}`, { comment: 'À revoir.' }));
  await ok(as('expert1').post(`/evaluations/${first.id}/finish`));
  await grade('expert2', await ok(assign(demand, expert2)), 3);
  expect(
    (await step('agency_st', demand, 'refuse', { reason: 'حسب رأي سميرة حملاوي' })).status,
  ).toBe(400);
  await ok(step('agency_st', demand, 'refuse', { reason: 'Avis défavorables.' }));

  await ok(step('teamhead', demand, 'appeal', { appeal_grounds: 'Je conteste.' }));
  await ok(step('agency_st', demand, 'admit'));
  expect((await assign(demand, expert1)).body.errors.expert_id).toContain('déjà');
  await judge(
    demand,
    [0, 0],
    [await expert({ lastname_fr: 'Ouahrani' }), await expert({ lastname_fr: 'Tlemçani' })],
  );
  expect(
    (await step('agency_st', demand, 'accept', { reason: 'Ahmed Zerrouki avait tort.' })).status,
  ).toBe(400);
  await ok(step('agency_st', demand, 'accept', { reason: 'Recours fondé.' }));

  const own = { filter: { demand_id: demand.id } };
  const decisions = await ok(applicant.list('demand-decisions', own));
  expect(decisions[0].reviews).toEqual([
    { comment: 'Observation de niveau 3.' },
    { comment: 'À revoir.' },
  ]);
  const seen = [
    decisions,
    await mailsTo('teamhead'),
    await ok(applicant.list('messages')),
    await ok(applicant.list('submissions', own)),
  ];
  for (const who of ['teamhead', 'establishment'])
    for (const path of ['', '/history', '/changes'])
      seen.push(await ok(as(who).get(`/demands/${demand.id}${path}`)));
  for (const { id } of decisions) {
    const { headers, body } = await applicant.get(`/demand-decisions/${id}/letter`);
    expect(body).not.toContain('/Author');
    seen.push(
      headers,
      await ok(applicant.get(`/demand-decisions/${id}/history`)),
      await letterOf(system, id, 'fr'),
      await letterOf(system, id, 'ar'),
    );
  }
  expect(JSON.stringify(seen)).not.toMatch(
    /Zerrouki|Hamlaoui|Ouahrani|Tlemçani|زروقي|حملاوي|expert[12]|reviewer|confidentiel|"score"/i,
  );
  const closings = (await ok(as('superadmin').get(`/demands/${demand.id}/history`))).filter(
    ({ action }) => action === 'close_review',
  );
  expect(closings.map(({ actor }) => actor)).toEqual([null, null]);

  expect((await applicant.get(`/files/${attachment.id}`)).status).toBe(404);
  expect((await applicant.list('evaluations', own)).status).toBe(403);
  for (const query of [{ filter: { nbr_experts: 2 } }, { sort: ['score', 'ASC'] }])
    expect((await applicant.list('demands', query)).status).toBe(403);
});

test('an officer or an expert who applies follows nothing of their own demand', async () => {
  const insider = await expert({ establishments: [DEMO.establishment.other] });
  await app.db.rows(sql`
    with account as (update "user" set agency_id = ${DEMO.agency.st} where searcher_id = ${insider.id} returning id)
    insert into user__role_ids (owner_id, target_id, position) select account.id, role.id, 1 from account, role where code = 'agency'`);
  const demand = await judge(await admitted(call, insider.username));
  const me = as(insider.username);
  expect(await ok(me.list('evaluations', { filter: { demand_id: demand.id } }))).toEqual([]);
  expect(await ok(me.get(`/demands/${demand.id}`))).not.toHaveProperty('score');
  expect((await step(insider.username, demand, 'accept', { reason: 'Moi.' })).status).toBe(403);
});
