import {
  type AnyRecord,
  type BaseRecord,
  type FilterOperator,
  type Values,
  findField,
  isPrintable,
  printAction,
} from 'makhbar/model';
import { requirePrivilege, reachOf } from '../access/rights.ts';
import { type Sql, and, identifier, joinSql, raw, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import { notFound } from '../errors.ts';
import type { Context } from '../types.ts';
import { auditPrivateView } from './audit.ts';
import { whereOf } from './filter.ts';
import { type Sort, orderOf } from './order.ts';
import { matchesSearch } from './search.ts';
import { type Loaded, loadRecord, masked, readRightsOf, selectionOf } from './select.ts';
import { type Total, countRows, totalOf } from './totals.ts';

type FilterKey<Row> =
  | (keyof Row & string)
  | `${keyof Row & string}_${FilterOperator}`
  | `${keyof Row & string}.${string}`
  | '_or'
  | '_not'
  | 'own'
  | 'q'
  | 'near'
  | 'current';
export type Filter<Row> = Partial<Record<FilterKey<Row>, unknown>>;

export interface ListQuery {
  filter?: Values;
  sort?: Sort;
  offset?: number;
  /** Every row when absent. */
  limit?: number;
  /** A further condition on row `t`. */
  where?: Sql;
  /** The only fields that the caller passes on, and so the only ones that count as seen. */
  shown?: string[];
}

export interface Page<Row> extends Total {
  rows: Row[];
}

const USUAL_PAGE = 25;

export async function getRecord<Row extends BaseRecord>(
  ctx: Context,
  entity: Entity<Row>,
  id: number,
  shown?: ListQuery['shown'],
): Promise<Row> {
  const record = present(ctx, entity, await loadReadable(ctx, entity, id));
  await auditPrivateView(ctx, entity, [record], shown);
  return record as Row;
}

export async function listRecords<Row extends BaseRecord>(
  ctx: Context,
  entity: Entity<Row>,
  query: ListQuery = {},
): Promise<Page<Row>> {
  const rows = await selectRecords(ctx, entity, query);
  const { offset = 0, limit = Infinity } = query;
  const isLastPage = rows.length < limit && (rows.length > 0 || offset === 0);
  if (isLastPage) return { rows, total: offset + rows.length };
  const where = and([whereOf(ctx, entity, query.filter), query.where]);
  return { rows, ...(await totalOf(ctx, entity, where, offset + limit, isSearch(query.filter))) };
}

/** Every readable record that matches. */
export function findRecords<Row extends BaseRecord>(
  ctx: Context,
  entity: Entity<Row>,
  filter: Filter<Row> = {},
  sort?: Sort,
): Promise<Row[]> {
  return selectRecords(ctx, entity, { filter, sort });
}

export async function findRecord<Row extends BaseRecord>(
  ctx: Context,
  entity: Entity<Row>,
  filter: Filter<Row>,
  sort: Sort = ['id', 'ASC'],
): Promise<Row | undefined> {
  return (await selectRecords(ctx, entity, { filter, sort, limit: 1 }))[0];
}

export async function countRecords(
  ctx: Context,
  entity: Entity,
  { filter, where }: ListQuery = {},
): Promise<number> {
  return countRows(ctx, entity, and([whereOf(ctx, entity, filter), where]), isSearch(filter));
}

export async function selectRecords<Row extends BaseRecord>(
  ctx: Context,
  entity: Entity<Row>,
  { filter, sort, offset = 0, limit, where, shown }: ListQuery,
): Promise<Row[]> {
  requirePrivilege(ctx, `${entity.resource}.read`);
  const { columns, read } = selectionOf(ctx, entity, readRightsOf(entity));
  const order = joinSql([...exactFirst(ctx, entity, filter), orderOf(ctx, entity, sort)]);
  // With the usual first page spelt out, the database can keep one plan instead of making one a call.
  const cut =
    offset === 0 && limit === USUAL_PAGE
      ? raw(`limit ${USUAL_PAGE}`)
      : sql`limit ${limit ?? null} offset ${offset}`;
  const table = identifier(entity.name);
  const matching = sql`from ${table} t where ${and([whereOf(ctx, entity, filter), where])} order by ${order} ${cut}`;
  // The page is cut first, by id alone: ids sort faster than whole rows, and an index may hold them.
  const page =
    limit === undefined
      ? sql`(select t.* ${matching}) t`
      : sql`${table} t where t.id = any(array(select t.id ${matching}))`;
  const rows = await ctx.db.rows(sql`select ${columns} from ${page} order by ${order}`, {
    planEachTime: isSearch(filter),
  });
  const records = rows.map((row) => masked(entity, read(row)));
  await auditPrivateView(ctx, entity, records, shown);
  return records as Row[];
}

/** A list's records, by id and version alone. */
export function selectIds(
  ctx: Context,
  entity: Entity,
  { filter, sort, offset = 0, limit }: ListQuery,
): Promise<{ id: number; version: number }[]> {
  requirePrivilege(ctx, `${entity.resource}.read`);
  const order = joinSql([...exactFirst(ctx, entity, filter), orderOf(ctx, entity, sort)]);
  return ctx.db.rows(
    sql`select t.id, t.version from ${identifier(entity.name)} t where ${whereOf(ctx, entity, filter)}
      order by ${order} limit ${limit ?? null} offset ${offset}`,
    { planEachTime: true },
  );
}

/** The best plan for a search depends on its words. */
function isSearch(filter?: Values): boolean {
  return Boolean(filter?.q || filter?.near);
}

/** What sorts a near search's exact matches before the others. */
export function exactFirst(ctx: Context, entity: Entity, { near }: Values = {}): Sql[] {
  if (typeof near !== 'string' || findField(entity, 'near')) return [];
  return [sql`(${matchesSearch(ctx, entity, near)}) is not true`];
}

/** A record that the user may not read is answered like one that does not exist. */
export async function loadReadable(ctx: Context, entity: Entity, id: number): Promise<Loaded> {
  requirePrivilege(ctx, `${entity.resource}.read`);
  const loaded = await loadRecord(ctx, entity, id);
  if (!loaded?.rights.includes('read')) throw notFound(entity.label);
  return loaded;
}

/** A single record as its reader gets it, with what they may do to it now. */
export function present(ctx: Context, entity: Entity, loaded: Loaded): AnyRecord {
  const { workflow } = entity;
  const state = workflow && loaded.record[workflow.field];
  const allowed = loaded.rights.filter((action) => {
    const document = entity.documents?.find((one) => printAction(one) === action);
    if (document) return isPrintable(entity, document, loaded.record);
    const step = workflow?.transitions.find(({ name }) => name === action);
    return step
      ? step.from.some((from) => from === state)
      : action !== 'create' && !isLocked(ctx, entity, loaded.record, action);
  });
  return Object.assign(masked(entity, loaded), { allowed });
}

/** A locked state stops every edit, and deletion by anyone whose right to it is scoped. */
export function isLocked(
  ctx: Context,
  { workflow, resource }: Entity,
  record: AnyRecord,
  action: string,
): boolean {
  if (ctx.system || !workflow?.locked.some((state) => state === record[workflow.field]))
    return false;
  return action === 'update' || (action === 'delete' && !reachOf(ctx, `${resource}.delete`)?.all);
}
