// Two different operations on the same records, each started in the middle of the other.
import { sql, takeTransition } from 'makhbar/api';
import { addDays, today } from 'makhbar/model';
import { describe, expect, test } from 'vitest';
import { releaseSession } from '../../api/features/council/release.ts';
import { sampleForm } from '../../api/features/demo/demands/samples.ts';
import { reservePlaceEntity } from '../../api/generated/entities/index.ts';
import { YEAR, awardMoves } from '../support/awards.ts';
import { SERVER_URL } from '../support/database.ts';
import { deadlocksIn, interleave } from '../support/deadlocks.ts';
import { TYPE } from '../support/demands.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const product = await startProduct();
const { app, as, system } = product;
const moves = awardMoves(product);
const { officer, campaign, draft, formOf, filed, admitted, assign, fillIn, judge, step } = moves;
const { people, researcher, colleague, funded, fileReport, chapter } = moves;
const [admin, director] = [as('superadmin'), as('director')];
const second = as((await colleague()).username);
const chair = await researcher();
const call = await campaign(TYPE.other, { max_demands: 100 });
const reviews = await campaign(TYPE.projectReview, { period_end: `${YEAR + 5}-12-31` });
const projects = await campaign(TYPE.project, { report_campaign_id: reviews.id, report_months: 6 });
const reason = 'Avis de l’agence.';
let serial = 0;

/** An operation that is interrupted once it holds a row of this table, and not at its first lock. */
const holding = (table, operation) => Object.assign(operation, { table });
const only = async (resource, filter) => (await ok(admin.list(resource, { filter })))[0];
const decide = ({ id }, demands, values = { step: 'accept' }) =>
  officer.post(`/campaigns/${id}/decisions`, {
    reason,
    demands: demands.map((demand) => ({ id: demand.id })),
    ...values,
  });
const merge = (id, duplicate_id) => officer.post(`/searchers/${id}/merge`, { duplicate_id });
const rename = (id) => admin.put(`/searchers/${id}`, { placebirth: `Ville ${++serial}` });
const renameAll = (ids) =>
  admin.post('/batch', {
    operations: ids.map((id) => ({
      method: 'PUT',
      path: `/searchers/${id}`,
      body: { placebirth: `Ville ${++serial}` },
    })),
  });

async function beingGraded() {
  const demand = await admitted(call);
  await judge(demand, [0], [{ username: 'expert2', id: DEMO.searcher.expert2 }]);
  const evaluation = await ok(assign(demand, DEMO.searcher.expert1));
  await fillIn('expert1', evaluation);
  return [demand, () => as('expert1').post(`/evaluations/${evaluation.id}/finish`)];
}

/** An open session, with one demand for each verdict and money for one of them. */
async function sitting(verdicts, type = TYPE.other) {
  const terms = { council: true, envelope: '1500000', experts_per_demand: 1 };
  const council = await campaign(type, terms);
  const demands = [];
  while (demands.length < verdicts.length) {
    const expert = { username: 'expert1', id: DEMO.searcher.expert1 };
    demands.push(await judge(await admitted(council), [0], [expert]));
  }
  const { id } = await ok(
    officer.post('/council-sessions', {
      campaign_id: council.id,
      held_on: today(),
      attendees: [chair.id],
      chair_id: chair.id,
    }),
  );
  const path = `/council-sessions/${id}`;
  await ok(officer.post(`${path}/agenda`));
  const edit = async (at, values = { verdict: verdicts[at] }) => {
    const item = await only('council-items', { demand_id: demands[at].id });
    return officer.put(`/council-items/${item.id}`, values);
  };
  for (const at of verdicts.keys()) await ok(edit(at));
  const adopt = () => officer.post(`${path}/adopt`);
  const launch = () => ok(adopt()).then(() => ok(second.post(`${path}/release`)));
  const release = () => releaseSession(system, id).then(() => ({ status: 200 }));
  const placeOf = async (at) => (await only('reserve-places', { demand_id: demands[at].id })).id;
  return { demands, path, edit, adopt, launch, release, placeOf };
}

/** A project whose first report is due. */
async function reporting() {
  const award = await funded(projects);
  const [report] = await award.reports();
  await ok(officer.put(`/due-reports/${report.id}`, { due_on: addDays(today(), 5) }));
  return { ...award, report };
}

