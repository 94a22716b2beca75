import { isDeepStrictEqual } from 'node:util';
import {
  type Context,
  createRecord,
  defineHooks,
  getRecord,
  identifier,
  linksTo,
  or,
  refused,
  sql,
} from 'makhbar/api';
import { fill, inLatin } from 'makhbar/model';
import type { GridRecord } from '../../../model/generated/entities/grid.ts';
import { gridEntity } from '../../generated/entities/index.ts';
import { STATUS, fieldOfWork, yearOf } from '../achievements/public.ts';
import { texts } from './texts.ts';

export const gridHooks = defineHooks(gridEntity, {
  async beforeWrite({ ctx, values, before }) {
    const { points = [], web_points = [], start_date } = values;
    if (!before) {
      values.agency_id ??= ctx.user.reach.agency?.[0];
      return;
    }
    const reprices = !isDeepStrictEqual([points, web_points], [before.points, before.web_points]);
    if (reprices && (await isFrozen(ctx, before.id))) throw refused('frozen', texts.frozen);
    if (start_date !== before.start_date) await requireNothingScored(ctx, before.id);
  },
  beforeDelete: ({ ctx, record }) => requireNothingScored(ctx, record.id),
});

/** A grid is frozen once it has scored anything, and while any record, such as a campaign, refers to it. */
export async function isFrozen(ctx: Context, id: number): Promise<boolean> {
  const uses = linksTo(ctx.app.registry, gridEntity).map(
    ({ table, column }) =>
      sql`exists (select from ${identifier(table)} where ${identifier(column)} = ${id})`,
  );
  return (await ctx.db.row(sql`select where ${or(uses)}`)) !== undefined || hasScored(ctx, id);
}

async function requireNothingScored(ctx: Context, id: number): Promise<void> {
  if (await hasScored(ctx, id)) throw refused('frozen', texts.hasScored);
}

/** Whether a validated work or a web reading is dated in the grid's time in force. */
async function hasScored({ db }: Context, id: number): Promise<boolean> {
  const span = await db.row<{ first: string; last: string }>(sql`
    select case when exists (select from grid where start_date < g.start_date) then g.start_date else '0001-01-01' end as first,
      coalesce((select min(start_date) - 1 from grid where start_date > g.start_date), '9999-12-31') as last
    from grid g where g.id = ${id} and g.start_date is not null`);
  if (!span) return false;
  const days = sql`between ${span.first} and ${span.last}`;
  const scored = await db.row(
    sql`select where exists (
      select from achievement t where t.status = ${STATUS.validated}
        and t.year between ${yearOf(span.first)} and ${yearOf(span.last)} and ${fieldOfWork('counted_on')} ${days})
      or exists (select from web_visibility where make_date(year, 7, 1) ${days})`,
    { planEachTime: true },
  );
  return scored !== undefined;
}

export async function copyGrid(ctx: Context, id: number): Promise<GridRecord> {
  const { display, points, web_points } = await getRecord(ctx, gridEntity, id);
  const name = fill(texts.copyOf, { name: display });
  const name_fr = (ctx.language === 'en' && name.en) || inLatin(name);
  return createRecord(ctx, gridEntity, { name_fr, name_ar: name.ar, points, web_points });
}
