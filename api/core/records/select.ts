import { type AnyRecord, BASE_FIELDS, type Values, quoteName } from 'makhbar/model';
import { permits } from '../access/rights.ts';
import { FALSE, type Sql, TRUE, identifier, joinSql, raw, sql } from '../database/sql.ts';
import { type Entity, perEntity } from '../entity.ts';
import type { Context } from '../types.ts';
import { withAliases } from './aliases.ts';
import { asJson, displayJsonOf, valueOf } from './expressions.ts';
import { together } from './together.ts';

/** A whole record, with the actions that the user's rights allow on it. */
export interface Loaded {
  record: AnyRecord;
  rights: string[];
}

export interface Selection {
  columns: Sql;
  read(row: Values): Loaded;
}

const recordByEntity = new WeakMap<Entity, Sql>();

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
  const columns = recordOf(ctx, entity);
  return {
    columns:
      open.length === 0
        ? columns
        : sql`${columns}, array[${joinSql(open.map(({ test }) => test))}] as answers`,
    read({ record, answers }) {
      const granted = open
        .filter((_, index) => (answers as boolean[])[index])
        .map(({ action }) => action);
      return { record: record as AnyRecord, rights: [...certain, ...granted] };
    },
  };
}

export function loadRecord(ctx: Context, entity: Entity, id: number): Promise<Loaded | undefined> {
  return together(ctx, `load ${entity.name}`, id, async (ids) => {
    const { columns, read } = selectionOf(ctx, entity, actionsOf(entity));
    const table = identifier(entity.name);
    if (ids.length === 1)
      return (await ctx.db.rows(sql`select ${columns} from ${table} t where t.id = ${id}`)).map(
        read,
      );
    // The subquery hides the array's length, so one plan serves all. Planned row by row, a scope is
    // tested on each record, where the database would otherwise list the whole of it.
    const rows = await ctx.db.rows(sql`
      select "?place", found.* from unnest((select ${ids}::integer[])) with ordinality "?wanted"("?id", "?place"),
        lateral (select ${columns} from ${table} t where t.id = "?id" limit 1) found`);
    const found = new Map(rows.map((row) => [row['?place'], read(row)]));
    return ids.map((_, index) => found.get(index + 1));
  });
}

/** Many records by id, with the answers to `actions` and to each field's own rights. */
export async function loadBatch(
  ctx: Context,
  entity: Entity,
  ids: number[],
  actions: string[],
): Promise<Map<number, Loaded>> {
  const writeRights = entity.fields.flatMap(({ writeRight }) => writeRight ?? []);
  const asked = new Set([...actions, ...readRightsOf(entity), ...writeRights]);
  const { columns, read } = selectionOf(ctx, entity, [...asked]);
  const rows = await ctx.db.rows(
    sql`select ${columns} from ${identifier(entity.name)} t where t.id = any(${ids}::integer[])`,
    { planEachTime: true },
  );
  return new Map(rows.map(read).map((loaded) => [loaded.record.id, loaded]));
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

/** The record travels as one JSON value, which Node reads much faster than a wide row. */
function recordOf({ app }: Context, entity: Entity): Sql {
  const known = recordByEntity.get(entity);
  if (known) return known;
  const columns = [
    ...[...BASE_FIELDS, ...entity.fields].map(
      (field) => `${asJson(field, valueOf(entity, field))} as ${quoteName(field.name)}`,
    ),
    `${displayJsonOf(app.registry, entity)} as display`,
  ];
  const record = raw(
    `(select to_json("?record") from (select ${columns.join(', ')}) "?record") as record`,
  );
  recordByEntity.set(entity, record);
  return record;
}
