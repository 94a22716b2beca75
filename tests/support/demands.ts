import { insertRows, sql, systemContext } from 'makhbar/api';
import { addDays, today } from 'makhbar/model';
import { TYPE, kindOf } from '../../api/features/campaigns/kinds.ts';
import { sampleDemand, sampleForm } from '../../api/features/demo/demands/samples.ts';
import * as entities from '../../api/generated/entities/index.ts';
import { dateTriggersJob } from '../../api/platform/triggers/dates.ts';
import { DEMO, ok } from './product.ts';

export { TYPE };
export const PDF = '%PDF-1.4\n%%EOF\n';
export const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();

/** The moves of a campaign, each made through the API by the person who would make it. */
export function demandMoves({ as, app }) {
  const officer = as('agency_st');
  let serial = 0;

  async function people(count, values = {}) {
    return insertRows(
      app.db,
      entities.searcherEntity,
      Array.from({ length: count }, () => ({
        lastname_fr: `Collègue${++serial}`,
        firstname_fr: 'Amel',
        ...values,
      })),
    );
  }

  /** An ATRST expert in computing, with an account. */
  async function expert(values = {}, contract = {}) {
    const [id] = await people(1, values);
    const username = `reviewer${serial}`;
    const role = await app.db.row(sql`select id from role where code = 'researcher'`);
    await insertRows(app.db, entities.userEntity, [
      {
        username,
        name: username,
        email: `${username}@example.org`,
        searcher_id: id,
        role_ids: [role.id],
      },
    ]);
    await insertRows(app.db, entities.expertContractEntity, [
      {
        searcher_id: id,
        id_agency: DEMO.agency.st,
        dt_start: addDays(today(), -30),
        dt_end: addDays(today(), 300),
        domains: [DEMO.domain.computing],
        ...contract,
      },
    ]);
    return { id, username };
  }

  /** An account of this role, such as a second officer. */
  async function account(code, values = {}) {
    const username = `${code.slice(0, 8)}_${++serial}`;
    const role = await app.db.row(sql`select id from role where code = ${code}`);
    const [id] = await insertRows(app.db, entities.userEntity, [
      {
        username,
        name: username,
        email: `${username}@example.org`,
        role_ids: [role.id],
        ...values,
      },
    ]);
    return { id, username };
  }

  async function researcher(values = {}) {
    const [id] = await people(1, { establishments: [DEMO.establishment.own], ...values });
    return { ...(await account('researcher', { searcher_id: id })), id };
  }

  const colleague = (values = {}) =>
    account('agency', { type: 0, agency_id: DEMO.agency.st, ...values });

  async function campaign(type, values = {}) {
    const owner = { type, agency_id: DEMO.agency.st };
    const questionnaire = await ok(
      officer.post('/questionnaires', { ...owner, name_fr: 'Questions' }),
    );
    await ok(officer.post(`/questionnaires/${questionnaire.id}/default-questions`));
    const { id } = await ok(
      officer.post('/campaigns', {
        ...owner,
        entitled_fr: 'Appel 2026',
        opens_at: inDays(-1),
        closes_at: inDays(10),
        period_start: '2022-01-01',
        period_end: '2025-12-31',
        max_demands: 50,
        ...values,
      }),
    );
    return ok(officer.post(`/campaigns/${id}/publish`));
  }

  async function formOf(demand, who = 'director') {
    const resource = app.registry.entity(kindOf(demand.type).dossier).resource;
    const [form] = await ok(as(who).list(resource, { filter: { demand_id: demand.id } }));
    return { ...form, path: `/${resource}/${form.id}` };
  }

  /** A draft that is ready to submit. */
  async function draft({ id, type }, who = 'director', values = {}) {
    const applicant = as(who);
    const demand = await ok(
      applicant.post('/demands', {
        ...sampleDemand(DEMO.domain.computing),
        campaign_id: id,
        title_fr: 'Données de terrain',
        ...values,
      }),
    );
    if (type === TYPE.other) return demand;
    const file = () => ok(applicant.upload('/files', 'pièce.pdf', PDF));
    const extras = {
      [TYPE.expert]: async () => ({ cv: await file() }),
      [TYPE.mixedTeam]: async () => ({ agreement: await file(), members: await people(2) }),
      [TYPE.project]: async () => ({ members: await people(2) }),
      [TYPE.thematic]: async () => ({ members: await people(2) }),
      [TYPE.manifestation]: async () => ({ members: await people(2) }),
    };
    await ok(
      applicant.put((await formOf(demand, who)).path, {
        ...sampleForm(type),
        ...(await extras[type]?.()),
      }),
    );
    for (let team = 1; type === TYPE.laboratory && team <= 4; team++) {
      const [head_id, ...members] = await people(3);
      await ok(
        applicant.post('/proposed-teams', {
          demand_id: demand.id,
          name_fr: `Équipe ${team}`,
          head_id,
          members,
          objectives: 'Capteurs <sobres> & réseaux',
        }),
      );
    }
    return demand;
  }

  const step = (who, { id }, name, body = {}) => as(who).post(`/demands/${id}/${name}`, body);
  const filed = async (call, who = 'director', values = {}) =>
    ok(step(who, await draft(call, who, values), 'submit'));
  const admitted = async (call, who = 'director', values = {}) =>
    ok(step('agency_st', await filed(call, who, values), 'admit'));
  const assign = ({ id }, expert_id, more = {}) =>
    officer.post('/evaluations', { demand_id: id, expert_id, ...more });

  /** Accepts and fills in everything, at a level from 0 (the best) to 3. */
  async function fillIn(who, { id }, level = 0, values = {}) {
    await ok(as(who).post(`/evaluations/${id}/accept`));
    const { questions, activity, dossier } = await ok(as(who).get(`/evaluations/${id}/sheet`));
    await ok(
      as(who).put(`/evaluations/${id}/sheet`, {
        answers: Object.fromEntries(
          questions.map((question) => [
            question.id,
            question.type === 0 ? { text: 'Rien à signaler.' } : { choices: [level] },
          ]),
        ),
        marks: Object.fromEntries(
          (activity?.lines ?? []).map(({ key }) => [key, { rejected: false }]),
        ),
        opinions: Object.fromEntries(dossier.teams.map((team) => [team.id, 'Équipe active.'])),
      }),
    );
    await ok(
      as(who).put(`/evaluations/${id}`, {
        recommendation: level < 3 ? 'favourable' : 'unfavourable',
        opinion: 'Avis confidentiel.',
        comment: `Observation de niveau ${level}.`,
        ...values,
      }),
    );
  }

  async function grade(who, evaluation, level = 0, values = {}) {
    await fillIn(who, evaluation, level, values);
    return ok(as(who).post(`/evaluations/${evaluation.id}/finish`));
  }

  const DEMO_EXPERTS = ['expert1', 'expert2'].map((username) => ({
    username,
    id: DEMO.searcher[username],
  }));

  /** Has two experts judge a demand under review, which sends it to validation. */
  async function judge(demand, levels = [0, 1], experts = DEMO_EXPERTS) {
    for (const [seat, { id, username }] of experts.entries())
      await grade(username, await ok(assign(demand, id)), levels[seat]);
    return ok(officer.get(`/demands/${demand.id}`));
  }

  const mailsTo = (username) =>
    app.db.rows(sql`select * from mail where address = ${`${username}@example.org`} order by id`);

  const messagesTo = async (username) =>
    (
      await app.db.rows(sql`
      select m.title_fr from message m join "user" u on u.id = m.user_id where u.username = ${username} order by m.id`)
    ).map(({ title_fr }) => title_fr);

  /** Runs the morning's reminders and deadlines. */
  const morning = () => dateTriggersJob.run(systemContext(app));

  return {
    account,
    researcher,
    colleague,
    messagesTo,
    morning,
    officer,
    people,
    expert,
    campaign,
    formOf,
    draft,
    step,
    filed,
    admitted,
    assign,
    fillIn,
    grade,
    judge,
    mailsTo,
  };
}
