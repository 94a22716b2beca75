import { isDeepStrictEqual } from 'node:util';
import {
  type Context,
  assertValid,
  createRecord,
  defineHooks,
  getRecord,
  identifier,
  linksTo,
  or,
  refused,
  sql,
} from 'makhbar/api';
import { type Problems, fill } from 'makhbar/model';
import type { GridRecord } from '../../../model/generated/entities/grid.ts';
import { gridEntity } from '../../generated/entities/index.ts';
import { texts } from './texts.ts';

export const gridHooks = defineHooks(gridEntity, {
  async beforeWrite({ ctx, values: { points = [], web_points = [] }, before }) {
    assertValid({
      ...repeated('points', 'type', points),
      ...repeated('web_points', 'criterion', web_points),
    });
    const changes =
      before && !isDeepStrictEqual([points, web_points], [before.points, before.web_points]);
    if (changes && (await isFrozen(ctx, before.id))) throw refused('frozen', texts.frozen);
  },
});

/** A grid is frozen while any record, such as a campaign, refers to it. */
export async function isFrozen({ app, db }: Context, id: number): Promise<boolean> {
  const uses = linksTo(app.registry, gridEntity).map(
    ({ table, column }) =>
      sql`exists (select from ${identifier(table)} where ${identifier(column)} = ${id})`,
  );
  return (await db.row(sql`select where ${or(uses)}`)) !== undefined;
}

export async function copyGrid(ctx: Context, id: number): Promise<GridRecord> {
  const { display, points, web_points } = await getRecord(ctx, gridEntity, id);
  const name = fill(texts.copyOf, { name: display });
  return createRecord(ctx, gridEntity, { name_fr: name.fr, name_ar: name.ar, points, web_points });
}

function repeated<Row>(list: string, column: keyof Row & string, rows: Row[]): Problems {
  const keys = rows.map((row) => row[column]);
  return Object.fromEntries(
    keys.flatMap((key, at) =>
      keys.indexOf(key) < at ? [[`${list}.${at}.${column}`, fill(texts.pricedTwice)]] : [],
    ),
  );
}
