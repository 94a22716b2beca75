import { sql } from 'makhbar/api';
import { TOTP } from 'otpauth';
import { describe, expect, test } from 'vitest';
import { SIGN_IN_LIMITS } from '../../api/platform/accounts/signInLimits.ts';
import { PASSWORD, startWithMail } from '../support/accounts.ts';
import { ok } from '../support/product.ts';
import { linkIn } from '../support/smtp.ts';

const { app, server, as, login, bearer, addUser, mailsTo, lastMailTo } = await startWithMail();

async function loginFrom(remoteAddress, username, password) {
  const reply = await server.inject({
    method: 'POST',
    url: '/api/v1/auth/login',
    remoteAddress,
    payload: { username, password },
  });
  return reply.statusCode;
}

describe('signing in', () => {
  test('takes a username or an address, however it is cased or padded', async () => {
    for (const name of [' Researcher ', 'RESEARCHER@example.org']) {
      const { token } = await ok(login(name));
      expect((await ok(bearer(token).get('/me'))).username).toBe('researcher');
    }
  });

  test('tells that an account is disabled only to someone who knows its password', async () => {
    await addUser('disabled_one', [], { status: 0 });
    const replies = [
      await login('teamhead', 'Wrong123'),
      await login('nobody_here'),
      await login('disabled_one', 'Wrong123'),
    ];
    expect(replies.map(({ status }) => status)).toEqual([401, 401, 401]);
    expect(new Set(replies.map(({ body }) => JSON.stringify(body))).size).toBe(1);
    expect(await login('disabled_one')).toMatchObject({
      status: 401,
      body: { code: 'account_disabled' },
    });
  });

  test('a cookie session writes only with its CSRF header', async () => {
    const { cookies } = await server.inject({
      method: 'POST',
      url: '/api/v1/auth/login',
      payload: { username: 'director', password: PASSWORD },
    });
    const cookie = cookies.map(({ name, value }) => `${name}=${value}`).join('; ');
    const xsrf = cookies.find(({ name }) => name === 'XSRF-TOKEN').value;
    expect((await as(undefined, { cookie }).post('/auth/logout')).body.code).toBe('forgery');
    await ok(as(undefined, { cookie, 'x-xsrf-token': xsrf }).post('/auth/logout'));
    expect((await as(undefined, { cookie }).get('/me')).status).toBe(401);
  });
});

describe('throttling', () => {
  test.each(['expert1', 'no_such_user'])(
    'parallel guesses at %s stop at the limit',
    async (name) => {
      const statuses = await Promise.all(
        Array.from({ length: 12 }, () => loginFrom('192.0.2.1', name, 'Wrong123')),
      );
      expect(statuses.filter((status) => status === 401)).toHaveLength(SIGN_IN_LIMITS.tries);
      expect(statuses.filter((status) => status === 429)).toHaveLength(12 - SIGN_IN_LIMITS.tries);
    },
  );

  test('spares the same account elsewhere and its neighbours, and ends by itself', async () => {
    await addUser('guessed');
    for (let tries = 0; tries < SIGN_IN_LIMITS.tries; tries++)
      await loginFrom('192.0.2.2', 'guessed', 'Wrong123');
    expect(await loginFrom('192.0.2.2', 'guessed', PASSWORD)).toBe(429);
    expect(await loginFrom('192.0.2.2', 'expert2', PASSWORD)).toBe(200);
    expect(await loginFrom('192.0.2.3', 'guessed', PASSWORD)).toBe(200);
    await app.db.rows(sql`update throttle set expires_at = now()`);
    expect(await loginFrom('192.0.2.2', 'guessed', PASSWORD)).toBe(200);
  });

  test('an address with many failures gets fewer tries, and its people still sign in', async () => {
    await loginFrom('192.0.2.4', 'someone', 'Wrong123');
    await app.db.rows(
      sql`update throttle set count = ${SIGN_IN_LIMITS.suspectAfter} where key like 'sign-in-address %' and expires_at > now()`,
    );
    const statuses = [];
    for (let tries = 0; tries < 3; tries++)
      statuses.push(await loginFrom('192.0.2.4', 'another', 'Wrong123'));
    expect(statuses).toEqual([401, 401, 429]);
    expect(await loginFrom('192.0.2.4', 'expert2', PASSWORD)).toBe(200);
    await app.db.rows(sql`delete from throttle`);
  });
});

