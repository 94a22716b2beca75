import { bindPunctuation, translate } from 'makhbar/model';
import { HttpError } from 'react-admin';
import { readCookie, storedPreferences } from '../preferences.tsx';
import { texts } from '../texts.ts';
import { KEY_HEADER, codeOf, sendWithKey } from './writeKeys.ts';

const TIMEOUT_MS = 300_000;
const SESSION_LOST = ['unauthenticated', 'other_user'];

/** Set by the shell: the user whom this tab shows, and how to ask them to sign in again. */
export const expiry: { userId?: number; renew?: (code: string) => Promise<void> } = {};

/** Every request goes through here. */
export function send(request: Request): Promise<Response> {
  return request.method === 'GET' || request.headers.has(KEY_HEADER)
    ? sendInSession(request)
    : sendWithKey(request, sendInSession);
}

/** Like `send`, but a refusal is thrown. */
export async function fetchOk(url: string, init?: RequestInit): Promise<Response> {
  const response = await send(new Request(url, init));
  if (!response.ok) throw refusalOf(response.status, await response.json().catch(() => undefined));
  return response;
}

export function refusalOf(status: number, body: unknown): HttpError {
  const { message } = (body ?? {}) as { message?: string };
  return new HttpError(
    bindPunctuation(message ?? translate(texts.offline, storedPreferences().language)),
    status,
    body,
  );
}

/** A refusal's messages, each after the name of its field where the server gives it. */
export function namedErrorsOf(error: unknown): Record<string, string> {
  const labels = error instanceof HttpError ? error.body?.labels : undefined;
  const { language } = storedPreferences();
  return Object.fromEntries(
    Object.entries(detailsOf(error).errors).map(([path, problem]) => [
      path,
      labels?.[path]
        ? bindPunctuation(translate(texts.aboutField, language, { label: labels[path], problem }))
        : problem,
    ]),
  );
}

/** A refusal where none of its fields is on screen, and so without asking that they be corrected. */
export function refusalLinesOf(error: unknown): string[] {
  const named = Object.values(namedErrorsOf(error));
  const isGeneric = detailsOf(error).code === 'invalid' && named.length > 0;
  return [...new Set(isGeneric ? named : [(error as Error).message, ...named])];
}

/** The server was out of reach or broke down, so the same request may work later. */
export function isOutage(error: unknown): boolean {
  return error instanceof HttpError && (error.status === 0 || error.status >= 500);
}

/** The `code` of a refusal, and its messages by field. */
export function detailsOf(error: unknown): { code?: string; errors: Record<string, string> } {
  const body = error instanceof HttpError ? error.body : undefined;
  const errors = Object.entries<unknown>(body?.errors ?? {}).map(([path, problem]) => [
    path,
    bindPunctuation(String(problem)),
  ]);
  return { code: body?.code, errors: Object.fromEntries(errors) };
}

/** A request that meets an expired session, or another user's, waits for a new one. */
async function sendInSession(request: Request): Promise<Response> {
  const response = await attempt(request.clone());
  const code = response.status === 401 && (await codeOf(response));
  if (!code || !SESSION_LOST.includes(code) || !expiry.renew) return response;
  await expiry.renew(code);
  return sendInSession(request);
}

async function attempt(request: Request): Promise<Response> {
  request.headers.set('accept-language', storedPreferences().language);
  request.headers.set('x-xsrf-token', readCookie('XSRF-TOKEN') ?? '');
  if (expiry.userId !== undefined) request.headers.set('x-user-id', String(expiry.userId));
  try {
    const response = await fetch(request, { signal: withTimeout(request.signal) });
    // A write's reply that is cut short is as lost as one that never came.
    if (request.method !== 'GET') await response.clone().arrayBuffer();
    return response;
  } catch (error) {
    throw request.signal.aborted ? error : refusalOf(0, undefined);
  }
}

/** `AbortSignal.any` is missing from Firefox 115 and iOS 16. */
function withTimeout(given: AbortSignal): AbortSignal {
  given.throwIfAborted();
  const either = new AbortController();
  for (const signal of [given, AbortSignal.timeout(TIMEOUT_MS)])
    signal.addEventListener('abort', () => either.abort(signal.reason));
  return either.signal;
}
