// From a person whom a provider has recognised to a session.
import {
  type Context,
  asSystem,
  audit,
  getRecord,
  inTransaction,
  loadPrincipal,
  openSession,
  sql,
} from 'makhbar/api';
import type { UserRecord } from '../../../model/generated/entities/user.ts';
import { ssoProviderEntity, userEntity } from '../../generated/entities/index.ts';
import type { Person, Provider } from './claims.ts';
import { SsoFailure } from './failure.ts';
import { findIdentity, link } from './identities.ts';
import { followRoles, mappableRoles } from './roles.ts';

export const SIGN_IN = 'sso';

export interface Admission {
  /** The context of the account's owner. */
  ctx: Context;
  provider: Provider;
  person: Person;
  account: UserRecord;
  roleIds: number[];
  /** What the person must still give. */
  asks: ('password' | 'code')[];
}

/** Finds the person's account, and changes nothing. */
export async function admit(ctx: Context, provider: Provider, person: Person): Promise<Admission> {
  const identity = await findIdentity(ctx, provider, person);
  const userId = identity?.user_id ?? (await accountByAddress(ctx, provider, person));
  const user = await loadPrincipal(ctx.app, ctx.db, userId);
  if (!user) throw new SsoFailure('disabled');
  // Whoever runs a provider can be anyone in it, and must not become the one who chooses providers.
  if (user.superAdmin) throw new SsoFailure('password_only');
  const account = await getRecord(asSystem(ctx), userEntity, userId);
  const stillMapped = person.roleIds.filter((id) =>
    provider.role_mappings.some(({ role_id }) => role_id === id),
  );
  const roleIds = await mappableRoles(ctx, stillMapped);
  // Whoever edits accounts could put someone's address on one whose password they know, and wait
  // for that person's roles to land on it. So new roles need proof that both are the same person.
  const gainsRoles = roleIds.some((id) => !account.role_ids.includes(id));
  const asks: Admission['asks'] = [];
  if (gainsRoles && account.has_password && !identity?.confirmed) asks.push('password');
  if (account.totp_enabled) asks.push('code');
  return { ctx: { ...ctx, user }, provider, person, account, roleIds, asks };
}

/** Opens a session and returns its token. The caller has checked all that `asks` lists. */
export function enter(admission: Admission): Promise<string> {
  const { provider, person, account, roleIds, asks } = admission;
  return inTransaction(admission.ctx, async (ctx) => {
    // A change to the provider waits for this sign-in, and then withdraws what it gave.
    const isCurrent = await ctx.db.row(
      sql`select from sso_provider where id = ${provider.id} and version = ${provider.version} for share`,
    );
    const isSameAccount = await ctx.db.row(
      sql`select from "user" where id = ${account.id} and email = ${account.email} for no key update`,
    );
    if (!isCurrent || !isSameAccount) throw new SsoFailure('expired');
    const identity = await link(ctx, provider, person, asks.includes('password'));
    await followRoles(ctx, identity, roleIds);
    await audit(ctx, { event: 'login', entity: ssoProviderEntity, record: provider });
    return (await openSession(ctx.db, account.id)).token;
  });
}

async function accountByAddress(
  { db }: Context,
  provider: Provider,
  { address }: Person,
): Promise<number> {
  if (!address) throw new SsoFailure('unverified');
  const account = await db.row<{ id: number; linked: boolean }>(sql`
    select id, exists (select from sso_identity i where i.user_id = u.id and i.provider_id = ${provider.id}) as linked
    from "user" u where fold(email) = ${address} and lower(email) = ${address}`);
  if (!account) throw new SsoFailure('no_account');
  // An address that the provider has given to a newcomer does not open its former holder's account.
  if (account.linked) throw new SsoFailure('other_identity');
  return account.id;
}
