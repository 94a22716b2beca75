// Records as pickers and searches list them: a name, and what tells it from its namesakes.
import {
  type AnyRecord,
  type Field,
  type Label,
  type Values,
  fieldsNamed,
  listTable,
} from 'makhbar/model';
import { requirePrivilege, permits, permitsField } from '../access/rights.ts';
import { type Sql, and, identifier, joinSql, raw, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import type { Context } from '../types.ts';
import { auditPrivateView } from './audit.ts';
import { displayJsonOf, displaysOf, valueOf } from './expressions.ts';
import { whereOf } from './filter.ts';
import { orderOf } from './order.ts';
import { matchesNear, matchesSearch } from './search.ts';

export interface Hit {
  id: number;
  display: Label;
  context: Label[];
  /** It does not hold the text as it was typed. */
  near: boolean;
}

const DEFAULT_CONTEXT = 2;
const NAMES_IN_LIST = 3;
const CONTEXT_LENGTH = 120;

/** The records that a picker offers for what was typed: exact matches by name, then near ones. */
export async function findChoices(
  ctx: Context,
  entity: Entity,
  { text = '', filter, limit }: { text?: string; filter?: Values; limit: number },
): Promise<Hit[]> {
  requirePrivilege(ctx, `${entity.resource}.read`);
  const order = orderOf(ctx, entity, ['display', 'ASC']);
  // Among records that the caller lists by id, nobody needs private details to choose.
  const discreet = filter?.id !== undefined;
  const find = (near: boolean, count: number): Promise<Hit[]> => {
    const where = and([whereOf(ctx, entity, filter), matchesText(ctx, entity, text, near)]);
    const rows = sql`select t.* from ${identifier(entity.name)} t where ${where} order by ${order} limit ${count}`;
    return hitsOf(ctx, entity, { rows, order, near, discreet });
  };
  const exact = await find(false, limit);
  if (exact.length === limit || !text.trim()) return exact;
  return [...exact, ...(await find(true, limit - exact.length))];
}

/** Whether row `t` matches the text exactly or, with `near`, only nearly. */
function matchesText(ctx: Context, entity: Entity, text: string, near: boolean): Sql {
  const exact = matchesSearch(ctx, entity, text);
  return near ? and([matchesNear(ctx, entity, text), sql`(${exact}) is not true`]) : exact;
}

/** Describes the `rows` of an entity's table, with the `more` columns that the caller needs. */
export async function hitsOf<More = unknown>(
  ctx: Context,
  entity: Entity,
  {
    rows,
    order,
    near,
    more,
    discreet,
  }: { rows: Sql; order: Sql; near: boolean; more?: Sql; discreet?: boolean },
): Promise<(Hit & More)[]> {
  const fields = contextFields(entity).filter(
    ({ readRight }) => !discreet || readRight !== 'read_private',
  );
  const columns = [
    raw('t.id'),
    sql`${nameOf(ctx, entity)} as display`,
    sql`array[${joinSql(fields.map((field) => lineOf(ctx, entity, field)))}]::json[] as context`,
    ...(more ? [more] : []),
  ];
  const found = await ctx.db.rows<Omit<Hit, 'context'> & More & { context: (Label | null)[] }>(
    sql`select ${joinSql(columns)} from (${rows}) t order by ${order}`,
    { planEachTime: true },
  );
  const seen = found.map(({ id, display, context }) => ({
    ...Object.fromEntries(fields.map(({ name }, place) => [name, context[place]?.fr])),
    id,
    display,
  }));
  await auditPrivateView(ctx, entity, seen as AnyRecord[]);
  return found.map((hit) => ({
    ...hit,
    near,
    context: hit.context
      .filter((line): line is Label => Boolean(line?.fr))
      .slice(0, entity.context?.length ?? DEFAULT_CONTEXT),
  }));
}

/** A row's name in each language, as JSON. Unlike a whole record, it holds nothing private. */
export function nameOf({ app }: Context, entity: Entity, row = 't'): Sql {
  return raw(displayJsonOf(app.registry, entity, row));
}

/** The names of those among these records that the user may read. */
export async function readableNames(
  ctx: Context,
  entity: Entity,
  ids: unknown[],
): Promise<Map<unknown, Label>> {
  const rows = await ctx.db.rows<{ id: number; name: Label }>(sql`
    select t.id, ${nameOf(ctx, entity)} as name from ${identifier(entity.name)} t
    where t.id = any(${ids}) and ${permits(ctx, entity, 'read')}`);
  return new Map(rows.map(({ id, name }) => [id, name]));
}

/** What the schema names; by default, the records that the entity's list shows beside the name. */
function contextFields(entity: Entity): Field[] {
  const named = (names: string[]): Field[] =>
    names.flatMap((name) => fieldsNamed(entity, name).slice(0, 1));
  if (entity.context) return named(entity.context);
  return named(entity.columns).filter(
    ({ name, reference, readRight, computed }) =>
      reference && !readRight && !computed && !entity.display.includes(name),
  );
}

/** A field of row `t` in each language, or null where the user may not read it. */
function lineOf(ctx: Context, entity: Entity, field: Field): Sql {
  const link = field.fields?.find(({ reference }) => reference) ?? field;
  const label = link.reference
    ? targetsOf(ctx, ctx.app.registry.entity(link.reference.entity), idsOf(entity, field, link))
    : nameOf(ctx, { ...entity, display: [field.pair ?? field.name] });
  return sql`case when ${permitsField(ctx, entity, field)} then (
    select json_object_agg(key, left(value, ${CONTEXT_LENGTH})) from json_each_text(${label})) end`;
}

function idsOf(entity: Entity, field: Field, link: Field): Sql {
  if (field.kind === 'references') return raw(valueOf(entity, field));
  if (field === link) return raw(`array[${valueOf(entity, field)}]`);
  return sql`array(select ${identifier(link.name)} from ${identifier(listTable(entity.name, field.name))}
    where owner_id = t.id order by position)`;
}

/** The first few of these records that the user may read, by name. */
function targetsOf(ctx: Context, target: Entity, ids: Sql): Sql {
  const lists = displaysOf(ctx.app.registry, target).map(([language]) =>
    raw(
      `'${language}', string_agg(c.name ->> '${language}', '${language === 'ar' ? '، ' : ', '}' order by given.place)`,
    ),
  );
  return sql`(
    select json_build_object(${joinSql(lists)})
    from unnest((${ids})[1:${NAMES_IN_LIST}::integer]) with ordinality given(id, place), lateral (
      select ${nameOf(ctx, target)} as name from ${identifier(target.name)} t
      where t.id = given.id and ${permits(ctx, target, 'read')} limit 1) c)`;
}
