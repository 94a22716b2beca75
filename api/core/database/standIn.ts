import pg from 'pg';
import { type Engine, createPool } from './connect.ts';
import { type Db, PoolDb } from './db.ts';

/** A read-only copy of the embedded database, which answers while the original is held. */
export interface StandIn {
  /** Gives nothing if the work tries to write. */
  read<Result>(work: (db: Db) => Promise<Result>): Promise<Result | undefined>;
  close(): Promise<void>;
}

const READ_ONLY = '25006';

export function openStandIn(engine: Engine): StandIn {
  const pool = createPool(engine, () => undefined, { default_transaction_read_only: 'on' });
  const db = new PoolDb(pool);
  const reads = new Set<Promise<unknown>>();
  return {
    read(work) {
      const reading = work(db)
        .catch((error: unknown) => {
          if (error instanceof pg.DatabaseError && error.code === READ_ONLY) return undefined;
          throw error;
        })
        .finally(() => reads.delete(reading));
      reads.add(reading);
      return reading;
    },
    async close() {
      // A pool that ends never answers those who still wait for it.
      await Promise.allSettled(reads);
      await pool.end();
      await engine.close();
    },
  };
}
