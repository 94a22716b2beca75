import type { Values } from 'makhbar/model';
import pg from 'pg';
import { SharedRuns } from './sharedRuns.ts';
import type { Sql } from './sql.ts';

export interface QueryOptions {
  /** Plans the statement for these values, instead of preparing it once. */
  planEachTime?: boolean;
  /** A slow read, run once for all who send it together. They get the same rows: change none. */
  shared?: boolean;
  /** A write whose result nobody reads. It is not waited for while the embedded database is held. */
  mayLag?: boolean;
}

/** The database, or a transaction in it. */
export interface Db {
  /** The pool where its statements go, each committed by itself. A transaction has none. */
  readonly pool?: Db;
  rows<Row = Values>(query: Sql, options?: QueryOptions): Promise<Row[]>;
  row<Row = Values>(query: Sql, options?: QueryOptions): Promise<Row | undefined>;
  /** Inside a transaction, this is a savepoint. */
  transaction<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
  afterCommit(action: () => void): void;
  /** Plain text, as pg-boss sends it. */
  executeSql(text: string, values?: unknown[]): Promise<{ rows: Values[] }>;
}

const MAX_PREPARED = 600;
const statementNames = new Map<string, string>();

export class PoolDb implements Db {
  private runs?: SharedRuns;

  constructor(
    private readonly client: pg.Pool | pg.PoolClient,
    private readonly committed?: (() => void)[],
  ) {}

  get pool(): Db | undefined {
    return this.client instanceof pg.Pool ? this : undefined;
  }

  async rows<Row>(query: Sql, options?: QueryOptions): Promise<Row[]> {
    const { text, values } = query.compile();
    const name = options?.planEachTime ? undefined : statementName(text);
    const send = (): Promise<pg.QueryResult> => this.send({ name, text, values });
    if (!options?.shared || !(this.client instanceof pg.Pool)) return (await send()).rows;
    this.runs ??= new SharedRuns('run');
    return this.runs.join(text + JSON.stringify(values), null, async (callers) => {
      const { rows } = await send();
      return callers.map(() => rows);
    });
  }

  async row<Row>(query: Sql, options?: QueryOptions): Promise<Row | undefined> {
    return (await this.rows<Row>(query, options))[0];
  }

  async executeSql(text: string, values?: unknown[]): Promise<{ rows: Values[] }> {
    // A script may fail inside its own BEGIN, so the pool is left to drop that connection.
    const results = [await this.client.query(text, values)].flat();
    return { rows: results.flatMap((result) => result.rows) };
  }

  afterCommit(action: () => void): void {
    if (this.committed) this.committed.push(action);
    else action();
  }

  async transaction<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    if (!(this.client instanceof pg.Pool)) {
      return this.enclose(
        this.client,
        work,
        'savepoint step',
        'release step',
        'rollback to step; release step',
      );
    }
    const client = await this.client.connect();
    try {
      return await this.enclose(client, work, 'begin', 'commit', 'rollback');
    } finally {
      client.release();
    }
  }

  private async enclose<Result>(
    client: pg.PoolClient,
    work: (db: Db) => Promise<Result>,
    begin: string,
    commit: string,
    rollback: string,
  ): Promise<Result> {
    const committed: (() => void)[] = [];
    await client.query(begin);
    try {
      const result = await work(new PoolDb(client, committed));
      const { command } = await client.query(commit);
      if (command === 'ROLLBACK') throw new Error('A statement failed inside this transaction.');
      committed.forEach((action) => this.afterCommit(action));
      return result;
    } catch (error) {
      // The rollback fails too if the connection is lost, and must not hide the first error.
      await client.query(rollback).catch(() => undefined);
      throw error;
    }
  }

  /** `Pool.query` drops its connection after any SQL error, and the prepared statements with it. */
  private async send(query: pg.QueryConfig): Promise<pg.QueryResult> {
    if (!(this.client instanceof pg.Pool)) return this.client.query(query);
    const client = await this.client.connect();
    try {
      return await client.query(query);
    } finally {
      client.release();
    }
  }
}

function statementName(text: string): string | undefined {
  if (!statementNames.has(text) && statementNames.size < MAX_PREPARED) {
    statementNames.set(text, `s${statementNames.size}`);
  }
  return statementNames.get(text);
}
