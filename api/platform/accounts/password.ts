import {
  type Context,
  Type,
  closeOtherSessions,
  defineExtensionPoint,
  defineRoute,
  hashPassword,
  invalidField,
  newToken,
  sql,
  storePassword,
} from 'makhbar/api';
import type { UserRecord } from '../../../model/generated/entities/user.ts';
import { letter, sendMail } from '../mail/public.ts';
import { siteSettings } from '../settings/public.ts';
import { letters } from './letters.ts';
import { auditAccount } from './ownAccount.ts';
import { unlockSignIn } from './signInLimits.ts';
import { texts } from './texts.ts';

const RANDOM_LENGTH = 20;

/** Told when an account's password is replaced, so as to end what the former one opened. */
export const passwordWatchers =
  defineExtensionPoint<(ctx: Context, account: UserRecord) => Promise<void>>();

export const policyRoute = defineRoute({
  method: 'GET',
  url: '/auth/policy',
  operationId: 'getAccountPolicy',
  summary: 'Get the password rule',
  tag: 'auth',
  access: 'public',
  response: Type.Object({ password_min_length: Type.Integer() }),
  handler: ({ ctx }) => siteSettings(ctx),
});

function isStrong(password: string, minLength: number): boolean {
  return (
    [...password].length >= minLength &&
    [/\p{Lu}/u, /\p{Ll}/u, /\p{Nd}/u].every((kind) => kind.test(password))
  );
}

export async function randomPassword(ctx: Context): Promise<string> {
  const length = Math.max(RANDOM_LENGTH, (await siteSettings(ctx)).password_min_length);
  for (;;) {
    const password = (newToken() + newToken()).slice(0, length);
    if (isStrong(password, length)) return password;
  }
}

/** The hash of a password that meets the site's rule. Slow: call it outside a transaction. */
export async function acceptPassword(ctx: Context, password: string): Promise<string> {
  const { password_min_length: length } = await siteSettings(ctx);
  if (!isStrong(password.normalize('NFC'), length))
    throw invalidField('password', texts.weakPassword, { length });
  return hashPassword(password);
}

/** Whatever the old password opened ends with it: other sessions, API tokens and reset links. */
export async function replacePassword(
  ctx: Context,
  account: UserRecord,
  passwordHash: string,
): Promise<void> {
  await storePassword(ctx.db, account.id, passwordHash);
  await ctx.db.rows(sql`delete from password_reset where user_id = ${account.id}`);
  await closeOtherSessions(ctx, account.id);
  for (const tell of passwordWatchers.answers(ctx)) await tell(ctx, account);
  await unlockSignIn(ctx.db, [account.username, account.email]);
  await auditAccount(ctx, account, 'set_password');
  if (!account.has_password) return;
  await sendMail(ctx, {
    to: [{ userId: account.id }],
    ...letter(letters.passwordChanged, { username: account.username }),
    path: '/reset-pw',
  });
}
