// The only door to public data. It ignores who is asking: everyone gets the same answer.
import {
  type Context,
  type Entity,
  FALSE,
  type Sql,
  TRUE,
  and,
  asJson,
  displayJsonOf,
  displayOf,
  identifier,
  perEntity,
  raw,
  shownValueOf,
  sql,
  valueOf,
} from 'makhbar/api';
import {
  type Field,
  type Label,
  type Language,
  MAX_INTEGER,
  type Publication,
  type Values,
  findField,
  listTable,
  quoteName,
  quoteValue,
  site,
} from 'makhbar/model';
import { siteSettings } from '../settings/public.ts';

export type PublicEntity = Entity & { publication: Publication };

/** What a public reference holds, in place of an id. */
export interface PublicLink {
  entity: string;
  id: number;
  display: Label;
}

/**
 * A record's public fields, by their stored names. A reference is a `PublicLink`, or null if its
 * record is not public. Lists leave such references out, and child lists the rows that have one.
 */
export type PublicRecord = Values & {
  id: number;
  updated_at: string;
  display: Label;
  /** It meets its entity's `highlight` condition. */
  highlighted?: boolean;
};

export interface PublicQuery {
  /** A further condition on row `t`. What a visitor asks for must test public fields only. */
  where?: Sql;
  limit?: number;
  offset?: number;
  /** By id by default. The others are the schema's orders, in the context's language. */
  order?: 'id' | 'listed' | 'highlighted';
  /** Leaves the fields out. */
  namesOnly?: boolean;
}

export async function isPortalOn(ctx: Context): Promise<boolean> {
  return (await siteSettings(ctx)).portal === true;
}

/** The entities that have pages, in the order of the portal's menu. */
export function publicEntities({ app }: Context): PublicEntity[] {
  return app.registry.entities
    .filter((entity): entity is PublicEntity => entity.publication?.path !== undefined)
    .sort((a, b) => a.publication.order - b.publication.order);
}

/** The site's languages in which the schemas name every list. Pages point to no other. */
export function portalLanguages(ctx: Context): Language[] {
  return site.languages.filter(
    (language, at) =>
      at === 0 || publicEntities(ctx).every(({ publication }) => publication.plural[language]),
  );
}

/** Whether row `t` is public. */
export function isPublic(_ctx: Context, entity: Entity): Sql {
  if (!entity.publication) return FALSE;
  return entity.publication.when ? raw(conditionOf(entity, 't')) : TRUE;
}

/** An entity's public fields. A child list has only its public columns. */
export const publicFields = perEntity(({ fields, publication }): Field[] =>
  [...new Set(publication?.fields.map((name) => name.split('.')[0]))]
    .flatMap((name) => fields.filter((field) => field.name === name))
    .map((field) => ({
      ...field,
      fields: field.fields?.filter(({ name }) =>
        publication?.fields.includes(`${field.name}.${name}`),
      ),
    })),
);

export async function readPublic(
  ctx: Context,
  entity: Entity,
  { where, limit, offset = 0, order = 'id', namesOnly = false }: PublicQuery = {},
): Promise<PublicRecord[]> {
  if (!entity.publication) return [];
  const table = identifier(entity.name);
  const { sort, highlight } = entity.publication;
  const direction = (order === 'highlighted' && highlight?.order) || sort.order;
  const sorted = raw(order === 'id' ? 't.id' : orderOf(ctx, entity, { ...sort, order: direction }));
  // The page of ids comes first, so that fields are worked out for its rows alone.
  const rows = await ctx.db.rows<{ record: PublicRecord }>(
    sql`
      select (select to_json("?record") from (select ${raw(columnsOf(ctx, entity, namesOnly ? [] : publicFields(entity)))}) "?record") as record
      from ${table} t where t.id = any(array(
        select t.id from ${table} t where ${and([isPublic(ctx, entity), where])}
        order by ${sorted} limit ${limit ?? null} offset ${offset}))
      order by ${sorted}`,
    { planEachTime: true },
  );
  return rows.map(({ record }) => record);
}

