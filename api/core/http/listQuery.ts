import { type Static, Type } from '@sinclair/typebox';
import { MAX_INTEGER, type NamedList, type Values, isValues } from 'makhbar/model';
import { invalidField } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { Sort } from '../records/order.ts';
import type { ListQuery } from '../records/read.ts';
import { texts } from '../texts.ts';
import { findUnstorable } from '../validation.ts';

const EXAMPLES = {
  filter: '{"q":"oran","id":[1,2]}',
  sort: '["id","ASC"]',
  range: '[0,24]',
  by: '["year","gender"]',
  embed: '["department"]',
  fields: '["display","version"]',
  lists: '[{"resource":"users","filter":{"status":1}}]',
  values: '{"department_id":1}',
  answers: '{"7":"new","9":"348"}',
  columns: '{"Libellé":"name_fr","3":null}',
};

export const ListParameters = Type.Object({
  filter: Type.Optional(
    Type.String({
      description:
        'JSON: `q`, `near` (slips and spelling variants too), `_or` (a list of filters), or a field or a path (bare or with _gte, _lte, _gt, _lt, _neq, _contains) with a value or a list.',
      examples: [EXAMPLES.filter],
    }),
  ),
  sort: Type.Optional(
    Type.String({ description: 'JSON: a field, and ASC or DESC.', examples: [EXAMPLES.sort] }),
  ),
  range: Type.Optional(
    Type.String({
      description: `JSON: the first and last row, from 0. At most ${LIMITS.pageRows} rows.`,
      examples: [EXAMPLES.range],
    }),
  ),
});

/** Reads the parameters that ra-data-simple-rest sends. */
export function parseListQuery(
  query: Static<typeof ListParameters>,
): ListQuery & { offset: number; limit: number } {
  const [first, last] = parse('range', query.range, isRange) ?? [0, LIMITS.pageRows - 1];
  if (last - first >= LIMITS.pageRows)
    throw invalidField('range', texts.pastLimit, { limit: LIMITS.pageRows });
  return {
    filter: parse('filter', query.filter, isValues),
    sort: parse('sort', query.sort, isSort),
    offset: first,
    limit: last - first + 1,
  };
}

/** Reads the `by` of an aggregate. */
export function parseGroupNames(text?: string): string[] {
  return parse('by', text, isNames) ?? [];
}

export function parseNames(name: 'embed' | 'fields', text?: string): string[] | undefined {
  return parse(name, text, isNames);
}

/** Reads the `lists` to count. */
export function parseLists(text: string): NamedList[] {
  const lists = parse('lists', text, isLists) ?? [];
  if (lists.length > LIMITS.countedLists)
    throw invalidField('lists', texts.pastLimit, { limit: LIMITS.countedLists });
  return lists;
}

/** Reads the `values` that a new record would start with, or an import's `answers` or `columns`. */
export function parseObject(
  name: 'values' | 'answers' | 'columns',
  text?: string,
): Values | undefined {
  return parse(name, text, isValues);
}

function parse<Value>(
  name: keyof typeof EXAMPLES,
  text: string | undefined,
  fits: (value: unknown) => value is Value,
): Value | undefined {
  if (!text) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    if (fits(value) && findUnstorable(value) === undefined) return value;
  } catch {
    // Answered below, like JSON of the wrong shape.
  }
  throw invalidField(name, texts.badJson, { example: EXAMPLES[name] });
}

function isLists(value: unknown): value is NamedList[] {
  const fits = (list: unknown): boolean =>
    isValues(list) && typeof list.resource === 'string' && isValues(list.filter ?? {});
  return Array.isArray(value) && value.every(fits);
}

function isNames(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((name) => typeof name === 'string');
}

function isRange(value: unknown): value is [number, number] {
  return (
    Array.isArray(value) &&
    value.length === 2 &&
    value.every(Number.isInteger) &&
    value[0] >= 0 &&
    value[0] <= value[1] &&
    value[1] <= MAX_INTEGER
  );
}

function isSort(value: unknown): value is Sort {
  return (
    Array.isArray(value) &&
    value.length === 2 &&
    typeof value[0] === 'string' &&
    ['ASC', 'DESC'].includes(value[1])
  );
}
