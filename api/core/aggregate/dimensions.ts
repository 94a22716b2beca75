import { type Field, type Grouping, listTable } from 'makhbar/model';
import { type Sql, identifier, joinSql, raw, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import { asJson, valueOf } from '../records/expressions.ts';

/** A way to split records into groups. */
export type Dimension = {
  /** Names the dimension and its keys, and says who may read them. */
  field: Field;
} & (
  | (Keying & { links?: undefined; steps?: undefined })
  | (Links & { key?: undefined; joins?: undefined })
);

export interface Links {
  /** Rows of `id` and `key`: a record may be in several groups. */
  links: Sql;
  /** The same links in two halves. An index finds the `near` ones by their key. */
  steps?: { near: Sql; far: Sql };
}

export interface Keying {
  /** The key of row `t`. */
  key: Sql;
  /** Left joins that the key reads. Each adds one row at most, and dimensions may share them. */
  joins?: Sql;
}

export function joinsOf(by: Pick<Dimension, 'joins'>[]): Sql {
  return joinSql([...new Set(by.flatMap(({ joins }) => joins ?? []))], ' ');
}

/** Links that lead on: the keys of `near` are the ids of `far`. */
export function linksThrough(near: Sql, far: Sql): Sql {
  return sql`select n.id, f.key from (${near}) n join (${far}) f on f.id = n.key`;
}

export function dimensionOf(entity: Entity, { field, period }: Grouping): Dimension {
  const value = valueOf(entity, field);
  if (field.kind === 'references') {
    const links = field.computed
      ? sql`select t.id, unnest(${raw(value)}) as key from ${identifier(entity.name)} t`
      : sql`select owner_id as id, target_id as key from ${identifier(listTable(entity.name, field.name))}`;
    return { field, links };
  }
  if (period === 'year') return { field, key: raw(`extract(year from ${value})::integer`) };
  if (period === 'month') return { field, key: raw(`to_char(${value}, 'YYYY-MM')`) };
  // Instants are stored more finely than the API spells them.
  return { field, key: raw(field.kind === 'instant' ? asJson(field, value) : value) };
}