/** The record of an id as a visitor typed it. */
export async function findPublic(
  ctx: Context,
  entity: Entity,
  id = '',
): Promise<PublicRecord | undefined> {
  if (!/^[1-9]\d*$/.test(id) || Number(id) > MAX_INTEGER) return undefined;
  return (await readPublic(ctx, entity, { where: sql`t.id = ${Number(id)}` }))[0];
}

export async function countPublic(ctx: Context, entity: Entity, where?: Sql): Promise<number> {
  const row = await ctx.db.row<{ count: number }>(
    sql`select count(*)::integer as count from ${identifier(entity.name)} t where ${and([isPublic(ctx, entity), where])}`,
    { planEachTime: true },
  );
  return row?.count ?? 0;
}

/** A record's stable address. */
export function portalPath(entity: Entity, id: number, language: Language): string {
  return `${listPath(entity, language)}/${id}`;
}

export function listPath(entity: Entity, language: Language): string {
  return `${homePath(language)}/${entity.publication?.path ?? entity.resource}`;
}

export function homePath(language: Language): string {
  return `/portal/${language}`;
}

function conditionOf({ publication }: Entity, row: string): string {
  return publication ? `(${publication.when?.replaceAll('{row}', row) ?? 'true'})` : 'false';
}

function orderOf({ app, language }: Context, entity: Entity, sort: Publication['sort']): string {
  const value =
    sort.field === 'display'
      ? `(${displayOf(app.registry, entity, language)}) collate "und-x-icu"`
      : shownValueOf(app.registry, entity, sort.field, language);
  const isRequired = findField(entity, sort.field)?.required;
  return `${value} ${sort.order}${isRequired ? '' : ' nulls last'}, t.id ${sort.order}`;
}

function columnsOf(ctx: Context, entity: Entity, fields: Field[]): string {
  const highlight = entity.publication?.highlight?.when.replaceAll('{row}', 't');
  return [
    't.id',
    `${asJson(findField(entity, 'updated_at') as Field, 't.updated_at')} as updated_at`,
    `${displayJsonOf(ctx.app.registry, entity)} as display`,
    ...(highlight ? [`(${highlight}) is true as highlighted`] : []),
    ...fields.map((field) => `${publicValueOf(ctx, entity, field)} as ${quoteName(field.name)}`),
  ].join(', ');
}

function publicValueOf(ctx: Context, entity: Entity, field: Field): string {
  const single = (one: Field, value: string): string =>
    one.reference ? linkTo(ctx, one.reference.entity, value) : asJson(one, value);
  const listOf = (item: string, conditions: string[]): string => `(
    select coalesce(json_agg(${item} order by l.position), '[]')
    from ${quoteName(listTable(entity.name, field.name))} l
    where ${['l.owner_id = t.id', ...conditions].join(' and ')})`;
  if (field.kind === 'references') {
    const link = single(field, 'l.target_id');
    return listOf(link, [`${link} is not null`]);
  }
  if (!field.fields) return single(field, valueOf(entity, field));
  const cells = field.fields.map((column) => ({ column, value: `l.${quoteName(column.name)}` }));
  const pairs = cells.map(
    ({ column, value }) => `${quoteValue(column.name)}, ${single(column, value)}`,
  );
  return listOf(
    `json_build_object(${pairs.join(', ')})`,
    cells
      .filter(({ column }) => column.reference)
      .map(({ column, value }) => `(${value} is null or ${single(column, value)} is not null)`),
  );
}

function linkTo(ctx: Context, name: string, id: string): string {
  const target = ctx.app.registry.entity(name);
  return `(
    select json_build_object('entity', ${quoteValue(name)}, 'id', linked.id, 'display', ${displayJsonOf(ctx.app.registry, target, 'linked')})
    from ${quoteName(name)} linked where linked.id = ${id} and ${conditionOf(target, 'linked')})`;
}
