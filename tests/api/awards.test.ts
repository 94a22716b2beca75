import { sql } from 'makhbar/api';
import { addDays, today } from 'makhbar/model';
import { describe, expect, test } from 'vitest';
import { YEAR, awardMoves, codeOf } from '../support/awards.ts';
import { TYPE } from '../support/demands.ts';
import { DEMO, ok, refusal, startProduct } from '../support/product.ts';

const product = await startProduct();
const { app, as } = product;
const moves = awardMoves(product);
const { officer, campaign, step, people, morning, mailsTo, messagesTo } = moves;
const { funded, fileReport, ledgerOf, scan, chapter } = moves;
const [establishment, stranger] = [as('establishment'), as('agency_ssv')];
const [RENEWED, NEGATIVE] = [1, 2];

const reviews = await campaign(TYPE.projectReview, {
  period_start: `${YEAR}-01-01`,
  period_end: `${YEAR + 5}-12-31`,
});
// Expected reports are filed whatever their campaign's dates.
await app.db.rows(sql`
  update campaign set opens_at = now() - interval '9 days', closes_at = now() - interval '2 days' where id = ${reviews.id}`);
const terms = { report_campaign_id: reviews.id, report_months: 12, max_people: 6 };
const strict = await campaign(TYPE.project, { ...terms, signature_required: true });
const call = await campaign(TYPE.project, { ...terms, max_amount: '2000000' });

const allocate = ({ id }, year = YEAR, who = officer) =>
  who.post(`/contracts/${id}/allocate-plan`, { year });
const decide = ({ id }, name, body = {}, who = officer) =>
  who.post(`/project-amendments/${id}/${name}`, body);
const moveTo = ({ id }, days) =>
  ok(officer.put(`/due-reports/${id}`, { due_on: addDays(today(), days) }));
const conclude = (demand, outcome, reason = 'Avis de l’agence.') =>
  ok(step('agency_st', demand, 'conclude', { outcome, reason }));
const subjectsTo = async ({ username }) => (await mailsTo(username)).map(({ subject }) => subject);
const isDenied = async (pending) => [403, 404].includes((await pending).status);

async function running(options = {}) {
  const award = await funded(call, options);
  const [{ chapter_id }] = await ok(allocate(award.contract));
  return { ...award, commit: (amount) => award.post('commitment', amount, { chapter_id }) };
}

async function expired({ project_id }) {
  for (const [table, column] of [
    ['project', 'id'],
    ['contract', 'project_id'],
  ])
    await app.db.executeSql(
      `update ${table} set start_date = current_date - 400, end_date = current_date - 2 where ${column} = ${project_id}`,
    );
  await morning();
}

