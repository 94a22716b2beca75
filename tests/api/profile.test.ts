import { sql } from 'makhbar/api';
import { addDays, today } from 'makhbar/model';
import { describe, expect, test } from 'vitest';
import { PASSWORD, PIXEL, startWithMail } from '../support/accounts.ts';
import { ok } from '../support/product.ts';
import { codeIn } from '../support/smtp.ts';

const { app, as, login, bearer, addUser, userId, roleId, lastMailTo } = await startWithMail();

describe('the profile', () => {
  test('changes the name, language and picture, and nothing that grants a right', async () => {
    const me = as('researcher');
    const avatar = await ok(me.upload('/files', 'moi.png', PIXEL));
    await me.put('/me', {
      role_ids: [await roleId('superadmin')],
      agency_id: 2,
      email: 'x@example.org',
    });
    expect(await ok(me.put('/me', { name: 'Yasmine A.', language: 'ar', avatar }))).toMatchObject({
      name: 'Yasmine A.',
      language: 'ar',
      avatar,
      super_admin: false,
      agency_id: null,
      email: 'researcher@example.org',
    });
    expect((await ok(me.put('/me', { language: 'fr' }))).avatar).toEqual(avatar);
    expect((await as('teamhead').put('/me', { avatar })).status).toBe(400);
    expect((await ok(me.put('/me', { avatar: null }))).avatar).toBeNull();
  });

  test('a new password needs the old one, follows the site’s length and ends the other sessions', async () => {
    await addUser('changer');
    const other = bearer((await ok(login('changer'))).token);
    const change = (current_password, password) =>
      as('changer').post('/me/password', { current_password, password });
    await ok(as('superadmin').put('/settings/1', { password_min_length: 10 }));
    expect((await change('Wrong123', 'Nouveau2027')).body.errors).toHaveProperty(
      'current_password',
    );
    for (const weak of ['Court2027', 'nouveau2027', 'NOUVEAU2027', 'NouveauMotDePasse']) {
      expect((await change(PASSWORD, weak)).body.errors.password).toContain('10 caractères');
    }
    await ok(other.get('/me'));
    await ok(change(PASSWORD, 'Nouveau2027'));
    expect((await other.get('/me')).status).toBe(401);
    await ok(as('changer').get('/me'));
  });

  test('a new address needs its code, and the old one is told', async () => {
    await addUser('mover_one');
    const email = 'new@example.org';
    const change = (code) =>
      as('mover_one').post('/me/email', { email, code, current_password: PASSWORD });
    await ok(as('mover_one').post('/me/email/code', { email }));
    expect((await change('1')).status).toBe(400);
    expect((await ok(change(codeIn(await lastMailTo(email))))).email).toBe(email);
    expect((await lastMailTo('mover_one@example.org')).subject).toBe(
      'L’adresse de votre compte a changé',
    );
  });
});

describe('an API token', () => {
  const request = (privileges, expires_on = addDays(today(), 30)) => ({
    name: 'Script',
    privileges,
    expires_on,
  });
  const mint = (username, privileges) => ok(as(username).post('/me/tokens', request(privileges)));

  test('does what it lists and no more, is stored hashed, and ends when revoked', async () => {
    const { id, token } = await mint('agency_st', ['searchers.read']);
    expect((await ok(bearer(token).get('/searchers/1'))).birthday).toBeUndefined();
    expect((await bearer(token).get('/laboratories')).status).toBe(403);
    expect(
      JSON.stringify(await app.db.rows(sql`select * from session, audit_entry`)),
    ).not.toContain(token);
    expect(await ok(as('agency_st').get('/me/tokens'))).toMatchObject([
      { id, name: 'Script', privileges: ['searchers.read'] },
    ]);
    expect((await as('agency_ssv').delete(`/me/tokens/${id}`)).status).toBe(404);
    await ok(as('agency_st').delete(`/me/tokens/${id}`));
    expect((await bearer(token).get('/searchers')).status).toBe(401);
  });

  test('ends on its date', async () => {
    const { id, token } = await mint('researcher', ['searchers.read']);
    await app.db.rows(sql`update session set expires_at = now() where id = ${id}`);
    expect((await bearer(token).get('/searchers')).status).toBe(401);
  });

  test.each([
    ['privileges', request(['users.delete'])],
    ['expires_on', request(['searchers.read'], addDays(today(), -1))],
    ['expires_on', request(['searchers.read'], addDays(today(), 400))],
  ])('is refused for its %s', async (field, body) => {
    expect(Object.keys((await as('researcher').post('/me/tokens', body)).body.errors)).toEqual([
      field,
    ]);
  });

  test('cannot mint tokens or change its account, even a super-administrator’s', async () => {
    const script = bearer(
      (
        await mint('superadmin', [
          'users.read',
          'users.create',
          'users.update',
          'users.set_password',
          'roles.read',
        ])
      ).token,
    );
    const current_password = PASSWORD;
    const replies = [
      await script.post('/me/tokens', request(['users.read'])),
      await script.get('/me/tokens'),
      await script.put('/me', { name: 'Autre' }),
      await script.post('/me/password', { current_password, password: 'Nouveau2027' }),
      await script.post('/me/email/code', { email: 'script@example.org' }),
      await script.post('/me/totp', { current_password }),
      await script.put(`/users/${await userId('superadmin')}`, { email: 'script@example.org' }),
      await script.put(`/users/${await userId('agency_st')}`, { email: 'script@example.org' }),
      await script.post(`/users/${await userId('researcher')}/password`, {
        password: 'Nouveau2027',
      }),
      await script.post('/users', {
        username: 'back_door',
        name: 'x',
        email: 'script@example.org',
        role_ids: [await roleId('superadmin')],
      }),
    ];
    expect(replies.map(({ status }) => status)).toEqual(replies.map(() => 403));
  });
});
