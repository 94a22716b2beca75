// The product's mails, as a real SMTP server receives them. Those of a merge are in merges.test.ts.
import { enqueue, sql } from 'makhbar/api';
import { addDays, formatDate, today } from 'makhbar/model';
import { beforeAll, describe, expect, test } from 'vitest';
import { remindersJob } from '../../api/features/expertise/reminders.ts';
import { PASSWORD, startWithMail } from '../support/accounts.ts';
import { TYPE, demandMoves, inDays } from '../support/demands.ts';
import { DEMO, ok } from '../support/product.ts';
import { codeIn, linkIn } from '../support/smtp.ts';

const product = await startWithMail();
const { app, as, system, addUser, mailsTo, roleId } = product;
const { officer, campaign, draft, filed, admitted, step, assign, grade, judge, expert } =
  demandMoves(product);
const root = as('superadmin');

/** Does something, and gives the mails that it sent to this address. */
async function sentBy(address, act) {
  const { length } = await mailsTo(address);
  await act();
  return (await mailsTo(address)).slice(length);
}

async function expectMail(address, act, subject, ...words) {
  const mails = await sentBy(address, () => ok(act()));
  expect(mails.map((mail) => mail.subject)).toEqual([expect.stringContaining(subject)]);
  const [mail] = mails;
  for (const word of words) expect(mail.text).toContain(word);
  expect(mail.subject + mail.text).not.toMatch(/\{\w+\}|undefined|null/);
  return mail;
}

let call;
beforeAll(async () => void (call = await campaign(TYPE.other)));

describe('an account', () => {
  test('is invited, then told of each change of its password and address', async () => {
    const { id, email } = await addUser('nadia_b');
    const invitation = () => root.post(`/users/${id}/invite`);
    expect(linkIn(await expectMail(email, invitation, 'vous attend', 'nadia_b')).origin).toBe(
      app.settings.publicUrl,
    );
    const forgot = () => as().post('/auth/forgot-password', { email });
    const link = linkIn(await expectMail(email, forgot, 'nouveau mot de passe', 'nadia_b'));
    const [token] = link.href.match(/[\w-]+$/);
    const reset = () => as().post('/auth/reset-password', { token, password: PASSWORD });
    await expectMail(email, reset, 'mot de passe a changé', 'nadia_b');

    const next = 'nadia.b@example.org';
    const ask = () => as('nadia_b').post('/me/email/code', { email: next });
    const code = codeIn(await expectMail(next, ask, 'code de vérification'));
    const move = () =>
      as('nadia_b').post('/me/email', { email: next, code, current_password: PASSWORD });
    await expectMail(email, move, 'adresse de votre compte a changé', 'nadia_b');
  });

  test('is asked for, awaited, refused, then granted', async () => {
    const email = 'walid@example.org';
    const ask = () => as().post('/auth/registration/code', { email });
    async function register() {
      const code = codeIn(await expectMail(email, ask, 'code de vérification'));
      const { proof } = await ok(as().post('/auth/registration/verify', { email, code }));
      const details = {
        username: 'walid_f',
        lastname_fr: 'Ferhat',
        firstname_fr: 'Walid',
        gender: 0,
        birthday: '1990-05-04',
        establishment_id: DEMO.establishment.own,
      };
      const send = () =>
        as().post('/auth/registration', { proof, details, password: PASSWORD, consent: true });
      await expectMail(email, send, 'à l’étude');
      const query = { filter: { email }, sort: ['id', 'DESC'] };
      return `/registrations/${(await ok(root.list('registrations', query)))[0].id}`;
    }
    const first = await register();
    await app.db.rows(sql`delete from throttle`);
    await expectMail(email, ask, 'à l’étude');
    const refuse = () => root.post(`${first}/refuse`, { reason: 'Pièce illisible' });
    await expectMail(email, refuse, 'pas été retenue', 'Pièce illisible');
    await app.db.rows(sql`delete from throttle`);
    const second = await register();
    await expectMail(email, () => root.post(`${second}/accept`), 'est activé', 'walid_f');
    await app.db.rows(sql`delete from throttle`);
    await expectMail(email, ask, 'déjà un compte', '/login');
  });
});

