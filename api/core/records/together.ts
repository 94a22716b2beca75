import type { Db } from '../database/db.ts';
import { SharedRuns } from '../database/sharedRuns.ts';
import type { Context, Principal } from '../types.ts';

const runs = new WeakMap<Db, WeakMap<Principal, SharedRuns>>();

/**
 * Sends one statement for the like requests that arrive together from one session, as those of a page
 * or a script do. `work` gives a result for each item, and may use no more of a request than its context.
 */
export async function together<Item, Result>(
  ctx: Context,
  kind: string,
  item: Item,
  work: (items: Item[]) => Promise<Result[]>,
): Promise<Result> {
  const { app, user, system, language, ip } = ctx;
  const { pool } = ctx.db;
  // On the embedded database, any statement may belong to its request's transaction.
  if (app.engine === 'embedded' || !pool) return (await work([item]))[0] as Result;
  const byUser = runs.get(pool) ?? new WeakMap<Principal, SharedRuns>();
  const own = byUser.get(user) ?? new SharedRuns('turn');
  runs.set(pool, byUser.set(user, own));
  return own.join(`${kind} ${system} ${language} ${ip}`, item, work);
}
