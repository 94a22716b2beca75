import { addDays, today } from 'makhbar/model';
import { describe, expect, test } from 'vitest';
import { councilMoves } from '../support/council.ts';
import { TYPE } from '../support/demands.ts';
import { pagesOf } from '../support/pdf.ts';
import { ok, refusal, startProduct } from '../support/product.ts';
import { openSheet } from '../support/sheets.ts';

const product = await startProduct();
const { app, as } = product;
const moves = await councilMoves(product);
const { officer, second, colleague, researcher, people, mailsTo, messagesTo } = moves;
const { campaign, sitting, step, reload } = moves;

const foresee = async (who, id, action) =>
  (await ok(who.get(`/actions/consequences?resource=council-sessions&action=${action}&ids=${id}`)))
    .records[0];

test('where a council decides, no officer does alone', async () => {
  const {
    call,
    demands: [demand],
  } = await sitting([0]);
  const grounds = { reason: 'Retenue.' };
  expect((await step('agency_st', demand, 'accept', grounds)).status).toBe(403);
  expect(await refusal(step('superadmin', demand, 'refuse', grounds))).toMatch(
    /en séance du conseil/,
  );
  await refusal(
    officer.post(`/campaigns/${call.id}/decisions`, {
      step: 'accept',
      ...grounds,
      demands: [{ id: demand.id }],
    }),
  );
  expect(await refusal(officer.put(`/campaigns/${call.id}`, { council: false }))).toMatch(
    /déjà une séance/,
  );
  const plain = await campaign(TYPE.other);
  expect(
    await refusal(officer.post('/council-sessions', { campaign_id: plain.id, held_on: today() })),
  ).toMatch(/dont un conseil décide/);
  expect(
    (await as('agency_ssv').post('/council-sessions', { campaign_id: call.id, held_on: today() }))
      .status,
  ).toBe(403);
});

test('nothing reaches an applicant until a second person releases the decisions', async () => {
  const { demands, path, adopt, release, decide } = await sitting([0, 1, 2, 3], {}, TYPE.thematic);
  const [won, reserved, lost, postponed] = demands;
  async function knownTo({ id, owner, applicant }) {
    const paths = [
      `demands/${id}`,
      `demands/${id}/history?related=true`,
      'demand-decisions',
      'reserve-places',
      'council-items',
      'council-sessions',
      'projects',
      'contracts',
      'me/tasks',
    ];
    const known = [await mailsTo(applicant.username), await messagesTo(applicant.username)];
    for (const one of paths) known.push((await owner.get(`/${one}`)).body);
    known.push((await as('establishment').get(`/demands/${id}`)).body);
    return known;
  }
  await app.jobs.drain();
  const before = await Promise.all(demands.map(knownTo));

  await ok(decide(won, 'accept', { amount: '1200000.00' }));
  const adopted = await adopt(['accept', 'reserve', 'refuse']);
  await app.jobs.drain();
  expect(await Promise.all(demands.map(knownTo))).toEqual(before);
  expect(adopted.number).toMatch(/^ATRST-\d{4}-PV\d{3}$/);
  expect(await refusal(decide(lost, 'accept'))).toMatch(/409.*arrêtées/);
  expect(await refusal(step('agency_st', lost, 'reopen_review'))).toMatch(/arrêtées/);
  expect(await refusal(officer.post(`${path}/release`))).toMatch(/Une autre personne/);
  const toRelease = expect.objectContaining({
    resource: 'council-sessions',
    filter: expect.objectContaining({ allowed: 'release' }),
  });
  expect(await ok(officer.get('/me/tasks'))).not.toContainEqual(toRelease);
  expect(await ok(second.get('/me/tasks'))).toContainEqual(toRelease);
  expect((await as('superadmin').delete(path)).status).toBe(409);

  await release();
  expect((await second.post(`${path}/release`)).status).toBe(409);
  expect(await reload(won)).toMatchObject({
    status: 5,
    decision: 1,
    granted_amount: '1200000.00',
    reason: expect.stringContaining(adopted.number),
  });
  expect(await ok(officer.list('contracts', { filter: { demand_id: won.id } }))).toMatchObject([
    { amount: '1200000.00' },
  ]);
  expect(await reload(lost)).toMatchObject({
    decision: 2,
    reason: 'Trop vague.',
    appeal_until: addDays(today(), 15),
  });
  expect(await ok(reserved.owner.list('reserve-places'))).toMatchObject([
    { rank: 1, status: 'waiting' },
  ]);
  expect((await mailsTo(reserved.applicant.username)).at(-1).subject).toMatch(/liste d’attente/);
  expect((await mailsTo(postponed.applicant.username)).at(-1).subject).toMatch(
    /transmise aux experts/,
  );

  const next = await ok(
    officer.post('/council-sessions', { campaign_id: won.campaign_id, held_on: today() }),
  );
  expect(await ok(officer.post(`/council-sessions/${next.id}/agenda`))).toEqual({ added: 1 });
  expect(await ok(officer.post(`/council-sessions/${next.id}/agenda`))).toEqual({ added: 0 });
});

