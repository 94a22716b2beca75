import type { Values } from 'makhbar/model';
import { LateTransaction } from '../database/lateTransaction.ts';
import type { Entity } from '../entity.ts';
import type { Context } from '../types.ts';
import { type Prepared, prepare } from './prepare.ts';
import { store } from './save.ts';
import type { Loaded } from './select.ts';
import { requireCreateRights } from './writeRights.ts';

/**
 * One attempt to create a record. It is prepared once, whichever way it is then stored.
 *
 * Its transaction begins with its first statement. As long as no hook has sent one, the record
 * can be stored by a faster way (`insertAtOnce`, `createMany`), and by `store` if that one fails.
 */
export class Creation {
  private constructor(
    readonly transaction: LateTransaction,
    /** The context of its hooks, whose database is `transaction`. */
    readonly ctx: Context,
    private readonly entity: Entity,
    readonly input: Values,
    readonly prepared: Prepared,
  ) {}

  /** Runs the `beforeWrite` hooks. `beforeBegin` runs before the transaction, if that ever begins. */
  static async prepare(
    outer: Context,
    entity: Entity,
    input: Values,
    beforeBegin?: () => Promise<void>,
  ): Promise<Creation> {
    const transaction = new LateTransaction(outer.db);
    transaction.arm({ beforeBegin });
    const ctx = { ...outer, db: transaction };
    try {
      return new Creation(transaction, ctx, entity, input, await prepare(ctx, entity, input));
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
    const saved = await store(this.ctx, this.entity, this.input, this.prepared);
    requireCreateRights(this.ctx, this.entity, saved, this.input);
    return saved;
  }
}
