import {
  FORMATS,
  type Field,
  MAX_INTEGER,
  isComparable,
  isText,
  listTable,
  normaliseValue,
} from 'makhbar/model';
import { FALSE, type Sql, identifier, or, raw, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import { invalidField } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { texts } from '../texts.ts';
import { sqlType, valueOf } from './expressions.ts';

const RANGES: Record<string, string> = { gte: '>=', lte: '<=', gt: '>', lt: '<' };

/** A field of row `t` against a filter's value. `key` is named in a refusal. */
export function compare(
  entity: Entity,
  field: Field,
  key: string,
  operator: string | undefined,
  value: unknown,
): Sql {
  if (operator === 'contains') return contains(entity, field, key, value);
  const range = operator && RANGES[operator];
  const isSet = field.kind === 'references' || (field.item && isComparable(field.item));
  if (!isComparable(field) && (range || !isSet)) throw invalidField(key, texts.notSortable);
  const values = Array.isArray(value) ? value : [value];
  if (values.length > LIMITS.filterValues)
    throw invalidField(key, texts.pastLimit, { limit: LIMITS.filterValues });
  const column = valueOf(entity, field);
  if (range) {
    // A day given for an instant means that whole day in the site's zone.
    const byDay = field.kind === 'instant' && FORMATS.date.accepts(String(value));
    if (byDay) return sql`${raw(`${column}::date ${range}`)} ${value}::date`;
    return sql`${raw(`${column} ${range}`)} ${operand(field, key, value)}`;
  }
  const wanted = values
    .filter((one) => one !== null)
    .map((one) => operand(field.item ?? field, key, one));
  const empty = raw(
    field.kind === 'references'
      ? `cardinality(${column}) = 0`
      : field.item
        ? `coalesce(${column}, '[]') = '[]'`
        : `${column} is null`,
  );
  const matches = or([
    wanted.length > 0 ? isAmong(entity, field, wanted) : FALSE,
    values.includes(null) ? empty : FALSE,
  ]);
  return operator === 'neq' ? sql`(${matches}) is not true` : matches;
}

function contains(entity: Entity, field: Field, key: string, value: unknown): Sql {
  if (!isText(field)) throw invalidField(key, texts.notSortable);
  return sql`strpos(fold(${raw(valueOf(entity, field))}), fold(${searchText(key, value)})) > 0`;
}

function isAmong(entity: Entity, field: Field, wanted: unknown[]): Sql {
  const column = raw(valueOf(entity, field));
  if (field.item)
    return sql`${column} @> any(${wanted.map((one) => JSON.stringify([one]))}::jsonb[])`;
  if (field.kind !== 'references') {
    return wanted.length === 1 ? sql`${column} = ${wanted[0]}` : sql`${column} = any(${wanted})`;
  }
  if (field.computed) return sql`${column} && ${wanted}::integer[]`;
  const table = identifier(listTable(entity.name, field.name));
  return sql`t.id in (select owner_id from ${table} where target_id = any(${wanted}))`;
}

/** A filter's value in the column's type. Ids and numbers may come as text, from an address. */
function operand(field: Field, key: string, value: unknown): unknown {
  const type = sqlType(field);
  if (typeof value === 'boolean' && type === 'boolean') return value;
  if ((typeof value === 'string' || typeof value === 'number') && type !== 'boolean') {
    const text = String(normaliseValue(field, String(value)) ?? '');
    if (type === 'text') return text;
    if (field.format && FORMATS[field.format].accepts(text)) return text;
    if (type === 'float8' && text && Number.isFinite(Number(text))) return Number(text);
    if (type.startsWith('integer') && /^-?\d+$/.test(text) && Math.abs(Number(text)) <= MAX_INTEGER)
      return Number(text);
  }
  throw invalidField(key, texts.wrongType);
}

export function searchText(key: string, value: unknown): string {
  if (typeof value !== 'string' && typeof value !== 'number')
    throw invalidField(key, texts.wrongType);
  if (String(value).length > LIMITS.searchLength)
    throw invalidField(key, texts.pastLimit, { limit: LIMITS.searchLength });
  return String(value);
}
