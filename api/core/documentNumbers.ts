import { today } from 'makhbar/model';
import type { Db } from './database/db.ts';
import { type Sql, sql } from './database/sql.ts';

const PLACEHOLDER = /\{([^{}]*)\}/g;

export interface NumberSeries {
  /** What comes before the rank, such as `C-2026-`. */
  prefix: string;
  digits: number;
  /** Tells apart series that share a prefix, such as those of two contracts. */
  owner?: string;
  /** Selects, as `number`, the numbers that users typed or imported. The series goes on after them. */
  taken?: Sql;
}

/** Draws the next number. The counter is rolled back with the transaction, so a refusal leaves no gap. */
export async function nextDocumentNumber(db: Db, series: NumberSeries): Promise<string> {
  const { prefix, owner, taken = sql`select null::text as number` } = series;
  // Every number of the table is compared, which ICU's rules of case make several times slower.
  const number = /^[ -~]*$/.test(prefix) ? sql`number collate "C"` : sql`number`;
  const drawn = await db.row<{ last: number }>(sql`
    insert into document_counter (series, last)
    select ${owner ? `${owner} ${prefix}` : prefix}::text,
      1 + coalesce(max(substring(substr(${number}, ${prefix.length + 1}::integer) from '^[0-9]{1,9}$')::integer), 0)
    from (${taken}) taken where starts_with(upper(${number}), upper(${prefix}))
    on conflict (fold(series)) do update set last = greatest(document_counter.last + 1, excluded.last)
    returning last`);
  return documentNumber(series, Number(drawn?.last));
}

export function documentNumber({ prefix, digits }: NumberSeries, rank: number): string {
  return prefix + String(rank).padStart(digits, '0');
}

/** The text on each side of `{n}`, with `{year}`, `{month}` and the given words filled in. */
export function aroundRank(pattern: string, words = new Map<string, unknown>()): [string, string] {
  const [year, month] = today().split('-');
  const known = new Map([['year', year], ['month', month], ...words]);
  const [prefix = '', suffix = ''] = pattern
    .split('{n}')
    .map((half) => half.replace(PLACEHOLDER, (_, name: string) => String(known.get(name))));
  return [prefix, suffix];
}

/** The fields and paths that a pattern names. */
export function wordsOf(pattern: string): string[] {
  const names = [...pattern.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
  return names.filter((name) => !['n', 'year', 'month'].includes(name));
}
