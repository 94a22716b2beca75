import { insertRows, sql } from 'makhbar/api';
import { addDays, today } from 'makhbar/model';
import { beforeAll, describe, expect, test } from 'vitest';
import { userEntity } from '../../api/generated/entities/index.ts';
import { PDF, TYPE, demandMoves } from '../support/demands.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const product = await startProduct();
const { as, app } = product;
const { officer, campaign, draft, filed, admitted, judge, step, formOf, mailsTo, people } =
  demandMoves(product);
const applicant = as('director');
const BODY = {
  reason: 'Motif.',
  outcome: 1,
  appeal_grounds: 'Moyens.',
  supplements_request: 'Le devis.',
  supplements_due_on: addDays(today(), 5),
};
const errorsOf = async (pending) => Object.keys((await pending).body.errors ?? {});

let call;
beforeAll(async () => void (call = await campaign(TYPE.project)));

describe('steps', () => {
  const APPLICANT = ['submit', 'resubmit', 'appeal', 'withdraw'];
  const STEPS = [
    ...APPLICANT,
    'request_supplements',
    'admit',
    'reject',
    'close_review',
    'reopen_review',
    'accept',
    'refuse',
    'conclude',
  ];
  const ended = async (name) =>
    ok(step('agency_st', await judge(await admitted(call)), name, BODY));
  const STATES = [
    ['a draft', () => draft(call), ['submit']],
    [
      'with the administration',
      () => filed(call),
      ['withdraw', 'request_supplements', 'admit', 'reject'],
    ],
    [
      'awaiting supplements',
      async () => ok(step('agency_st', await filed(call), 'request_supplements', BODY)),
      ['resubmit', 'withdraw', 'request_supplements', 'reject'],
    ],
    ['under review', () => admitted(call), ['withdraw', 'close_review']],
    [
      'in validation',
      async () => judge(await admitted(call)),
      ['withdraw', 'reopen_review', 'accept', 'refuse'],
    ],
    ['accepted', () => ended('accept'), []],
    ['refused', () => ended('refuse'), ['appeal']],
    ['withdrawn', async () => ok(step('director', await filed(call), 'withdraw')), []],
  ];

  test.each(STATES)(
    '%s: every other step, and every other person, is refused',
    async (_, reach, open) => {
      const demand = await reach();
      for (const who of [
        'director',
        'agency_st',
        'agency_ssv',
        'establishment',
        'researcher',
        'expert1',
        'superadmin',
      ]) {
        const own = open.filter(
          (name) =>
            who === 'superadmin' || who === (APPLICANT.includes(name) ? 'director' : 'agency_st'),
        );
        for (const name of STEPS.filter((name) => !own.includes(name)))
          expect([400, 403, 404, 409], `${who} ${name}`).toContain(
            (await step(who, demand, name, BODY)).status,
          );
        if (who !== 'director' && who !== 'agency_st') continue;
        const { allowed = [] } = (await as(who).get(`/demands/${demand.id}`)).body;
        expect(allowed.filter((name) => STEPS.includes(name)).sort()).toEqual(own.toSorted());
      }
      expect((await ok(applicant.get(`/demands/${demand.id}`))).version).toBe(demand.version);
    },
  );

  test('an applicant cannot write the state, the decision or the amount granted', async () => {
    const forged = {
      status: 5,
      decision: 1,
      granted_amount: '9.00',
      applicant_id: DEMO.searcher.researcher,
    };
    const demand = await draft(call, 'director', forged);
    expect(await ok(applicant.put(`/demands/${demand.id}`, forged))).toMatchObject({
      status: 0,
      decision: null,
      granted_amount: null,
      applicant_id: DEMO.searcher.director,
    });
  });

  test('a refusal is appealed once, and only in time', async () => {
    const [once, late] = [
      await ok(step('agency_st', await filed(call), 'reject', BODY)),
      await ok(step('agency_st', await filed(call), 'reject', BODY)),
    ];
    await ok(step('director', once, 'appeal', BODY));
    await ok(step('agency_st', once, 'reject', BODY));
    expect((await step('director', once, 'appeal', BODY)).status).toBe(403);
    await app.db.rows(
      sql`update demand set appeal_until = ${addDays(today(), -1)} where id = ${late.id}`,
    );
    expect((await step('director', late, 'appeal', BODY)).status).toBe(403);
    expect(await errorsOf(step('superadmin', late, 'appeal', BODY))).toEqual(['appeal_until']);
  });
});

