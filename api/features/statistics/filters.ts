import {
  type Entity,
  type Hooks,
  type Sql,
  and,
  coreTexts,
  identifier,
  invalidField,
  raw,
  sql,
  visibilityOf,
} from 'makhbar/api';
import { type AnyRecord, MAX_INTEGER, type Values } from 'makhbar/model';
import type { Dimension } from './dimensions.ts';
import type { Subject } from './subjects.ts';

/** The filter value of the records that are in no group. */
export const NONE = 'none';

const UNSIGNED = sql`
  select a.id from achievement a where not exists (select from achievement__owners where owner_id = a.id)`;

type Filters = NonNullable<Hooks<AnyRecord>['filters']>;
type Test = (value: unknown, whole: Values) => Sql | undefined;

/** Gives the subject's list a `by_<dimension>` filter for each dimension, and bounds on the year. */
export function filtersOf(subject: Subject): Filters {
  const { entity, dimensions } = subject;
  const filters: Filters = {};
  const add = (name: string, { field }: Dimension, test: Test): void => {
    filters[name] = (value, ctx, whole = { [name]: value }) =>
      and([visibilityOf(ctx, entity, field), test(value, whole)]);
  };
  for (const [name, dimension] of Object.entries(dimensions)) {
    const filter = `by_${name}`;
    add(filter, dimension, (value, whole) =>
      dimension.ofAuthors
        ? signedBy(subject, whole, filter)
        : joined(entity, dimension, matches(dimension, filter, value)),
    );
  }
  const { year } = dimensions;
  for (const [filter, operator] of Object.entries({ by_year_gte: '>=', by_year_lte: '<=' })) {
    if (year)
      add(filter, year, (value) => sql`${year.key} ${raw(operator)} ${keyOf(filter, value)}`);
  }
  return filters;
}

/** The researchers who meet every filter on authors, when there is any. */
export function authorsMeeting(subject: Subject, filter: Values): Sql | undefined {
  const tests = authorFilters(subject, filter).map(([name, dimension]) =>
    matches(dimension, name, filter[name]),
  );
  return tests.length > 0 ? sql`select t.id from searcher t where ${and(tests)}` : undefined;
}

/** The filter without its conditions on authors. */
export function withoutAuthors(subject: Subject, filter: Values): Values {
  const names = authorFilters(subject, filter).map(([name]) => name);
  return Object.fromEntries(Object.entries(filter).filter(([name]) => !names.includes(name)));
}

/** A work with no author meets the filters on authors when these only ask for what is not given. */
export function takesUnsigned(subject: Subject, filter: Values): boolean {
  return authorFilters(subject, filter).every(([name]) => filter[name] === NONE);
}

/** One author must meet all the filters on authors, so the first of them speaks for the rest. */
function signedBy(subject: Subject, filter: Values, name: string): Sql | undefined {
  if (name !== authorFilters(subject, filter)[0]?.[0]) return undefined;
  const signed = sql`select owner_id from achievement__owners where searcher_id in (${authorsMeeting(subject, filter)})`;
  // With an `or`, many signed works would be read again for each record.
  return takesUnsigned(subject, filter)
    ? sql`t.id in (${signed} union all ${UNSIGNED})`
    : sql`t.id in (${signed})`;
}

function authorFilters({ dimensions }: Subject, filter: Values): [string, Dimension][] {
  return Object.entries(dimensions)
    .map(([name, dimension]): [string, Dimension] => [`by_${name}`, dimension])
    .filter(([name, { ofAuthors }]) => ofAuthors && filter[name] !== undefined);
}

/**
 * A list's condition has no joins of its own. Written so, they run once and their ids are hashed.
 * For a short page, the planner would otherwise run them again for each record.
 */
function joined({ name }: Entity, { joins }: Dimension, condition: Sql): Sql {
  return joins
    ? sql`(t.id in (select unnest(array(select t.id from ${identifier(name)} t ${joins} where ${condition})))) is true`
    : condition;
}

function matches(dimension: Dimension, filter: string, value: unknown): Sql {
  return value === NONE ? inNoGroup(dimension) : inGroup(dimension, keyOf(filter, value));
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