test('the totals run with the verdicts, and a session is adopted within its envelope, as it was seen', async () => {
  const { demands, path, board, decide, itemOf } = await sitting([0, 1, 1], {
    envelope: '3500000.00',
  });
  expect((await board()).files.map((file) => [file.rank, file.fits, file.split_tie])).toEqual([
    [1, true, false],
    [2, true, true],
    [2, false, true],
  ]);
  expect(await refusal(officer.post(`${path}/adopt`))).toMatch(/Aucun dossier/);
  expect(await refusal(decide(demands[0], 'accept', { amount: '1500000.01' }))).toMatch(
    /dépasser le montant demandé/,
  );
  expect(await refusal(decide(demands[0], 'refuse', { reason: null }))).toMatch(/motivé/);
  expect(
    await refusal(decide(demands[0], 'refuse', { reason: 'Selon Ahmed Zerrouki, non.' })),
  ).toMatch(/aucun expert/);
  await ok(decide(demands[0], 'refuse'));

  const items = [];
  for (const demand of demands)
    items.push((({ id, version }) => ({ id, version }))(await itemOf(demand)));
  const stale = items.map((item, at) => ({ ...item, version: item.version + Number(at === 2) }));
  expect(
    (await officer.post(`${path}/verdicts`, { verdict: 'accept', items: stale })).body,
  ).toMatchObject({
    code: 'stale_version',
    errors: { 'items.2': expect.stringContaining(demands[2].number) },
  });
  expect((await board()).allotments[0].count).toBe(0);
  await ok(officer.post(`${path}/verdicts`, { verdict: 'accept', items }));
  expect((await itemOf(demands[0])).reason).toBeNull();
  expect((await board()).allotments).toMatchObject([{ amount: '4500000.00', count: 3 }]);
  expect(await refusal(officer.post(`${path}/adopt`))).toMatch(/dépassée de 1\s000/);

  const { version } = await ok(officer.get(path));
  await ok(decide(demands[2], 'accept', { amount: '500000.00' }));
  expect((await officer.post(`${path}/adopt`, { version })).body.code).toBe('stale_version');
  await ok(officer.post(`${path}/adopt`));
  await ok(officer.put(`/campaigns/${demands[0].campaign_id}`, { envelope: '3000000.00' }));
  expect(await refusal(second.post(`${path}/release`))).toMatch(/dépassée de 500/);
  await ok(second.post(`${path}/reopen`));
  await ok(step('agency_st', demands[2], 'reopen_review'));
  expect((await board()).files).toHaveLength(2);
});

