// The lock order keeps deadlocks rare. The victim of one that remains is run again, once.
import { setTimeout } from 'node:timers/promises';
import type { Values } from 'makhbar/model';
import pg from 'pg';
import type { App } from '../types.ts';
import type { Db, QueryOptions } from './db.ts';
import type { Sql } from './sql.ts';

const DEADLOCK = '40P01';
/** The winner needs a moment to wake. A victim that took its locks back first would lose again. */
const HEAD_START_MS = 500;

/** Runs the work again if PostgreSQL rolled it back to end a deadlock, and `isSafe` still holds. */
export async function retryDeadlock<Result>(
  log: Pick<App['log'], 'warn'>,
  work: () => Promise<Result>,
  isSafe = (): boolean => true,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!isDeadlock(error) || !isSafe()) throw error;
    log.warn({ err: error }, 'deadlock: trying again');
    await setTimeout(HEAD_START_MS);
    return work();
  }
}

function isDeadlock(error: unknown): boolean {
  if (error instanceof pg.DatabaseError) return error.code === DEADLOCK;
  return error instanceof Error && isDeadlock(error.cause);
}

/** The database, which remembers whether anything that may have written was committed through it. */
export class WatchedDb implements Db {
  hasWritten = false;

  constructor(private readonly db: Db) {}

  get pool(): Db | undefined {
    return this.db.pool;
  }

  async rows<Row>(query: Sql, options?: QueryOptions): Promise<Row[]> {
    const rows = await this.db.rows<Row>(query, options);
    this.hasWritten ||= !/^\s*select\b/.test(query.compile().text);
    return rows;
  }

  async row<Row>(query: Sql, options?: QueryOptions): Promise<Row | undefined> {
    return (await this.rows<Row>(query, options))[0];
  }

  async transaction<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    const result = await this.db.transaction(work);
    this.hasWritten = true;
    return result;
  }

  executeSql(text: string, values?: unknown[]): Promise<{ rows: Values[] }> {
    this.hasWritten = true;
    return this.db.executeSql(text, values);
  }

  afterCommit(action: () => void): void {
    this.hasWritten = true;
    this.db.afterCommit(action);
  }
}

/** For a write that another request may have sent, so that this one is not run again after it. */
export function noteWrite(db: Db): void {
  if (db instanceof WatchedDb) db.hasWritten = true;
}
