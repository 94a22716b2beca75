import { sql } from 'makhbar/api';
import { addDays, today } from 'makhbar/model';
import { describe, expect, test } from 'vitest';
import { PDF, TYPE, demandMoves, inDays } from '../support/demands.ts';
import { DEMO, ok, refusal, startProduct } from '../support/product.ts';
import { openSheet } from '../support/sheets.ts';

const product = await startProduct();
const { app, as } = product;
const {
  officer,
  campaign,
  draft,
  step,
  filed,
  admitted,
  judge,
  formOf,
  researcher,
  mailsTo,
  morning,
} = demandMoves(product);
const director = as('director');

const add = (resource, { id }, values) =>
  officer.post(`/${resource}`, { campaign_id: id, ...values });
const checklist = async ({ id }, who = 'director') =>
  Object.fromEntries(
    (await ok(as(who).get(`/demands/${id}/checklist`))).items.map(({ path, problem }) => [
      path,
      problem.fr,
    ]),
  );

describe('a call’s parts', () => {
  test('are edited by its own officers, and read by all once it is published', async () => {
    const { id } = await ok(
      officer.post('/campaigns', {
        type: TYPE.other,
        agency_id: DEMO.agency.st,
        entitled_fr: 'En préparation',
        opens_at: inDays(1),
        closes_at: inDays(9),
        call_text_fr: '<p>Un <strong>appel</strong><script>alert(1)</script></p>',
      }),
    );
    expect((await ok(officer.get(`/campaigns/${id}`))).call_text_fr).toBe(
      '<p>Un <strong>appel</strong></p>',
    );
    const open = await campaign(TYPE.other);
    for (const [resource, values] of [
      ['call-programmes', { name_fr: 'Eau' }],
      ['call-questions', { text_fr: 'Pourquoi ?' }],
      ['call-criteria', { text_fr: 'Signé' }],
    ]) {
      const hidden = await ok(add(resource, { id }, values));
      const shown = await ok(add(resource, open, values));
      expect((await director.get(`/${resource}/${hidden.id}`)).status).toBe(404);
      await ok(director.get(`/${resource}/${shown.id}`));
      for (const who of ['director', 'establishment', 'agency_ssv']) {
        expect(
          (await as(who).post(`/${resource}`, { campaign_id: open.id, ...values })).status,
        ).toBe(403);
        expect((await as(who).delete(`/${resource}/${shown.id}`)).status).toBe(403);
      }
    }
    await ok(officer.delete(`/campaigns/${id}`));
  });

  test('have two levels, and go with next year’s copy', async () => {
    const [call, other] = [await campaign(TYPE.other), await campaign(TYPE.other)];
    const water = await ok(add('call-programmes', call, { name_fr: 'Eau', quota: 3 }));
    const dams = await ok(
      add('call-programmes', call, { name_fr: 'Barrages', parent_id: water.id }),
    );
    expect(
      await refusal(add('call-programmes', call, { name_fr: 'Vase', parent_id: dams.id })),
    ).toMatch(/ne se divise pas/);
    expect(
      await refusal(add('call-programmes', other, { name_fr: 'Vase', parent_id: water.id })),
    ).toMatch(/même appel/);
    await ok(
      add('call-questions', call, {
        text_fr: 'Zone',
        kind: 'choice',
        choices: [{ label_fr: 'Nord' }, { label_fr: 'Sud' }],
      }),
    );

    const copy = await ok(officer.post(`/campaigns/${call.id}/copy`));
    const filter = { campaign_id: copy.id };
    const [programme, axis] = await ok(officer.list('call-programmes', { filter }));
    expect([programme.quota, axis.name_fr, axis.parent_id]).toEqual([3, 'Barrages', programme.id]);
    expect((await ok(officer.list('call-questions', { filter })))[0].choices).toHaveLength(2);
    await ok(officer.delete(`/campaigns/${copy.id}`));
  });
});

