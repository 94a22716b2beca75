import type { Values } from './entity.ts';

/** The records of a resource that pass a filter. */
export interface NamedList {
  resource: string;
  filter?: Values;
}

export const FILTER_OPERATORS = ['gte', 'lte', 'gt', 'lt', 'neq', 'contains'] as const;
export type FilterOperator = (typeof FILTER_OPERATORS)[number];

/** `year_gte` is the field `year` and the operator `gte`. A bare key has no operator. */
export function splitFilterKey(key: string): [name: string, operator?: FilterOperator] {
  const operator = FILTER_OPERATORS.find((one) => key.endsWith(`_${one}`));
  return operator ? [key.slice(0, -operator.length - 1), operator] : [key];
}

/** `books.author_id` names the books whose `author_id` is some record. */
export function splitListKey(key: string): [resource: string, path: string] {
  const [resource = '', ...path] = key.split('.');
  return [resource, path.join('.')];
}

/** A filter that also asks for this, even when it has that key already. */
export function withCondition(filter: Values, key: string, value: unknown): Values {
  if (filter[key] === undefined) return { ...filter, [key]: value };
  if (key !== '_or') return withCondition(filter, '_or', [{ [key]: value }]);
  return {
    ...filter,
    _or: (filter._or as Values[]).map((branch) => withCondition(branch, key, value)),
  };
}

/** The filter that asks for what each of these asks. */
export function allOf(...filters: (Values | undefined)[]): Values {
  return filters
    .flatMap((filter) => Object.entries(filter ?? {}))
    .reduce((all: Values, [key, value]) => withCondition(all, key, value), {});
}
