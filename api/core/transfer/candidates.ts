// The readable records that a batch of rows may stand for, asked of the database at once.
import { type Field, type Values, isEmpty, isText } from 'makhbar/model';
import { permits, permitsField } from '../access/rights.ts';
import { type Sql, and, identifier, joinSql, raw, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import type { Context } from '../types.ts';
import { type Trait, traitsOf, uniqueKeysOf } from './identity.ts';
import { createKeyTable, looseKey } from './keyTable.ts';

/** The ids found for each row, by its place in the batch. */
export type Candidates = Map<number, number[]>;

export async function sharingKeys(
  ctx: Context,
  entity: Entity,
  rows: Values[],
): Promise<Candidates> {
  const used = uniqueKeysOf(entity).filter((fields) =>
    rows.some((row) => fields.every(({ name }) => !isEmpty(row[name]))),
  );
  // A lateral look-up goes through the unique index, however stale the statistics are mid-import.
  const lookUps = used.map(
    (fields) => sql`
      select given.id as place, found.id from ${given(entity, fields, rows)}, lateral (
        select t.id from ${identifier(entity.name)} t
        where ${and([...fields.map(sameValue), readable(ctx, entity, fields)])} limit 1) found`,
  );
  return used.length === 0 ? new Map() : gather(ctx, joinSql(lookUps, ' union all '));
}

/** Records that were there before the import, by the traits that none of them can lack. */
export function namesakeFinder(
  ctx: Context,
  entity: Entity,
): (rows: Values[]) => Promise<Candidates> {
  const compulsory = traitsOf(entity).filter(([field]) => field.required && !field.when);
  const traits = compulsory.length > 0 ? compulsory : traitsOf(entity);
  const fields = traits.flat().filter((field) => field !== undefined);
  let table: Sql | undefined;
  return async (rows) => {
    if (traits.length === 0 || rows.every((row) => fields.every(({ name }) => isEmpty(row[name]))))
      return new Map();
    table ??= await createKeyTable(
      ctx.db,
      sql`select distinct t.id, spelt.key from ${identifier(entity.name)} t, ${keysOf(traits, 't')} where ${readable(ctx, entity, fields)}`,
    );
    return gather(
      ctx,
      sql`select given.id as place, known.id from ${given(entity, fields, rows)}, ${keysOf(traits, 'given')}, ${table} known
        where known.key = spelt.key and spelt.key <> ''`,
    );
  };
}

async function gather({ db }: Context, pairs: Sql): Promise<Candidates> {
  const rows = await db.rows<{ place: number; ids: number[] }>(
    sql`select place, array_agg(distinct id) as ids from (${pairs}) pairs group by place`,
    { planEachTime: true },
  );
  return new Map(rows.map(({ place, ids }) => [place, ids]));
}

/** The rows in the table's own types, each with its place for an id. */
function given(entity: Entity, fields: Field[], rows: Values[]): Sql {
  const slim = rows.map((row, id) => ({
    id,
    ...Object.fromEntries(fields.map((field) => [field.name, row[field.name] ?? field.default])),
  }));
  return sql`json_populate_recordset(null::${identifier(entity.name)}, ${JSON.stringify(slim)}) given`;
}

function sameValue(field: Field): Sql {
  const column = identifier(field.name);
  return isText(field)
    ? sql`fold(t.${column}) = fold(given.${column})`
    : sql`t.${column} = given.${column}`;
}

function readable(ctx: Context, entity: Entity, fields: Field[]): Sql {
  return and([
    permits(ctx, entity, 'read'),
    ...fields.map((field) => permitsField(ctx, entity, field)),
  ]);
}

/** One key that prefers French, and one that prefers Arabic. */
function keysOf(traits: Trait[], row: string): Sql {
  const halves = traits.map((trait) =>
    trait.flatMap((half) => (half ? sql`${raw(row)}.${identifier(half.name)}::text` : [])),
  );
  const key = (parts: Sql[][]): Sql =>
    sql`(${looseKey(sql`concat_ws('|', ${joinSql(parts.map((part) => sql`coalesce(${joinSql(part)})`))})`)} collate "default")`;
  return sql`lateral (values ${key(halves)}, ${key(halves.map((part) => part.toReversed()))}) spelt(key)`;
}
