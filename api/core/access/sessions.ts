import { createHash, randomBytes } from 'node:crypto';
import { cachePerApp } from '../cache.ts';
import type { Db } from '../database/db.ts';
import { sql } from '../database/sql.ts';
import type { App, Context, Principal } from '../types.ts';
import { loadPrincipal } from './principal.ts';

export interface SessionOptions {
  expiresAt?: Date;
  /** Limits the session to these privileges. */
  privileges?: string[];
}

export const SESSION_HOURS = 12;

/** Short enough for a change made by another process to take effect within a second. */
const TRUST_MS = 800;
const principals = cachePerApp<Promise<Principal | undefined>>({ max: 2000, ttl: TRUST_MS });

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

export async function openSession(
  db: Db,
  userId: number,
  options: SessionOptions = {},
): Promise<{ id: number; token: string }> {
  const { expiresAt = new Date(Date.now() + SESSION_HOURS * 3_600_000), privileges } = options;
  const token = newToken();
  const [session] = await db.rows<{ id: number }>(sql`
    insert into session (user_id, token_hash, expires_at, privileges)
    values (${userId}, ${hashToken(token)}, ${expiresAt}, ${privileges ? JSON.stringify(privileges) : null})
    returning id`);
  return { id: Number(session?.id), token };
}

export async function closeSession(ctx: Context, sessionId: number | undefined): Promise<void> {
  await ctx.db.rows(sql`delete from session where id = ${sessionId ?? null}`);
  forgetPrincipals(ctx);
}

/** Signs a user out everywhere but in the session that asks for it. */
export async function closeOtherSessions(ctx: Context, userId: number): Promise<void> {
  await ctx.db.rows(
    sql`delete from session where user_id = ${userId} and id <> ${ctx.user.sessionId ?? -1}`,
  );
  forgetPrincipals(ctx);
}

export function forgetPrincipals({ app, db }: Context): void {
  db.afterCommit(() => principals(app).clear());
}

export function principalOf(app: App, token: string): Promise<Principal | undefined> {
  const cache = principals(app);
  if (!cache.has(token)) cache.set(token, findPrincipal(app, token));
  return cache.get(token) ?? findPrincipal(app, token);
}

async function findPrincipal(app: App, token: string): Promise<Principal | undefined> {
  const db = app.shares.quick;
  const session = await db.row<{
    id: number;
    user_id: number;
    privileges: string[] | null;
  }>(sql`
    select id, user_id, privileges from session where token_hash = ${hashToken(token)} and expires_at > now()`);
  const principal = session && (await loadPrincipal(app, db, session.user_id));
  return (
    principal && { ...principal, sessionId: session?.id, limit: session?.privileges ?? undefined }
  );
}