test('no award is of nothing, and whoever adopts or releases is told the total and each cut', async () => {
  const { demands, id, decide, adopt } = await sitting([0, 1]);
  for (const verdict of ['accept', 'reserve'])
    expect(await refusal(decide(demands[0], verdict, { amount: '0.00' }))).toMatch(/pas être nul/);
  await ok(decide(demands[0], 'accept'));
  await ok(decide(demands[1], 'accept', { amount: '1200.00' }));
  const amounts = [
    { fr: expect.stringMatching(/^Retenues : 2/) },
    { fr: expect.stringMatching(/^Total accordé : 1\s501,2\skDA, sur 3\s000\s/) },
    { fr: expect.stringMatching(`${demands[1].title_fr} » : 1,2.kDA au lieu de 1.500`) },
  ];
  expect((await foresee(officer, id, 'adopt')).warnings).toMatchObject(amounts);
  await adopt([]);
  expect((await foresee(second, id, 'release')).warnings).toMatchObject(amounts);
  expect((await foresee(officer, id, 'release')).obstacles).toMatchObject([
    { fr: 'Une autre personne que vous doit notifier ces décisions.' },
  ]);
});

test('the minutes’ signatures are not alone on their page', async () => {
  const { path, adopt } = await sitting([0, 0, 0, 1, 1, 2]);
  await adopt(['accept', 'accept', 'accept', 'reserve', 'reserve', 'refuse']);
  const pages = await pagesOf((await officer.get(`${path}/minutes`)).bytes);
  expect(pages).toHaveLength(2);
  expect(pages[1]).toMatch(/Trop vague.*Président de séance/);
});

test('the minutes mask an expert whom the chair names, and their draft confirms no guess', async () => {
  const { demands, chair, path, decide, adopt } = await sitting([3]);
  const president = as(chair.username);
  const minutes = async (who) =>
    (await pagesOf((await who.get(`${path}/minutes`)).bytes)).join(' ');
  await ok(decide(demands[0], 'refuse', { reason: 'Selon Ahmed Zerrouki, non.' }, president));
  expect(await minutes(president)).toContain('Zerrouki');
  expect(await minutes(officer)).not.toContain('Zerrouki');
  await adopt([]);
  for (const who of [president, officer])
    expect(await minutes(who)).toMatch(/Selon (?!.*Zerrouki)/);
});

test('whoever was summoned is told when they are no longer expected', async () => {
  const call = await campaign(TYPE.other, { council: true });
  const [kept, dropped, absent] = [await researcher(), await researcher(), await researcher()];
  const convene = async (held_on, ...members) => {
    const session = { campaign_id: call.id, held_on, attendees: members.map(({ id }) => id) };
    return `/council-sessions/${(await ok(officer.post('/council-sessions', session))).id}`;
  };
  const cancellations = async ({ username }) =>
    (await mailsTo(username)).filter(({ subject }) => /annulée/.test(subject)).length;
  const coming = await convene(addDays(today(), 9), kept, dropped);
  await ok(officer.put(coming, { attendees: [kept.id] }));
  expect([await cancellations(kept), await cancellations(dropped)]).toEqual([0, 1]);
  await ok(officer.delete(coming));
  expect([await cancellations(kept), await cancellations(dropped)]).toEqual([1, 1]);

  await ok(officer.put(await convene(today(), absent), { attendees: [] }));
  expect(await cancellations(absent)).toBe(0);
});

