// A trip to a provider is a row, tied to its browser by a cookie, so any process may end it.
import type { FastifyReply, FastifyRequest } from 'fastify';
import {
  AppError,
  type Context,
  Type,
  asSystem,
  countAttempt,
  findRecord,
  hashToken,
  newToken,
  notFound,
  sql,
} from 'makhbar/api';
import { type Values, fill } from 'makhbar/model';
import { ssoProviderEntity } from '../../generated/entities/index.ts';
import type { Person, Provider } from './claims.ts';
import { authorizationUrl } from './client.ts';
import { SsoFailure } from './failure.ts';
import { texts } from './texts.ts';

export interface Attempt {
  provider_id: number;
  purpose: string;
  return_to: string;
  session_number: number | null;
  /** Set once the provider has answered, while a password or a code is awaited. */
  person: Person | null;
}

const MINUTES = 10;
/** Wide enough for a large organisation behind one address. */
const STARTS_FROM_ONE_NETWORK = 3000;

export const DepartureSchema = Type.Object({
  url: Type.String({ description: 'The provider’s page, to open in the same browser.' }),
});

export function providerInService(ctx: Context, filter: Values): Promise<Provider | undefined> {
  return findRecord(asSystem(ctx), ssoProviderEntity, { ...filter, enabled: true });
}

/** Begins a trip to the provider that `filter` finds. Its route must be `repeatable`. */
export async function depart(
  { ctx, reply }: { ctx: Context; reply: FastifyReply },
  filter: Values,
  { purpose, returnTo }: { purpose: string; returnTo: string },
): Promise<{ url: string }> {
  const provider = await providerInService(ctx, filter);
  if (!provider) throw notFound(ssoProviderEntity.label);
  const counter = { name: 'sso-start', of: [ctx.ip], minutes: MINUTES };
  await countAttempt(ctx.db, counter, STARTS_FROM_ONE_NETWORK);
  const token = newToken();
  const url = await authorizationUrl(ctx, provider, token).catch((error: unknown) => {
    if (!(error instanceof SsoFailure)) throw error;
    ctx.app.log.warn({ provider: provider.id, cause: error.cause }, 'provider unreachable');
    throw new AppError(409, 'provider_unreachable', fill(texts.unreachable));
  });
  await keepAttempt(ctx, reply, token, {
    provider_id: provider.id,
    purpose,
    return_to: pathOnSite(returnTo),
    session_number: ctx.user.sessionId ?? null,
    person: null,
  });
  return { url };
}

export async function keepAttempt(
  ctx: Context,
  reply: FastifyReply,
  token: string,
  { provider_id, purpose, return_to, session_number, person }: Attempt,
): Promise<void> {
  await ctx.db.rows(sql`
    insert into sso_attempt (token_hash, provider_id, purpose, return_to, session_number, person, expires_at)
    values (${hashToken(token)}, ${provider_id}, ${purpose}, ${return_to}, ${session_number},
      ${person && JSON.stringify(person)}, now() + make_interval(mins => ${MINUTES}))`);
  const { name, secure } = cookieOf(ctx);
  reply.setCookie(name, token, {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure,
    maxAge: MINUTES * 60,
  });
}

export function attemptToken({ ctx, server, headers }: FastifyRequest): string {
  return server.parseCookie(headers.cookie ?? '')[cookieOf(ctx).name] ?? '';
}

export function findAttempt({ db }: Context, token: string): Promise<Attempt | undefined> {
  return db.row(
    sql`select * from sso_attempt where token_hash = ${hashToken(token)} and expires_at > now()`,
  );
}

/** Only one caller gets it. */
export function spendAttempt({ db }: Context, token: string): Promise<Attempt | undefined> {
  return db.row(
    sql`delete from sso_attempt where token_hash = ${hashToken(token)} and expires_at > now() returning *`,
  );
}

/** Judged as a browser reads it, which drops tabs, resolves dots and takes `\` for `/`. */
function pathOnSite(wanted: string): string {
  const base = 'http://site.invalid';
  if (!wanted.startsWith('/') || !URL.canParse(wanted, base)) return '/';
  const { origin, pathname, search, hash } = new URL(wanted, base);
  const path = pathname + search + hash;
  return origin === base && !/^\/(\/|api\/)/.test(path) && path.length <= 2000 ? path : '/';
}

/** Under HTTPS, the prefix keeps a sibling domain from planting a trip of its own. */
function cookieOf({ app }: Context): { name: string; secure: boolean } {
  const secure = app.settings.publicUrl.startsWith('https:');
  return { name: secure ? '__Host-SSO' : 'SSO', secure };
}
