import { type Context, type Group as Measured, type Sql, cachePerApp } from 'makhbar/api';

export interface Group {
  key: number | null;
  count: number;
}

const SLOW_MS = 2000;
const KEPT_MS = 600_000;

const slowCounts = cachePerApp<{ groups: Group[]; at: string }>({ max: 500, ttl: KEPT_MS });

/**
 * Runs a count. A slow one is kept for a while and comes back with its time. The reader's rights
 * are part of the query, so it serves only those who would have got the same rows.
 */
export async function countGroups(
  { app, db }: Context,
  query: Sql,
): Promise<{ groups: Group[]; at?: string }> {
  const kept = slowCounts(app);
  const text = JSON.stringify(query.compile());
  const earlier = kept.get(text);
  if (earlier) return earlier;
  const start = new Date();
  const rows = await db.rows<Measured<number, number>>(query, { planEachTime: true, shared: true });
  const groups = rows.map(({ keys: [key = null], value }) => ({ key, count: value }));
  if (Date.now() - start.getTime() > SLOW_MS) kept.set(text, { groups, at: start.toISOString() });
  return { groups };
}
