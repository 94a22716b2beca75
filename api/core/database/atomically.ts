import type { Context } from '../types.ts';
import { LateTransaction } from './lateTransaction.ts';
import { sql } from './sql.ts';

/**
 * Runs routes' handlers in one transaction. Unlike `inTransaction`, it lets them turn to the pool,
 * as they may when they run alone, though the embedded database has one connection.
 */
export function atomically<Result>(
  ctx: Context,
  work: (ctx: Context) => Promise<Result>,
): Promise<Result> {
  const db = new LateTransaction(ctx.db);
  db.arm();
  return db.endWith(async () => {
    // Begun first, so that `work` never meets an error of opening, such as a key already answered.
    await db.rows(sql`select`);
    return db.run(() => work({ ...ctx, db }));
  });
}
