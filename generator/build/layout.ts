import {
  BASE_FIELDS,
  type EntityModel,
  type Field,
  type RelatedList,
  fieldsNamed,
  inLanguage,
  isComparable,
  leavesOf,
  mapLanguages,
} from 'makhbar/model';
import type { Place } from '../faults.ts';
import type { DeclaredEntity } from '../project.ts';
import { layoutNamesOf } from './fieldNames.ts';

type Layout = Pick<
  EntityModel,
  'display' | 'context' | 'columns' | 'filters' | 'sort' | 'sections' | 'related'
>;

const COLUMN_KINDS = [
  'text',
  'email',
  'integer',
  'decimal',
  'money',
  'boolean',
  'date',
  'instant',
  'enum',
  'reference',
];
const FILTER_KINDS = ['enum', 'reference', 'references', 'boolean', 'date'];
const CONTEXT_KINDS = [
  'text',
  'longText',
  'email',
  'integer',
  'date',
  'instant',
  'enum',
  'reference',
  'references',
];
const DEFAULT_COLUMNS = 6;

/** How screens arrange an entity. Layouts name a pair once, by its shared name. */
export function buildLayout(entity: DeclaredEntity, all: DeclaredEntity[]): Layout {
  const { schema, place } = entity;
  const fields = entity.declared.map(({ field }) => field);
  const shown = fields.filter((field) => !field.hidden);
  const known = [...layoutNamesOf(fields), ...[...fields, ...BASE_FIELDS].map(({ name }) => name)];
  const checked = (names: string[] | undefined, at: Place, among = known): string[] | undefined =>
    names?.filter((name, index) => at.at(index).expect('field', name, among));
  const withParts = [...known, ...fields.flatMap(leavesOf).map(({ name }) => name)];
  const ofKinds = (kinds: string[]): string[] =>
    layoutNamesOf(
      shown
        .flatMap(leavesOf)
        .filter(({ kind, item, hidden }) => !hidden && kinds.includes(item?.kind ?? kind)),
    );

  const firstText = layoutNamesOf(shown.filter(mayName))[0];
  const display = checked(schema['x-display'], place.at('x-display')) ?? [firstText ?? 'id'];
  display.forEach((name, index) => {
    if (fieldsNamed({ fields }, name).some((field) => field.readRight || !isComparable(field))) {
      place
        .at('x-display', index)
        .report(
          'A name shows to every reader, as one value.',
          'Use a field that is neither private nor a list.',
        );
    }
  });

  const context = checked(schema['x-context'], place.at('x-context'));
  context?.forEach((name, index) => {
    if (fieldsNamed({ fields }, name).some((field) => !fitsOnLine(field))) {
      place
        .at('x-context', index)
        .report(
          'This field does not fit on a line beside a name.',
          'Use text, a whole number, a date, a choice, references, or a list that holds one.',
        );
    }
  });

  const sections = (schema['x-sections'] ?? []).map(({ label, fields: names }, index) => ({
    label,
    fields: checked(names, place.at('x-sections', index, 'fields')) ?? [],
  }));
  const rest = layoutNamesOf(shown).filter(
    (name) => !sections.some((section) => section.fields.includes(name)),
  );

  const { field = display[0] ?? 'id', order = 'ASC' } = schema['x-sort'] ?? {};
  place.at('x-sort', 'field').expect('field', field, known);

  const state = schema['x-workflow']?.field ?? [];
  return {
    display,
    context,
    columns: checked(schema['x-columns'], place.at('x-columns'), withParts) ?? [
      ...new Set([...ofKinds(COLUMN_KINDS).slice(0, DEFAULT_COLUMNS), state].flat()),
    ],
    filters:
      checked(schema['x-filters'], place.at('x-filters'), withParts) ?? ofKinds(FILTER_KINDS),
    sort: { field, order },
    sections: [...(rest.length > 0 ? [{ fields: rest }] : []), ...sections],
    related: all.flatMap((other) => listsOf(other, schema.$id)),
  };
}

function mayName({ kind, readRight, format, numbering }: Field): boolean {
  return kind === 'text' && !readRight && format !== 'uuid' && format !== 'time' && !numbering?.on;
}

function fitsOnLine({ kind, fields = [] }: Field): boolean {
  return CONTEXT_KINDS.includes(kind) || fields.some(({ reference }) => reference);
}

function listsOf({ schema, declared }: DeclaredEntity, target: string): RelatedList[] {
  if (schema['x-operations']?.includes('read') === false) return [];
  const links = declared.filter(
    ({ field, schema: own }) =>
      field.reference?.entity === target && own['x-references']?.related !== false,
  );
  const plural = schema['x-plural'] ?? schema['x-label'];
  return links.map(({ field, schema: own }) => {
    const title = own['x-references']?.related;
    const qualified = mapLanguages(
      (language) => `${inLanguage(plural, language)} (${inLanguage(field.label, language)})`,
    );
    const label = typeof title === 'object' ? title : links.length > 1 ? qualified : plural;
    return { resource: schema['x-resource'], field: field.name, label };
  });
}
