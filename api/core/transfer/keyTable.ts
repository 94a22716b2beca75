import { randomUUID } from 'node:crypto';
import type { Db } from '../database/db.ts';
import { type Sql, identifier, sql } from '../database/sql.ts';

/** Text as names are compared: folded, with spaces and hyphens alike, and no leading zero. */
export function looseKey(text: Sql): Sql {
  return sql`ltrim(regexp_replace(fold(${text}), '[\\s\\u00a0-]+', ' ', 'g'), '0')`;
}

/**
 * Indexes `rows`, which have a `key`, until the transaction ends. Names have no index of their
 * own, and this keeps a large table out of the API's memory.
 */
export async function createKeyTable(db: Db, rows: Sql): Promise<Sql> {
  const table = identifier(`keys_${randomUUID()}`);
  const once = { planEachTime: true };
  await db.rows(sql`create temporary table ${table} on commit drop as ${rows}`, once);
  await db.rows(sql`create index on ${table} using hash (key)`, once);
  await db.rows(sql`analyze ${table}`, once);
  return table;
}
