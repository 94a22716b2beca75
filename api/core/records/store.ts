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

const columnsOf = perEntity((entity) =>
  entity.fields.filter((field) => !field.computed && !hasOwnTable(field)),
);
export const listsOf = perEntity((entity) =>
  entity.fields.filter((field) => !field.computed && hasOwnTable(field)),
);

const headOf = perEntity((entity) => {
  const names = ['version', ...columnsOf(entity).map(({ name }) => name)];
  return raw(`insert into ${quoteName(entity.name)} (${names.map(quoteName).join(', ')})`);
});

export function insertionOf(entity: Entity, values: Values): Sql {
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
    update ${identifier(entity.name)} set ${joinSql([raw('version = version + 1, updated_at = now()'), ...assignments])}
    where id = ${id}`);
  for (const list of listsOf(entity).filter(({ name }) => changed.includes(name))) {
    await db.rows(
      sql`delete from ${identifier(listTable(entity.name, list.name))} where owner_id = ${id}`,
    );
    await insertItems(db, entity, list, [{ ...values, id }]);
  }
}

/** Moves a record's version, for a change to something that is shown with it but stored apart. */
export async function touchRow(db: Db, entity: Entity, id: number): Promise<void> {
  await db.rows(
    sql`update ${identifier(entity.name)} set version = version + 1, updated_at = now() where id = ${id}`,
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
  return insertPrepared(db, entity, rows);
}

/** Like `insertRows`, for rows that have been through `merge`. */
export async function insertPrepared(db: Db, entity: Entity, given: Values[]): Promise<number[]> {
  const table = identifier(entity.name);
  const sequence = sql`(select pg_get_serial_sequence(quote_ident(${entity.name}), 'id')::regclass)`;
  const fresh = await db.rows<{ id: number }>(
    sql`select nextval(${sequence}) as id from generate_series(1, ${given.length})`,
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
  if (given.some((input) => input.id !== undefined)) {
    await db.rows(
      sql`select setval(${sequence}, greatest(max(id), nextval(${sequence}))) from ${table}`,
    );
  }
  for (const list of listsOf(entity)) await insertItems(db, entity, list, rows);
  return rows.map(({ id }) => Number(id));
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
