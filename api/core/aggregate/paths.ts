import { type Grouping, type Period, listTable, parseGrouping } from 'makhbar/model';
import { permits } from '../access/rights.ts';
import { type Sql, and, identifier, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import { LIMITS } from '../limits.ts';
import { visibilityOf } from '../records/filter.ts';
import { type Hop, hopsAlong, labelAlong } from '../records/paths.ts';
import type { Context } from '../types.ts';
import { type Dimension, type Links, dimensionOf, joinsOf, linksThrough } from './dimensions.ts';

/** A grouping by a field of the record, or of a record that it leads to. */
export interface PathGrouping extends Grouping {
  /** As a filter names it. */
  path: string;
  dimension: Dimension;
  /** A record may be in several groups. */
  overlapping: boolean;
}

/**
 * Reads `<path>`, `<path>:year` or `<path>:month`. Its groups are those that a filter on the same
 * path would list, so a record or a field that the user may not read leads to none.
 */
export function groupingAt(ctx: Context, entity: Entity, text: string): PathGrouping | undefined {
  const [path = '', ...suffix] = text.split(':');
  const hops =
    path.split('.').length <= LIMITS.filterDepth && hopsAlong(ctx.app.registry, entity, path);
  const last = hops && hops.at(-1)?.field;
  const found = last && parseGrouping({ fields: [last] }, [last.name, ...suffix].join(':'));
  if (!found || (last.pair && !path.endsWith(last.name))) return undefined;
  const overlapping = hops.some(({ list, field }) => list ?? field.kind === 'references');
  // A filter's two bounds could be met by two different rows, and none matches one instant.
  if (found.period ? overlapping : last.kind === 'instant') return undefined;
  const direct = hops.length === 1 && !hops[0]?.list;
  const field = {
    ...last,
    label: labelAlong(hops),
    readRight: direct ? last.readRight : undefined,
  };
  const dimension = direct
    ? quickestDimension(ctx, entity, found)
    : { field, ...linksAlong(ctx, hops, found.period) };
  return { field, period: found.period, path, dimension, overlapping };
}

/** A feature may know a quicker way to a computed field than its formula. */
function quickestDimension({ app }: Context, entity: Entity, grouping: Grouping): Dimension {
  const { field, period } = grouping;
  const keying = app.registry
    .hooks(entity)
    .map(({ groupings = {} }) => Object.hasOwn(groupings, field.name) && groupings[field.name])
    .find(Boolean);
  return keying && !period ? { field, ...keying } : dimensionOf(entity, grouping);
}

function linksAlong(ctx: Context, hops: Hop[], period?: Period): Links {
  const [near, ...rest] = hops.map((hop, at) =>
    linksOf(ctx, hop, at > 0, at === hops.length - 1 ? period : undefined),
  ) as [Sql, ...Sql[]];
  if (rest.length === 0) return { links: near };
  const far = rest.reduce(linksThrough);
  // No index leads back from a computed reference.
  const steps = hops[0]?.field.computed ? undefined : { near, far };
  return { links: linksThrough(near, far), steps };
}

/** Rows of `id` and `key`, for one hop. The query's own filter decides which first records count. */
function linksOf(ctx: Context, hop: Hop, isTarget: boolean, period?: Period): Sql {
  const { entity, list, field } = hop;
  const table = identifier(entity.name);
  const dimension = list
    ? dimensionOf(entity, { field, period })
    : quickestDimension(ctx, entity, { field, period });
  const { key, links } = dimension;
  const readable = and([
    isTarget ? permits(ctx, entity, 'read') : undefined,
    visibilityOf(ctx, entity, list ?? field),
  ]);
  const rows = list
    ? sql`select t.owner_id as id, ${key} as key from ${identifier(listTable(entity.name, list.name))} t`
    : links;
  if (!rows)
    return sql`select t.id, ${key} as key from ${table} t ${joinsOf([dimension])} where ${key} is not null and ${readable}`;
  // The planner drops a left join that nothing reads, as when the user may read everything.
  return sql`select l.id, l.key from (${rows}) l left join ${table} t on t.id = l.id where l.key is not null and ${readable}`;
}
