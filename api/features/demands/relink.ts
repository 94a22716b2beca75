import { type Context, identifier, sql } from 'makhbar/api';
import type { Field, Values } from 'makhbar/model';

/** Old values with today's links: a merged record gives way to the one kept, a deleted one to nothing. */
export async function relinked(ctx: Context, fields: Field[], old: Values): Promise<Values> {
  const values = { ...old };
  for (const { name, kind, reference, fields: columns } of fields) {
    if (old[name] == null || !(reference ?? columns)) continue;
    const items = [];
    for (const item of [old[name]].flat()) {
      if (columns) items.push(await relinked(ctx, columns, item as Values));
      if (reference) items.push(await survivorOf(ctx, reference.entity, Number(item)));
    }
    const kept = [...new Set(items)].filter((item) => item !== undefined);
    values[name] = kind === 'reference' ? (kept[0] ?? null) : kept;
  }
  return values;
}

async function survivorOf(ctx: Context, entity: string, id: number): Promise<number | undefined> {
  if (await ctx.db.row(sql`select from ${identifier(entity)} where id = ${id}`)) return id;
  const merge = await ctx.db.row<{ record_id: number }>(sql`
    select record_id from audit_entry
    where entity = ${entity} and action = 'merge' and changes #>> '{duplicate,from,id}' = ${String(id)}`);
  return merge && survivorOf(ctx, entity, merge.record_id);
}