describe('submission', () => {
  test('five presses give one demand, one receipt and one mail, with the attachments intact', async () => {
    const file = await ok(as('teamhead').upload('/files', 'devis.pdf', PDF));
    const demand = await draft(call, 'teamhead', { attachments: [file] });
    const replies = await Promise.all(
      [1, 2, 3, 4, 5].map(() => step('teamhead', demand, 'submit')),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409]);
    const [receipt, ...others] = await ok(
      officer.list('submissions', { filter: { demand_id: demand.id } }),
    );
    expect(others).toEqual([]);
    expect(receipt).toMatchObject({
      number: expect.stringMatching(/^ATRST-\d{4}-\d{5}-1$/),
      files: [file],
    });
    expect(await mailsTo('teamhead')).toHaveLength(1);
    expect((await officer.get(`/files/${file.id}`)).body).toBe(PDF);
    const pdf = await as('teamhead').get(`/submissions/${receipt.id}/receipt?language=ar`);
    expect(pdf.headers['content-disposition']).toContain(`${receipt.number}-ar.pdf`);
    expect(pdf.body.startsWith('%PDF')).toBe(true);
  });

  test('five presses on "apply" open one draft', async () => {
    const { id } = await campaign(TYPE.other, { max_demands: 1 });
    const replies = await Promise.all(
      [1, 2, 3, 4, 5].map(() => applicant.post('/demands', { campaign_id: id, title_fr: 'Une' })),
    );
    expect(replies.filter(({ status }) => status === 201)).toHaveLength(1);
    const { obstacle } = await ok(applicant.get(`/campaigns/${id}/obstacle`));
    expect(obstacle.fr).toBe(replies.find(({ status }) => status !== 201).body.message);
  });

  test('the checklist names what submission then refuses', async () => {
    const demand = await ok(
      applicant.post('/demands', {
        campaign_id: call.id,
        title_fr: 'Ébauche',
        summary: 'Trop court.',
      }),
    );
    await ok(
      applicant.put((await formOf(demand)).path, {
        project_type: 0,
        members: await people(6),
        work_plan: [{ task: 'Lire' }],
      }),
    );
    const { items, deadline } = await ok(applicant.get(`/demands/${demand.id}/checklist`));
    const paths = items.map(({ path }) => path);
    expect(deadline).toBe(call.closes_at);
    expect(paths).toEqual(
      expect.arrayContaining([
        'summary',
        'budget_lines',
        'form.partner',
        'form.members',
        'form.human_means',
      ]),
    );
    expect(items.find(({ path }) => path === 'form.work_plan.0.deliverable').place.fr).toBe(
      'Plan de travail, ligne 1 : Livrable',
    );
    expect(await errorsOf(step('director', demand, 'submit'))).toEqual(paths);
  });

  test('a filed dossier is locked, form and teams included, and cannot be deleted', async () => {
    const demand = await filed(await campaign(TYPE.laboratory));
    const [team] = await ok(applicant.list('proposed-teams', { filter: { demand_id: demand.id } }));
    const replies = [
      await applicant.put(`/demands/${demand.id}`, { title_fr: 'Autre' }),
      await applicant.put((await formOf(demand)).path, { acronym: 'X' }),
      await applicant.put(`/proposed-teams/${team.id}`, { acronym: 'X' }),
      await applicant.delete(`/proposed-teams/${team.id}`),
      await applicant.post('/proposed-teams', { demand_id: demand.id }),
    ];
    expect(replies.map(({ body }) => body.code)).toEqual(Array(5).fill('locked'));
    await ok(step('agency_st', demand, 'request_supplements', BODY));
    expect((await applicant.delete(`/demands/${demand.id}`)).status).toBe(403);
  });

  test('the officer sees what changed on resubmission, and the first copy stays', async () => {
    const demand = await ok(step('agency_st', await filed(call), 'request_supplements', BODY));
    expect((await mailsTo('director')).at(-1).body).toContain('Le devis.');
    await ok(applicant.put((await formOf(demand)).path, { partner: 'Laiterie du Hodna' }));
    await ok(step('director', demand, 'resubmit', { supplements_reply: 'Fait.' }));
    expect(await ok(officer.get(`/demands/${demand.id}/changes`))).toMatchObject([
      {
        before: { text: { fr: 'Coopérative numérique des Hauts Plateaux' } },
        after: { text: { fr: 'Laiterie du Hodna' } },
      },
    ]);
  });

  test('late supplements wait for a new due date', async () => {
    const demand = await ok(step('agency_st', await filed(call), 'request_supplements', BODY));
    await app.db.rows(
      sql`update demand set supplements_due_on = ${addDays(today(), -2)} where id = ${demand.id}`,
    );
    expect((await ok(officer.get(`/demands/${demand.id}`))).days_late).toBe(2);
    expect(await errorsOf(step('director', demand, 'resubmit'))).toEqual(['deadline']);
    await ok(step('agency_st', demand, 'request_supplements', BODY));
    await ok(step('director', demand, 'resubmit'));
  });

  test('a review is filed by its subject’s leader, one at a time', async () => {
    const reviews = await campaign(TYPE.fourYear);
    const refusal = (await as('researcher').post('/demands', { campaign_id: reviews.id })).body;
    expect(refusal.code).toBe('nothing_to_review');
    const path = `/campaigns/${reviews.id}/obstacle`;
    expect((await ok(as('researcher').get(path))).obstacle.fr).toBe(refusal.message);
    expect(await ok(applicant.get(path))).toEqual({ obstacle: null });
    expect((await as('establishment').get(path)).status).toBe(403);
    const prefilled = await ok(applicant.post('/demands', { campaign_id: reviews.id }));
    expect(prefilled.title_ar).toBe('مخبر الأنظمة الذكية');
    expect(
      await errorsOf(
        applicant.put((await formOf(prefilled)).path, { laboratory_id: DEMO.laboratory.other }),
      ),
    ).toEqual(['laboratory_id']);
    await filed(reviews);
    expect(await errorsOf(step('director', await draft(reviews), 'submit'))).toEqual([
      'form.laboratory_id',
    ]);
  });
});

