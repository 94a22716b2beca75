import {
  type Field,
  type NamedConstraint,
  type Rule,
  fieldsNamed,
  isComparable,
  isText,
  quoteName,
  quoteValue,
} from 'makhbar/model';
import type { DeclaredEntity, DeclaredField } from '../project.ts';
import { digest, objectName } from './names.ts';
import type { Derived } from './snapshot.ts';

export type Named = Derived & { name: string };

/** The constraints that compare rows, which the API explains by name when they refuse a write. */
export function namedConstraints({
  schema,
  declared,
}: DeclaredEntity): (NamedConstraint & { derived: Named })[] {
  const fields = declared.map(({ field }) => field);
  const table = schema.$id;
  const sets = [
    ...declared.filter((own) => own.schema['x-unique']).map(({ field }) => [field.name]),
    ...(schema['x-unique'] ?? []),
  ].map((set) => (Array.isArray(set) ? { fields: set, where: undefined } : set));
  const unique = sets.map(({ fields: names, where }) => {
    const derived = uniqueIndex(
      table,
      names.flatMap((name) => fieldsNamed({ fields }, name)),
      where,
    );
    return {
      name: derived.name,
      kind: 'unique' as const,
      fields: names,
      partial: where ? true : undefined,
      derived,
    };
  });
  const overlaps = (schema['x-rules'] ?? []).flatMap(({ noOverlap, per = [], where }) => {
    if (!noOverlap) return [];
    const columns = [...per, ...noOverlap];
    const period = `daterange(${noOverlap.map(quoteName).join(', ')}, '[]') with &&`;
    // `+ 0` hides this index from plain look-ups, which the planner would send here, away from a faster one.
    const keyOf = (name: string): string =>
      fields.some((field) => field.name === name && field.reference)
        ? `(${quoteName(name)} + 0)`
        : quoteName(name);
    const parts = [...per.map((name) => `${keyOf(name)} with =`), period];
    const name = objectName(table, columns, suffixOf('overlap', where));
    const definition = `exclude using gist (${parts.join(', ')})${whereOf(where)}`;
    return [
      {
        name,
        kind: 'overlap' as const,
        fields: [...noOverlap],
        per,
        partial: where ? true : undefined,
        derived: { name, kind: 'constraint' as const, definition, columns },
      },
    ];
  });
  return [...unique, ...overlaps];
}

export function fieldConstraints(
  table: string,
  { field }: DeclaredField,
  onward: string[] = [],
): Named[] {
  const column = quoteName(field.name);
  const conditions = [
    field.enumeration &&
      !field.enumeration.open &&
      `${column} in (${field.enumeration.values.map(({ value }) => quoteValue(value)).join(', ')})`,
    field.minimum !== undefined && `${column} >= ${field.minimum}`,
    field.maximum !== undefined && `${column} <= ${field.maximum}`,
    field.exclusiveMinimum !== undefined && `${column} > ${field.exclusiveMinimum}`,
    field.exclusiveMaximum !== undefined && `${column} < ${field.exclusiveMaximum}`,
    field.maxLength !== undefined && `char_length(${column}) <= ${field.maxLength}`,
  ].filter(Boolean);
  const checks =
    conditions.length > 0 ? [check(table, [field.name], 'valid', conditions.join(' and '))] : [];
  if (field.required && !field.when && field.name === `${field.pair}_fr`) {
    checks.push(anyOf(table, [field.name, `${field.pair}_ar`]));
  }
  if (!field.reference) return checks;
  const { entity, onDelete } = field.reference;
  return [...checks, ...link(table, [field.name, ...onward], entity, onDelete)];
}

export function ruleConstraints(table: string, rule: Rule, fields: Field[]): Named[] {
  // Stored rows may predate a condition, and stay editable.
  if (rule.kind === 'condition') return [];
  if (rule.kind === 'before') {
    return [
      check(
        table,
        rule.fields,
        'order',
        rule.fields.map(quoteName).join(rule.orEqual ? ' <= ' : ' < '),
      ),
    ];
  }
  const inRow = rule.fields.flatMap((name) => fieldsNamed({ fields }, name)).every(isComparable);
  return inRow ? [anyOf(table, rule.fields)] : [];
}

/** A foreign key, and the index that finds the rows behind it and holds their `onward` columns. */
export function link(
  table: string,
  [column, ...onward]: [string, ...string[]],
  target: string,
  onDelete: string,
): Named[] {
  // "no action" waits for the statement's end, so rows that a cascade removes do not block it.
  const action = onDelete === 'restrict' ? 'no action' : onDelete;
  const definition = `foreign key (${quoteName(column)}) references ${quoteName(target)} on delete ${action}`;
  return [
    { name: objectName(table, [column], 'fk'), kind: 'constraint', definition, columns: [column] },
    index(table, [column, ...onward]),
  ];
}

export function index(table: string, columns: string[]): Named {
  const definition = `(${columns.map(quoteName).join(', ')})`;
  return { name: objectName(table, columns, 'ix'), kind: 'index', definition, columns };
}

/** What a list's default order reads. A pair sorts by the reader's language, or else the other. */
export function sortIndexes(table: string, fields: Field[]): Named[] {
  const columns = fields.map(({ name }) => name);
  if (columns.length < 2) return columns.map((column) => index(table, [column, 'id']));
  return [columns, columns.toReversed()].map((halves) => ({
    ...index(table, [...halves, 'id']),
    definition: `(coalesce(${halves.map(quoteName).join(', ')}), "id")`,
  }));
}

/** Text is unique whatever its case and accents. */
function uniqueIndex(table: string, fields: Field[], where?: string): Named {
  const columns = fields.map(({ name }) => name);
  const keys = fields.map((field) =>
    isText(field) ? `fold(${quoteName(field.name)})` : quoteName(field.name),
  );
  const definition = `unique (${keys.join(', ')})${whereOf(where)}`;
  return {
    name: objectName(table, columns, suffixOf('unique', where)),
    kind: 'index',
    definition,
    columns,
  };
}

function anyOf(table: string, columns: string[]): Named {
  return check(table, columns, 'any', `num_nonnulls(${columns.map(quoteName).join(', ')}) > 0`);
}

function check(table: string, columns: string[], suffix: string, condition: string): Named {
  return {
    name: objectName(table, columns, suffix),
    kind: 'constraint',
    definition: `check (${condition})`,
    columns,
  };
}

function whereOf(where?: string): string {
  return where ? ` where (${where.replaceAll('{row}.', '')})` : '';
}

function suffixOf(kind: string, where?: string): string {
  return where ? `${kind}-${digest(where)}` : kind;
}