test('a funded project goes through signature, an amendment, a late report and a suspension to its close', async () => {
  const award = await funded(strict, { demand: { title_fr: 'Oasis connectées' } });
  const { leader, owner, contract, path, post, project, reports } = award;
  const ledger = () => ledgerOf(contract);
  const state = async () => (await project()).status;

  // The award: what was asked, cut to what was granted.
  expect(await state()).toBe('contracting');
  expect(contract.plan).toMatchObject([
    { year: YEAR, amount: '800000.00' },
    { year: YEAR + 1, amount: '400000.00' },
  ]);
  const [collection] = await award.milestones();
  expect(collection).toMatchObject({ task: 'Collecte et annotation', progress: 0 });
  expect((await reports()).map(({ is_final }) => is_final)).toEqual([false, false, true]);

  // The signature, which the money waits for.
  const chapter_id = await chapter(contract.plan[0].chapter);
  expect(await codeOf(allocate(contract))).toBe('409 unsigned');
  expect(await codeOf(post('dotation', '1', { chapter_id }, officer))).toBe('409 unsigned');
  const sign = () => officer.post(`/contracts/${contract.id}/sign`, { signed_on: today() });
  expect(await refusal(sign())).toMatch(/Joignez la convention/);
  await ok(owner.post(`/contracts/${contract.id}/send_copy`, { signed_copy: await scan(owner) }));
  expect(await messagesTo('agency_st')).toContain(
    `Convention ${contract.number} : copie signée à vérifier`,
  );
  expect(await codeOf(allocate(contract))).toBe('409 unsigned');
  expect(await ledger()).toEqual([0, 0, 0, 0]);
  await ok(sign());
  expect(await state()).toBe('running');
  await ok(allocate(contract));
  expect(await codeOf(allocate(contract))).toBe('409 nothing_planned');
  expect(await ledger()).toEqual([800_000, 0, 0, 800_000]);
  const order = await ok(post('commitment', '300000.50', { chapter_id }));
  await ok(post('payment', '100000.25', { commitment_id: order.id }));
  expect(await ledger()).toEqual([800_000, 300_000.5, 100_000.25, 499_999.5]);

  // An amendment, which changes the project and its contract together.
  const end_date = addDays(contract.end_date, 365);
  const [newcomer] = await people(1);
  const change = { title_fr: 'Oasis sobres', end_date };
  const amendment = await ok(
    award.amend({ ...change, amount: '1500000', joining: [newcomer], leaving: [award.members[0]] }),
  );
  expect(await messagesTo('agency_st')).toContain('Avenant demandé pour « Oasis connectées »');
  expect(await project()).toMatchObject({ title_fr: 'Oasis connectées' });
  expect(await ok(decide(amendment, 'approve'))).toMatchObject({ decided_on: today() });
  expect(await project()).toMatchObject(change);
  expect(await ok(owner.get(`/contracts/${contract.id}`))).toMatchObject({
    ...change,
    amount: '1500000.00',
    plan: [{ amount: '1000000.00' }, { amount: '500000.00' }],
  });
  const filter = { project_id: award.project_id, is_current: true };
  const team = await ok(officer.list('participations', { filter }));
  expect(team.map(({ searcher_id }) => searcher_id).sort()).toEqual(
    [leader.id, award.members[1], newcomer].sort(),
  );
  expect((await reports()).map(({ is_final }) => is_final)).toEqual([false, false, false, true]);
  expect(await ledger()).toEqual([800_000, 300_000.5, 100_000.25, 499_999.5]);
  await ok(allocate(contract));
  expect(await ledger()).toEqual([1_000_000, 300_000.5, 100_000.25, 699_999.5]);

  // A report that is announced, then late.
  const [first] = await reports();
  expect(await codeOf(owner.post(`/due-reports/${first.id}/open`))).toBe('409 wrong_state');
  for (const days of [30, -1]) {
    await moveTo(first, days);
    await morning();
    await morning();
  }
  expect((await subjectsTo(leader)).filter((subject) => /^Rapport/.test(subject))).toEqual([
    expect.stringMatching(/« Oasis sobres » attendu le/),
    'Rapport en retard : « Oasis sobres »',
  ]);
  expect(await messagesTo('agency_st')).toContain('Rapport en retard : « Oasis sobres »');
  const late = (who = officer) => ok(who.list('due-reports', { filter: { state: 'late' } }));
  expect(await late()).toMatchObject([{ id: first.id, subject_fr: 'Oasis sobres' }]);
  expect(await late(stranger)).toEqual([]);
  await ok(owner.put(`/project-milestones/${collection.id}`, { progress: 50, achieved: 'Moitié' }));
  const { form, demand } = await fileReport(first, leader.username);
  expect(form).toMatchObject({
    spent_amount: '100000.25',
    completion: 25,
    deliverables: [{ planned: 'Jeu de données public', achieved: 'Moitié', rate: 50 }, { rate: 0 }],
  });
  expect(await late()).toEqual([]);

  // A negative outcome, given without experts, stops new commitments and nothing else.
  await conclude(demand, NEGATIVE, 'Aucun livrable.');
  expect(await project()).toMatchObject({ status: 'suspended', status_note: 'Aucun livrable.' });
  expect(await subjectsTo(leader)).toContain('Projet « Oasis sobres » : Suspendu');
  for (const who of [owner, officer])
    expect(await codeOf(post('commitment', '1', { chapter_id }, who))).toBe('409 suspended');
  await ok(post('payment', '200000.25', { commitment_id: order.id }));
  expect(await ledger()).toEqual([1_000_000, 300_000.5, 300_000.5, 699_999.5]);
  await ok(officer.post(`${path}/resume`));
  const last = await ok(post('commitment', '50000', { chapter_id }));
  expect(await ledger()).toEqual([1_000_000, 350_000.5, 300_000.5, 649_999.5]);

  // The close, which waits for the final report and the last invoice.
  await ok(officer.post(`${path}/wind_up`));
  expect(await codeOf(post('commitment', '1', { chapter_id }))).toBe('409 closing');
  expect(await reports()).toMatchObject([{ state: 'concluded' }, { is_final: true, state: 'due' }]);
  expect(await refusal(officer.post(`${path}/close`))).toMatch(/Rapports encore attendus/);
  await conclude((await fileReport((await reports())[1], leader.username)).demand, RENEWED);
  expect(await refusal(officer.post(`${path}/close`))).toContain(contract.number);
  await ok(post('payment', '45000', { commitment_id: last.id }));
  await ok(post('release', '5000', { commitment_id: last.id }));
  await ok(officer.post(`${path}/close`));
  expect(await state()).toBe('closed');
  expect(await codeOf(post('dotation', '1', { chapter_id }, officer))).toBe('409 closed');
  expect(await codeOf(award.amend({ title_fr: 'Trop tard' }))).toBe('400 invalid project_id');
  expect(await ledger()).toEqual([1_000_000, 345_000.5, 345_000.5, 654_999.5]);
});

