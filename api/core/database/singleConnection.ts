import { AsyncLocalStorage } from 'node:async_hooks';
import type { Values } from 'makhbar/model';
import type pg from 'pg';
import type { Engine } from './connect.ts';
import { type Db, PoolDb, type QueryOptions } from './db.ts';
import type { Sql } from './sql.ts';
import { type StandIn, openStandIn } from './standIn.ts';

const holder = new AsyncLocalStorage<{ current?: Db }>();

/**
 * The embedded database has one connection. A statement sent to the pool while its own request
 * holds that connection would wait for ever, so it joins the request's transaction instead.
 */
export class SingleConnectionDb extends PoolDb {
  private standIn?: Promise<StandIn | undefined>;

  constructor(
    pool: pg.Pool,
    private readonly engine: Engine,
  ) {
    super(pool);
  }

  override get pool(): Db | undefined {
    return held() ? undefined : this;
  }

  /** Runs the work of a request whose open transaction, if any, is `owner.current`. */
  during<Result>(owner: { current?: Db }, work: () => Result): Result {
    return holder.run(owner, work);
  }

  /** Nothing else can commit meanwhile, so a copy made at its start answers reads exactly. */
  async longTransaction<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    if (this.standIn || held()) return this.transaction(work);
    let offer: (standIn?: StandIn) => void = () => undefined;
    let standIn: StandIn | undefined;
    // Set first, so that no read queues for the connection behind this transaction.
    this.standIn = new Promise((resolve) => (offer = resolve));
    try {
      return await super.transaction(async (db) => {
        const copy = await this.engine.copy?.();
        offer((standIn = copy && openStandIn(copy)));
        return work(db);
      });
    } finally {
      offer();
      this.standIn = undefined;
      await standIn?.close();
    }
  }

  override async rows<Row>(query: Sql, options?: QueryOptions): Promise<Row[]> {
    const own = held();
    if (own) return own.rows<Row>(query, options);
    if (!this.standIn) return super.rows(query, options);
    if (options?.mayLag) {
      super.rows(query, options).catch(() => undefined);
      return [];
    }
    const copied = await (await this.standIn)?.read((db) => db.rows<Row>(query, options));
    return copied ?? super.rows(query, options);
  }

  override executeSql(text: string, values?: unknown[]): Promise<{ rows: Values[] }> {
    return held()?.executeSql(text, values) ?? super.executeSql(text, values);
  }

  override transaction<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    return held()?.transaction(work) ?? super.transaction(work);
  }

  override afterCommit(action: () => void): void {
    const db = held();
    if (db) db.afterCommit(action);
    else super.afterCommit(action);
  }
}

function held(): Db | undefined {
  return holder.getStore()?.current;
}