describe('who sees a demand', () => {
  const readers = async (path) => {
    const seen = [];
    for (const who of [
      'director',
      'researcher',
      'establishment',
      'agency_st',
      'agency_ssv',
      'expert1',
    ])
      if ((await as(who).get(path)).status === 200) seen.push(who);
    return seen;
  };

  test('a draft is its applicant’s; once filed, also its agency’s and establishment’s', async () => {
    const demand = await draft(call);
    const paths = [
      `/demands/${demand.id}`,
      `/demands/${demand.id}/checklist`,
      (await formOf(demand)).path,
    ];
    for (const path of paths) expect(await readers(path)).toEqual(['director']);
    await ok(step('director', demand, 'submit'));
    for (const path of paths)
      expect(await readers(path)).toEqual(['director', 'establishment', 'agency_st']);
  });

  test('the directorate sees the filed demands of every agency', async () => {
    const [role] = await ok(as('superadmin').list('roles', { filter: { code: 'directorate' } }));
    await insertRows(app.db, userEntity, [
      {
        username: 'overseer',
        name: 'Direction',
        email: 'overseer@example.org',
        type: 0,
        role_ids: [role.id],
      },
    ]);
    const demands = [await filed(call), await draft(call)];
    const seen = await ok(
      as('overseer').list('demands', { filter: { id: demands.map(({ id }) => id) } }),
    );
    expect(seen.map(({ id }) => id)).toEqual([demands[0].id]);
  });

  test('nobody adds a team to another’s dossier', async () => {
    const demand = await draft(await campaign(TYPE.laboratory));
    expect((await as('researcher').post('/proposed-teams', { demand_id: demand.id })).status).toBe(
      404,
    );
  });
});

describe('deciding', () => {
  test('the list is ranked against the envelope, and bulk decisions are all or nothing', async () => {
    const funded = await campaign(TYPE.project, { envelope: '3500000.00' });
    const demands = [];
    for (const level of [2, 0, 1])
      demands.push(await judge(await admitted(funded), [level, level]));
    const [worst, best, middle] = demands.map(({ id }) => ({ id }));
    const ranking = () => ok(officer.get(`/campaigns/${funded.id}/ranking`));
    expect((await ranking()).demands).toMatchObject([
      { ...best, rank: 1, score: 86.67, cumulative: '1500000.00', fits: true },
      { ...middle, rank: 2, fits: true },
      { ...worst, rank: 3, cumulative: '4500000.00', fits: false },
    ]);
    const accept = (list) =>
      officer.post(`/campaigns/${funded.id}/decisions`, {
        step: 'accept',
        reason: 'Classé.',
        demands: list,
      });
    expect(await errorsOf(accept([best, middle, worst]))).toEqual(['demands.2']);
    expect((await ranking()).granted_total).toBe('0.00');
    expect(await errorsOf(accept([{ ...best, granted_amount: '1500000.01' }]))).toEqual([
      'demands.0',
    ]);
    await ok(accept([best, middle, { ...worst, granted_amount: '500000.00' }]));
    expect((await ranking()).granted_total).toBe('3500000.00');
    expect((await ok(as('agency_ssv').get(`/campaigns/${funded.id}/ranking`))).demands).toEqual([]);
    expect((await applicant.get(`/campaigns/${funded.id}/ranking`)).status).toBe(403);
  });

  test('a head who was given a team elsewhere meanwhile stops the acceptance, and nothing is kept', async () => {
    const demand = await judge(await admitted(await campaign(TYPE.laboratory)));
    const [team] = await ok(officer.list('proposed-teams', { filter: { demand_id: demand.id } }));
    await ok(
      officer.post('/memberships', {
        team_id: DEMO.team.sibling,
        searcher_id: team.head_id,
        position: 1,
        start_date: today(),
      }),
    );
    expect(await errorsOf(step('agency_st', demand, 'accept', BODY))).toEqual(['teams.0.head_id']);
    expect(
      await ok(officer.list('demand-decisions', { filter: { demand_id: demand.id } })),
    ).toEqual([]);
  });
});
