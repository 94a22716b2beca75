import { basename } from 'node:path';
import { type Tone, type Wording, completeWording, isValues, snakeCase } from 'makhbar/model';
import type { Place } from '../faults.ts';
import type { DeclaredEnumeration } from '../project.ts';
import type { Catalogue, EnumSchema, FieldSchema, Source, Sources } from '../sources.ts';

/** The declared enumerations, and the catalogues that fields use as one. */
export function buildEnumerations(sources: Sources): DeclaredEnumeration[] {
  sources.enums.forEach(({ schema: { $id }, place }, index) => {
    if (sources.enums.findIndex(({ schema }) => schema.$id === $id) < index)
      place
        .at('$id')
        .report(`The name "${$id}" is taken.`, 'Choose another, or add to it with "x-extends".');
    if (enumerationName(place.file) !== $id)
      place.at('$id').report('The file and its $id differ.', `Name the file ${$id}.schema.json.`);
  });
  return [
    ...sources.enums.map(fromSchema),
    ...sources.catalogues.filter(offersChoices).map(fromCatalogue),
  ];
}

/** The enumeration that a file holds. */
export function enumerationName(path: string): string {
  return snakeCase(basename(path).replace(/[.#].*/, ''));
}

/** Adds to `known` the choices that a field lists itself. */
export function declareChoices(
  owner: string,
  field: FieldSchema,
  place: Place,
  known: DeclaredEnumeration[],
): DeclaredEnumeration {
  let $id = `${snakeCase(owner)}_choice`;
  while (known.some(({ name }) => name === $id)) $id = `other_${$id}`;
  if (field.$ref ?? field['x-catalogue'])
    place
      .at('oneOf')
      .report('This field has its choices already.', 'Add to their own file with "x-extends".');
  const enumeration = fromSchema({ schema: { ...field, $id } as EnumSchema, place });
  known.push(enumeration);
  return enumeration;
}

function fromSchema({ schema, place }: Source<EnumSchema>): DeclaredEnumeration {
  schema.oneOf.forEach(({ const: value }, index) => {
    const at = place.at('oneOf', index, 'const');
    if ((typeof value === 'string') !== (schema.type === 'string')) {
      at.report(`This value is not of type ${schema.type}.`, 'Change it, or the type.');
    }
    if (schema.oneOf.findIndex((other) => other.const === value) < index) {
      at.report(`The value ${value} is listed twice.`, 'Remove one.');
    }
  });
  return {
    name: schema.$id,
    label: schema['x-label'],
    values: schema.oneOf.map((entry) => ({
      value: entry.const,
      label: entry['x-label'],
      tone: entry['x-tone'],
    })),
    replacements: schema.oneOf.flatMap((entry) =>
      (entry['x-replaces'] ?? []).map((old): [string | number, string | number] => [
        old,
        entry.const,
      ]),
    ),
  };
}

function offersChoices({ schema, rows }: Catalogue): boolean {
  const isLabel = (value: unknown): boolean => typeof value === 'string' || isValues(value);
  return isLabel(schema['x-label']) && rows.every((row) => 'code' in row && isLabel(row.label));
}

function fromCatalogue({ name, schema, rows }: Catalogue): DeclaredEnumeration {
  return {
    name,
    label: completeWording(schema['x-label'] as Wording),
    values: rows.map((row) => ({
      value: row.code as string | number,
      label: completeWording(row.label as Wording),
      tone: row.tone as Tone | undefined,
    })),
    replacements: [],
  };
}
