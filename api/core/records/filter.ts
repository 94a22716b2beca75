import {
  type Field,
  type Values,
  fieldsNamed,
  findField,
  hasOwnTable,
  isValues,
  listTable,
  splitFilterKey,
} from 'makhbar/model';
import { isOwn } from '../access/home.ts';
import { permits, permitsField } from '../access/rights.ts';
import { FALSE, type Sql, and, identifier, or, raw, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import { forbidden, invalidField } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { texts } from '../texts.ts';
import type { Context } from '../types.ts';
import { currentName } from './aliases.ts';
import { compare, searchText } from './compare.ts';
import { valueOf } from './expressions.ts';
import { matchesNear, matchesSearch } from './search.ts';

/** One key of a filter. `path` is what remains of it, once references have been followed. */
interface Term {
  key: string;
  path: string;
  value: unknown;
}

/** A list's filter as a condition on row `t`, within what the user may read. */
export function whereOf(ctx: Context, entity: Entity, filter: Values = {}): Sql {
  if (countKeys(filter) > LIMITS.filterKeys)
    throw invalidField('filter', texts.pastLimit, { limit: LIMITS.filterKeys });
  return and([permits(ctx, entity, 'read'), ...conditionsOf(ctx, entity, filter)]);
}

/** Whether the row is in force today, as its schema's `x-current` defines it. */
export function isCurrent(entity: Entity, row = 't'): Sql {
  return raw(`(${entity.current?.replaceAll('{row}', row) ?? 'true'})`);
}

/** Where the user may read the field. Using one that is readable nowhere is refused. */
export function visibilityOf(ctx: Context, entity: Entity, field: Field): Sql {
  const visible = permitsField(ctx, entity, field);
  if (visible === FALSE) throw forbidden();
  return visible;
}

function keysOf(filter: Values): string[] {
  return Object.keys(filter)
    .filter((key) => filter[key] !== undefined)
    .sort();
}

/** An empty branch of `_or` or `_not` counts as a key too. */
function countKeys(filter: Values): number {
  const branches = [filter._or, filter._not].flat().filter(isValues);
  return branches.reduce(
    (sum: number, branch) => sum + Math.max(1, countKeys(branch)),
    keysOf(filter).length,
  );
}

function conditionsOf(ctx: Context, entity: Entity, filter: Values): Sql[] {
  return keysOf(filter).map((key) => {
    const value = filter[key];
    if (key === '_or') {
      if (!Array.isArray(value) || !value.every(isValues)) throw invalidField(key, texts.wrongType);
      return or(value.map((branch) => and(conditionsOf(ctx, entity, branch))));
    }
    if (key === '_not') {
      if (!isValues(value)) throw invalidField(key, texts.wrongType);
      return negation(entity, value, and(conditionsOf(ctx, entity, value)));
    }
    if (key.split('.').length > LIMITS.filterDepth)
      throw invalidField(key, texts.pastLimit, { limit: LIMITS.filterDepth });
    return conditionOf(ctx, entity, { key, path: key, value }, filter);
  });
}

/** A negated `in` reads its rows again for each record once they outgrow the memory, as a list's can. */
function negation(entity: Entity, filter: Values, condition: Sql): Sql {
  const followsList = keysOf(filter).some((key) => {
    const field = findField(entity, key.split('.')[0] ?? '');
    return key.includes('.') && field && !field.computed && hasOwnTable(field);
  });
  if (!followsList) return sql`(${condition}) is not true`;
  return sql`not exists (
    select from (select t.id from ${identifier(entity.name)} t where ${condition}) met where met.id = t.id)`;
}

function conditionOf(ctx: Context, entity: Entity, term: Term, filter: Values): Sql {
  const { key, path, value } = term;
  const custom = ctx.app.registry
    .hooks(entity)
    .find(({ filters }) => filters && Object.hasOwn(filters, path))?.filters?.[path];
  if (custom) return custom(value, ctx, filter);
  if (path === 'q') return matchesSearch(ctx, entity, searchText(key, value));
  if (path === 'near' && !findField(entity, path))
    return matchesNear(ctx, entity, searchText(key, value));
  if (path === 'allowed' && typeof value === 'string') return permits(ctx, entity, value);
  if (path === 'own' && value === true && !findField(entity, path)) return isOwn(ctx, entity);
  if (path === 'current' && entity.current && typeof value === 'boolean')
    return value ? isCurrent(entity) : sql`${isCurrent(entity)} is not true`;
  return fieldCondition(ctx, entity, term, (name) =>
    fieldsNamed(entity, currentName(entity, name)),
  );
}

/** `find` gives the fields of a name, among the record's own or the columns of a child list. */
function fieldCondition(
  ctx: Context,
  entity: Entity,
  term: Term,
  find: (name: string) => Field[],
): Sql {
  const { key, path, value } = term;
  const [name, operator] = find(path).length > 0 ? [path] : splitFilterKey(path);
  const fields = find(name);
  // Only `_contains` takes a pair, and looks in both its halves.
  if (fields.length === 1 || (fields.length > 1 && operator === 'contains'))
    return or(
      fields.map((field) =>
        and([visibilityOf(ctx, entity, field), compare(entity, field, key, operator, value)]),
      ),
    );
  const [first = '', ...rest] = path.split('.');
  const [link] = find(first);
  if (rest.length === 0 || !link) throw invalidField(key, texts.unknownField);
  const follow = link.fields ? someRow : someTarget;
  return and([
    visibilityOf(ctx, entity, link),
    follow(ctx, entity, link, { ...term, path: rest.join('.') }),
  ]);
}

function someRow(ctx: Context, entity: Entity, list: Field, term: Term): Sql {
  const find = (name: string): Field[] =>
    list.fields?.filter((one) => [one.name, one.pair].includes(name)) ?? [];
  return sql`t.id in (select t.owner_id from ${identifier(listTable(entity.name, list.name))} t
    where ${fieldCondition(ctx, entity, term, find)})`;
}

/** A record that the user may not read matches nothing, so it cannot be probed. */
function someTarget(ctx: Context, entity: Entity, link: Field, term: Term): Sql {
  const target = link.reference && ctx.app.registry.entity(link.reference.entity);
  if (!target?.operations.includes('read')) throw invalidField(term.key, texts.unknownField);
  const matching = conditionOf(ctx, target, term, { [term.path]: term.value });
  const ids = sql`select t.id from ${identifier(target.name)} t where ${and([permits(ctx, target, 'read'), matching])}`;
  const column = raw(valueOf(entity, link));
  if (link.kind === 'reference') return sql`${column} in (${ids})`;
  if (link.computed) return sql`${column} && array(${ids})`;
  return sql`t.id in (select owner_id from ${identifier(listTable(entity.name, link.name))} where target_id in (${ids}))`;
}
