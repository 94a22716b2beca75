import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { type Language, fill, offeredLanguage } from 'makhbar/model';
import { requirePrivilege } from '../access/rights.ts';
import { SESSION_HOURS, hashToken, principalOf } from '../access/sessions.ts';
import { VISITOR } from '../context.ts';
import { AppError, unauthenticated } from '../errors.ts';
import { SetupError } from '../settings.ts';
import { texts } from '../texts.ts';
import type { App, Registry } from '../types.ts';
import { texts as own } from './texts.ts';

const TOKEN_COOKIE = 'Token';
const XSRF_COOKIE = 'XSRF-TOKEN';

/** A reply of the API is data: no browser may keep it, run it or frame it. */
const DATA_HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
};

/** Stops the server from starting when a route does not say who may call it. */
export function requireDeclaredAccess(server: FastifyInstance, registry: Registry): void {
  const known = new Set(registry.privileges.map(({ resource, action }) => `${resource}.${action}`));
  server.addHook('onRoute', ({ method, url, config }) => {
    const access = config?.access;
    if (!access) throw new SetupError(`${method} ${url} declares no access.`);
    if (typeof access === 'object' && !known.has(access.privilege)) {
      throw new SetupError(`${method} ${url} asks for the unknown privilege ${access.privilege}.`);
    }
  });
}

/** Gives each request its context, before its body is read. */
export function authenticate(server: FastifyInstance, app: App): void {
  server.addHook('onRequest', async (request, reply) => {
    const { access = 'public', heavy } = request.routeOptions.config;
    const db = heavy ? app.shares.heavy : app.shares.quick;
    request.ctx = { app, db, user: VISITOR, language: languageOf(request), ip: request.ip };
    reply.headers(DATA_HEADERS);
    if (access === 'public') return;
    const token = tokenOf(request);
    const user = token && (await principalOf(app, token));
    if (!user) throw unauthenticated();
    // Tabs share their cookies, so one may still show the account that was signed in before.
    const shown = request.headers['x-user-id'];
    if (shown !== undefined && shown !== String(user.id))
      throw new AppError(401, 'other_user', fill(own.otherUser));
    if (
      request.method !== 'GET' &&
      !bearerOf(request) &&
      request.headers['x-xsrf-token'] !== xsrfToken(token)
    ) {
      throw new AppError(403, 'forgery', fill(texts.forgery));
    }
    request.ctx.user = user;
    if (access !== 'signed-in') requirePrivilege(request.ctx, access.privilege);
  });
}

export function tokenOf(request: FastifyRequest): string | undefined {
  return (
    bearerOf(request) ?? request.server.parseCookie(request.headers.cookie ?? '')[TOKEN_COOKIE]
  );
}

function bearerOf({ headers }: FastifyRequest): string | undefined {
  return /^Bearer (\S+)$/i.exec(headers.authorization ?? '')?.[1];
}

export function setSessionCookies(reply: FastifyReply, token: string): void {
  const secure = reply.request.ctx.app.settings.publicUrl.startsWith('https:');
  const options = { path: '/', sameSite: 'lax', secure, maxAge: SESSION_HOURS * 3600 } as const;
  reply
    .setCookie(TOKEN_COOKIE, token, { ...options, httpOnly: true })
    .setCookie(XSRF_COOKIE, xsrfToken(token), options);
}

export function clearSessionCookies(reply: FastifyReply): void {
  reply.clearCookie(TOKEN_COOKIE, { path: '/' }).clearCookie(XSRF_COOKIE, { path: '/' });
}

/** The first language of `Accept-Language` that the site offers. */
export function languageOf(request: FastifyRequest): Language {
  const wanted = (request.headers['accept-language'] ?? '')
    .split(',')
    .map((tag) => tag.trim().slice(0, 2).toLowerCase());
  return offeredLanguage(...wanted);
}

/** Derived from the session, so a cookie planted by a sibling domain does not pass. */
function xsrfToken(token: string): string {
  return hashToken(`xsrf ${token}`);
}
