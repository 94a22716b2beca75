import { availableParallelism } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import { cachePerApp } from '../cache.ts';
import type { Context } from '../types.ts';

/** A national table takes two processors, here and in the database, and tens of megabytes. */
const MOST = Math.min(3, Math.ceil(availableParallelism() / 2));

const everyone = pLimit(MOST);
const lines = cachePerApp<LimitFunction>({ max: 1000, ttl: 600_000 });

/** Users take turns, so that nobody's table waits for all the charts of another's page. */
export function fewAtOnce<Result>(ctx: Context, work: () => Promise<Result>): Promise<Result> {
  // Those ahead may be waiting for the connection that this work holds.
  if (ctx.app.engine === 'embedded' || !ctx.db.pool) return work();
  const user = String(ctx.user.id);
  const own = lines(ctx.app).get(user) ?? pLimit(MOST);
  lines(ctx.app).set(user, own);
  return own(() => everyone(work));
}
