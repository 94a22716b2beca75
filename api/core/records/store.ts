// Rows in and out of their tables, with no rule, right, hook or audit.
import {
  type BaseRecord,
  type Field,
  type Input,
  type Values,
  hasOwnTable,
  listTable,
  quoteName,
} from 'makhbar/model';
import type { Db } from '../database/db.ts';
import { type Sql, identifier, joinSql, raw, sql } from '../database/sql.ts';
import { type Entity, perEntity } from '../entity.ts';
import { sqlType } from './expressions.ts';
import { merge } from './input.ts';

export const columnsOf = perEntity((entity) =>
  entity.fields.filter((field) => !field.computed && !hasOwnTable(field)),
);
export const listsOf = perEntity((entity) =>
  entity.fields.filter((field) => !field.computed && hasOwnTable(field)),
);

const NEXT_VERSION = raw('version = version + 1, updated_at = now()');

const headOf = perEntity((entity) => {
  const names = ['version', ...columnsOf(entity).map(({ name }) => name)];
  return raw(`insert into ${quoteName(entity.name)} (${names.map(quoteName).join(', ')})`);
});

function insertionOf(entity: Entity, values: Values): Sql {
  return sql`${headOf(entity)} values (${joinSql([raw('1'), ...columnsOf(entity).map((field) => parameter(field, values))])})`;
}

/** The rows of a list's table for one record. */
export function itemsOf(list: Field, owner: Values): Values[] {
  return (owner[list.name] as unknown[]).map((item, position) => ({
    ...(list.fields ? (item as Values) : { target_id: item }),
    owner_id: owner.id,
    position,
  }));
}

export async function insertRow(db: Db, entity: Entity, values: Values): Promise<number> {
  const row = await db.row<{ id: number }>(sql`${insertionOf(entity, values)} returning id`);
  const id = Number(row?.id);
  for (const list of listsOf(entity)) await insertItems(db, entity, list, [{ ...values, id }]);
  return id;
}

export async function updateRow(
  db: Db,
  entity: Entity,
  id: number,
  values: Values,
  changed: string[],
): Promise<void> {
  const assignments = columnsOf(entity).map(
    (field) => sql`${identifier(field.name)} = ${parameter(field, values)}`,
  );
  await db.rows(sql`
    update ${identifier(entity.name)} set ${joinSql([NEXT_VERSION, ...assignments])}
    where id = ${id}`);
  for (const list of listsOf(entity).filter(({ name }) => changed.includes(name))) {
    await db.rows(
      sql`delete from ${identifier(listTable(entity.name, list.name))} where owner_id = ${id}`,
    );
    await insertItems(db, entity, list, [{ ...values, id }]);
  }
}

/** The fields that change in one row, with their new values. */
export interface RowChange {
  id: number;
  values: Values;
}

/** Like `updateRow`, for many rows at once. */
export async function updateRows(db: Db, entity: Entity, changes: RowChange[]): Promise<void> {
  if (changes.length === 0) return;
  const changing = ({ name }: Field): RowChange[] => changes.filter(({ values }) => name in values);
  const names = columnsOf(entity)
    .filter((field) => changing(field).length > 0)
    .map(({ name }) => identifier(name));
  // The row itself supplies the columns that only other rows change.
  const assignment = sql`(${joinSql(names)}) = (select ${joinSql(names)} from json_populate_record(t, "?given"."?values"))`;
  await db.rows(
    sql`update ${identifier(entity.name)} t set ${joinSql([NEXT_VERSION, ...(names.length > 0 ? [assignment] : [])])}
      from rows from (json_to_recordset(${JSON.stringify(changes)}) as (id integer, "values" json)) "?given"("?id", "?values")
      where t.id = "?given"."?id"`,
    { planEachTime: true },
  );
  for (const list of listsOf(entity)) {
    const owners = changing(list).map(({ id, values }) => ({ ...values, id }));
    if (owners.length === 0) continue;
    await db.rows(
      sql`delete from ${identifier(listTable(entity.name, list.name))} where owner_id = any(${owners.map(({ id }) => id)})`,
      { planEachTime: true },
    );
    await insertItems(db, entity, list, owners);
  }
}

/**
 * Raises the version of one record or several, so that a form opened earlier cannot be saved.
 * `columns` are set in the same statement.
 */
export async function touchRow(
  db: Db,
  entity: Entity,
  id: number | number[],
  columns: Values = {},
): Promise<void> {
  const assignments = Object.entries(columns).map(
    ([name, value]) => sql`${identifier(name)} = ${value}`,
  );
  await db.rows(
    sql`update ${identifier(entity.name)} set ${joinSql([NEXT_VERSION, ...assignments])} where id = any(${[id].flat()})`,
    { planEachTime: true },
  );
}

/** Inserts many trusted rows at once, defaults applied, and returns their ids in order. */
export async function insertRows<Row extends BaseRecord>(
  db: Db,
  entity: Entity<Row>,
  inputs: readonly Input<Row>[],
): Promise<number[]> {
  const given: readonly Values[] = inputs;
  const rows = given.map((input) =>
    Object.assign(merge(entity, input), { id: input.id, created_at: input.created_at }),
  );
  const ids = await insertPrepared(db, entity, rows);
  if (given.some((input) => input.id !== undefined)) {
    const sequence = sequenceOf(entity);
    await db.rows(
      sql`select setval(${sequence}, greatest(max(id), nextval(${sequence}))) from ${identifier(entity.name)}`,
    );
  }
  return ids;
}

/** Like `insertRows`, for rows that have been through `merge`. */
export async function insertPrepared(db: Db, entity: Entity, given: Values[]): Promise<number[]> {
  if (given.length === 0) return [];
  const table = identifier(entity.name);
  const fresh = await db.rows<{ id: number }>(
    sql`select nextval(${sequenceOf(entity)}) as id from generate_series(1, ${given.length})`,
  );
  const now = new Date().toISOString();
  const rows = given.map((values, index) => {
    const row: Values = { id: fresh[index]?.id, created_at: now };
    // An absent key is read as null, and most of a wide record's fields are empty.
    for (const name in values) if (values[name] != null) row[name] = values[name];
    return row;
  });
  const names = joinSql(
    ['id', 'created_at', ...columnsOf(entity).map(({ name }) => name)].map(identifier),
  );
  await db.rows(
    sql`insert into ${table} (${names}) select ${names} from json_populate_recordset(null::${table}, ${JSON.stringify(rows)})`,
  );
  for (const list of listsOf(entity)) await insertItems(db, entity, list, rows);
  return rows.map(({ id }) => Number(id));
}

export function sequenceOf({ name }: Entity): Sql {
  return sql`(select pg_get_serial_sequence(quote_ident(${name}), 'id')::regclass)`;
}

async function insertItems(db: Db, entity: Entity, list: Field, owners: Values[]): Promise<void> {
  const items = owners.flatMap((owner) => itemsOf(list, owner));
  if (items.length === 0) return;
  const table = identifier(listTable(entity.name, list.name));
  await db.rows(
    sql`insert into ${table} select * from json_populate_recordset(null::${table}, ${JSON.stringify(items)})`,
  );
}

function parameter(field: Field, values: Values): Sql {
  const value = values[field.name] ?? null;
  return sql`${value !== null && sqlType(field) === 'jsonb' ? JSON.stringify(value) : value}`;
}
