// Each kind of work has connections of its own, so that none can starve another.
import type pg from 'pg';
import type { Settings } from '../settings.ts';
import { type Engine, createPool } from './connect.ts';
import { type Db, PoolDb } from './db.ts';
import { SingleConnectionDb } from './singleConnection.ts';

export interface Shares {
  /** Ordinary requests. */
  quick: Db;
  /** Requests to `heavy` routes. */
  heavy: Db;
  /** Jobs and commands, whose statements have no time limit. */
  background: Db;
}

interface Share {
  /** Its part of the connections for statements that stand alone, and its part for transactions. */
  parts: [statements: number, transactions: number];
  /** How long it may wait for one of them. */
  waitSeconds: number;
  /** PostgreSQL's settings for them. */
  session?: Record<string, string | number>;
}

function sharesOf({ statementSeconds, lockSeconds }: Settings): Record<keyof Shares, Share> {
  const lock_timeout = `${lockSeconds}s`;
  return {
    quick: {
      parts: [6, 6],
      waitSeconds: 10,
      session: { lock_timeout, statement_timeout: `${statementSeconds}s` },
    },
    heavy: {
      parts: [3, 2],
      waitSeconds: 60,
      session: {
        lock_timeout,
        statement_timeout: `${4 * statementSeconds}s`,
        // Or each connection would take three of the database's processors.
        max_parallel_workers_per_gather: 0,
      },
    },
    background: { parts: [3, 4], waitSeconds: 120 },
  };
}

/** Transactions that wait for a lock cannot take the connections that reads need. */
class ShareDb extends PoolDb {
  private readonly transactions: Db;

  constructor(statements: pg.Pool, transactions: pg.Pool) {
    super(statements);
    this.transactions = new PoolDb(transactions);
  }

  override transaction<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    return this.transactions.transaction(work);
  }
}

export function openShares(
  engine: Engine,
  settings: Settings,
  onError: (error: Error) => void,
): { shares: Shares; close(): Promise<unknown> } {
  if (engine.kind === 'embedded') {
    const pool = createPool(engine, onError);
    const db = new SingleConnectionDb(pool, engine);
    return { shares: { quick: db, heavy: db, background: db }, close: () => pool.end() };
  }
  const { quick, heavy, background } = sharesOf(settings);
  const allParts = [quick, heavy, background]
    .flatMap(({ parts }) => parts)
    .reduce((sum, part) => sum + part);
  const pools: pg.Pool[] = [];
  const open = ({ parts: [statements, transactions], waitSeconds, session }: Share): Db => {
    const poolOf = (part: number): pg.Pool => {
      const config = {
        ...engine.config,
        min: 1,
        max: Math.max(1, Math.floor((settings.databaseConnections * part) / allParts)),
        connectionTimeoutMillis: waitSeconds * 1000,
      };
      const pool = createPool({ ...engine, config }, onError, session);
      pools.push(pool);
      return pool;
    };
    return new ShareDb(poolOf(statements), poolOf(transactions));
  };
  return {
    shares: { quick: open(quick), heavy: open(heavy), background: open(background) },
    close: () => Promise.all(pools.map((pool) => pool.end())),
  };
}
