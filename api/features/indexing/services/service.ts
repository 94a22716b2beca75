import { setTimeout as sleep } from 'node:timers/promises';
import { type TNull, type TOptional, type TSchema, type TUnion, Type } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import { type Settings, type Static, readUrl } from 'makhbar/api';
import { type FailureReason, LookupFailure } from './failure.ts';

export type Env = Settings['env'];

export interface Reply {
  status: number;
  headers: Headers;
  body: Buffer;
}

export interface Service {
  name: string;
  /** The setting that moves the base address, and its default. */
  address: [setting: string, preset: string];
  /** The setting without which the service is not called. */
  keySetting?: string;
  /** The least time between two requests. */
  gapMs: number;
  /** A request waits until the one before it is answered. */
  oneAtATime?: boolean;
  credentials(env: Env): { query?: Env; headers?: Env };
  /** What a reply means, where the service departs from `USUAL_MEANINGS`. */
  meaningOf?(reply: Reply): Meaning | undefined;
  /** The gap that a reply asks for. */
  gapAfter?(reply: Reply): number | undefined;
  /** When a spent quota comes back, in epoch milliseconds. */
  quotaResetOf?(reply: Reply): number;
}

type Meaning = FailureReason | 'slow_down';

const USUAL_MEANINGS: Record<number, Meaning> = {
  401: 'key_refused',
  403: 'key_refused',
  404: 'not_found',
  410: 'not_found',
  429: 'slow_down',
};
const DEFAULT_TIMEOUT_MS = 15_000;
const ATTEMPTS = 3;
const BACKOFF_MS = 500;
const LONGEST_WAIT_MS = 10_000;
const LONGEST_QUEUE_MS = 30_000;
const MAX_REDIRECTS = 3;
const MAX_REPLY_BYTES = 30 * 1024 * 1024;

/** By base address: when this process may next call, and until when the quota is spent. */
const paces = new Map<string, { nextAt: number; gapMs: number; spentUntil: number }>();

/** By base address: the last request in the queue. */
const queues = new Map<string, Promise<unknown>>();

export function baseAddress(env: Env, { address: [setting, preset] }: Service): string {
  return (readUrl(env, setting, ['http', 'https']) ?? preset).replace(/\/$/, '');
}

export function lacksKey(env: Env, { keySetting }: Service): boolean {
  return keySetting !== undefined && !env[keySetting];
}

/** Services leave a field out or send null, as they please. */
export function maybe<Schema extends TSchema>(schema: Schema): TOptional<TUnion<[Schema, TNull]>> {
  return Type.Optional(Type.Union([schema, Type.Null()]));
}

/** A reply of the expected shape, or a `LookupFailure`. Never call it inside a transaction. */
export async function getJson<Schema extends TSchema>(
  env: Env,
  service: Service,
  { path, query = {} }: { path: string; query?: Env },
  shape: Schema,
): Promise<Static<Schema>> {
  if (lacksKey(env, service)) throw new LookupFailure('no_key', service.name);
  const credentials = service.credentials(env);
  const url = new URL(baseAddress(env, service) + path);
  url.search = String(new URLSearchParams(filled({ ...query, ...credentials.query })));
  const headers = filled({ accept: 'application/json', ...credentials.headers });
  const { body } = await queued(env, service, () => getPatiently(env, service, url, headers));
  const json = parseJson(body);
  if (Value.Check(shape, json)) return json;
  throw new LookupFailure('bad_reply', service.name);
}

function queued(env: Env, service: Service, send: () => Promise<Reply>): Promise<Reply> {
  if (!service.oneAtATime) return send();
  const base = baseAddress(env, service);
  const deadline = Date.now() + LONGEST_QUEUE_MS;
  const reply = (queues.get(base) ?? Promise.resolve()).then(() => {
    if (Date.now() > deadline) throw new LookupFailure('quota', service.name);
    return send();
  });
  queues.set(
    base,
    Promise.allSettled([reply]).then(() => undefined),
  );
  return reply;
}

async function getPatiently(
  env: Env,
  service: Service,
  url: URL,
  headers: Record<string, string>,
): Promise<Reply> {
  const base = baseAddress(env, service);
  const pace = paces.get(base) ?? { nextAt: 0, gapMs: service.gapMs, spentUntil: 0 };
  paces.set(base, pace);
  for (let attempt = 1; ; attempt += 1) {
    const wait = Math.max(pace.nextAt - Date.now(), 0);
    if (pace.spentUntil > Date.now() || wait > LONGEST_WAIT_MS)
      throw new LookupFailure('quota', service.name);
    pace.nextAt = Date.now() + wait + pace.gapMs;
    await sleep(wait);

    const reply = await get(env, url, headers).catch(() => undefined);
    if (!reply) throw new LookupFailure('unreachable', service.name);
    const gapMs = service.gapAfter?.(reply) ?? pace.gapMs;
    pace.nextAt += gapMs - pace.gapMs;
    pace.gapMs = gapMs;
    const meaning = service.meaningOf?.(reply) ?? usualMeaning(reply.status);
    if (!meaning) return reply;
    if (meaning === 'quota') pace.spentUntil = service.quotaResetOf?.(reply) ?? 0;
    if (meaning !== 'slow_down' && meaning !== 'unreachable')
      throw new LookupFailure(meaning, service.name);
    if (attempt === ATTEMPTS)
      throw new LookupFailure(meaning === 'slow_down' ? 'quota' : meaning, service.name);
    const asked = Number(reply.headers.get('retry-after') ?? NaN) * 1000;
    pace.nextAt = Math.max(pace.nextAt, Date.now() + (asked >= 0 ? asked : BACKOFF_MS * attempt));
  }
}

function usualMeaning(status: number): Meaning | undefined {
  // The body of a redirection that was not followed may still say where the record went.
  if (status < 400) return undefined;
  return USUAL_MEANINGS[status] ?? (status >= 500 ? 'unreachable' : 'bad_reply');
}

/** Follows a moved or merged record, but never to another host: the request carries our key. */
export async function get(
  env: Env,
  url: URL,
  headers: Record<string, string> = {},
  redirects = MAX_REDIRECTS,
): Promise<Reply> {
  const signal = AbortSignal.timeout(Number(env.LOOKUP_TIMEOUT_MS) || DEFAULT_TIMEOUT_MS);
  const response = await fetch(url, {
    headers: { 'user-agent': 'Makhbar', ...headers },
    redirect: 'manual',
    signal,
  });
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) throw new Error('The reply is too long.');
    chunks.push(chunk);
  }
  const location = response.headers.get('location');
  const moved = location ? new URL(location, url) : undefined;
  if (moved?.origin === url.origin && redirects > 0) {
    moved.search ||= url.search;
    return get(env, moved, headers, redirects - 1);
  }
  return { status: response.status, headers: response.headers, body: Buffer.concat(chunks) };
}

export function parseJson(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}

function filled(values: Env): Record<string, string> {
  return Object.fromEntries(
    Object.entries(values).filter((entry): entry is [string, string] => Boolean(entry[1])),
  );
}
