import type { Db } from '../database/db.ts';
import { SharedRuns } from '../database/sharedRuns.ts';
import type { Context, Principal } from '../types.ts';

const runs = new WeakMap<Db, WeakMap<Principal, SharedRuns>>();

export function isInTransaction({ app, db }: Context): boolean {
  return !Object.values(app.shares).includes(db);
}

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
  const { app, db, user, system, language, ip } = ctx;
  // On the embedded database, any statement may belong to its request's transaction.
  if (app.engine === 'embedded' || isInTransaction(ctx)) return (await work([item]))[0] as Result;
  const byUser = runs.get(db) ?? new WeakMap<Principal, SharedRuns>();
  const own = byUser.get(user) ?? new SharedRuns('turn');
  runs.set(db, byUser.set(user, own));
  return own.join(`${kind} ${system} ${language} ${ip}`, item, work);
}
