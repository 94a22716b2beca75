import { type Field, type Values, isEmpty, listTable } from 'makhbar/model';
import pg from 'pg';
import { isRestricted, permits } from '../access/rights.ts';
import { noteWrite } from '../database/deadlocks.ts';
import { type Sql, TRUE, and, identifier, joinSql, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import type { Context } from '../types.ts';
import { EVENTS, changesOf, logging } from './audit.ts';
import type { Creation } from './creation.ts';
import { filledIn } from './prepare.ts';
import { linksOf } from './references.ts';
import { type Loaded, actionsOf, selectionOf } from './select.ts';
import { columnsOf, itemsOf, listsOf, sequenceOf } from './store.ts';
import { together } from './together.ts';
import { rightsToCreate } from './writeRights.ts';

/** What one record can cause: a failed `require`, a constraint, a value that is unfit or too large. */
const REFUSALS = /^(P0001|23|22|54)/;

/**
 * Stores a prepared record, its lists and its audit entry in one statement, which also checks the
 * rights, and which takes any like records that arrive with it. It gives nothing when the record
 * needs more, or when one of them is refused: `Creation.store` then stores it, or says why not.
 */
export async function insertAtOnce(
  ctx: Context,
  entity: Entity,
  creation: Creation,
): Promise<Loaded | undefined> {
  const { input, prepared, isValid, transaction } = creation;
  // Inside a transaction, a refused statement would abort it.
  if (!isValid || transaction.hasBegun || !ctx.db.pool) return undefined;
  // The statement cannot see its own row in the table, which computed fields and hooks may read.
  const isPlain =
    Object.keys(entity.computed).length === 0 &&
    !ctx.app.registry.hooks(entity).some((hook) => hook.afterWrite ?? hook.affectsAccess) &&
    !isRestricted(ctx, entity);
  if (!isPlain) return undefined;
  const rights = rightsToCreate(entity, input);
  const lists = filledLists(entity, prepared.after);
  const kind = `create ${entity.name} ${rights} ${lists.map(({ name }) => name)}`;
  try {
    const loaded = await together(ctx, kind, creation, (creations) => {
      const allowed = and([
        ...rights.map((right) => permits(ctx, entity, right)),
        ...readableTargets(ctx, entity, creations),
      ]);
      const records = creations.map((one) => one.prepared.after);
      return insert(ctx, entity, { records, lists, allowed });
    });
    noteWrite(ctx.db);
    return loaded;
  } catch (error) {
    if (error instanceof pg.DatabaseError && REFUSALS.test(error.code ?? '')) return undefined;
    throw error;
  }
}

/** The same statement for one record of the server's own, which needs no right. */
export async function insertLogged(ctx: Context, entity: Entity, values: Values): Promise<Loaded> {
  const lists = filledLists(entity, values);
  const [loaded] = await insert(ctx, entity, { records: [values], lists, allowed: TRUE });
  return loaded as Loaded;
}

function filledLists(entity: Entity, values: Values): Field[] {
  return listsOf(entity).filter(({ name }) => !isEmpty(values[name]));
}

async function insert(
  ctx: Context,
  entity: Entity,
  { records, lists, allowed }: { records: Values[]; lists: Field[]; allowed: Sql },
): Promise<Loaded[]> {
  const table = identifier(entity.name);
  const names = columnsOf(entity).map(({ name }) => identifier(name));
  const { columns, read } = selectionOf(ctx, entity, actionsOf(entity));
  const parcels = records.map((values) => {
    const filled = filledIn(values);
    return JSON.stringify({
      row: Object.fromEntries(Object.entries(values).filter(([, value]) => value != null)),
      lists: Object.fromEntries(lists.map((list) => [list.name, itemsOf(list, values)])),
      changes: changesOf(filled, undefined, values),
    });
  });
  // Each list takes its table's name, so that the columns and the scopes read the new items.
  const listings = lists.map(({ name }) => {
    const list = identifier(listTable(entity.name, name));
    return sql`${list} as (
      insert into ${list} select item.* from "?given", json_array_elements(parcel -> 'lists' -> ${name}::text) given,
        json_populate_record(json_populate_record(null::${list}, given), json_build_object('owner_id', "?id")) item
      returning *)`;
  });
  const entries = sql`
    select ${EVENTS.add}::integer, ${entity.name}::text, "?id", record #>> '{display,fr}', null, (parcel -> 'changes')::jsonb
    from shown join "?given" using ("?id")`;
  // The subquery hides the array's length from the planner, which then keeps one plan for all.
  const rows = await ctx.db.rows(sql`
    with "?given" as (
      select nextval(${sequenceOf(entity)})::integer as "?id", parcel from unnest((select ${parcels}::json[])) parcel),
    ${joinSql([
      sql`made as (
      insert into ${table} (${joinSql([sql`id`, ...names])})
      select ${joinSql([sql`"?id"`, ...names.map((name) => sql`r.${name}`)])}
      from "?given", json_populate_record(null::${table}, parcel -> 'row') r returning *)`,
      ...listings,
    ])},
    shown as (
      select "?made".id as "?id", found.* from made "?made",
        lateral (select ${columns} from (select "?made".*) t where require(${allowed}) limit 1) found),
    logged as (${logging(ctx, entries)})
    select * from shown order by "?id"`);
  return rows.map(read);
}

/** Foreign keys already refuse a missing target, so only scoped ones need a look. */
function readableTargets(ctx: Context, entity: Entity, creations: Creation[]): Sql[] {
  const links = creations.flatMap(({ input }) => linksOf(entity.fields, input));
  return [...new Set(links.map(({ target }) => target))].map((name) => {
    const readable = permits(ctx, ctx.app.registry.entity(name), 'read');
    const ids = links.filter(({ target }) => target === name).map(({ id }) => id);
    return readable === TRUE
      ? TRUE
      : sql`${ids}::integer[] <@ array(select t.id from ${identifier(name)} t where t.id = any(${ids}::integer[]) and ${readable})`;
  });
}
