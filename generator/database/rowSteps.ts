// The steps of a migration that look at the rows before they change them.
import type { RowCheck } from 'makhbar/api';
import { type Scalar, quoteName, quoteValue } from 'makhbar/model';
import { setNotNull } from './statements.ts';

export type Step = string | RowCheck;

/** A table, and the entity of which it holds a list, if it does. */
export interface Rows {
  table: string;
  owner?: string;
}

/** Names the records behind `source`, a `from` and its `where`. A list's rows go by their owner. */
export function checkOf(
  { table, owner }: Rows,
  rule: string,
  source: string,
  shown: string[] = [],
): RowCheck {
  const value = shown.length > 0 ? `concat_ws(', ', ${shown.map(quoteName).join(', ')})` : 'null';
  return {
    rule,
    entity: owner ?? table,
    rows: `select ${owner ? '"owner_id"' : '"id"'}, ${value} from ${source}`,
  };
}

export function makeRequired(rows: Rows, name: string, backfill?: Scalar): Step[] {
  const [table, column] = [quoteName(rows.table), quoteName(name)];
  const statement = setNotNull(rows.table, name);
  const empty = `where ${column} is null`;
  if (backfill !== undefined)
    return [`update ${table} set ${column} = ${quoteValue(backfill)} ${empty}`, statement];
  return [
    { ...checkOf(rows, `${rows.table}.${name} is required`, `${table} ${empty}`), statement },
  ];
}