describe('what was funded', () => {
  test('is changed directly by its agency alone', async () => {
    const { owner, path, project_id, contract } = await funded(call);
    expect(await codeOf(owner.put(path, { title_fr: 'Autre' }))).toBe('400 invalid title_fr');
    const end_date = addDays(contract.end_date, 1460);
    expect(await refusal(establishment.put(path, { end_date }))).toMatch(/demandez un avenant/);
    const [searcher_id] = await people(1);
    const joining = { project_id, searcher_id, start_date: today() };
    const [seat] = await ok(owner.list('participations', { filter: { project_id } }));
    for (const who of [owner, establishment]) {
      expect(await codeOf(who.post('/participations', joining))).toBe('409 funded');
      expect(await codeOf(who.delete(`/participations/${seat.id}`))).toBe('409 funded');
    }
    await ok(owner.put(path, { ...(await ok(owner.get(path))), keywords: 'Oasis' }));
    await ok(officer.put(path, { title_fr: 'Titre corrigé' }));
    await ok(officer.post('/participations', joining));
  });

  test('takes each step from its own agency, and once', async () => {
    const { owner, path, contract, leader } = await funded(strict);
    const signature = { signed_on: today(), signed_copy: await scan(officer) };
    const slip = { ...signature, signed_on: '2006-01-01' };
    expect(await refusal(officer.post(`/contracts/${contract.id}/sign`, slip))).toMatch(
      /Vérifiez l’année/,
    );
    const steps = [
      [`/contracts/${contract.id}/sign`, signature],
      [`/contracts/${contract.id}/allocate-plan`, { year: YEAR }],
      [`${path}/suspend`, { status_note: 'Audit.' }],
      [`${path}/resume`],
      [`${path}/wind_up`],
      [`${path}/reopen`],
    ];
    for (const [address, body] of steps) {
      for (const who of [owner, establishment, stranger, as('director')])
        expect(await isDenied(who.post(address, body)), address).toBe(true);
      await ok(officer.post(address, body));
      await refusal(officer.post(address, body));
    }
    expect(await ledgerOf(contract)).toEqual([800_000, 0, 0, 800_000]);
    expect((await subjectsTo(leader)).filter((subject) => /^Projet/.test(subject))).toHaveLength(4);
    expect(await ok(as('expert1').get(path))).not.toHaveProperty('status_note');
  });

  test('is allocated once by two officers at the same moment', async () => {
    const { contract, project } = await funded(call);
    const replies = await Promise.all([allocate(contract), allocate(contract)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 409]);
    expect(await ledgerOf(contract)).toEqual([800_000, 0, 0, 800_000]);
    expect((await project()).status).toBe('running');
  });

  test('runs at once when no money is asked', async () => {
    const budget_lines = [{ designation: 0, description: 'Moyens propres', amount: '0' }];
    const { project, contract } = await funded(call, {
      granted_amount: '0',
      demand: { budget_lines },
    });
    expect([contract, (await project()).status]).toEqual([undefined, 'running']);
  });

  test('winds up after its end, and runs again when it is extended', async () => {
    const award = await running();
    await expired(award);
    expect((await award.project()).status).toBe('closing');
    await ok(decide(await ok(award.amend({ end_date: addDays(today(), 200) })), 'approve'));
    expect((await award.project()).status).toBe('running');
    await ok(award.commit('10'));
  });

  test('goes back to its close when the suspension of its final report is lifted', async () => {
    const award = await running();
    await expired(award);
    const final = (await award.reports()).at(-1);
    await conclude((await fileReport(final, award.leader.username)).demand, NEGATIVE);
    expect((await award.project()).status).toBe('suspended');
    await ok(officer.post(`${award.path}/resume`));
    await morning();
    expect((await award.project()).status).toBe('closing');
  });

  test('that was ended early owes one final report, whatever its outcome', async () => {
    const { path, reports, leader } = await running();
    await ok(officer.post(`${path}/wind_up`));
    const final = await moveTo((await reports())[0], 20);
    await conclude((await fileReport(final, leader.username)).demand, NEGATIVE);
    await ok(officer.post(`${path}/wind_up`));
    expect(await reports()).toMatchObject([{ is_final: true, state: 'concluded' }]);
    await ok(officer.post(`${path}/close`));
  });

  test('is suspended by a negative report even before its first allocation', async () => {
    const award = await funded(call);
    const report = await moveTo((await award.reports())[0], 0);
    await conclude((await fileReport(report, award.leader.username)).demand, NEGATIVE);
    const [{ chapter_id }] = await ok(allocate(award.contract));
    expect(await codeOf(award.post('commitment', '1', { chapter_id }))).toBe('409 suspended');
  });
});

