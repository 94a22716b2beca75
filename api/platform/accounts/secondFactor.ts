import { AppError, type Context, type Db, hashToken, sql } from 'makhbar/api';
import { fill } from 'makhbar/model';
import { TOTP } from 'otpauth';
import type { UserRecord } from '../../../model/generated/entities/user.ts';
import { letter, sendMail } from '../mail/public.ts';
import { readCode } from './inputs.ts';
import { letters } from './letters.ts';
import { auditAccount } from './ownAccount.ts';
import { texts } from './texts.ts';
import { unseal } from './totpKeys.ts';

export interface SecondFactor {
  totp_secret: string | null;
  totp_enabled: boolean | null;
}

export function secondFactorOf(db: Db, userId: number): Promise<SecondFactor | undefined> {
  return db.row(sql`select totp_secret, totp_enabled from credential where user_id = ${userId}`);
}

export async function requireSecondFactor(
  ctx: Context,
  userId: number,
  typed?: string,
): Promise<void> {
  const factor = await secondFactorOf(ctx.db, userId);
  if (!factor?.totp_enabled) return;
  if (!typed?.trim()) throw new AppError(401, 'totp_required', fill(texts.totpRequired));
  // A recovery code needs no key, so it still serves when the key is lost.
  if (await spendRecoveryCode(ctx.db, userId, typed)) return;
  const secret = await secretOf(ctx, userId, factor);
  if (!secret) throw new AppError(401, 'totp_key_missing', fill(texts.totpKeyMissing));
  if (!(await spendTotp(ctx.db, userId, secret, typed)))
    throw new AppError(401, 'wrong_code', fill(texts.wrongTotp));
}

export async function secretOf(
  { app }: Context,
  userId: number,
  factor?: SecondFactor,
): Promise<string | undefined> {
  return factor?.totp_secret ? unseal(app, userId, factor.totp_secret) : undefined;
}

/** A code serves once: accepting it closes its period and those before. */
export async function spendTotp(
  db: Db,
  userId: number,
  secret: string,
  typed: string,
): Promise<boolean> {
  const totp = new TOTP({ secret });
  const timestamp = Date.now();
  const drift = totp.validate({ token: readCode(typed), timestamp, window: 1 });
  if (drift === null) return false;
  const step = totp.counter({ timestamp }) + drift;
  const spent = await db.row(sql`
    update credential set totp_step = ${step} where user_id = ${userId} and coalesce(totp_step, 0) < ${step} returning id`);
  return spent !== undefined;
}

/** Its owner is told, whoever did it, unless it was already off. */
export async function turnOffSecondFactor(ctx: Context, account: UserRecord): Promise<void> {
  const factor = await secondFactorOf(ctx.db, account.id);
  await clearSecondFactor(ctx.db, account.id);
  await auditAccount(ctx, account, 'disable_totp');
  if (!factor?.totp_enabled) return;
  await sendMail(ctx, {
    to: [{ userId: account.id }],
    ...letter(letters.secondFactorOff, { username: account.username }),
    path: '/userinfo',
  });
}

export async function clearSecondFactor(db: Db, userId: number): Promise<void> {
  await db.rows(sql`
    update credential set totp_secret = null, totp_enabled = false, totp_step = null, recovery_hashes = null where user_id = ${userId}`);
}

async function spendRecoveryCode(db: Db, userId: number, typed: string): Promise<boolean> {
  const hash = hashToken(readCode(typed));
  const spent = await db.row(sql`
    update credential set recovery_hashes = recovery_hashes - ${hash}::text
    where user_id = ${userId} and recovery_hashes ? ${hash} returning id`);
  return spent !== undefined;
}
