import { TIME_ZONE } from 'makhbar/model';
import pg from 'pg';
import type { Settings } from '../settings.ts';
import { requireOwnSessions } from './ownSessions.ts';

export interface Engine {
  kind: 'embedded' | 'server';
  config: pg.PoolConfig;
  /** The embedded database as it is now, in memory. */
  copy?(): Promise<Engine>;
  close(): Promise<void>;
}

const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 10_000;
const { DATE, TIMESTAMPTZ, INT8 } = pg.types.builtins;
const parseInstant: (text: string) => Date = pg.types.getTypeParser(TIMESTAMPTZ);

/** Dates stay text, instants become UTC text, and counts become numbers. */
const types = new pg.TypeOverrides();
types.setTypeParser(DATE, String);
types.setTypeParser(TIMESTAMPTZ, (text) => parseInstant(String(text)).toISOString());
types.setTypeParser(INT8, Number);

export async function openEngine({ databaseUrl, dataDir }: Settings): Promise<Engine> {
  if (!databaseUrl) return (await import('./embedded.ts')).openEmbedded(dataDir);
  const config = {
    connectionString: databaseUrl,
    max: POOL_SIZE,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  };
  await requireOwnSessions(config);
  return { kind: 'server', config, close: () => Promise.resolve() };
}

/** `settings` are PostgreSQL's, for each of its sessions. */
export function createPool(
  engine: Engine,
  onError: (error: Error) => void,
  settings: Record<string, string | number> = {},
): pg.Pool {
  // `current_date` is the day in the site's zone. JIT costs more than it saves on short statements.
  const setup = Object.entries({ timezone: TIME_ZONE, datestyle: 'iso', jit: 'off', ...settings })
    .map(([name, value]) => `set ${name} = '${value}'`)
    .join('; ');
  const pool = new pg.Pool({
    ...engine.config,
    types,
    onConnect: async (client) => {
      client.on('error', onError);
      await client.query(setup);
    },
  });
  return pool.on('error', () => undefined); // Each client has reported its own error.
}
