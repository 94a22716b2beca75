import { cachePerApp } from '../cache.ts';
import { type Sql, identifier, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import type { Context } from '../types.ts';

export interface Total {
  total: number;
  /** The count comes from the cache, and may be up to a minute old. */
  approximate?: boolean;
}

/** Below this many rows, counting costs less than the page itself. */
const LARGE = 20_000;
const KEEP_MS = 60_000;
const NEAR_END = 1000;
const remembered = cachePerApp<number>({ max: 500, ttl: KEEP_MS });

export async function countRows(
  { db }: Context,
  entity: Entity,
  where: Sql,
  planEachTime = false,
): Promise<number> {
  const counted = await db.row<Total>(
    sql`select count(*) as total from ${identifier(entity.name)} t where ${where}`,
    { planEachTime, shared: true },
  );
  return counted?.total ?? 0;
}

/**
 * A list's total. A large one is counted once a minute, and again for the pages near its end,
 * so that the last is always reachable. `reached` is the last row that the page asks for.
 */
export async function totalOf(
  ctx: Context,
  entity: Entity,
  where: Sql,
  reached: number,
  planEachTime: boolean,
): Promise<Total> {
  const totals = remembered(ctx.app);
  const { text, values } = where.compile();
  const key = `${entity.name} ${text} ${JSON.stringify(values)}`;
  const known = totals.get(key);
  if (known !== undefined && reached < known - NEAR_END) return { total: known, approximate: true };
  const total = await countRows(ctx, entity, where, planEachTime);
  totals.set(key, total >= LARGE ? total : undefined);
  return { total };
}
