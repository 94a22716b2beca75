import { LRUCache } from 'lru-cache';
import type { App, Context, Sql } from 'makhbar/api';

export interface Group {
  key: number | null;
  count: number;
}

const SLOW_MS = 2000;
const KEPT_MS = 600_000;

const slowCounts = new WeakMap<App, LRUCache<string, { groups: Group[]; at: string }>>();

/**
 * Runs a count. A slow one is kept for a while and comes back with its time. The reader's rights
 * are part of the query, so it serves only those who would have got the same rows.
 */
export async function countGroups(
  { app, db }: Context,
  query: Sql,
): Promise<{ groups: Group[]; at?: string }> {
  const kept = slowCounts.get(app) ?? new LRUCache({ max: 500, ttl: KEPT_MS });
  slowCounts.set(app, kept);
  const key = JSON.stringify(query.compile());
  const earlier = kept.get(key);
  if (earlier) return earlier;
  const start = new Date();
  const groups = await db.rows<Group>(query, { planEachTime: true });
  if (Date.now() - start.getTime() > SLOW_MS) kept.set(key, { groups, at: start.toISOString() });
  return { groups };
}
