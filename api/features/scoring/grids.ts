import { type Context, findRecord, getRecord, refused, selectRecords, sql } from 'makhbar/api';
import { today } from 'makhbar/model';
import type { GridRecord } from '../../../model/generated/entities/grid.ts';
import { gridEntity } from '../../generated/entities/index.ts';
import type { Grid, ScoreSheet } from './sheet.ts';
import { texts } from './texts.ts';

/** The grids that price a period. */
export interface Pricing extends Pick<ScoreSheet, 'grid' | 'earlier_grids'> {
  /** The id of the grid for an activity of that day. */
  gridOn(date: string): number;
}

/** The chosen grid for every day or, without one, the grid in force on each. The first also prices what came before it. */
export async function pricingOf(
  ctx: Context,
  from: string,
  to: string,
  gridId?: number | null,
): Promise<Pricing> {
  if (gridId != null)
    return { grid: pointsOf(await getRecord(ctx, gridEntity, gridId)), gridOn: () => gridId };
  const dated = await selectRecords(ctx, gridEntity, {
    where: sql`t.start_date is not null`,
    sort: ['start_date', 'ASC'],
  });
  const [first] = dated;
  if (!first) throw refused('no_grid', texts.noGrid);
  const on = (date: string): GridRecord =>
    dated.findLast(({ start_date }) => String(start_date) <= date) ?? first;
  const earlier = dated.slice(dated.indexOf(on(from)), dated.indexOf(on(to)));
  return {
    grid: pointsOf(on(to)),
    earlier_grids: earlier.length > 0 ? earlier.map(pointsOf) : undefined,
    gridOn: (date) => on(date).id,
  };
}

export async function gridInForce(ctx: Context): Promise<GridRecord> {
  const grid = await findRecord(ctx, gridEntity, { start_date_lte: today() }, [
    'start_date',
    'DESC',
  ]);
  if (!grid) throw refused('no_grid', texts.noGrid);
  return grid;
}

function pointsOf({ id, display, points, web_points }: GridRecord): Grid {
  return {
    id,
    name: display,
    points: [
      ...points.map(({ type, points }) => ({ type, points, ceiling: null })),
      ...web_points.map(({ criterion, points, ceiling }) => ({ type: criterion, points, ceiling })),
    ],
  };
}