describe('an applicant', () => {
  const address = 'director@example.org';
  const told = (demand, who, name, body, subject, ...words) =>
    expectMail(
      address,
      () => step(who, demand, name, body),
      subject,
      `/demands/${demand.id}/show`,
      ...words,
    );
  const reason = { reason: 'Motif détaillé.' };

  test('hears of each step, from filing to the appeal', async () => {
    const demand = await draft(call);
    await told(demand, 'director', 'submit', {}, 'déposée', 'Données de terrain');
    const due = addDays(today(), 5);
    const request = { supplements_request: 'Joindre le <devis>', supplements_due_on: due };
    const mail = await told(
      demand,
      'agency_st',
      'request_supplements',
      request,
      'compléments',
      formatDate(due),
    );
    expect(mail.html).toContain('Joindre le &lt;devis&gt;');
    await told(demand, 'director', 'resubmit', { supplements_reply: 'Voici.' }, 'déposée');
    await told(demand, 'agency_st', 'admit', {}, 'transmise aux experts');
    await judge(demand);
    await told(demand, 'agency_st', 'refuse', reason, 'décision rendue');
    await told(
      demand,
      'director',
      'appeal',
      { appeal_grounds: 'Je conteste.' },
      'recours enregistré',
    );
  });

  test('hears of each other kind of decision', async () => {
    await told(await filed(call), 'agency_st', 'reject', reason, 'décision rendue');
    await told(await judge(await admitted(call)), 'agency_st', 'accept', reason, 'décision rendue');
    const report = await judge(await admitted(await campaign(TYPE.midTerm)));
    await told(report, 'agency_st', 'conclude', { ...reason, outcome: 1 }, 'décision rendue');
  });

  test('hears of an extension, an early closing and a reopening', async () => {
    const short = await campaign(TYPE.other);
    await draft(short);
    const extension = {
      searcher_id: DEMO.searcher.director,
      reason: 'Congé',
      closes_at: inDays(20),
    };
    const extend = () =>
      officer.post('/campaign-extensions', { ...extension, campaign_id: short.id });
    await expectMail(address, extend, 'prolongé', '/demand/index');
    await expectMail(address, () => officer.post(`/campaigns/${short.id}/close`), 'clôturée');
    await expectMail(address, () => officer.post(`/campaigns/${short.id}/reopen`), 'rouverte');
  });
});

describe('an expert', () => {
  const addressOf = ({ username }) => `${username}@example.org`;

  test('is invited, reminded, and asked again', async () => {
    const [demand, one] = [await admitted(call), await expert()];
    const address = addressOf(one);
    await expectMail(address, () => assign(demand, one.id), 'Un dossier', '/evaluations');
    const [{ id }] = await ok(officer.list('evaluations', { filter: { demand_id: demand.id } }));
    const take = (name, body) => () => officer.post(`/evaluations/${id}/${name}`, body);
    await expectMail(address, take('remind'), 'Rappel', demand.number);
    await grade(one.username, { id });
    await expectMail(address, take('reopen', { note: 'À préciser' }), 'rouverte', 'À préciser');
  });

  test('gets one mail, in their language, for the dossiers of a whole assignment', async () => {
    const [first, second, one] = [await admitted(call), await admitted(call), await expert()];
    await ok(as(one.username).put('/me', { language: 'ar' }));
    const pairs = [first, second].map(({ id }) => ({ demand_id: id, expert_id: one.id }));
    const invite = () => officer.post(`/campaigns/${call.id}/assignment`, { pairs });
    expect((await expectMail(addressOf(one), invite, 'ملفان')).html).toContain('dir="rtl"');
  });

  test('is reminded in the morning from three days before, once a week, in one mail', async () => {
    const one = await expert();
    const owed = [];
    for (const days of [0, 3, 4, 1]) {
      const demand = await admitted(call);
      const { id } = await ok(assign(demand, one.id, { due_on: addDays(today(), days) }));
      owed.push({ id, number: demand.number });
    }
    await grade(one.username, owed[3]);
    const morning = () => sentBy(addressOf(one), () => enqueue(system, remindersJob, {}));
    const remindedAgo = (days) =>
      app.db.rows(
        sql`update evaluation set reminded_on = ${addDays(today(), -days)} where id = ${owed[0].id}`,
      );
    const named = (mails) =>
      mails.map(({ text }) => owed.map(({ number }) => text.includes(number)));

    const mails = await morning();
    expect(named(mails)).toEqual([[true, true, false, false]]);
    expect(mails[0].text).toContain(formatDate(today()));
    expect(await morning()).toEqual([]);
    await remindedAgo(6);
    expect(await morning()).toEqual([]);
    await remindedAgo(7);
    expect(named(await morning())).toEqual([[true, false, false, false]]);
  });
});

test('an establishment’s officer hears of a membership that waits for them', async () => {
  const enrol = () =>
    as('director').post(`/teams/${DEMO.team.own}/members`, { searcher_id: DEMO.searcher.outsider });
  await expectMail('establishment@example.org', enrol, 'Affectation à examiner', '/memberships/');
});

test('an announcement and a colleague’s mail arrive', async () => {
  const { id } = await ok(
    root.post('/announcements', {
      title_fr: 'Coupure du service',
      body_fr: 'Samedi matin.',
      role_ids: [await roleId('teamhead')],
      by_mail: true,
    }),
  );
  const address = 'teamhead@example.org';
  await expectMail(address, () => root.post(`/announcements/${id}/publish`), 'Coupure', 'Samedi');
  const words = { subject: 'Séminaire', message: 'Jeudi à 10 h.' };
  const write = () =>
    as('director').post('/mails/send', { ...words, searcher_ids: [DEMO.searcher.teamhead] });
  const mail = await expectMail(address, write, 'Séminaire', 'Jeudi à 10 h.');
  expect(mail.replyTo[0].address).toBe('director@example.org');
});

test('the reminders are scheduled for eight in the morning, in Algiers', async () => {
  await app.jobs.work();
  expect(
    await app.db.rows(
      sql`select cron, timezone from pgboss.schedule where name = ${remindersJob.name}`,
    ),
  ).toEqual([{ cron: '0 8 * * *', timezone: 'Africa/Algiers' }]);
});
