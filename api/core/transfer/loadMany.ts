import type { BaseRecord } from 'makhbar/model';
import { permits } from '../access/rights.ts';
import { identifier, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import { masked, readRightsOf, selectionOf } from '../records/select.ts';
import type { Context } from '../types.ts';
import { BATCH_ROWS } from './limits.ts';

/** The readable records among `ids`, in that order. The caller logs what it shows of them. */
export async function loadMany<Row extends BaseRecord>(
  ctx: Context,
  entity: Entity<Row>,
  ids: number[],
): Promise<Row[]> {
  if (ids.length === 0) return [];
  const { columns, read } = selectionOf(ctx, entity, readRightsOf(entity));
  const rows = await ctx.db.rows(
    sql`select ${columns} from unnest(${ids}::integer[]) with ordinality wanted(id, place)
      join ${identifier(entity.name)} t on t.id = wanted.id where ${permits(ctx, entity, 'read')} order by wanted.place`,
    { planEachTime: true },
  );
  return rows.map((row) => masked(entity, read(row)) as Row);
}

/** Holds no connection between pages, so that a slow download holds up nobody. */
export async function* pagesOf<Row extends BaseRecord>(
  ctx: Context,
  entity: Entity<Row>,
  ids: number[],
): AsyncIterable<Row[]> {
  for (let start = 0; start < ids.length; start += BATCH_ROWS)
    yield await loadMany(ctx, entity, ids.slice(start, start + BATCH_ROWS));
}
