import type { AnyRecord, Values } from 'makhbar/model';
import { requirePrivilege } from '../access/rights.ts';
import { LateTransaction } from '../database/lateTransaction.ts';
import type { Entity } from '../entity.ts';
import { assertValid } from '../errors.ts';
import { inTurns } from '../turns.ts';
import type { Context } from '../types.ts';
import { isRefusal } from './constraints.ts';
import { Creation } from './creation.ts';
import { insertBatch } from './insertBatch.ts';
import { filledIn } from './prepare.ts';
import { reload, runAfterWrite } from './save.ts';
import { type Loaded, masked } from './select.ts';
import { requireCreateRights } from './writeRights.ts';

export type WriteResult = { record: AnyRecord } | { refusal: unknown };

/** Below this, halving a refused batch costs more than storing its rows one by one. */
const SMALLEST_BATCH = 16;

/**
 * Gives the results of calling `createRecord` on each input in order, with far fewer statements.
 * The caller opens the transaction. Inputs have been through `readInput`, and their references
 * lead to readable records. `beforeQuery` runs before a hook's first statement.
 */
export function createMany(
  ctx: Context,
  entity: Entity,
  inputs: Values[],
  beforeQuery?: () => Promise<void>,
): Promise<WriteResult[]> {
  return new Batch(ctx, entity).create(inputs, beforeQuery);
}

interface Row {
  index: number;
  creation: Creation;
}

class Batch {
  private readonly results: WriteResult[] = [];

  constructor(
    private readonly ctx: Context,
    private readonly entity: Entity,
  ) {}

  async create(inputs: Values[], beforeQuery?: () => Promise<void>): Promise<WriteResult[]> {
    const waiting: Row[] = [];
    let flushing: Promise<void> | undefined;
    // A hook that queries must find the earlier rows, so they are stored before its first statement.
    const flush = async (): Promise<void> => {
      if (waiting.length > 0) await (flushing = this.store(waiting.splice(0)));
    };
    for await (const [index, input] of inTurns(inputs.entries())) {
      try {
        requirePrivilege(this.ctx, `${this.entity.resource}.create`);
        const creation = await Creation.prepare(this.ctx, this.entity, input, async () => {
          await beforeQuery?.();
          await flush();
        });
        if (creation.transaction.hasBegun) await this.storeEach([{ index, creation }]);
        else if (creation.isValid) waiting.push({ index, creation });
        else assertValid(creation.prepared.problems);
      } catch (error) {
        this.refuse(index, error);
      }
      // The hook may have caught a failure of the flush, which must still stop the batch.
      await flushing;
    }
    await flush();
    return this.results;
  }

  private async store(rows: Row[]): Promise<void> {
    if (rows.length < SMALLEST_BATCH) return this.storeEach(rows);
    const savepoint = new LateTransaction(this.ctx.db);
    savepoint.arm();
    let stored: Loaded[];
    try {
      stored = await this.insert({ ...this.ctx, db: savepoint }, rows);
    } catch (error) {
      await savepoint.end(false);
      if (!isRefusal(error)) throw error;
      return this.storeHalves(rows);
    }
    try {
      await this.finishEach(rows, stored, savepoint);
    } catch (error) {
      await savepoint.end(false);
      throw error;
    }
  }

  /**
   * Runs `afterWrite` for rows inserted together. A hook that queries must not find the later
   * rows, and one that refuses must undo its row alone. In both cases the batch is rolled back,
   * and the rows whose hooks have run are inserted again as they were.
   */
  private async finishEach(
    rows: Row[],
    stored: Loaded[],
    savepoint: LateTransaction,
  ): Promise<void> {
    for (const [place, row] of rows.entries()) {
      let rewinding: Promise<void> | undefined;
      const rewind = (): Promise<void> =>
        (rewinding ??= savepoint.end(false).then(async () => {
          await this.insert(this.ctx, rows.slice(0, place), stored);
        }));
      row.creation.transaction.arm({
        beforeBegin: rewind,
        afterBegin: (db) => this.insert({ ...this.ctx, db }, [row], stored.slice(place)),
      });
      await this.finish(row, () => this.afterWrite(row.creation, stored[place] as Loaded));
      const hasQueried = rewinding !== undefined;
      if (!hasQueried && 'record' in (this.results[row.index] ?? {})) continue;
      await rewind();
      const rest = rows.slice(place + 1);
      return hasQueried ? this.storeEach(rest) : this.storeHalves(rest);
    }
    await savepoint.end(true);
  }

  private async afterWrite(creation: Creation, loaded: Loaded): Promise<Loaded> {
    const { ctx, input, prepared, transaction } = creation;
    await runAfterWrite(ctx, this.entity, loaded.record, filledIn(prepared.after));
    if (!transaction.hasBegun) return loaded;
    const saved = await reload(ctx, this.entity, loaded.record.id);
    requireCreateRights(ctx, this.entity, saved, input);
    return saved;
  }

  private async storeHalves(rows: Row[]): Promise<void> {
    const half = Math.ceil(rows.length / 2);
    await this.store(rows.slice(0, half));
    await this.store(rows.slice(half));
  }

  private async storeEach(rows: Row[]): Promise<void> {
    for (const row of rows) await this.finish(row, () => row.creation.store());
  }

  private insert(ctx: Context, rows: Row[], earlier?: Loaded[]): Promise<Loaded[]> {
    const creations = rows.map(({ creation }) => creation);
    return insertBatch(ctx, this.entity, creations, earlier);
  }

  private async finish({ index, creation }: Row, work: () => Promise<Loaded>): Promise<void> {
    try {
      const saved = await creation.transaction.endWith(work);
      this.results[index] = { record: masked(this.entity, saved) };
    } catch (error) {
      this.refuse(index, error);
    }
  }

  private refuse(index: number, error: unknown): void {
    if (!isRefusal(error)) throw error;
    this.results[index] = { refusal: error };
  }
}
