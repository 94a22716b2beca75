import { type Values, checkRecord, isEmpty, listTable } from 'makhbar/model';
import pg from 'pg';
import { permits } from '../access/rights.ts';
import { type Sql, TRUE, and, identifier, joinSql, sql } from '../database/sql.ts';
import { NeedsOwnTurn, withoutQueries } from '../database/withoutQueries.ts';
import type { Entity } from '../entity.ts';
import { AppError } from '../errors.ts';
import { attachFiles } from '../files/links.ts';
import type { Context } from '../types.ts';
import { EVENTS, changesOf } from './audit.ts';
import { merge } from './input.ts';
import { linksOf } from './references.ts';
import { type Loaded, selectionOf } from './select.ts';
import { insertionOf, itemsOf, listsOf } from './store.ts';

/** A failed `require`, or any constraint. */
const REFUSALS = /^(P0001|23)/;

/**
 * Creates a record, its lists and its audit entry in one statement, which also checks `rights`.
 * It gives nothing when the record needs more, or is refused: the full path then says why.
 */
export async function createAtOnce(
  ctx: Context,
  entity: Entity,
  input: Values,
  rights: string[],
): Promise<Loaded | undefined> {
  const hooks = ctx.app.registry.hooks(entity);
  // The statement cannot see its own row in the table, which computed fields and hooks may read.
  const isPlain =
    Object.keys(entity.computed).length === 0 &&
    !hooks.some((hook) => hook.afterWrite ?? hook.restrict ?? hook.affectsAccess);
  if (!isPlain || ctx.db !== ctx.app.db) return undefined;
  try {
    const offline = { ...ctx, db: withoutQueries(ctx.db) };
    const values = merge(entity, input);
    for (const hook of hooks) await hook.beforeWrite?.({ ctx: offline, values });
    const after = hooks.length > 0 ? merge(entity, values) : values;
    const problems = {
      ...(await attachFiles(offline, entity, after)),
      ...checkRecord(entity, after),
    };
    if (Object.keys(problems).length > 0) return undefined;
    const allowed = and([
      ...rights.map((right) => permits(ctx, entity, right)),
      ...readableTargets(ctx, entity, input),
    ]);
    return await insert(ctx, entity, after, allowed);
  } catch (error) {
    const isRefusal =
      error instanceof pg.DatabaseError
        ? REFUSALS.test(error.code ?? '')
        : error instanceof AppError;
    if (isRefusal || error instanceof NeedsOwnTurn) return undefined;
    throw error;
  }
}

async function insert(
  ctx: Context,
  entity: Entity,
  values: Values,
  allowed: Sql,
): Promise<Loaded | undefined> {
  const { columns, read } = selectionOf(ctx, entity, [
    'read',
    ...Object.keys(entity.actions).filter((action) => action !== 'read'),
  ]);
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
  const changes = changesOf(
    Object.keys(values).filter((name) => !isEmpty(values[name])),
    undefined,
    values,
  );
  const row = await ctx.db.row(sql`
    with ${joinSql([sql`made as (${insertionOf(entity, values)} returning *)`, ...lists])},
    shown as (select ${columns} from made t where require(${allowed})),
    logged as (
      insert into audit_entry (event, entity, record_id, subject, changes, user_id, actor, ip)
      select ${EVENTS.add}, ${entity.name}, id, left("?fr", 255), ${JSON.stringify(changes)}, ${ctx.user.id}, ${ctx.user.name || null}, left(${ctx.ip}, 255)
      from shown)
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
