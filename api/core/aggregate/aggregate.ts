import type { Field, Measure, Scalar, Values } from 'makhbar/model';
import { requirePrivilege } from '../access/rights.ts';
import { type Sql, and, identifier, joinSql, raw, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import { valueOf } from '../records/expressions.ts';
import { visibilityOf, whereOf } from '../records/filter.ts';
import type { Context } from '../types.ts';
import { type Dimension, joinsOf } from './dimensions.ts';

export interface AggregateQuery {
  by?: Dimension[];
  /** A count by default. */
  measure?: Measure;
  filter?: Values;
  /** By the keys, empty ones last, unless the last keys or the largest values are wanted first. */
  order?: 'keys' | 'latest' | 'largest';
  limit?: number;
}

export interface Group<Key = Scalar, Value = number | string | null> {
  /** One for each dimension. */
  keys: (Key | null)[];
  /** Money is a decimal string. The average of nothing is null. */
  value: Value;
}

/** Measures the readable records under a list's filter, group by group. */
export function aggregate<Result extends Group = Group>(
  ctx: Context,
  entity: Entity,
  query: AggregateQuery,
): Promise<Result[]> {
  return ctx.db.rows<Result>(aggregateSql(ctx, entity, query), {
    planEachTime: true,
    shared: true,
  });
}

export function aggregateSql(
  ctx: Context,
  entity: Entity,
  { by = [], measure = { operation: 'count' }, filter, order = 'keys', limit }: AggregateQuery,
): Sql {
  const where = whereUsing(ctx, entity, filter, [...by, measure]);
  const keys = by.map((_, at) => raw(`key${at}`));
  const joins = by.flatMap(({ links }, at) =>
    links ? sql`left join (${links}) ${raw(`link${at} on link${at}.id = t.id`)}` : [],
  );
  const columns = [
    // However many links put a record in a group, it counts once there.
    raw(joins.length > 0 ? 'distinct t.id' : 't.id'),
    ...by.map(({ key }, at) => sql`${key ?? raw(`link${at}.key`)} as ${keys[at]}`),
    ...(measure.field ? [raw(`${valueOf(entity, measure.field)}::numeric as amount`)] : []),
  ];
  const shown = by.map(({ field }, at) => shownKey(field, `key${at}`));
  const exact = raw(OPERATIONS[measure.operation]);
  const sorting = [
    ...(order === 'largest' ? [sql`${exact} desc nulls last`] : []),
    ...keys.map((key) => (order === 'latest' ? sql`${key} desc` : key)),
  ];
  return sql`
    select json_build_array(${joinSql(shown)}) as keys,
      ${measure.field?.kind === 'money' ? sql`round(${exact}, 2)::text` : sql`(${exact})::float8`} as value
    from (
      select ${joinSql(columns)} from ${identifier(entity.name)} t ${joinsOf(by)} ${joinSql(joins, ' ')}
      where ${where}
    ) members
    ${by.length > 0 ? sql`group by ${joinSql(keys)} order by ${joinSql(sorting)}` : raw('')}
    limit ${limit ?? null}`;
}

/** A record is left out when the user may not read, on that record, a field that the query uses. */
export function whereUsing(
  ctx: Context,
  entity: Entity,
  filter: Values | undefined,
  used: { field?: Field }[],
): Sql {
  requirePrivilege(ctx, `${entity.resource}.read`);
  return and([
    whereOf(ctx, entity, filter),
    ...used.map(({ field }) => field && visibilityOf(ctx, entity, field)),
  ]);
}

/** A column of keys, as the API spells them. */
export function shownKey({ kind }: Field, column: string): Sql {
  return raw(kind === 'money' ? `${column}::text` : column);
}

const OPERATIONS = { count: 'count(*)', sum: 'coalesce(sum(amount), 0)', avg: 'avg(amount)' };