describe('a member', async () => {
  const { demands, chair, member, id, path, board, decide, itemOf, adopt, release } = await sitting(
    [0, 1, 2],
  );
  const [first, other, third] = demands;
  const me = as(member.username);
  async function seenBy(who, demand) {
    const { id: item } = await itemOf(demand);
    const paths = [
      'demands',
      `demands/${demand.id}`,
      'submissions',
      'council-items',
      `council-items/${item}/opinions`,
      `${path.slice(1)}/board`,
      `${path.slice(1)}/board/export?format=csv`,
      `search?q=${demand.number}`,
    ];
    const seen = [...(await pagesOf((await who.get(`${path}/minutes`)).bytes))];
    for (const one of paths) seen.push(JSON.stringify((await who.get(`/${one}`)).body));
    return seen.filter(
      (text) =>
        text.includes(demand.number) || text.includes(demand.title_fr) || /^\[\{"score"/.test(text),
    ).length;
  }

  test('is summoned, reads the files and unsigned opinions, and decides nothing unless in the chair', async () => {
    expect((await mailsTo(member.username))[0].subject).toMatch(/Vous siégez/);
    expect(await seenBy(me, first)).toBe(9);
    expect(JSON.stringify(await board(me))).not.toMatch(/Zerrouki|expert_id/);
    expect((await me.list('evaluations')).status).toBe(403);
    expect((await decide(first, 'accept', {}, me)).status).toBe(403);
    await ok(decide(first, 'accept', {}, as(chair.username)));
    for (const name of ['adopt', 'release', 'agenda'])
      expect((await as(chair.username).post(`${path}/${name}`)).status).toBe(403);
    for (const who of ['director', 'establishment', 'agency_ssv', 'expert1'])
      for (const part of ['', '/board', '/minutes'])
        expect([403, 404]).toContain((await as(who).get(path + part)).status);
    const elsewhere = await sitting([0]);
    expect((await me.get(`${elsewhere.path}/board`)).status).toBe(404);
    expect((await me.get(`/demands/${elsewhere.demands[0].id}`)).status).toBe(404);
  });

  test('who is recused sees nothing of that file, in its rank or the totals either', async () => {
    const recuse = (values, who = me) =>
      who.post('/council-recusals', { session_id: id, demand_id: first.id, ...values });
    expect((await recuse({ searcher_id: chair.id })).status).toBeOneOf([400, 403]);
    const recusal = await ok(recuse({ reason: 'Mon ancien doctorant.' }));
    expect(await seenBy(me, first)).toBe(0);
    expect(await board(me)).toMatchObject({
      hidden: 1,
      allotments: [{ count: 0 }],
      files: [{ id: other.id, rank: 1 }, { rank: 2 }],
    });
    expect((await me.delete(`/council-recusals/${recusal.id}`)).status).toBe(403);
    expect((await pagesOf((await officer.get(`${path}/minutes`)).bytes))[0]).toMatch(
      new RegExp(`Projet de procès-verbal.*Déports Collègue\\d+ Amel ${first.number}`),
    );
  });

  test('who applied, or an officer who is recused, learns nothing and cannot adopt', async () => {
    const [searcher_id] = await people(1);
    const seated = as((await colleague({ searcher_id })).username);
    await ok(
      officer.put(path, { attendees: [chair.id, member.id, first.applicant.id, searcher_id] }),
    );
    expect(await board(first.owner)).toMatchObject({ hidden: 1, allotments: [{ count: 0 }] });
    expect((await first.owner.get(`/council-items/${(await itemOf(first)).id}`)).status).toBe(404);

    const recusal = await ok(
      officer.post('/council-recusals', { session_id: id, demand_id: third.id, searcher_id }),
    );
    expect(await seenBy(seated, third)).toBe(0);
    expect(await ok(seated.list('evaluations', { filter: { demand_id: third.id } }))).toEqual([]);
    expect((await seated.post(`${path}/adopt`)).status).toBe(403);
    expect((await seated.delete(path)).status).toBe(403);

    // Whoever adopts the session must have seen that a recusal was lifted.
    const { version } = await ok(officer.get(path));
    await ok(officer.delete(`/council-recusals/${recusal.id}`));
    expect((await officer.post(`${path}/adopt`, { version })).body.code).toBe('stale_version');
  });

  test('reads the minutes and the export, and is a member no longer after the release', async () => {
    await adopt(['accept', 'reserve', 'refuse']);
    const minutes = (await pagesOf((await as(chair.username).get(`${path}/minutes`)).bytes)).join(
      ' ',
    );
    expect(minutes).toMatch(
      new RegExp(
        `Demandes retenues.*${first.title_fr}.*1 500 000.*Liste d’attente.*${other.title_fr}.*non retenues.*Trop vague`,
      ),
    );
    const { records } = await openSheet(
      (await officer.get(`${path}/board/export?format=xlsx`)).bytes,
    );
    expect(records.map((row) => row['Décision provisoire'])).toEqual([
      'Retenue',
      'Liste d’attente',
      'Non retenue',
    ]);
    await release();
    expect((await me.get(`/demands/${other.id}`)).status).toBe(404);
    expect((await me.get(path)).status).toBe(403);
  });
});
