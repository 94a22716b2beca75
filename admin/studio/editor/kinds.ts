// The kinds of field that a person picks from, each with the keywords that make it.
import { type Values, inWords } from 'makhbar/model';
import { listOf, valuesOf } from '../json.ts';
import type { Meta } from '../meta/shapes.ts';

/** The keywords that say what a field is. */
const SHAPING = [
  'type',
  'format',
  'enum',
  'oneOf',
  '$ref',
  'items',
  'properties',
  'required',
  'x-catalogue',
  'x-references',
];

const KINDS: Record<string, Values> = {
  text: { type: 'string' },
  integer: { type: 'integer' },
  number: { type: 'number' },
  boolean: { type: 'boolean' },
  choice: { type: 'string', oneOf: [] },
  sharedChoice: { $ref: '' },
  reference: { type: 'integer', 'x-references': {} },
  references: { type: 'array', items: { type: 'integer' }, 'x-references': {} },
  file: { type: 'object', format: 'file' },
  files: { type: 'array', items: { type: 'object', format: 'file' } },
  children: { type: 'array', items: { type: 'object', properties: {} } },
  values: { type: 'array', items: { type: 'string' } },
  object: { type: 'object', properties: {} },
  json: { type: 'object', format: 'json' },
};

/** Ours, and a text of each format that the meta-schema lists. */
export function kindsOf(field: Meta): string[] {
  const [first = '', ...others] = Object.keys(KINDS);
  const formats = field.properties?.format?.enum?.filter((format) => !KINDS[format]) ?? [];
  return [first, ...others.slice(0, 7), ...formats, ...others.slice(7)];
}

export function kindOf(field: Values): string {
  const type = [field.type].flat().find((one) => one !== 'null');
  const items = valuesOf(field.items);
  if (field.oneOf ?? field.enum) return 'choice';
  if ((field.$ref ?? field['x-catalogue']) !== undefined) return 'sharedChoice';
  if (field['x-references']) return type === 'array' ? 'references' : 'reference';
  if (items.format === 'file') return 'files';
  if (field.items) return items.properties ? 'children' : 'values';
  if (field.format) return String(field.format);
  if (field.properties) return 'object';
  if (type === 'object') return 'json';
  return typeof type === 'string' && type !== 'string' ? type : 'text';
}

/** It keeps the field's other keywords, and a reference's target. */
export function withKind(field: Values, kind: string): Values {
  const shape = structuredClone(KINDS[kind] ?? { type: 'string', format: kind });
  if (shape['x-references'] && field['x-references']) shape['x-references'] = field['x-references'];
  return {
    ...shape,
    ...Object.fromEntries(Object.entries(field).filter(([key]) => !SHAPING.includes(key))),
  };
}

/** A plain `enum` has no room for labels. */
export function withLabelledChoices({ enum: values, ...field }: Values): Values {
  return {
    ...field,
    oneOf: listOf(values).map((value) => ({ const: value, title: inWords(String(value)) })),
  };
}

export function usualKeywords(field: Values): string[] {
  const usual: Record<string, string[]> = {
    choice: field.enum ? [] : ['oneOf'],
    sharedChoice: field['x-catalogue'] ? [] : ['$ref'],
    reference: ['x-references'],
    references: ['x-references'],
    values: ['items'],
  };
  return usual[kindOf(field)] ?? [];
}
