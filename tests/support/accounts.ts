import { createRecord, findRecord, hashPassword, storePassword } from 'makhbar/api';
import { afterAll } from 'vitest';
import { roleEntity, userEntity } from '../../api/generated/entities/index.ts';
import { startProduct } from './product.ts';
import { startSmtp } from './smtp.ts';

export const PASSWORD = 'Makhbar2026';
export const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

/** The product with a mail server, and shorthand for making accounts and signing in. */
export async function startWithMail() {
  const smtp = await startSmtp();
  afterAll(smtp.close);
  const product = await startProduct({ env: { SMTP_URL: smtp.url } });
  const { app, as, system } = product;
  const passwordHash = await hashPassword(PASSWORD);
  const roleId = async (code) => (await findRecord(system, roleEntity, { code })).id;

  async function mailsTo(address) {
    await app.jobs.drain();
    return smtp.mailsTo(address);
  }

  return {
    ...product,
    smtp,
    roleId,
    mailsTo,
    lastMailTo: async (address) => (await mailsTo(address)).at(-1),
    userId: async (username) => (await findRecord(system, userEntity, { username })).id,
    login: (username, password = PASSWORD, code?) =>
      as().post('/auth/login', { username, password, code }),
    bearer: (token) => as(undefined, { authorization: `Bearer ${token}` }),
    async addUser(username, roles = ['researcher'], values = {}) {
      const role_ids = await Promise.all(roles.map(roleId));
      const user = await createRecord(system, userEntity, {
        username,
        name: username,
        email: `${username}@example.org`,
        role_ids,
        ...values,
      });
      await storePassword(app.db, user.id, passwordHash);
      return user;
    },
  };
}