describe('the call’s own questions', async () => {
  const call = await campaign(TYPE.other);
  const ask = (values) => ok(add('call-questions', call, values));
  const why = await ask({ text_fr: 'Pourquoi ?', max_words: 3 });
  const zone = await ask({
    text_fr: 'Zone',
    kind: 'choice',
    choices: [{ label_fr: 'Nord' }, { label_fr: 'Sud', label_ar: 'الجنوب' }],
  });
  const letter = await ask({ text_fr: 'Lettre du wali', kind: 'document' });
  const demand = await draft(call);
  const answer = (answers) => director.put(`/demands/${demand.id}`, { answers });

  test('take only answers of their own kind', async () => {
    const foreign = await ok(
      add('call-questions', await campaign(TYPE.other), { text_fr: 'Autre' }),
    );
    for (const answers of [
      [{ question_id: foreign.id, text: 'Oui' }],
      [{ question_id: letter.id, text: 'Oui' }],
      [{ question_id: zone.id, choice: 2 }],
      [
        { question_id: why.id, text: 'Un' },
        { question_id: why.id, text: 'Deux' },
      ],
    ])
      expect((await answer(answers)).status).toBe(400);
  });

  test('must be answered, and are frozen with the dossier', async () => {
    await ok(answer([{ question_id: why.id, text: 'Pour un bon motif' }]));
    expect(await checklist(demand)).toEqual({
      [`questions.${why.id}`]: '« Pourquoi ? » : 3 mots au plus ; votre réponse en compte 4.',
      [`questions.${zone.id}`]: 'Répondez à « Zone ».',
      [`questions.${letter.id}`]: 'Joignez « Lettre du wali ».',
    });
    expect((await step('director', demand, 'submit')).status).toBe(400);
    const document = await ok(director.upload('/files', 'wali.pdf', PDF));
    await ok(
      answer([
        { question_id: why.id, text: 'Pour agir' },
        { question_id: zone.id, choice: 1 },
        { question_id: letter.id, document },
      ]),
    );
    await ok(step('director', demand, 'submit'));
    const [{ content }] = await ok(
      officer.list('submissions', { filter: { demand_id: demand.id } }),
    );
    expect(
      content.parts.find(({ title }) => title.fr === 'Questions de l’appel').entries,
    ).toMatchObject([
      { text: { fr: 'Pour agir' } },
      { text: { fr: 'Sud', ar: 'الجنوب' } },
      { label: { fr: 'Lettre du wali' }, files: [{ name: 'wali.pdf' }] },
    ]);
    await ok(officer.get(`/files/${document.id}`));
    expect((await as('researcher').get(`/files/${document.id}`)).status).toBe(404);
  });

  test('keep their meaning once they are answered, and ask no more once demands are in', async () => {
    const edit = (values) => officer.put(`/call-questions/${zone.id}`, values);
    expect(await refusal(edit({ choices: zone.choices.toReversed() }))).toMatch(/déjà répondu/);
    expect(await refusal(edit({ kind: 'text' }))).toMatch(/déjà répondu/);
    await ok(edit({ choices: [...zone.choices, { label_fr: 'Est' }] }));
    expect((await officer.delete(`/call-questions/${zone.id}`)).status).toBe(409);
    expect(await refusal(add('call-questions', call, { text_fr: 'Tardive' }))).toMatch(
      /facultative/,
    );
    await ask({ text_fr: 'Tardive', is_required: false });
  });
});

test('each programme and axis has its ranking, its quota and its envelope', async () => {
  const call = await campaign(TYPE.other, { envelope: '9000000.00' });
  const part = async (values) => (await ok(add('call-programmes', call, values))).id;
  const water = await part({ name_fr: 'Eau', envelope: '2000000.00' });
  const dams = await part({ name_fr: 'Barrages', parent_id: water, quota: 1 });
  const wells = await part({ name_fr: 'Puits', parent_id: water });
  const sun = await part({ name_fr: 'Soleil' });

  const unplaced = await draft(call);
  expect(await checklist(unplaced)).toHaveProperty('programme_id');
  expect((await director.put(`/demands/${unplaced.id}`, { programme_id: water })).status).toBe(400);

  const judged = async (programme_id, level) =>
    judge(await admitted(call, 'director', { programme_id, title_fr: '=1+1' }), [level, level]);
  const [best, first, second, third] = [
    await judged(sun, 0),
    await judged(dams, 1),
    await judged(dams, 2),
    await judged(wells, 3),
  ];
  const ranking = async (query = '') =>
    (await ok(officer.get(`/campaigns/${call.id}/ranking${query}`))).demands;
  expect(
    (await ranking(`?programme_id=${water}`)).map((row) => [row.id, row.rank, row.fits]),
  ).toEqual([
    [first.id, 1, true],
    [second.id, 2, false],
    [third.id, 3, false],
  ]);
  expect((await ranking())[0]).toMatchObject({
    id: best.id,
    applicant: { fr: 'Belkacemi Nadia' },
    establishment: { fr: 'Université de la Soummam' },
    programme: { fr: 'Soleil' },
    opinions: Array(2).fill({
      score: 86.67,
      recommendation: 'favourable',
      text: 'Avis confidentiel.',
    }),
  });
  const exported = `/campaigns/${call.id}/ranking/export?format=xlsx`;
  const { records } = await openSheet((await officer.get(exported)).bytes);
  expect(records[0]).toMatchObject({
    Rang: 1,
    Intitulé: '=1+1',
    'Programme ou axe': 'Soleil',
    'Avis 2': 'Avis confidentiel.',
  });
  expect((await openSheet((await as('agency_ssv').get(exported)).bytes)).records).toEqual([]);

  const accept = (demand, values) =>
    step('agency_st', demand, 'accept', { reason: 'Retenue.', ...values });
  const race = await Promise.all([accept(first), accept(second, { granted_amount: '1000.00' })]);
  expect(race.map(({ status }) => status).sort()).toEqual([200, 400]);
  expect(race.find(({ status }) => status === 400).body.errors.programme_id).toMatch(/quota de 1/);
  await ok(officer.put(`/call-programmes/${water}`, { envelope: '1500500.00' }));
  expect(await refusal(accept(third))).toMatch(/L’enveloppe de « Eau » serait dépassée/);
  expect(await refusal(officer.put(`/call-programmes/${water}`, { envelope: '500.00' }))).toMatch(
    /« Eau » serait dépassée/,
  );
});

