import { type AnyRecord, BASE_FIELDS, type Values, quoteName } from 'makhbar/model';
import { permits } from '../access/rights.ts';
import { FALSE, type Sql, TRUE, joinSql, raw, sql } from '../database/sql.ts';
import { type Entity, perEntity } from '../entity.ts';
import type { Context } from '../types.ts';
import { withAliases } from './aliases.ts';
import { displayOf, valueOf } from './expressions.ts';

/** A whole record, with the actions that the user's rights allow on it. */
export interface Loaded {
  record: AnyRecord;
  rights: string[];
}

export interface Selection {
  columns: Sql;
  read(row: Values): Loaded;
}

const columnsByEntity = new WeakMap<Entity, Sql>();

export const readRightsOf = perEntity((entity) => [
  ...new Set(entity.fields.flatMap((field) => field.readRight ?? [])),
]);

export const actionsOf = perEntity((entity) => [
  ...new Set(['read', ...Object.keys(entity.actions)]),
]);

/** The columns of row `t`, and of those `actions` whose answer depends on the row. */
export function selectionOf(ctx: Context, entity: Entity, actions: string[]): Selection {
  const tests = actions.map((action) => ({ action, test: permits(ctx, entity, action) }));
  const certain = tests.filter(({ test }) => test === TRUE).map(({ action }) => action);
  const open = tests.filter(({ test }) => test !== TRUE && test !== FALSE);
  const columns = columnsOf(ctx, entity);
  return {
    columns:
      open.length === 0
        ? columns
        : sql`${columns}, array[${joinSql(open.map(({ test }) => test))}] as allowed`,
    read(row) {
      const answers = row.allowed;
      // Cleared in place: copying a wide row, or deleting from it, is slow.
      if (answers) row.allowed = undefined;
      const granted = open
        .filter((_, index) => (answers as boolean[])[index])
        .map(({ action }) => action);
      return { record: row as AnyRecord, rights: [...certain, ...granted] };
    },
  };
}

export async function loadRecord(
  ctx: Context,
  entity: Entity,
  id: number,
): Promise<Loaded | undefined> {
  const { columns, read } = selectionOf(ctx, entity, actionsOf(entity));
  const row = await ctx.db.row(
    sql`select ${columns} from ${raw(quoteName(entity.name))} t where t.id = ${id}`,
  );
  return row && read(row);
}

/** Holds a row until the transaction ends. */
export async function lockRecord({ db }: Context, entity: Entity, id: number): Promise<void> {
  await db.rows(sql`select from ${raw(quoteName(entity.name))} where id = ${id} for no key update`);
}

/** The record without the fields that the user may not read. */
export function masked(entity: Entity, { record, rights }: Loaded): AnyRecord {
  if (readRightsOf(entity).every((right) => rights.includes(right)))
    return withAliases(entity, record);
  const visible = { ...record };
  for (const { name, readRight } of entity.fields) {
    if (readRight && !rights.includes(readRight)) delete visible[name];
  }
  return withAliases(entity, visible);
}

function columnsOf({ app }: Context, entity: Entity): Sql {
  const columns =
    columnsByEntity.get(entity) ??
    raw(
      [
        ...[...BASE_FIELDS, ...entity.fields].map(
          (field) => `${valueOf(entity, field)} as ${quoteName(field.name)}`,
        ),
        `json_build_object('fr', ${displayOf(app.registry, entity, 'fr')}, 'ar', ${displayOf(app.registry, entity, 'ar')}) as display`,
      ].join(', '),
    );
  columnsByEntity.set(entity, columns);
  return columns;
}
