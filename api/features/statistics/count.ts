import {
  type Context,
  type Dimension as Split,
  type Group as Measured,
  type Links,
  type Sql,
  aggregate,
  cachePerApp,
  crossTabulate,
  linksThrough,
  sql,
  whereUsing,
} from 'makhbar/api';
import type { Values } from 'makhbar/model';
import type { Dimension } from './dimensions.ts';
import { authorsMeeting, takesUnsigned, withoutAuthors } from './filters.ts';
import type { Subject } from './subjects.ts';

export interface Group {
  key: number | null;
  count: number;
}

const SLOW_MS = 2000;
const KEPT_MS = 600_000;
const MANY_AUTHORS = 5000;
const SIGNATURES = sql`select owner_id as id, searcher_id as key from achievement__owners`;

const slowCounts = cachePerApp<{ groups: Group[]; at: string }>({ max: 500, ttl: KEPT_MS });

/**
 * Counts by one dimension. A slow count is kept for a while and comes back with its time. Its key
 * holds the reader's rights, so it serves only those who would have counted the same records.
 */
export async function countGroups(
  ctx: Context,
  subject: Subject,
  dimension: Dimension,
  filter: Values,
): Promise<{ groups: Group[]; at?: string }> {
  const { entity, dimensions } = subject;
  const name = Object.keys(dimensions).find((one) => dimensions[one] === dimension);
  const counted = whereUsing(ctx, entity, filter, [dimension]);
  const key = JSON.stringify([entity.name, name, counted.compile()]);
  const kept = slowCounts(ctx.app);
  const earlier = kept.get(key);
  if (earlier) return earlier;
  const start = new Date();
  const by = dimension.ofAuthors ? throughAuthors(subject, dimension, filter) : dimension;
  const groups = await count(ctx, subject, by, filter);
  if (Date.now() - start.getTime() > SLOW_MS) kept.set(key, { groups, at: start.toISOString() });
  return { groups };
}

async function count(ctx: Context, subject: Subject, by: Split, filter: Values): Promise<Group[]> {
  const { entity } = subject;
  const signed = await signedByMany(ctx, subject, filter);
  if (!by.links && !signed) {
    const found = await aggregate<Measured<number, number>>(ctx, entity, { by: [by], filter });
    return found.map(({ keys: [key = null], value }) => ({ key, count: value }));
  }
  const table = await crossTabulate(ctx, entity, {
    rows: by,
    columns: signed && { field: by.field, ...signed },
    filter: signed ? withoutAuthors(subject, filter) : filter,
  });
  const counts = await table.count();
  const column = signed ? table.columns.indexOf(true) : 0;
  return table.rows
    .map((key, at) => ({ key: key as number | null, count: counts[at]?.[column] ?? 0 }))
    .filter((group) => group.count > 0);
}

/** When many authors meet the filter, their works are quicker to find as a column, whose key is true. */
async function signedByMany(
  { db }: Context,
  subject: Subject,
  filter: Values,
): Promise<Links | undefined> {
  const wanted = authorsMeeting(subject, filter);
  if (!wanted || takesUnsigned(subject, filter)) return undefined;
  const areMany = await db.row(sql`${wanted} offset ${MANY_AUTHORS} limit 1`, {
    planEachTime: true,
  });
  return areMany && bySignature(sql`select id, true as key from (${wanted}) wanted`);
}

/** An achievement's groups are those of the authors who meet the filter, and not of their co-authors. */
function throughAuthors(subject: Subject, { field, key, links }: Dimension, filter: Values): Split {
  const wanted = authorsMeeting(subject, filter);
  const people = links
    ? sql`select t.id, l.key from searcher t left join (${links}) l on l.id = t.id`
    : sql`select t.id, ${key} as key from searcher t`;
  return { field, ...bySignature(wanted ? sql`${people} where t.id in (${wanted})` : people) };
}

/** Gives each work the keys of these authors. */
function bySignature(far: Sql): Links {
  return { links: linksThrough(SIGNATURES, far), steps: { near: SIGNATURES, far } };
}