test('a quota is not zero, and no envelope is larger than one around it', async () => {
  const call = await campaign(TYPE.other, { envelope: '5000.00' });
  const part = (values) => add('call-programmes', call, { name_fr: 'Eau', ...values });
  expect((await part({ quota: 0 })).body.errors).toHaveProperty('quota');
  expect(await refusal(part({ envelope: '5000.01' }))).toMatch(/dépasserait l’enveloppe/);
  const { id } = await ok(part({ envelope: '3000.00' }));
  const axis = (envelope) => part({ name_fr: 'Puits', parent_id: id, envelope });
  expect(await refusal(axis('4000.00'))).toMatch(/« Puits ».*« Eau »/);
  await ok(axis('3000.00'));
  for (const path of [`/call-programmes/${id}`, `/campaigns/${call.id}`])
    expect(await refusal(officer.put(path, { envelope: '2000.00' }))).toMatch(/dépasserait/);
});

test('a draft chooses a programme in place of a theme, then an axis once it has some', async () => {
  const call = await campaign(TYPE.thematic);
  const demand = await draft(call);
  await ok(director.put((await formOf(demand)).path, { theme: null }));
  expect(await checklist(demand)).toHaveProperty(['form.theme']);
  const { id } = await ok(add('call-programmes', call, { name_fr: 'Eau' }));
  await ok(director.put(`/demands/${demand.id}`, { programme_id: id }));
  expect(await checklist(demand)).toEqual({});
  await ok(add('call-programmes', call, { name_fr: 'Puits', parent_id: id }));
  expect((await checklist(demand)).programme_id).toMatch(/« Eau » est désormais divisé en axes/);
});

test('a call may ask its leaders for a grade', async () => {
  const [professor] = await ok(officer.list('grades', { filter: { name_fr: 'Professeur' } }));
  const call = await campaign(TYPE.other, { leader_grades: [professor.id] });
  const junior = await researcher();
  expect(
    (await checklist(await draft(call, junior.username), junior.username)).applicant_id,
  ).toMatch(/Professeur/);
  await filed(call, (await researcher({ grade_id: professor.id })).username);
});

test('nobody is in more projects than the call allows, even when two are filed at once', async () => {
  const call = await campaign(TYPE.project, { max_projects: 1 });
  const [shared, ...leaders] = [
    await researcher({ lastname_fr: 'Sollicité' }),
    await researcher(),
    await researcher(),
  ];
  const drafts = [];
  for (const { username } of leaders) {
    const demand = await draft(call, username);
    await ok(as(username).put((await formOf(demand, username)).path, { members: [shared.id] }));
    drafts.push(demand);
  }
  const race = await Promise.all(
    drafts.map((demand, at) => step(leaders[at].username, demand, 'submit')),
  );
  const [winner, loser] = race[0].status === 200 ? [0, 1] : [1, 0];
  expect(race[loser].body.errors.projects).toMatch(/Sollicité/);

  // The proposal then counts as a project.
  const judged = await judge(await ok(step('agency_st', drafts[winner], 'admit')));
  const { project_id } = await ok(step('agency_st', judged, 'accept', { reason: 'Retenue.' }));
  expect(await checklist(drafts[loser], leaders[loser].username)).toHaveProperty('projects');

  // One that is ended early counts no longer, although its planned end is still ahead.
  await ok(officer.post(`/projects/${project_id}/wind_up`));
  expect(await checklist(drafts[loser], leaders[loser].username)).not.toHaveProperty('projects');
});

test('a draft and pending supplements get one reminder, while there is still time', async () => {
  const [soon, later, closed] = [
    await campaign(TYPE.other, { closes_at: inDays(2) }),
    await campaign(TYPE.other),
    await campaign(TYPE.other, { closes_at: inDays(2) }),
  ];
  const { username } = await researcher();
  await draft(soon, username, { title_fr: 'À finir' });
  await draft(later, username);
  await draft(closed, username);
  await ok(officer.post(`/campaigns/${closed.id}/close`));
  const ask = async (days) =>
    ok(
      step('agency_st', await filed(later, username), 'request_supplements', {
        supplements_request: 'Le devis.',
        supplements_due_on: addDays(today(), days),
      }),
    );
  const [due, , missed] = [await ask(3), await ask(4), await ask(1)];
  await app.db.rows(
    sql`update demand set supplements_due_on = current_date - 1 where id = ${missed.id}`,
  );

  const before = (await mailsTo(username)).length;
  await morning();
  await morning();
  expect((await mailsTo(username)).slice(before).map(({ subject }) => subject)).toEqual([
    'Votre dossier « À finir » n’est pas encore déposé',
    expect.stringContaining(`${due.number} : compléments attendus`),
  ]);
});
