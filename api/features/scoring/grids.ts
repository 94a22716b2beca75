import { type Context, findRecord, getRecord, refused } from 'makhbar/api';
import { today } from 'makhbar/model';
import type { GridRecord } from '../../../model/generated/entities/grid.ts';
import { gridEntity } from '../../generated/entities/index.ts';
import type { Grid } from './sheet.ts';
import { texts } from './texts.ts';

/** That grid's points, or those of the grid in force today. */
export async function loadGrid(ctx: Context, id?: number | null): Promise<Grid> {
  const grid = id == null ? await gridInForce(ctx) : await getRecord(ctx, gridEntity, id);
  return {
    id: grid.id,
    name: grid.display,
    points: [
      ...grid.points.map(({ type, points }) => ({ type, points, ceiling: null })),
      ...grid.web_points.map(({ criterion, points, ceiling }) => ({
        type: criterion,
        points,
        ceiling,
      })),
    ],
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
