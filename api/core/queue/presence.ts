import { randomInt } from 'node:crypto';
import pg from 'pg';
import { type Sql, sql } from '../database/sql.ts';
import type { App, Context } from '../types.ts';

const PRESENCE_LOCKS = 7_202_602;
/** After the database restarts, the other processes get this long to come back too. */
const RETURN_MS = 15_000;
/** The database gives up on a machine that has vanished after 35 seconds, instead of two hours. */
const KEEP_ALIVE =
  'set tcp_keepalives_idle = 20; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3';

/** Whether any process takes jobs. On the embedded database, the only process does. */
export async function hasWorker({ app, db }: Context): Promise<boolean> {
  if (app.engine === 'embedded') return true;
  const lock = await db.row(sql`
    select from pg_locks join pg_database on oid = database
    where locktype = 'advisory' and classid = ${PRESENCE_LOCKS} and objsubid = 2
      and mode = 'ExclusiveLock' and datname = current_database() limit 1`);
  return lock !== undefined;
}

/**
 * Shows the other processes that this one lives. It holds a lock on a connection of its own, which
 * the database releases however the process ends, and which a busy process does not have to renew.
 */
export class Presence {
  readonly key = randomInt(2 ** 31);
  private connection?: Promise<pg.Client>;
  private wasCut = false;
  private returnedAt = -Infinity;

  constructor(private readonly app: Pick<App, 'engine' | 'settings' | 'log'>) {}

  /** The embedded database admits one process, so it needs no lock. */
  async hold(): Promise<void> {
    if (this.app.engine === 'server') await (this.connection ??= this.connect());
  }

  /** Whether the process with this key, which is not our own, has ended. */
  hasLeft(key: Sql): Sql {
    const mayJudge = performance.now() - this.returnedAt > RETURN_MS;
    return sql`(${mayJudge} and pg_try_advisory_xact_lock_shared(${PRESENCE_LOCKS}, ${key}))`;
  }

  async release(): Promise<void> {
    const client = await this.connection?.catch(() => undefined);
    await client?.end();
  }

  private async connect(): Promise<pg.Client> {
    const client = new pg.Client({
      connectionString: this.app.settings.databaseUrl,
      connectionTimeoutMillis: 10_000,
      keepAlive: true,
      keepAliveInitialDelayMillis: 20_000,
    });
    client.on('error', (err) => this.app.log.warn({ err }, 'database connection lost'));
    try {
      await client.connect();
      await client.query(`${KEEP_ALIVE}; select pg_advisory_lock(${PRESENCE_LOCKS}, ${this.key})`);
    } catch (error) {
      this.forget();
      await client.end();
      throw error;
    }
    if (this.wasCut) this.returnedAt = performance.now();
    return client.once('end', () => this.forget());
  }

  private forget(): void {
    this.connection = undefined;
    this.wasCut = true;
  }
}
