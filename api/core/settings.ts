import { isIP } from 'node:net';
import { resolve } from 'node:path';

export interface Settings {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl?: string;
  smtpUrl?: string;
  publicUrl: string;
  /** The proxies whose forwarded addresses are believed. */
  trustProxy?: string;
  logLevel: string;
  /** Past this many active requests, the next gets a 503. */
  maxRequests: number;
  /** A client that sends or takes nothing for this long is cut off. */
  stallSeconds: number;
  /** The most that the process holds for its work. `database/shares.ts` divides them. */
  databaseConnections: number;
  /** How long one statement of a request may run, and how long it may wait for a lock. */
  statementSeconds: number;
  lockSeconds: number;
  /** The environment, from which features read settings of their own. */
  env: Record<string, string | undefined>;
}

/** A fault of the installation, which one line explains better than a stack trace. */
export class SetupError extends Error {}

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];
const PROXY_RANGES = ['loopback', 'linklocal', 'uniquelocal'];

export function readSettings(env: Settings['env'] = process.env): Settings {
  const port = Number(env.PORT || 3000);
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new SetupError(`PORT must be a number from 0 to 65535, not "${env.PORT}".`);
  }
  const logLevel = env.LOG_LEVEL || 'info';
  if (!LOG_LEVELS.includes(logLevel))
    throw new SetupError(`LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}.`);
  const host = env.HOST || '127.0.0.1';
  const publicUrl = readUrl(env, 'PUBLIC_URL', ['http', 'https']) ?? addressOf(host, port);
  return {
    port,
    host,
    dataDir: resolve(env.DATA_DIR || '.data'),
    databaseUrl: readUrl(env, 'DATABASE_URL', ['postgres', 'postgresql']),
    smtpUrl: readUrl(env, 'SMTP_URL', ['smtp', 'smtps']),
    publicUrl: publicUrl.replace(/\/$/, ''),
    trustProxy: readProxies(env.TRUST_PROXY),
    logLevel,
    maxRequests: readPositive(env, 'MAX_REQUESTS', 500),
    stallSeconds: readPositive(env, 'STALL_SECONDS', 60),
    databaseConnections: readPositive(env, 'DATABASE_CONNECTIONS', 24),
    statementSeconds: readPositive(env, 'STATEMENT_SECONDS', 30),
    lockSeconds: readPositive(env, 'LOCK_SECONDS', 5),
    env,
  };
}

/** Where a server that listens there is reached. */
export function addressOf(host: string, port: number): string {
  return `http://${isIP(host) === 6 ? `[${host}]` : host}:${port}`;
}

export function readUrl(env: Settings['env'], name: string, schemes: string[]): string | undefined {
  const value = env[name];
  if (!value) return undefined;
  if (URL.canParse(value) && schemes.some((scheme) => value.startsWith(`${scheme}://`)))
    return value;
  throw new SetupError(
    `${name} must be an address that starts with ${schemes.join(':// or ')}://.`,
  );
}

function readPositive(env: Settings['env'], name: string, usual: number): number {
  const value = Number(env[name] || usual);
  if (value >= 1) return value;
  throw new SetupError(`${name} must be a positive number, not "${env[name]}".`);
}

function readProxies(value?: string): string | undefined {
  if (!value) return undefined;
  const isProxy = (entry: string): boolean =>
    PROXY_RANGES.includes(entry) || isIP(entry.replace(/\/[1-9]\d{0,2}$/, '')) > 0;
  if (value.split(',').every((entry) => isProxy(entry.trim()))) return value;
  throw new SetupError(
    `TRUST_PROXY must list addresses or ranges, such as 10.0.0.0/8 or loopback, not "${value}".`,
  );
}
