import { type AnyRecord, type Field, type Problems, type Values, fill } from 'makhbar/model';
import { permits } from '../access/rights.ts';
import { identifier, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import { texts } from '../texts.ts';
import type { Context } from '../types.ts';

interface Link {
  path: string;
  target: string;
  id: number;
}

/** New links must lead to the user's own account or to records that they can read, and a tree must stay a tree. */
export async function checkReferences(
  ctx: Context,
  entity: Entity,
  values: Values,
  before?: AnyRecord,
): Promise<Problems> {
  const known = [...linksOf(entity.fields, before ?? {}), { target: 'user', id: ctx.user.id }];
  const links = linksOf(entity.fields, values).filter(
    (link) => !known.some(({ target, id }) => target === link.target && id === link.id),
  );
  const problems: Problems = {};
  for (const name of new Set(links.map(({ target }) => target))) {
    const wanted = links.filter(({ target }) => target === name);
    const found = await ctx.db.rows<{ id: number }>(sql`
      select t.id from ${identifier(name)} t
      where t.id = any(${wanted.map(({ id }) => id)}) and ${permits(ctx, ctx.app.registry.entity(name), 'read')}`);
    for (const { path, id } of wanted) {
      if (!found.some((row) => row.id === id)) problems[path] = fill(texts.missingTarget);
    }
  }
  for (const { name, reference } of entity.fields) {
    const parent = values[name];
    if (!before || !reference?.tree || parent == null || parent === before[name]) continue;
    if (await descendsFrom(ctx, entity, name, Number(parent), before.id))
      problems[name] = fill(texts.cycle);
  }
  return problems;
}

export function linksOf(fields: Field[], values: Values, prefix = ''): Link[] {
  return fields.flatMap(({ name, reference, fields: columns }) => {
    const items = [values[name] ?? []].flat();
    if (columns)
      return items.flatMap((row, index) => linksOf(columns, row as Values, `${name}.${index}.`));
    return reference
      ? items.map((id) => ({ path: prefix + name, target: reference.entity, id: Number(id) }))
      : [];
  });
}

async function descendsFrom(
  { db }: Context,
  entity: Entity,
  column: string,
  id: number,
  ancestor: number,
): Promise<boolean> {
  // Two moves that are each sound could close a loop together, so they take turns.
  await db.rows(sql`select pg_advisory_xact_lock(hashtext(${`tree ${entity.name}`}))`);
  const found = await db.row(sql`
    with recursive line(id) as (
      select ${id}::integer
      union select t.${identifier(column)} from ${identifier(entity.name)} t join line on line.id = t.id)
    select from line where id = ${ancestor}`);
  return found !== undefined;
}
