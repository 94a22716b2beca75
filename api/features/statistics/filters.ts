import {
  type Hooks,
  type Sql,
  and,
  coreTexts,
  invalidField,
  raw,
  sql,
  visibilityOf,
} from 'makhbar/api';
import { type AnyRecord, MAX_INTEGER } from 'makhbar/model';
import type { Dimension } from './dimensions.ts';
import type { Subject } from './subjects.ts';

/** The filter value of the records that are in no group. */
export const NONE = 'none';

type Filters = NonNullable<Hooks<AnyRecord>['filters']>;

/** Gives the subject's list a `by_<dimension>` filter for each dimension, and bounds on the year. */
export function filtersOf({ entity, dimensions }: Subject): Filters {
  const filters: Filters = {};
  const add = (name: string, { field }: Dimension, test: (value: unknown) => Sql): void => {
    filters[name] = (value, ctx) => and([visibilityOf(ctx, entity, field), test(value)]);
  };
  for (const [name, dimension] of Object.entries(dimensions)) {
    const filter = `by_${name}`;
    add(filter, dimension, (value) =>
      value === NONE ? inNoGroup(dimension) : inGroup(dimension, keyOf(filter, value)),
    );
  }
  const { year } = dimensions;
  for (const [filter, operator] of Object.entries({ by_year_gte: '>=', by_year_lte: '<=' })) {
    if (year)
      add(filter, year, (value) => sql`${year.key} ${raw(operator)} ${keyOf(filter, value)}`);
  }
  return filters;
}

function inGroup({ key, links }: Dimension, wanted: number): Sql {
  return links
    ? sql`t.id in (select l.id from (${links}) l where l.key = ${wanted})`
    : sql`${key} = ${wanted}`;
}

function inNoGroup({ key, links }: Dimension): Sql {
  return links ? sql`not exists (select from (${links}) l where l.id = t.id)` : sql`${key} is null`;
}

function keyOf(filter: string, value: unknown): number {
  if (typeof value === 'number' && Number.isInteger(value) && Math.abs(value) <= MAX_INTEGER)
    return value;
  throw invalidField(filter, coreTexts.wrongType);
}
