import { type BaseRecord, type Label, fill, isEmpty, joinLabels } from 'makhbar/model';
import pg from 'pg';
import { demand } from '../access/rights.ts';
import { forgetPrincipals } from '../access/sessions.ts';
import { inTransaction } from '../context.ts';
import { identifier, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import { refused } from '../errors.ts';
import { texts } from '../texts.ts';
import type { Context } from '../types.ts';
import { audit, changesOf } from './audit.ts';
import { linksTo } from './links.ts';
import { masked } from './select.ts';
import { loadForWrite } from './write.ts';

const FOREIGN_KEY_VIOLATION = '23503';

export async function deleteRecord<Row extends BaseRecord>(
  outer: Context,
  entity: Entity<Row>,
  id: number,
): Promise<Row> {
  demand(outer, `${entity.resource}.delete`);
  return inTransaction(outer, async (ctx) => {
    const loaded = await loadForWrite(ctx, entity, id, 'delete');
    const { record } = loaded;
    const hooks = ctx.app.registry.hooks(entity);
    for (const hook of hooks) await hook.beforeDelete?.({ ctx, record });
    const filled = entity.fields
      .filter((field) => !field.computed && !isEmpty(record[field.name]))
      .map(({ name }) => name);
    await audit(ctx, { event: 'delete', entity, record, changes: changesOf(filled, record) });
    await removeRow(ctx, entity, id);
    for (const hook of hooks) await hook.afterDelete?.({ ctx, record });
    // A cascade may have ended a role that follows from data.
    forgetPrincipals(ctx);
    return masked(entity, loaded) as Row;
  });
}

async function removeRow(ctx: Context, entity: Entity, id: number): Promise<void> {
  try {
    await ctx.db.transaction((db) =>
      db.rows(sql`delete from ${identifier(entity.name)} where id = ${id}`),
    );
  } catch (error) {
    if (!(error instanceof pg.DatabaseError) || error.code !== FOREIGN_KEY_VIOLATION) throw error;
    throw refused('in_use', texts.inUse, {
      blockers: joinLabels(await blockersOf(ctx, entity, [id])),
    });
  }
  await ctx.db.rows(sql`delete from file_link where entity = ${entity.name} and record_id = ${id}`);
}

/** What refers to these records, or to those that would be deleted with them. */
async function blockersOf(
  ctx: Context,
  entity: Entity,
  ids: number[],
  path: Entity[] = [],
): Promise<Label[]> {
  const blockers: Label[] = [];
  for (const link of linksTo(ctx.app.registry, entity)) {
    const rule = link.field.reference?.onDelete;
    const cascades = rule === 'cascade' && link.owner === 'id' && !path.includes(link.entity);
    if (rule !== 'restrict' && !cascades) continue;
    const rows = await ctx.db.rows<{ id: number }>(
      sql`select distinct ${identifier(link.owner)} as id from ${identifier(link.table)} where ${identifier(link.column)} = any(${ids})`,
      { planEachTime: true },
    );
    if (rows.length === 0) continue;
    if (cascades)
      blockers.push(
        ...(await blockersOf(
          ctx,
          link.entity,
          rows.map((row) => row.id),
          [...path, entity],
        )),
      );
    else blockers.push(fill(texts.blocker, { label: link.entity.plural, count: rows.length }));
  }
  return blockers;
}
