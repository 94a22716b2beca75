import type { Values } from 'makhbar/model';
import type { Db, QueryOptions } from './db.ts';
import { SingleConnectionDb } from './singleConnection.ts';
import type { Sql } from './sql.ts';

class Abandoned extends Error {}

/** Work that surrounds the start of the transaction. If it throws, so does every statement. */
interface Opening {
  beforeBegin?(): Promise<unknown>;
  afterBegin?(db: Db): Promise<unknown>;
}

/**
 * A transaction that begins only when it is needed. Until `arm`, statements go to the parent. The
 * next one then begins a transaction (a savepoint, if the parent is one), which lasts until `end`.
 */
export class LateTransaction implements Db {
  /** The transaction, while it is open. */
  current?: Db;
  private opening?: Opening;
  private opened?: Promise<Db>;
  private decide?: (commits: boolean) => void;
  private ended?: Promise<void>;
  /** What `afterCommit` was given before the transaction began. */
  private readonly deferred: (() => void)[] = [];

  constructor(private readonly parent: Db) {}

  get hasBegun(): boolean {
    return this.opened !== undefined;
  }

  arm(opening: Opening = {}): void {
    this.opening = opening;
  }

  /** On the embedded database, statements that `work` sends to the pool join this transaction. */
  run<Result>(work: () => Result): Result {
    return this.parent instanceof SingleConnectionDb ? this.parent.during(this, work) : work();
  }

  /** Ends with `work`: it is committed if that succeeds, and undone if it throws. */
  async endWith<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      const result = await work();
      await this.end(true);
      return result;
    } catch (error) {
      await this.end(false);
      throw error;
    }
  }

  async end(commits: boolean): Promise<void> {
    const { ended } = this;
    const deferred = this.deferred.splice(0);
    this.opening = this.opened = this.current = this.ended = undefined;
    this.decide?.(commits);
    await (commits ? ended : ended?.catch(() => undefined));
    if (commits) deferred.forEach((action) => this.parent.afterCommit(action));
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
    if (this.opening && !this.current) this.deferred.push(action);
    else (this.current ?? this.parent).afterCommit(action);
  }

  private target(): Db | Promise<Db> {
    return this.opening ? (this.opened ??= this.open(this.opening)) : this.parent;
  }

  private open({ beforeBegin, afterBegin }: Opening): Promise<Db> {
    const decision = new Promise<boolean>((resolve) => (this.decide = resolve));
    return new Promise((resolve, reject) => {
      const hold = async (db: Db): Promise<void> => {
        await afterBegin?.(db);
        this.deferred.splice(0).forEach((action) => db.afterCommit(action));
        resolve((this.current = db));
        if (!(await decision)) throw new Abandoned();
      };
      this.ended = Promise.resolve(beforeBegin?.()).then(() => this.parent.transaction(hold));
      this.ended.catch(reject);
    });
  }
}
