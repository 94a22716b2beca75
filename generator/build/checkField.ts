import {
  type Field,
  checkValue,
  hasOwnTable,
  inputSchema,
  isComparable,
  isList,
  isText,
  isValues,
} from 'makhbar/model';
import type { DeclaredField } from '../project.ts';
import type { FieldSchema } from '../sources.ts';

const isNumeric = ({ kind }: Field): boolean => ['integer', 'decimal', 'money'].includes(kind);

const FITS: [keywords: (keyof FieldSchema)[], fits: (field: Field) => boolean, what: string][] = [
  [['x-bilingual', 'x-words', 'pattern', 'minLength', 'maxLength'], isText, 'text'],
  [['minimum', 'maximum'], isNumeric, 'numbers and money'],
  [['minItems', 'maxItems', 'items'], isList, 'arrays'],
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
  [['x-computed'], (field) => field.kind !== 'children' && !field.file, 'values and references'],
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
  'readOnly',
];

/** Reports the keywords of a field that contradict one another. */
export function checkField({ field, schema, place }: DeclaredField, inList: boolean): void {
  for (const [keywords, fits, what] of FITS) {
    for (const keyword of keywords.filter((name) => name in schema && !fits(field))) {
      place
        .at(keyword)
        .report(`"${keyword}" is only for ${what}.`, 'Remove it, or change the type.');
    }
  }
  for (const [low, high] of [
    ['minimum', 'maximum'],
    ['minLength', 'maxLength'],
    ['minItems', 'maxItems'],
  ] as const) {
    if ((field[low] ?? -Infinity) > (field[high] ?? Infinity)) {
      place.at(low).report(`"${low}" exceeds "${high}".`, 'Lower it.');
    }
  }
  for (const keyword of ['default', 'x-backfill'] as const) {
    if (keyword in schema && !accepts(field, schema[keyword])) {
      place.at(keyword).report('The field would refuse this value.', 'Give one that it accepts.');
    }
  }
  if (field.required && field.reference?.onDelete === 'set null') {
    place
      .at('x-references', 'onDelete')
      .report('A required field cannot be emptied.', 'Use "restrict" or "cascade".');
  }
  if (!inList) return;
  if (hasOwnTable(field) || field.file) {
    place.report('A child list holds neither lists nor files.', 'Make it an entity of its own.');
  }
  for (const keyword of NOT_IN_LISTS.filter((name) => name in schema)) {
    place
      .at(keyword)
      .report(`"${keyword}" is not for a child list's column.`, 'Put it on the list.');
  }
}

function accepts(field: Field, value: unknown): boolean {
  const { properties } = inputSchema([field]);
  const schema = isValues(properties) && properties[field.name];
  const types = isValues(schema) ? [schema.type].flat() : [];
  const typed =
    types.includes(typeof value) || (Number.isInteger(value) && types.includes('integer'));
  return typed && !checkValue(field, value);
}
