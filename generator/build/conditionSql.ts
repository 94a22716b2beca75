// The part of the rules' language that SQL can judge, with the same treatment of empty values.
import {
  type Expression,
  type Field,
  isComparable,
  isText,
  quoteName,
  quoteValue,
} from 'makhbar/model';
import type { Place } from '../faults.ts';
import type { Entity } from '../project.ts';
import { compileExpression } from './expression.ts';
import { ExpressionFault } from './expressionTypes.ts';

const INFIX: Record<string, string> = {
  '&&': 'and',
  '||': 'or',
  '==': '=',
  '<': '<',
  '<=': '<=',
  '>': '>',
  '>=': '>=',
  '+': '+',
  '-': '-',
  '*': '*',
};

/** A condition as SQL on `{row}`, with the fields that it reads. */
export function conditionSql(
  text: string,
  { model, storage }: Entity,
  place: Place,
): { sql: string; read: Field[] } | undefined {
  const compiled = compileExpression(text, { fields: model.fields, onServer: true }, place);
  if (!compiled) return undefined;
  const columnOf = (name: string): string => {
    const field = model.fields.find((one) => one.name === name);
    if (!field || !(isComparable(field) || field.kind === 'file')) throw unsupported();
    const column = field.computed ? `(${storage.computed[name]})` : `{row}.${quoteName(name)}`;
    return isText(field) ? `nullif(${column}, '')` : column;
  };
  try {
    return { sql: toSql(compiled.tree, columnOf), read: compiled.read };
  } catch (error) {
    if (!(error instanceof ExpressionFault)) throw error;
    return place.report(error.message, error.suggestion);
  }
}

function toSql(tree: Expression, columnOf: (name: string) => string): string {
  if (tree[0] === 'value') return tree[1] === null ? 'null' : quoteValue(tree[1]);
  if (tree[0] === 'name') return columnOf(tree[1]);
  const [operator, ...operands] = tree;
  if (operands.some((operand) => typeof operand === 'string')) throw unsupported();
  const parts = (operands as Expression[]).map((operand) => toSql(operand, columnOf));
  const [first = '', ...others] = parts;
  if (INFIX[operator]) return `(${parts.join(` ${INFIX[operator]} `)})`;
  switch (operator) {
    case 'number':
      return first;
    case 'ticked':
      return `(${first} is true)`;
    case 'empty':
      return `(${first} is null)`;
    case 'either':
      return `coalesce(${parts.join(', ')})`;
    case '!':
      return `(not ${first})`;
    case '?:':
      return `(case when ${first} then ${others[0]} else ${others[1]} end)`;
    case 'is':
      return others.length === 0
        ? 'false'
        : `(${first} is not null and ${first} in (${others.join(', ')}))`;
    case 'today':
      return 'current_date';
    case 'now':
      return 'now()';
    case 'date':
      // Each connection is in the site's time zone.
      return `${first}::timestamptz::date`;
    case 'year':
      return `extract(year from ${first}::date)`;
    case 'days':
      return `(${others[0]}::date - ${first}::date)`;
    case 'addDays':
      return `(${first}::date + trunc(${others[0]})::integer)`;
    default:
      throw unsupported();
  }
}

function unsupported(): ExpressionFault {
  return new ExpressionFault(
    'This condition runs in the database, which takes no list, division or "me".',
    'Compare simple fields, or put the rest in a computed field.',
  );
}