describe('a forgotten password', () => {
  const forgot = (email) => as().post('/auth/forgot-password', { email });
  const reset = (token, password) => as().post('/auth/reset-password', { token, password });
  const tokenFor = async (email) => linkIn(await lastMailTo(email)).searchParams.get('token');

  test('is replaced through a link that serves once and ends every session', async () => {
    const { email } = await addUser('forgetful');
    const session = bearer((await ok(login('forgetful'))).token);
    await ok(forgot(email.toUpperCase()));
    const token = await tokenFor(email);
    expect((await reset(token, 'weakest')).body.errors.password).toContain('6 caractères');
    expect(await ok(reset(token, 'Nouveau2027'))).toEqual({ username: 'forgetful' });
    expect((await reset(token, 'Encore2027')).body.code).toBe('link_unknown');
    expect((await session.get('/me')).status).toBe(401);
    expect((await login('forgetful')).status).toBe(401);
    await ok(login('forgetful', 'Nouveau2027'));
    expect((await lastMailTo(email)).subject).toBe('Votre mot de passe a changé');
  });

  test('gets the same reply for an unknown address, which receives nothing', async () => {
    expect((await forgot('unknown@example.org')).body).toEqual(
      (await forgot('expert1@example.org')).body,
    );
    expect(await mailsTo('unknown@example.org')).toEqual([]);
  });

  test('says when its link has expired, and loses the link when the address changes', async () => {
    const { id, email } = await addUser('latecomer');
    await ok(forgot(email));
    const token = await tokenFor(email);
    await app.db.rows(sql`update password_reset set expires_at = now()`);
    expect((await reset(token, 'Nouveau2027')).body.code).toBe('link_expired');
    await ok(forgot(email));
    const second = await tokenFor(email);
    await ok(as('superadmin').put(`/users/${id}`, { email: 'moved@example.org' }));
    expect((await reset(second, 'Nouveau2027')).body.code).toBe('link_unknown');
  });

  test('cannot be used to flood a mailbox', async () => {
    const { email } = await addUser('flooded');
    const statuses = [];
    for (let tries = 0; tries < 6; tries++) statuses.push((await forgot(email)).status);
    expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
    expect(await mailsTo(email)).toHaveLength(5);
  });
});

describe('two-step sign-in', () => {
  async function enrol(username) {
    const user = await addUser(username);
    const { secret } = await ok(as(username).post('/me/totp', { current_password: PASSWORD }));
    const totp = new TOTP({ secret });
    await ok(login(username));
    expect((await as(username).post('/me/totp/enable', { code: 'abc' })).status).toBe(400);
    const { recovery_codes: recovery } = await ok(
      as(username).post('/me/totp/enable', { code: totp.generate() }),
    );
    return { user, recovery, next: totp.generate({ timestamp: Date.now() + 30_000 }) };
  }

  test('asks for a code after the right password only, and takes each code once', async () => {
    const { next, recovery } = await enrol('careful');
    expect((await login('careful', 'Wrong123')).body.code).toBe('wrong_credentials');
    expect(await login('careful')).toMatchObject({ status: 401, body: { code: 'totp_required' } });
    const inArabicDigits = next
      .replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit])
      .replace(/^.../, '$& ');
    for (const code of [inArabicDigits, recovery[0]]) {
      await ok(login('careful', PASSWORD, code));
      expect((await login('careful', PASSWORD, code)).body.code).toBe('wrong_code');
    }
  });

  test('keeps its key until it is turned off with the password', async () => {
    await enrol('changing');
    expect((await as('changing').post('/me/totp', { current_password: PASSWORD })).status).toBe(
      409,
    );
    expect(
      (await as('changing').post('/me/totp/disable', { current_password: 'Wrong123' })).status,
    ).toBe(400);
    await ok(as('changing').post('/me/totp/disable', { current_password: PASSWORD }));
    await ok(login('changing'));
  });

  test('survives a new password, and an administrator can turn it off', async () => {
    const { user } = await enrol('lost_phone');
    await ok(as('superadmin').post(`/users/${user.id}/password`, { password: 'Nouveau2027' }));
    expect((await login('lost_phone', 'Nouveau2027')).body.code).toBe('totp_required');
    const turnOff = () => ok(as('superadmin').post(`/users/${user.id}/totp/disable`));
    await turnOff();
    await turnOff();
    await ok(login('lost_phone', 'Nouveau2027'));
    const subjects = (await mailsTo(user.email)).map(({ subject }) => subject);
    expect(subjects.filter((subject) => subject.includes('est désactivée'))).toHaveLength(1);
  });
});