const PAIRS = {
  async 'finishing an evaluation and withdrawing its demand'() {
    const [demand, finish] = await beingGraded();
    return [finish, () => step('director', demand, 'withdraw')];
  },
  async 'finishing an evaluation and closing the review'() {
    const [demand, finish] = await beingGraded();
    return [finish, () => step('agency_st', demand, 'close_review')];
  },
  async 'accepting in a batch and singly'() {
    const demands = [await judge(await admitted(call)), await judge(await admitted(call))];
    return [
      holding('campaign', () => decide(call, demands)),
      () => step('agency_st', demands[1], 'accept', { reason }),
    ];
  },
  async 'accepting two batches in opposite orders'() {
    const demands = [await judge(await admitted(call)), await judge(await admitted(call))];
    return [() => decide(call, demands), () => decide(call, demands.toReversed())];
  },
  async 'proposing a change and accepting the one before'() {
    const propose = () =>
      as('researcher').put(`/searchers/${DEMO.searcher.researcher}/change`, {
        placebirth: `Ville ${++serial}`,
      });
    const { id } = await ok(propose());
    return [propose, () => officer.post(`/searcher-changes/${id}/accept`)];
  },
  async 'merging two researchers and editing a work of both'() {
    const [id, duplicate_id] = await people(2);
    const owners = [{ searcher_id: duplicate_id }];
    const work = await ok(
      admin.post('/achievements', { type: 1201, title: `Prix ${++serial}`, year: 2020, owners }),
    );
    return [
      () => merge(id, duplicate_id),
      () => admin.put(`/achievements/${work.id}`, { owners: [...owners, { searcher_id: id }] }),
    ];
  },
  async 'merging a researcher and submitting their demand'() {
    const [applicant, [id]] = [await researcher(), await people(1)];
    const limited = await campaign(TYPE.project, { max_projects: 5 });
    const demand = await draft(limited, applicant.username);
    return [
      holding('searcher', () => merge(id, applicant.id)),
      () => step(applicant.username, demand, 'submit'),
    ];
  },
  async 'editing a form and deleting its draft'() {
    const demand = await draft(projects);
    const { path } = await formOf(demand);
    return [
      () => director.put(path, { partner: 'Autre' }),
      () => director.delete(`/demands/${demand.id}`),
    ];
  },
  async 'releasing a council’s decisions and editing an item'() {
    const { demands, edit, launch, release } = await sitting(['accept', 'reserve']);
    await launch();
    await ok(step('director', demands[0], 'withdraw'));
    return [holding('council_session', release), () => edit(1, { amount: '1000' })];
  },
  async 'ending a release and editing an item'() {
    const { demands, path, edit, launch, release } = await sitting(['accept', 'reserve']);
    await launch();
    await ok(step('director', demands[0], 'withdraw'));
    // As if a first run had released every item, and stopped before it offered the freed place.
    const { id } = demands[1];
    await app.db.rows(sql`update council_item set status = 'released' where demand_id = ${id}`);
    await app.db.rows(
      sql`insert into reserve_place (demand_id, amount, rank, status) values (${id}, 1000, 1, 'waiting')`,
    );
    expect((await ok(officer.get(path))).status).toBe('releasing');
    return [holding('council_session', release), () => edit(1, { amount: '1000' })];
  },
  async 'adopting a session and editing an item'() {
    const { edit, adopt } = await sitting(['accept']);
    return [adopt, () => edit(0, { amount: '1000' })];
  },
  async 'deleting a session and editing an item'() {
    const { path, edit } = await sitting(['accept']);
    return [() => officer.delete(path), holding('council_item', () => edit(0, { amount: '1000' }))];
  },
  async 'an offer’s lapse and dismissing the next on the reserve list'() {
    const { launch, release, placeOf } = await sitting(['reserve', 'reserve']);
    await launch().then(release);
    const [offered, next] = [await placeOf(0), await placeOf(1)];
    await ok(officer.post(`/reserve-places/${offered}/offer`));
    return [
      () =>
        takeTransition(system, reservePlaceEntity, offered, 'lapse').then(() => ({ status: 200 })),
      () => officer.post(`/reserve-places/${next}/dismiss`, { reason }),
    ];
  },
  async 'renouncing an award and approving its amendment'() {
    const { demands, launch, release } = await sitting(['accept'], TYPE.thematic);
    await launch().then(release);
    const { project_id } = await ok(officer.get(`/demands/${demands[0].id}`));
    const { id } = await ok(
      director.post('/project-amendments', { project_id, reason, amount: '1400000' }),
    );
    return [
      () => step('director', demands[0], 'renounce', { reason }),
      () => officer.post(`/project-amendments/${id}/approve`),
    ];
  },
  async 'approving an amendment and posting an entry'() {
    const award = await funded(projects);
    const { id } = await ok(award.amend({ amount: '1100000' }));
    const chapter_id = await chapter('1.2');
    return [
      () => officer.post(`/project-amendments/${id}/approve`),
      () => award.post('dotation', '1000', { chapter_id }, officer),
    ];
  },
  async 'endorsing a demand and withdrawing it'() {
    const demand = await filed(await campaign(TYPE.other, { endorsement_days: 5 }));
    const { id } = await only('demand-endorsements', { demand_id: demand.id });
    return [
      () => as('establishment').post(`/demand-endorsements/${id}/endorse`),
      () => step('director', demand, 'withdraw'),
    ];
  },
  async 'answering an invitation and being dropped from the form'() {
    const member = await researcher();
    const demand = await draft(await campaign(TYPE.thematic, { members_confirm: true }));
    const { path } = await formOf(demand);
    await ok(director.put(path, { members: [member.id] }));
    await ok(director.post(`/demands/${demand.id}/invite-members`));
    const filter = { demand_id: demand.id };
    const [{ id }] = await ok(director.list('demand-members', { filter }));
    return [
      () => as(member.username).post(`/demand-members/${id}/confirm`),
      () => director.put(path, { members: [] }),
    ];
  },
  async 'granting a budget request and posting on its contract'() {
    const year = YEAR + ++serial;
    await ok(officer.post('/budget-chapters/open-year', { year }));
    const [laboratory_id, chapter_id] = [DEMO.laboratory.own, await chapter('1.2', year)];
    const { id: contract_id } = await ok(
      officer.post('/contracts', {
        laboratory_id,
        agency_id: DEMO.agency.st,
        title_fr: 'Programme',
        amount: '9000',
        start_date: today(),
        end_date: `${year}-12-31`,
      }),
    );
    const lines = [{ chapter_id, amount: '1000' }];
    const { id } = await ok(
      director.post('/budget-requests', { laboratory_id, year, justification: reason, lines }),
    );
    await ok(director.post(`/budget-requests/${id}/submit`));
    return [
      () => officer.post(`/budget-requests/${id}/grant`, { contract_id }),
      () => officer.post('/budget-entries', { contract_id, ...lines[0], kind: 'dotation' }),
    ];
  },
  async 'submitting a report and opening it again'() {
    const { report, owner, leader } = await reporting();
    const open = () => owner.post(`/due-reports/${report.id}/open`);
    const { demand_id: id } = await ok(open());
    const { path } = await formOf({ id, type: TYPE.projectReview }, leader.username);
    const { results, impact, outlook } = sampleForm(TYPE.projectReview);
    await ok(owner.put(path, { results, impact, outlook }));
    return [() => step(leader.username, { id }, 'submit'), open];
  },
  async 'concluding a report and posting on the project’s contract'() {
    const award = await reporting();
    const { demand } = await fileReport(award.report, award.leader.username);
    const chapter_id = await chapter('1.2');
    return [
      holding('project', () => decide(reviews, [demand], { step: 'conclude', outcome: 2 })),
      () => award.post('dotation', '1000', { chapter_id }, officer),
    ];
  },
  async 'restoring a draft and opening another'() {
    const { id } = await draft(call);
    await ok(director.delete(`/demands/${id}`));
    return [
      () => director.post(`/demands/${id}/restore`),
      () => director.post('/demands', { campaign_id: call.id, title_fr: 'Autre' }),
    ];
  },
  async 'two batches of edits in opposite orders'() {
    const ids = await people(2);
    return [() => renameAll(ids), () => renameAll(ids.toReversed())];
  },
  async 'a bulk job and a batch of edits'() {
    const ids = await people(2);
    const order = { resource: 'searchers', action: 'update', values: { placebirth: 'Oran' } };
    const { id } = await ok(admin.post('/bulk-runs', { ...order, filter: { id: ids } }));
    return [
      holding('searcher', () => app.jobs.drain().then(() => admin.get(`/bulk-runs/${id}`))),
      () => renameAll(ids.toReversed()),
    ];
  },
  async 'an import and a batch of edits'() {
    const ids = await people(2, { establishments: [DEMO.establishment.own] });
    return [() => importPhones(ids), () => renameAll(ids.toReversed())];
  },
  async 'an import and an edit'() {
    const ids = await people(2, { establishments: [DEMO.establishment.own] });
    return [() => importPhones(ids), () => rename(ids[1])];
  },
};

function importPhones(ids) {
  const file = ['id;tel', ...ids.map((id) => `${id};0550000001`)].join('\n');
  return admin.upload('/searchers/import', 'a.csv', file);
}

describe.runIf(SERVER_URL)('no deadlock', { timeout: 120_000 }, () => {
  test.each(Object.keys(PAIRS))('between %s', async (name) => {
    const before = await deadlocksIn(app);
    for (const isSwapped of [false, true]) {
      const pair = await PAIRS[name]();
      const [first, other] = isSwapped ? pair.toReversed() : pair;
      const replies = await interleave(app, first, other, first.table);
      expect(await deadlocksIn(app)).toBe(before);
      const failures = replies.filter(({ status, body }) => status >= 500 || body?.code === 'busy');
      expect(failures).toEqual([]);
      expect(
        replies.some(({ status }) => status < 300),
        JSON.stringify(replies.map(({ body }) => body)),
      ).toBe(true);
    }
  });
});