describe('an amendment', () => {
  test('stays within the campaign’s rules and the ledger', async () => {
    const { amend, leader, members } = await running({
      form: { members: await people(3) },
    });
    const cases = [
      [{}, 'changes'],
      [{ joining: await people(8), leaving: members }, 'joining'],
      [{ title_fr: 'Autre', joining: [members[0]] }, 'joining'],
      [{ leaving: [leader.id] }, 'leaving'],
      [{ title_fr: 'Autre', leaving: [DEMO.searcher.outsider] }, 'leaving'],
      [{ amount: '2000000.01' }, 'amount'],
      [{ amount: '799999.99' }, 'amount'],
      [{ end_date: addDays(today(), -1) }, 'end_date'],
    ];
    for (const [values, field] of cases)
      expect(await codeOf(amend(values)), JSON.stringify(values)).toBe(`400 invalid ${field}`);
  });

  test('stays within the envelope, or changes nothing', async () => {
    const award = await funded(await campaign(TYPE.project, { envelope: '1300000' }));
    const amendment = await ok(award.amend({ title_fr: 'Plus cher', amount: '1300000.01' }));
    expect(await codeOf(decide(amendment, 'approve'))).toBe('400 invalid amount');
    expect(await ok(officer.get(`/contracts/${award.contract.id}`))).toMatchObject({
      title_fr: award.contract.title_fr,
      amount: '1200000.00',
    });
  });

  test('is asked one at a time, and approved as it was shown', async () => {
    const { amend, owner, contract, leader } = await funded(call);
    for (const who of [as('researcher'), as('director'), stranger])
      expect(await isDenied(amend({ amount: '1' }, who))).toBe(true);
    const shown = await ok(amend({ amount: '1100000' }, establishment));
    expect(shown.changes).toMatchObject([{ topic_fr: 'Montant', topic_en: 'Amount' }]);
    await refusal(amend({ title_fr: 'Second' }));
    for (const who of [owner, establishment, stranger])
      expect(await isDenied(decide(shown, 'approve', {}, who))).toBe(true);
    await ok(owner.put(`/project-amendments/${shown.id}`, { amount: '700000' }));
    expect((await decide(shown, 'approve', { version: shown.version })).status).toBe(409);
    await ok(allocate(contract));
    expect(await refusal(decide(shown, 'approve'))).toMatch(/déjà alloué/);
    await ok(decide(shown, 'refuse', { answer: 'Crédits déjà versés.' }));
    expect((await decide(shown, 'approve')).status).toBe(409);
    expect((await subjectsTo(leader)).at(-1)).toMatch(/^Avenant à .*Refusée/i);
    await ok(decide(await ok(amend({ title_fr: 'Second' })), 'withdraw', {}, owner));
  });

  test('is not approved by an officer who is in the project, or would join it', async () => {
    const { amend, members } = await funded(call);
    const [joining, heir] = await people(2);
    const amendment = await ok(amend({ joining: [joining], leader_id: heir }));
    for (const searcher_id of [members[0], joining, heir]) {
      const insider = as((await moves.colleague({ searcher_id })).username);
      expect(await isDenied(decide(amendment, 'approve', {}, insider))).toBe(true);
    }
  });

  test('puts back the unfinished milestones with the end, and leaves none after it', async () => {
    const { amend, owner, milestones, project, contract } = await running();
    const dates = async () => (await milestones()).map(({ due_on }) => due_on);
    const [done, pending] = await milestones();
    await ok(owner.put(`/project-milestones/${done.id}`, { progress: 100 }));
    const longer = await ok(amend({ end_date: addDays((await project()).end_date, 180) }));
    const dialog = `/actions/consequences?resource=project-amendments&action=approve&ids=${longer.id}`;
    expect((await ok(officer.get(dialog))).records[0].warnings).toMatchObject([
      { fr: expect.stringMatching(/^Jalons.*1/) },
    ]);
    await ok(decide(longer, 'approve'));
    expect(await dates()).toEqual([done.due_on, addDays(pending.due_on, 180)]);

    const end_date = addDays(today(), 1);
    await ok(decide(await ok(amend({ end_date })), 'approve'));
    expect(await dates()).toEqual([end_date, done.due_on]);
    const { plan } = await ok(officer.get(`/contracts/${contract.id}`));
    expect(plan.at(-1).year).toBe(Number(end_date.slice(0, 4)));
  });

  test('keeps the members of a project that is over within its dates', async () => {
    const award = await running({ form: { members: await people(3) } });
    const {
      project_id,
      members: [leaver],
    } = award;
    await expired(award);
    await app.db.rows(
      sql`update participation set start_date = current_date - 400, end_date = current_date - 2 where project_id = ${project_id}`,
    );
    const joining = await people(1);
    await ok(decide(await ok(award.amend({ leaving: [leaver], joining })), 'approve'));
    const filter = { project_id, searcher_id: [leaver, ...joining] };
    const { end_date } = await award.project();
    expect(await ok(officer.list('participations', { filter }))).toMatchObject([
      { end_date },
      { end_date },
    ]);
  });

  test('hands the budget and the reports to a new leader', async () => {
    const award = await running();
    const heir = await moves.researcher();
    const amendment = await ok(award.amend({ leader_id: heir.id, leaving: [award.leader.id] }));
    await ok(decide(amendment, 'approve'));
    expect(await isDenied(award.commit('10'))).toBe(true);
    await ok(as(heir.username).get(`/contracts/${award.contract.id}`));
    await fileReport(await moveTo((await award.reports())[0], 5), heir.username);
    for (const person of [heir, award.leader])
      expect((await subjectsTo(person)).join()).toMatch(/Un avenant change votre place/);
  });
});

