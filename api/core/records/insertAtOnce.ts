import { type Values, listTable } from 'makhbar/model';
import pg from 'pg';
import { isRestricted, permits } from '../access/rights.ts';
import { type Sql, TRUE, and, identifier, joinSql, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import type { Context } from '../types.ts';
import { EVENTS, changesOf, logging } from './audit.ts';
import type { Creation } from './creation.ts';
import { filledIn } from './prepare.ts';
import { linksOf } from './references.ts';
import { type Loaded, actionsOf, selectionOf } from './select.ts';
import { insertionOf, itemsOf, listsOf } from './store.ts';
import { rightsToCreate } from './writeRights.ts';

/** A failed `require`, or any constraint. */
const REFUSALS = /^(P0001|23)/;

/**
 * Stores a prepared record, its lists and its audit entry in one statement, which also checks the
 * rights. It gives nothing when the record needs more, or is refused: `Creation.store` then says why.
 */
export async function insertAtOnce(
  ctx: Context,
  entity: Entity,
  { input, prepared, isValid, transaction }: Creation,
): Promise<Loaded | undefined> {
  // Inside a transaction, a refused statement would abort it.
  const isAlone = Object.values(ctx.app.shares).includes(ctx.db);
  if (!isValid || transaction.hasBegun || !isAlone) return undefined;
  // The statement cannot see its own row in the table, which computed fields and hooks may read.
  const isPlain =
    Object.keys(entity.computed).length === 0 &&
    !ctx.app.registry.hooks(entity).some((hook) => hook.afterWrite ?? hook.affectsAccess) &&
    !isRestricted(ctx, entity);
  if (!isPlain) return undefined;
  const allowed = and([
    ...rightsToCreate(entity, input).map((right) => permits(ctx, entity, right)),
    ...readableTargets(ctx, entity, input),
  ]);
  try {
    return await insert(ctx, entity, prepared.after, allowed);
  } catch (error) {
    if (error instanceof pg.DatabaseError && REFUSALS.test(error.code ?? '')) return undefined;
    throw error;
  }
}

async function insert(
  ctx: Context,
  entity: Entity,
  values: Values,
  allowed: Sql,
): Promise<Loaded | undefined> {
  const { columns, read } = selectionOf(ctx, entity, actionsOf(entity));
  // Each list takes its table's name, so that the columns and the scopes read the new items.
  const lists = listsOf(entity).flatMap((list) => {
    const items = itemsOf(list, values);
    const table = identifier(listTable(entity.name, list.name));
    return items.length === 0
      ? []
      : sql`${table} as (
      insert into ${table} select item.* from made, json_array_elements(${JSON.stringify(items)}) given,
        json_populate_record(json_populate_record(null::${table}, given), json_build_object('owner_id', made.id)) item
      returning *)`;
  });
  const changes = JSON.stringify(changesOf(filledIn(values), undefined, values));
  const entry = sql`select ${EVENTS.add}::integer, ${entity.name}::text, (select id from made), record #>> '{display,fr}', null, ${changes}::jsonb from shown`;
  const row = await ctx.db.row(sql`
    with ${joinSql([sql`made as (${insertionOf(entity, values)} returning *)`, ...lists])},
    shown as (select ${columns} from made t where require(${allowed})),
    logged as (${logging(ctx, entry)})
    select * from shown`);
  return row && read(row);
}

/** Foreign keys already refuse a missing target, so only scoped ones need a look. */
function readableTargets(ctx: Context, entity: Entity, input: Values): Sql[] {
  const links = linksOf(entity.fields, input);
  return [...new Set(links.map(({ target }) => target))].map((name) => {
    const readable = permits(ctx, ctx.app.registry.entity(name), 'read');
    const ids = links.filter(({ target }) => target === name).map(({ id }) => id);
    return readable === TRUE
      ? TRUE
      : sql`${ids}::integer[] <@ array(select t.id from ${identifier(name)} t where t.id = any(${ids}::integer[]) and ${readable})`;
  });
}
