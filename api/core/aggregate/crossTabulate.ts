import type { Measure, Scalar, Values } from 'makhbar/model';
import { type Sql, identifier, joinSql, raw, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import { valueOf } from '../records/expressions.ts';
import { inTurns, yieldTurn } from '../turns.ts';
import type { Context } from '../types.ts';
import { type Group, shownKey, whereUsing } from './aggregate.ts';
import { termsOf, valueFrom } from './amounts.ts';
import { type Dimension, joinsOf } from './dimensions.ts';
import { fewAtOnce } from './fewAtOnce.ts';
import { Grid } from './grid.ts';
import { type Listing, Members, type Part, concat } from './members.ts';
import { packIds, packNumbers, unpackIds, unpackNumbers } from './packed.ts';

export interface CrossQuery {
  rows: Dimension;
  columns?: Dimension;
  filter?: Values;
  series?: Series[];
  /** Once records have this many combinations of their own keys, the others are left out. */
  limit?: number;
}

/** A measure of the records that meet both the query's filter and this one. */
export interface Series {
  measure: Measure;
  filter: Values;
}

export interface CrossTable {
  /** The keys that have records, in no order. */
  rows: (Scalar | null)[];
  columns: (Scalar | null)[];
  /** By row, then column, each ending with its total. */
  count(): Promise<number[][]>;
  /** The same, for one of the query's series. */
  measure(series: Series): Promise<Group['value'][][]>;
}

interface Packed {
  /** The index of a series, or `MEMBERS`. Links have none. */
  source?: number;
  keys: (Scalar | null)[];
  ids: string | null;
  terms?: (string | null)[];
}

const MEMBERS = -1;
/** Up to this many records, looking up their links is quicker than reading all the links. */
const FEW = 30_000;

/**
 * Counts and measures the readable records by rows and columns, with every total. A record counts
 * once in each group that it is in, and once in a total.
 *
 * The database only lists the ids that have each key, and the lists are crossed here. For it to
 * join a million links and drop the repeats takes seconds, and as long again for each total.
 */
export function crossTabulate(
  ctx: Context,
  entity: Entity,
  query: CrossQuery,
): Promise<CrossTable> {
  return fewAtOnce(ctx, () => tabulate(ctx, entity, query));
}

async function tabulate(
  ctx: Context,
  entity: Entity,
  { rows, columns, filter, series = [], limit }: CrossQuery,
): Promise<CrossTable> {
  const by = columns ? [rows, columns] : [rows];
  const read = await readAll(ctx, [
    membersSql(ctx, entity, by, filter, limit),
    ...series.map((one, at) => seriesSql(ctx, entity, one, at)),
  ]);
  const listed = read.filter(({ source }) => source === MEMBERS);
  const lists = (await listingsOf(listed)).map(({ ids }) => ids);
  await yieldTurn();
  const members = new Members(lists);
  const few = members.count <= FEW ? [...concat(lists)] : undefined;
  const linked = await Promise.all(
    by.map((dimension) => dimension.links && readAll(ctx, [linksSql(dimension, few)])),
  );
  // Each axis gets a copy of the ids, since splitting overwrites them.
  const byOwnKey = (at: number): Listing[] =>
    lists.map((ids, row) => ({ key: listed[row]?.keys[at] ?? null, ids: ids.slice() }));
  const partsOf = async (at: number): Promise<Part[]> =>
    members.split(linked[at] ? await listingsOf(linked[at]) : byOwnKey(at));
  const [down, across] = [await partsOf(0), columns ? await partsOf(1) : []];
  let grid: Grid | undefined;
  // It waits to be asked for, so that a caller can first refuse a table that is too large.
  const gridOf = (): Grid => (grid ??= new Grid(members.present.length, down, across));
  return {
    rows: down.map(({ key }) => key),
    columns: across.map(({ key }) => key),
    count: async () => (await gridOf().sum(members.present)).map((line) => [...line]),
    measure(one) {
      const packed = read.find(({ source }) => source === series.indexOf(one)) as Packed;
      return measureOn(gridOf(), members, one.measure, packed);
    },
  };
}

function readAll({ db }: Context, queries: Sql[]): Promise<Packed[]> {
  const all = sql`(${joinSql(queries, ') union all (')})`;
  return db.rows<Packed>(all, { planEachTime: true, shared: true });
}

async function listingsOf(rows: Packed[]): Promise<Listing[]> {
  const listings: Listing[] = [];
  for await (const { keys, ids } of inTurns(rows))
    listings.push({ key: keys[0] ?? null, ids: unpackIds(ids) });
  return listings;
}

/** The records, by the keys that they hold themselves. */
function membersSql(
  ctx: Context,
  entity: Entity,
  by: Dimension[],
  filter?: Values,
  limit?: number,
): Sql {
  const names = by.map((_, at) => raw(`key${at}`));
  const keys = by.map(({ key }, at) => sql`${key ?? raw('null')} as ${names[at]}`);
  const shown = by.map(({ field }, at) => shownKey(field, `key${at}`));
  const own = names.filter((_, at) => by[at]?.key);
  return sql`
    select ${raw(String(MEMBERS))} as source, ${packIds(raw('id'))} as ids, null::text[] as terms,
      json_build_array(${joinSql(shown.map((key, at) => (by[at]?.key ? key : raw('null'))))}) as keys
    from (
      select t.id, ${joinSql(keys)} from ${identifier(entity.name)} t ${joinsOf(by)}
      where ${whereUsing(ctx, entity, filter, by)}) members
    group by ${own.length > 0 ? joinSql(own) : raw('()')} limit ${limit ?? null}`;
}

function seriesSql(ctx: Context, entity: Entity, { measure, filter }: Series, at: number): Sql {
  const amount = measure.field ? valueOf(entity, measure.field) : '1';
  // The offset keeps a computed amount from being worked out for each of its uses.
  return sql`
    select ${raw(String(at))}, ${packIds(raw('id'))},
      array[${joinSql(termsOf(measure).map(packNumbers))}]::text[], null::json
    from (
      select t.id, ${raw(amount)} as amount from ${identifier(entity.name)} t
      where ${whereUsing(ctx, entity, filter, [measure])} offset 0) measured
    where amount is not null`;
}

function linksSql({ field, links, steps }: Dimension, few?: number[]): Sql {
  const keys = sql`json_build_array(${shownKey(field, 'l.key')}) as keys`;
  if (few || !steps) {
    const wanted = few ? sql`where l.id = any(${few}::integer[])` : raw('');
    return sql`select ${keys}, ${packIds(raw('l.id'))} as ids from (${links}) l ${wanted} group by l.key`;
  }
  // Grouping the far records first leaves one walk of an index for each key, and no join.
  return sql`
    select ${keys}, near.ids
    from (select key, array_agg(id) as ids from (${steps.far}) far group by key) l,
      lateral (select ${packIds(raw('id'))} as ids from (${steps.near}) near where key = any(l.ids)) near
    where near.ids is not null`;
}

async function measureOn(
  grid: Grid,
  members: Members,
  measure: Measure,
  { ids, terms = [] }: Packed,
): Promise<Group['value'][][]> {
  const measured = unpackIds(ids);
  const weights = new Float64Array(members.present.length);
  const sumOf = (values?: Float64Array): Promise<Float64Array[]> => {
    for (let at = 0; at < measured.length; at += 1) {
      const place = members.placeOf(measured[at] ?? 0);
      if (members.present[place]) weights[place] = values?.[at] ?? 1;
    }
    return grid.sum(weights);
  };
  const sums: Float64Array[][] = [];
  for (const term of terms) sums.push(await sumOf(unpackNumbers(term)));
  return (await sumOf()).map((line, row) =>
    Array.from(line, (count, column) =>
      valueFrom(
        measure,
        count,
        sums.map((sum) => sum[row]?.[column] ?? 0),
      ),
    ),
  );
}
