import type { Values } from 'makhbar/model';
import type { Db, QueryOptions } from './db.ts';
import { SingleConnectionDb } from './singleConnection.ts';
import type { Sql } from './sql.ts';

class Abandoned extends Error {}

/**
 * Stands for the pool until it is armed. The next statement then begins a transaction, which
 * lasts until `end`. No connection is held while a request reads its file or stores it.
 */
export class LateTransaction implements Db {
  /** The transaction, while it is open. */
  current?: Db;
  private opening?: (db: Db) => Promise<void>;
  private opened?: Promise<Db>;
  private decide?: (commits: boolean) => void;
  private ended?: Promise<void>;

  constructor(private readonly pool: Db) {}

  /** `opening` is the transaction's first work. If it throws, so does every statement. */
  arm(opening: (db: Db) => Promise<void>): void {
    this.opening = opening;
  }

  run<Result>(work: () => Result): Result {
    return this.pool instanceof SingleConnectionDb ? this.pool.during(this, work) : work();
  }

  async end(commits: boolean): Promise<void> {
    const { ended } = this;
    this.opening = this.opened = this.current = this.ended = undefined;
    this.decide?.(commits);
    await (commits ? ended : ended?.catch(() => undefined));
  }

  async rows<Row>(query: Sql, options?: QueryOptions): Promise<Row[]> {
    return (await this.target()).rows<Row>(query, options);
  }

  async row<Row>(query: Sql, options?: QueryOptions): Promise<Row | undefined> {
    return (await this.target()).row<Row>(query, options);
  }

  async transaction<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    return (await this.target()).transaction(work);
  }

  async executeSql(text: string, values?: unknown[]): Promise<{ rows: Values[] }> {
    return (await this.target()).executeSql(text, values);
  }

  afterCommit(action: () => void): void {
    (this.current ?? this.pool).afterCommit(action);
  }

  private target(): Db | Promise<Db> {
    return this.opening ? (this.opened ??= this.open(this.opening)) : this.pool;
  }

  private open(opening: (db: Db) => Promise<void>): Promise<Db> {
    const decision = new Promise<boolean>((resolve) => (this.decide = resolve));
    return new Promise((resolve, reject) => {
      this.ended = this.pool.transaction(async (db) => {
        await opening(db);
        resolve((this.current = db));
        if (!(await decision)) throw new Abandoned();
      });
      this.ended.catch(reject);
    });
  }
}
