import {
  DoneSchema,
  Type,
  closeOtherSessions,
  defineRoute,
  hashToken,
  inTransaction,
  invalidField,
  refused,
  sql,
} from 'makhbar/api';
import { inLatin, site } from 'makhbar/model';
import { TOTP } from 'otpauth';
import { randomDigits } from './digits.ts';
import { CodeSchema, PasswordSchema } from './inputs.ts';
import { auditAccount, confirmedAccount, ownAccount } from './ownAccount.ts';
import { secondFactorOf, secretOf, spendTotp, turnOffSecondFactor } from './secondFactor.ts';
import { texts } from './texts.ts';
import { currentKey, seal } from './totpKeys.ts';

const RECOVERY_CODES = 8;
const RECOVERY_DIGITS = 12;
const common = { method: 'POST', tag: 'profile', access: 'signed-in', confidential: true } as const;
const Confirmation = Type.Object({ current_password: PasswordSchema });

export const totpRoutes = [
  defineRoute({
    ...common,
    url: '/me/totp',
    operationId: 'prepareTotp',
    summary: 'Get a key for an authenticator application',
    body: Confirmation,
    response: Type.Object({ secret: Type.String(), uri: Type.String() }),
    async handler({ ctx, body }) {
      const account = await confirmedAccount(ctx, body.current_password);
      const totp = new TOTP({ issuer: inLatin(site.name), label: account.username });
      const sealed = seal(await currentKey(ctx), account.id, totp.secret.base32);
      const prepared = await ctx.db.row(sql`
        update credential set totp_secret = ${sealed}, totp_step = null
        where user_id = ${account.id} and totp_enabled is not true returning id`);
      if (!prepared) throw refused('totp_enabled', texts.totpAlreadyOn);
      return { secret: totp.secret.base32, uri: totp.toString() };
    },
  }),
  defineRoute({
    ...common,
    url: '/me/totp/enable',
    operationId: 'enableTotp',
    summary: 'Turn two-step sign-in on with a first code',
    description: 'The recovery codes are shown this once. Other sessions and API tokens end.',
    body: Type.Object({ code: CodeSchema }),
    response: Type.Object({ recovery_codes: Type.Array(Type.String()) }),
    handler: ({ ctx: outer, body }) =>
      inTransaction(outer, async (ctx) => {
        const account = await ownAccount(ctx);
        const factor = await secondFactorOf(ctx.db, account.id);
        if (factor?.totp_enabled) throw refused('totp_enabled', texts.totpAlreadyOn);
        const secret = await secretOf(ctx, account.id, factor);
        if (!secret || !(await spendTotp(ctx.db, account.id, secret, body.code)))
          throw invalidField('code', texts.wrongTotp);
        const codes = Array.from({ length: RECOVERY_CODES }, () => randomDigits(RECOVERY_DIGITS));
        await ctx.db.rows(sql`
          update credential set totp_enabled = true, recovery_hashes = ${JSON.stringify(codes.map(hashToken))} where user_id = ${account.id}`);
        await closeOtherSessions(ctx, account.id);
        await auditAccount(ctx, account, 'enable_totp');
        return { recovery_codes: codes };
      }),
  }),
  defineRoute({
    ...common,
    url: '/me/totp/disable',
    operationId: 'disableTotp',
    summary: 'Turn two-step sign-in off',
    body: Confirmation,
    response: DoneSchema,
    async handler({ ctx: outer, body }) {
      const account = await confirmedAccount(outer, body.current_password);
      await inTransaction(outer, (ctx) => turnOffSecondFactor(ctx, account));
      return { done: true };
    },
  }),
];
