import { sql } from 'makhbar/api';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sendMail } from '../../api/features/mail/send.ts';
import { ok, startProduct } from '../support/product.ts';
import { startSmtp } from '../support/smtp.ts';

const { app, as, system } = await startProduct();
await app.jobs.drain();
const admin = as('superadmin');
const words = { fr: 'Bonjour', ar: 'مرحبًا' };
const stateOf = (id) => ok(admin.get(`/mails/${id}`));
const mailCheck = async () =>
  (await ok(admin.get('/system/status'))).checks.find(({ name }) => name === 'mail');

async function useRelay(options = {}, { login = '', query = '' } = {}) {
  const smtp = await startSmtp(0, options);
  onTestFinished(smtp.close);
  app.settings.smtpUrl = smtp.url.replace('//', `//${login}`) + query;
  return smtp;
}

async function send(address) {
  const to = [{ address, language: 'fr' }];
  const [id] = await sendMail(system, { to, subject: words, body: words });
  await app.jobs.drain();
  return id;
}

async function tryAgain({ lastTime = false } = {}) {
  await app.db.rows(sql`
    update pgboss.job set start_after = now(), retry_count = case when ${lastTime} then retry_limit - 1 else retry_count end
    where state = 'retry'`);
  await app.jobs.drain();
}

/** Takes the password `right`, with or without encryption. */
const withLogin = () => ({
  authOptional: false,
  allowInsecureAuth: true,
  onAuth: vi.fn(({ password }, _session, done) =>
    password === 'right' ? done(null, { user: 'makhbar' }) : done(new Error('Bad login')),
  ),
});
const OVER_TLS = { disabledCommands: [] };
const SELF_SIGNED = '?tls.rejectUnauthorized=false';

test.each([550, 451])(
  'while the relay answers %i, the status says so, without addresses',
  async (code) => {
    const refusal = Object.assign(new Error('<amel@example.org>: no'), { responseCode: code });
    await useRelay({ onRcptTo: (_address, _session, done) => done(refusal) });
    expect((await mailCheck()).ok).toBe(true);
    await send('amel@example.org');
    const { ok: isSound, detail } = await mailCheck();
    expect(isSound).toBe(false);
    expect(detail.fr).toMatch(new RegExp(`^1 e-mail .*${code}`));
    expect(detail.fr).not.toContain('amel');

    await useRelay();
    await tryAgain();
    await send('karim@example.org');
    expect((await mailCheck()).ok).toBe(true);
  },
);

test('a refused login makes mail wait, past its usual tries, until the password is right', async () => {
  const smtp = await useRelay(
    { ...withLogin(), ...OVER_TLS },
    { login: 'makhbar:wrong@', query: SELF_SIGNED },
  );
  const id = await send('patient@example.org');
  await tryAgain({ lastTime: true });
  expect(await stateOf(id)).toMatchObject({
    status: 'queued',
    error: expect.stringContaining('535'),
  });
  expect((await mailCheck()).ok).toBe(false);

  app.settings.smtpUrl = app.settings.smtpUrl.replace('wrong', 'right');
  await tryAgain();
  expect(smtp.mailsTo('patient@example.org')).toHaveLength(1);
  expect((await mailCheck()).ok).toBe(true);
});

test('a relay that wants a login it is not given makes mail wait, for four days', async () => {
  await useRelay(withLogin());
  const id = await send('late@example.org');
  expect(await stateOf(id)).toMatchObject({
    status: 'queued',
    error: expect.stringContaining('530'),
  });
  await app.db.rows(sql`update mail set created_at = now() - interval '5 days' where id = ${id}`);
  await tryAgain({ lastTime: true });
  expect((await stateOf(id)).status).toBe('failed');
});

test('a password is not sent to a relay without STARTTLS, unless the address allows it', async () => {
  const relay = withLogin();
  const smtp = await useRelay(relay, { login: 'makhbar:right@' });
  const id = await send('careful@example.org');
  expect(relay.onAuth).not.toHaveBeenCalled();
  expect(await stateOf(id)).toMatchObject({
    status: 'queued',
    error: expect.stringContaining('STARTTLS'),
  });

  app.settings.smtpUrl += '?requireTLS=false';
  await tryAgain();
  expect(smtp.mailsTo('careful@example.org')).toHaveLength(1);
});
