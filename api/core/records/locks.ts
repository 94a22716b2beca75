// docs/architecture.md gives the order in which records are locked.
import { findField } from 'makhbar/model';
import { identifier, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import type { Context } from '../types.ts';

/** Holds a row until the transaction ends. */
export function lockRecord(ctx: Context, entity: Entity, id: number): Promise<void> {
  return lockRecords(ctx, entity, [id]);
}

/** Holds rows in the order of their ids, after those that the entity's hooks put before them. */
export async function lockRecords(ctx: Context, entity: Entity, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  const { app, db } = ctx;
  // One row has a plan of its own, which the database keeps.
  const chosen = ids.length === 1 ? sql`id = ${ids[0]}` : sql`id = any(${ids})`;
  const rows = sql`from ${identifier(entity.name)} where ${chosen}`;
  const options = { planEachTime: ids.length > 1 };
  const hooks = app.registry.hooks(entity);
  for (const hook of hooks) await hook.beforeLock?.({ ctx, ids });
  for (const name of hooks.flatMap(({ lockedAfter }) => lockedAfter ?? [])) {
    const whole = findField(entity, name)?.reference?.entity;
    if (!whole) continue;
    await db.rows(
      sql`select from ${identifier(whole)} where id in (select ${identifier(name)} ${rows}) order by id for no key update`,
      options,
    );
  }
  await db.rows(sql`select ${rows} order by id for no key update`, options);
}
