import {
  type Context,
  type Entity,
  type IncomingLink,
  LabelSchema,
  type Static,
  Type,
  identifier,
  linksTo,
  lockRecords,
  sql,
  touchRow,
} from 'makhbar/api';
import pg from 'pg';
import { settleClash } from './settleClash.ts';

export const MovedLinksSchema = Type.Object({
  resource: Type.String(),
  field: Type.String(),
  label: LabelSchema,
  field_label: LabelSchema,
  moved: Type.Integer({ description: 'Now point at the kept record.' }),
  joined: Type.Integer({ description: 'Both records had them: one remains.' }),
  detached: Type.Integer({
    description: 'One to a person, such as an account: it remains, unlinked.',
  }),
  blocked: Type.Integer({ description: 'Contradict the kept record, and stop the merge.' }),
});

export type MovedLinks = Static<typeof MovedLinksSchema>;
type Counts = Pick<MovedLinks, 'moved' | 'joined' | 'detached' | 'blocked'>;

/** Points everything that refers to record `from` at record `to`. The schemas say where to look. */
export async function moveLinks(
  ctx: Context,
  target: Entity,
  from: number,
  to: number,
): Promise<MovedLinks[]> {
  const report: MovedLinks[] = [];
  for (const link of linksTo(ctx.app.registry, target)) {
    const ids = await holdersOf(ctx, link, from);
    if (ids.length === 0) continue;
    const move = link.owner === 'id' ? moveRecords : moveListItems;
    const counts = await move(ctx, link, ids, { from, to });
    const { entity, field } = link;
    report.push({
      resource: entity.resource,
      field: field.name,
      label: entity.plural,
      field_label: field.label,
      ...counts,
    });
  }
  return report;
}

/** Holds the records of these entities that refer to record `id`, one entity after the other. */
export async function lockLinking(
  ctx: Context,
  target: Entity,
  id: number,
  entities: Entity[],
): Promise<void> {
  const links = linksTo(ctx.app.registry, target);
  for (const entity of entities) {
    const ids: number[] = [];
    for (const link of links.filter((one) => one.entity.name === entity.name))
      ids.push(...(await holdersOf(ctx, link, id)));
    await lockRecords(ctx, entity, ids);
  }
}

/** An edit writes its record's lists again, so it must end before record `id` is closed to links. */
export async function lockListing(ctx: Context, target: Entity, id: number): Promise<void> {
  for (const link of linksTo(ctx.app.registry, target))
    if (link.owner === 'owner_id')
      await lockRecords(ctx, link.entity, await holdersOf(ctx, link, id));
}

async function holdersOf({ db }: Context, link: IncomingLink, id: number): Promise<number[]> {
  const rows = await db.rows<{ id: number }>(
    sql`select distinct ${identifier(link.owner)} as id from ${identifier(link.table)} where ${identifier(link.column)} = ${id} order by 1`,
    { planEachTime: true },
  );
  return rows.map((row) => row.id);
}

async function moveRecords(
  ctx: Context,
  link: IncomingLink,
  ids: number[],
  { to }: { to: number },
): Promise<Counts> {
  const counts = { moved: 0, joined: 0, detached: 0, blocked: 0 };
  for (const id of ids) {
    try {
      await ctx.db.transaction((db) => touchRow(db, link.entity, id, { [link.column]: to }));
      counts.moved += 1;
    } catch (error) {
      if (!(error instanceof pg.DatabaseError) || !error.constraint) throw error;
      const constraint = link.entity.constraints.find(({ name }) => name === error.constraint);
      counts[constraint ? await settleClash(ctx, link, constraint, id, to) : 'blocked'] += 1;
    }
  }
  return counts;
}

/** A list that names both people keeps the kept one's line. A line that holds money is never dropped. */
async function moveListItems(
  { db }: Context,
  link: IncomingLink,
  owners: number[],
  { from, to }: { from: number; to: number },
): Promise<Counts> {
  const [table, column] = [identifier(link.table), identifier(link.column)];
  const list = link.entity.fields.find(({ fields }) => fields?.includes(link.field));
  const holdsMoney = list?.fields?.some(({ kind }) => kind === 'money') ?? false;
  const joined = await db.rows(
    sql`
    delete from ${table} where ${column} = ${from} and not ${holdsMoney}
      and owner_id in (select owner_id from ${table} where ${column} = ${to}) returning owner_id`,
    { planEachTime: true },
  );
  const moved = await db.rows(
    sql`update ${table} set ${column} = ${to} where ${column} = ${from} returning owner_id`,
    { planEachTime: true },
  );
  await touchRow(db, link.entity, owners);
  return { moved: moved.length, joined: joined.length, detached: 0, blocked: 0 };
}
