import { isDeepStrictEqual } from 'node:util';
import type { Field, Values } from 'makhbar/model';
import { requirePrivilege } from '../access/rights.ts';
import { LateTransaction } from '../database/lateTransaction.ts';
import { identifier, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import { notFound } from '../errors.ts';
import type { Context } from '../types.ts';
import { acceptInput } from './input.ts';
import { lockRecord } from './locks.ts';
import { type Prepared, prepare } from './prepare.ts';
import { store } from './save.ts';
import type { Loaded } from './select.ts';
import { requireChangeable, requireStillHeld, requireVersion, requireWritable } from './write.ts';

/**
 * One attempt to update a record that was read without its lock: what `Creation` is to a new one.
 * Its transaction begins with its first statement, by locking the row and checking its version.
 */
export class Revision {
  /** The stored fields whose value changes, those that hooks set included. */
  readonly changed: string[];

  private constructor(
    readonly transaction: LateTransaction,
    private readonly ctx: Context,
    private readonly entity: Entity,
    private readonly values: Values,
    private readonly changing: Field[],
    readonly before: Loaded,
    readonly prepared: Prepared,
  ) {
    const { after } = prepared;
    this.changed = Object.keys(after).filter(
      (name) => !isDeepStrictEqual(after[name], before.record[name]),
    );
  }

  /** Checks rights and runs `beforeWrite`. `beforeQuery` runs before a hook's first statement. */
  static async prepare(
    outer: Context,
    entity: Entity,
    before: Loaded | undefined,
    input: Values,
    beforeQuery: () => Promise<void>,
  ): Promise<Revision> {
    requirePrivilege(outer, `${entity.resource}.update`);
    const values = acceptInput(entity, input, (field) => outer.system === true || !field.readOnly);
    if (!before?.rights.includes('read')) throw notFound(entity.label);
    requireWritable(outer, entity, before, 'update');
    const changing = requireChangeable(outer, entity, before, values, input);
    const { id, version } = before.record;
    const transaction = new LateTransaction(outer.db);
    let isPrepared = false;
    transaction.arm({
      beforeBegin: async () => isPrepared || beforeQuery(),
      async afterBegin(db) {
        await lockRecord({ ...outer, db }, entity, id);
        const latest = await db.row<{ version: number }>(
          sql`select version from ${identifier(entity.name)} where id = ${id}`,
        );
        if (!latest) throw notFound(entity.label);
        requireVersion({ version }, latest);
      },
    });
    const ctx = { ...outer, db: transaction };
    try {
      const prepared = await prepare(ctx, entity, values, before.record);
      isPrepared = true;
      return new Revision(transaction, ctx, entity, values, changing, before, prepared);
    } catch (error) {
      await transaction.end(false);
      throw error;
    }
  }

  get isValid(): boolean {
    return Object.keys(this.prepared.problems).length === 0;
  }

  /** Stores the record step by step in its own transaction, and says why if it is refused. */
  async store(): Promise<Loaded> {
    const { ctx, entity, values, prepared, before } = this;
    const saved = await store(ctx, entity, values, prepared, before.record);
    requireStillHeld(ctx, saved, this.changing);
    return saved;
  }

  /** For a row that was written with others: nobody else wrote it first, and the rights hold. */
  requireSaved(saved: Loaded): void {
    requireVersion({ version: this.before.record.version + 1 }, saved.record);
    requireStillHeld(this.ctx, saved, this.changing);
  }
}
