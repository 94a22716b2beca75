import pg from 'pg';
import { SetupError } from '../settings.ts';

const ROUNDS = 5;
const ANSWER_MS = 10_000;

/**
 * Refuses a database that cannot be reached, and a pooler that lends a session for one transaction or
 * statement at a time. Session locks, named statements and settings would pass between clients there.
 */
export async function requireOwnSessions(config: pg.ClientConfig): Promise<void> {
  const clients = [0, 1].map(() => new pg.Client({ ...config, query_timeout: ANSWER_MS }));
  let fault = 'cannot be reached';
  try {
    for (const client of clients) {
      await client.on('error', () => undefined).connect();
      fault = 'does not serve two connections at once';
    }
    if (await haveOwnSessions(clients)) return;
  } catch (cause) {
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new SetupError(`The database of DATABASE_URL ${fault}: ${message || code}.`);
  } finally {
    await Promise.all(clients.map((client) => client.end()));
  }
  throw new SetupError(
    'DATABASE_URL leads to a pooler in transaction or statement mode, where session locks and named statements cannot work. Set its pool_mode to session, or connect to PostgreSQL itself.',
  );
}

/**
 * One client alone would prove nothing, since an idle pooler lends it the same session each time.
 * With two, a pooler either lends them both the same one, or moves one of them to another.
 */
async function haveOwnSessions(clients: pg.Client[]): Promise<boolean> {
  const seen = clients.map((client) => ({ client, sessions: new Set<number>() }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { client, sessions } of seen) {
      // Twice, or a pooler that takes turns between two sessions would give each client its own.
      sessions.add(await sessionOf(client)).add(await sessionOf(client));
    }
  }
  const all = new Set(seen.flatMap(({ sessions }) => [...sessions]));
  return all.size === clients.length && seen.every(({ sessions }) => sessions.size === 1);
}

async function sessionOf(client: pg.Client): Promise<number> {
  const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
  return Number(rows[0]?.pid);
}
