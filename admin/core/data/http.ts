import { translate } from 'makhbar/model';
import { HttpError } from 'react-admin';
import { readCookie, storedPreferences } from '../preferences.tsx';
import { texts } from '../texts.ts';

const TIMEOUT_MS = 300_000;

/** Set by the shell: asks the user to sign in again, and says whether they did. */
export const expiry: { renew?: () => Promise<boolean> } = {};

/** Every request goes through here. One that meets an expired session waits for a new one. */
export async function send(request: Request): Promise<Response> {
  const response = await attempt(request.clone());
  if (response.status !== 401 || !expiry.renew) return response;
  const { code } = await response.clone().json();
  return code === 'unauthenticated' && (await expiry.renew()) ? attempt(request) : response;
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
    message ?? translate(texts.offline, storedPreferences().language),
    status,
    body,
  );
}

/** The `code` of a refusal, and its messages by field. */
export function detailsOf(error: unknown): { code?: string; errors: Record<string, string> } {
  const body = error instanceof HttpError ? error.body : undefined;
  return { code: body?.code, errors: body?.errors ?? {} };
}

async function attempt(request: Request): Promise<Response> {
  request.headers.set('accept-language', storedPreferences().language);
  request.headers.set('x-xsrf-token', readCookie('XSRF-TOKEN') ?? '');
  try {
    return await fetch(request, {
      signal: AbortSignal.any([request.signal, AbortSignal.timeout(TIMEOUT_MS)]),
    });
  } catch (error) {
    throw request.signal.aborted ? error : refusalOf(0, undefined);
  }
}
