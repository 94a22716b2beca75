import {
  type Context,
  DoneSchema,
  IdParams,
  IdSchema,
  Type,
  closeOtherSessions,
  defineRoute,
  getRecord,
  inTransaction,
  loadForWrite,
  refused,
  updateRecord,
} from 'makhbar/api';
import type { UserRecord } from '../../../model/generated/entities/user.ts';
import { roleEntity, userEntity } from '../../generated/entities/index.ts';
import { requireAuthorityOver } from './delegation.ts';
import { PasswordSchema } from './inputs.ts';
import { letters } from './letters.ts';
import { auditAccount, refuseToken } from './ownAccount.ts';
import { acceptPassword, replacePassword } from './password.ts';
import { mailPasswordLink } from './passwordReset.ts';
import { turnOffSecondFactor } from './secondFactor.ts';
import { ACTIVE } from './states.ts';
import { texts } from './texts.ts';

const INVITATION_HOURS = 7 * 24;
const common = { method: 'POST', tag: 'users', params: IdParams, response: DoneSchema } as const;

export const administrationRoutes = [
  defineRoute({
    ...common,
    url: '/users/:id/invite',
    operationId: 'inviteUser',
    summary: 'Mail a user a link to choose their password',
    access: { privilege: 'users.invite' },
    handler: ({ ctx, params }) =>
      onAccount(ctx, params.id, 'invite', async (inner, account) => {
        if (account.status !== ACTIVE) throw refused('disabled', texts.disabled);
        await inviteAccount(inner, account);
      }),
  }),
  defineRoute({
    ...common,
    url: '/users/:id/password',
    operationId: 'setUserPassword',
    confidential: true,
    summary: 'Set another user’s password',
    access: { privilege: 'users.set_password' },
    body: Type.Object({ password: PasswordSchema }),
    async handler({ ctx, params, body }) {
      requireAnother(ctx, params.id);
      const passwordHash = await acceptPassword(ctx, body.password);
      return onAccount(ctx, params.id, 'set_password', (inner, account) =>
        replacePassword(inner, account, passwordHash),
      );
    },
  }),
  defineRoute({
    ...common,
    url: '/users/:id/totp/disable',
    operationId: 'disableUserTotp',
    summary: 'Turn off the two-step sign-in of a user who lost their authenticator',
    access: { privilege: 'users.set_password' },
    handler({ ctx, params }) {
      requireAnother(ctx, params.id);
      return onAccount(ctx, params.id, 'set_password', async (inner, account) => {
        await turnOffSecondFactor(inner, account);
        await closeOtherSessions(inner, account.id);
      });
    },
  }),
  defineRoute({
    ...common,
    url: '/roles/:id/users',
    tag: 'roles',
    operationId: 'assignRole',
    summary: 'Give a role to several users: to all of them, or to none',
    access: { privilege: 'users.update' },
    body: Type.Object({ user_ids: Type.Array(IdSchema, { minItems: 1, maxItems: 200 }) }),
    handler: ({ ctx: outer, params, body }) =>
      inTransaction(outer, async (ctx) => {
        const role = await getRecord(ctx, roleEntity, params.id);
        for (const id of body.user_ids.toSorted((a, b) => a - b)) {
          await loadForWrite(ctx, userEntity, id, 'update');
          const { role_ids: held } = await getRecord(ctx, userEntity, id);
          if (!held.includes(role.id))
            await updateRecord(ctx, userEntity, id, { role_ids: [...held, role.id] });
        }
        return { done: true };
      }),
  }),
];

/** Mails the link by which its owner chooses a password. The caller has checked the rights. */
export async function inviteAccount(ctx: Context, account: UserRecord): Promise<void> {
  await mailPasswordLink(ctx, account, letters.invitation, INVITATION_HOURS);
  await auditAccount(ctx, account, 'invite');
}

/** One's own secrets change on the profile, where the current password is asked for. */
function requireAnother(ctx: Context, id: number): void {
  refuseToken(ctx);
  if (id === ctx.user.id) throw refused('own_account', texts.useProfile);
}

function onAccount(
  outer: Context,
  id: number,
  action: string,
  work: (ctx: Context, account: UserRecord) => Promise<void>,
): Promise<{ done: boolean }> {
  return inTransaction(outer, async (ctx) => {
    await loadForWrite(ctx, userEntity, id, action);
    const account = await getRecord(ctx, userEntity, id);
    await requireAuthorityOver(ctx, account);
    await work(ctx, account);
    return { done: true };
  });
}