describe('an expected report', () => {
  test('has one draft, its leader’s, and is owed again when withdrawn', async () => {
    const { owner, leader, reports } = await running();
    const report = await moveTo((await reports())[0], 10);
    const open = (who) => who.post(`/due-reports/${report.id}/open`);
    for (const who of [officer, establishment, as('researcher'), as('director')])
      expect(await isDenied(open(who))).toBe(true);
    expect(await isDenied(owner.put(`/due-reports/${report.id}`, { waived: true }))).toBe(true);
    const [one, two] = await Promise.all([ok(open(owner)), ok(open(owner))]);
    expect(one).toEqual(two);
    const { demand } = await fileReport(report, leader.username);
    expect(await codeOf(open(owner))).toBe('409 wrong_state');
    await ok(step(leader.username, demand, 'withdraw'));
    expect((await reports())[0].state).toBe('due');
    expect(await ok(officer.put(`/due-reports/${report.id}`, { waived: true }))).toMatchObject({
      state: 'waived',
    });
  });

  test('comes back from the trash as the only draft, however many were filed before', async () => {
    const { owner, leader, reports } = await running();
    await app.db.rows(sql`update campaign set max_demands = 1 where id = ${reviews.id}`);
    const [first, next] = await reports();
    await conclude((await fileReport(await moveTo(first, 5), leader.username)).demand, RENEWED);
    await moveTo(next, 10);
    const open = async () =>
      `/demands/${(await ok(owner.post(`/due-reports/${next.id}/open`))).demand_id}`;
    const deleted = await open();
    await ok(owner.delete(deleted));
    const again = await open();
    expect(await refusal(owner.post(`${deleted}/restore`))).toMatch(/déjà commencé/);
    await ok(owner.delete(again));
    await ok(owner.post(`${deleted}/restore`));
  });

  test('of a project that was entered by hand starts from its summary, without the markup', async () => {
    const leader = await moves.researcher();
    const summary = '<p>Eau &amp; <strong>climat</strong></p><p>Oasis</p>';
    const entered = {
      title_fr: 'Ancien',
      agency_id: DEMO.agency.st,
      leader_id: leader.id,
      summary,
    };
    const { id: project_id } = await ok(officer.post('/projects', entered));
    const { id } = await ok(
      officer.post('/due-reports', { campaign_id: reviews.id, project_id, due_on: today() }),
    );
    const owner = as(leader.username);
    const { demand_id } = await ok(owner.post(`/due-reports/${id}/open`));
    expect((await ok(owner.get(`/demands/${demand_id}`))).summary).toBe('Eau & climat\nOasis');
  });

  test('that changes project keeps what was typed, and takes the rest from the new one', async () => {
    const { owner, leader, reports } = await running();
    const report = await moveTo((await reports())[0], 10);
    const { demand_id } = await ok(owner.post(`/due-reports/${report.id}/open`));
    const { path } = await moves.formOf(
      { id: demand_id, type: TYPE.projectReview },
      leader.username,
    );
    await ok(owner.put(path, { spent_amount: '12' }));
    const entered = { title_fr: 'Second', agency_id: DEMO.agency.st, leader_id: leader.id };
    const { id: project_id } = await ok(officer.post('/projects', entered));
    expect(await ok(owner.put(path, { project_id }))).toMatchObject({
      spent_amount: '12.00',
      deliverables: [],
    });
  });

  test('counts the validated works that name its project, which outlive it', async () => {
    const { owner, leader, project_id, reports, path } = await running();
    const add = (title, projects, who = owner) =>
      who.post('/achievements', { type: 103, title, year: YEAR, projects });
    const named = await ok(add('Irrigation des palmeraies', [project_id]));
    for (const { id } of [named, await ok(add('Grammaire du chaoui', []))])
      await ok(as('superadmin').post(`/achievements/${id}/validate`));
    expect(await codeOf(add('Sans rapport', [project_id], as('researcher')))).toBe(
      '400 invalid projects',
    );
    const score = `${path}/score?from=${YEAR - 1}-01-01&to=${YEAR}-12-31`;
    expect((await ok(officer.get(score))).lines).toMatchObject([{ achievement_id: named.id }]);
    const { demand } = await fileReport(await moveTo((await reports())[0], 0), leader.username);
    const filed = JSON.stringify(await ok(officer.get(`/demands/${demand.id}/preview`)));
    expect(filed).toContain('Irrigation des palmeraies');
    expect(filed).not.toContain('Grammaire du chaoui');

    const entered = { title_fr: 'Éphémère', agency_id: DEMO.agency.st, leader_id: leader.id };
    const other = await ok(officer.post('/projects', entered));
    const both = { projects: [project_id, other.id] };
    const { status } = await ok(owner.get(`/achievements/${named.id}`));
    await ok(owner.put(`/achievements/${named.id}`, both));
    await ok(officer.delete(`/projects/${other.id}`));
    expect(await ok(owner.get(`/achievements/${named.id}`))).toMatchObject({
      status,
      projects: [project_id],
    });
  });
});
