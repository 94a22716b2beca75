import {
  type Field,
  MAX_INTEGER,
  checkValue,
  inputSchema,
  isComparable,
  isList,
  isText,
  isValues,
} from 'makhbar/model';
import { suggest } from '../faults.ts';
import type { DeclaredField } from '../project.ts';
import type { FieldSchema } from '../sources.ts';

/** What holds a field: an entity's table, a child list's, or the one column of an object or a list of values. */
export type Holder = 'entity' | 'list' | 'column';

const isNumeric = ({ kind }: Field): boolean => ['integer', 'decimal', 'money'].includes(kind);

const FITS: [keywords: (keyof FieldSchema)[], fits: (field: Field) => boolean, what: string][] = [
  [['x-bilingual', 'x-words', 'pattern', 'minLength', 'maxLength'], isText, 'text'],
  [
    ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'],
    isNumeric,
    'numbers and money',
  ],
  [['minItems', 'maxItems', 'uniqueItems', 'items'], isList, 'arrays'],
  [
    ['properties', 'required', 'x-complete'],
    ({ kind }) => kind === 'object',
    'objects with properties',
  ],
  [['x-number'], (f) => f.kind === 'text' && !f.computed && !f.format, 'plain stored text'],
  [['x-thousands'], ({ kind }) => kind === 'money', 'money'],
  [['x-file'], ({ file }) => Boolean(file), 'files'],
  [
    ['x-search'],
    (f) => !f.computed && (isText(f) || f.kind === 'reference'),
    'stored text and references',
  ],
  [
    ['x-person-name'],
    (f) => f.kind === 'text' && !f.computed && !f.readRight && f.search !== false,
    'stored text that every reader may search',
  ],
  [
    ['x-unique', 'default', 'x-backfill'],
    (f) => isComparable(f) && !f.computed,
    'single stored values',
  ],
  [
    ['x-computed'],
    (f) => !(f.fields ?? f.file ?? f.item ?? f.parts),
    'single values and references',
  ],
];

const NOT_IN_LISTS: (keyof FieldSchema)[] = [
  'x-private',
  'x-read',
  'x-write',
  'x-computed',
  'x-search',
  'x-person-name',
  'x-immutable',
  'x-aliases',
  'x-total',
  'x-number',
  'readOnly',
];
const NOT_IN_COLUMNS: (keyof FieldSchema)[] = [
  ...NOT_IN_LISTS,
  ...(['x-bilingual', 'x-when', 'x-unique', 'x-backfill', 'x-renamed-from'] as const),
];

/** Reports the keywords of a field that contradict one another. */
export function checkField({ field, schema, place }: DeclaredField, holder: Holder): void {
  for (const [keywords, fits, what] of FITS) {
    for (const keyword of keywords.filter((name) => name in schema && !fits(field))) {
      place
        .at(keyword)
        .report(`"${keyword}" is only for ${what}.`, 'Remove it, or change the type.');
    }
  }
  for (const [low, high] of [
    ['minimum', 'maximum'],
    ['exclusiveMinimum', 'exclusiveMaximum'],
    ['minLength', 'maxLength'],
    ['minItems', 'maxItems'],
  ] as const) {
    if ((field[low] ?? -Infinity) > (field[high] ?? Infinity)) {
      place.at(low).report(`"${low}" exceeds "${high}".`, 'Lower it.');
    }
  }
  for (const keyword of ['default', 'x-backfill'] as const) {
    if (keyword in schema && !accepts(field, schema[keyword])) {
      const choices = field.enumeration?.values.map(({ value }) => value);
      const advice = choices ? suggest(schema[keyword], choices) : 'Give one that it accepts.';
      place.at(keyword).report('The field would refuse this value.', advice);
    }
  }
  if (field.required && field.reference?.onDelete === 'set null') {
    place
      .at('x-references', 'onDelete')
      .report('A required field cannot be emptied.', 'Use "restrict" or "cascade".');
  }
  for (const keyword of ['minimum', 'maximum'] as const) {
    if (field.kind === 'integer' && Math.abs(field[keyword] ?? 0) > MAX_INTEGER + 1)
      place.at(keyword).report(`An integer stops at ${MAX_INTEGER}.`, 'Use the type "number".');
  }
  if (field.item?.kind === 'values')
    place.at('items').report('A list holds no bare lists.', 'Put the inner one in an object.');
  if (holder === 'column') checkInColumn({ field, schema, place });
  if (holder !== 'list') return;
  if (field.kind === 'references')
    place.report('A child list holds single references.', 'Make it an entity of its own.');
  for (const keyword of NOT_IN_LISTS.filter((name) => name in schema)) {
    place
      .at(keyword)
      .report(`"${keyword}" is not for a child list's column.`, 'Put it on the list.');
  }
}

function checkInColumn({ field, schema, place }: Omit<DeclaredField, 'children'>): void {
  if (field.reference ?? field.file ?? field.kind === 'richText')
    place.report(
      'References, files and rich text are not kept inside an object or a list of values.',
      'Make it a field of the entity, or of a child list. For many references, put "x-references" on the array.',
    );
  for (const keyword of NOT_IN_COLUMNS.filter((name) => name in schema))
    place
      .at(keyword)
      .report(
        `"${keyword}" is not for what lies inside a field.`,
        'Put it on the outer field, or make this a field of the entity.',
      );
}

function accepts(field: Field, value: unknown): boolean {
  const { properties } = inputSchema([field]);
  const schema = isValues(properties) && properties[field.name];
  const types = isValues(schema) ? [schema.type].flat() : [];
  const typed =
    types.includes(typeof value) || (Number.isInteger(value) && types.includes('integer'));
  return typed && !checkValue(field, value);
}
