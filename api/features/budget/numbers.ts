import { type Db, type Sql, sql } from 'makhbar/api';

/** The number that follows those which `taken` selects under this prefix. The caller holds a lock. */
export async function nextNumber(db: Db, prefix: string, taken: Sql): Promise<string> {
  const last = await db.row<{ rank: number }>(sql`
    select coalesce(max(substring(upper(number) from ${`^${prefix}-(\\d{1,9})$`})::integer), 0) as rank from (${taken}) taken`);
  return numbered(prefix, (last?.rank ?? 0) + 1);
}

export function numbered(prefix: string, rank: number): string {
  return `${prefix}-${String(rank).padStart(4, '0')}`;
}
