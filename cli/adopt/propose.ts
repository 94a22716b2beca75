// Turns a source's tables into entities.
import { type Values, hasTwoScripts, slugOf, inWords } from 'makhbar/model';
import { isReservedField } from '../../generator/build/fields.ts';
import { joinLanguages } from './bilingual.ts';
import { freeName, pluralOf, singularOf } from './names.ts';
import type { Source, SourceColumn, SourceLink, SourceTable } from './source.ts';

export interface Proposal {
  name: string;
  table: SourceTable;
  fields: ProposedField[];
  /** The join tables that become its many-to-many fields, by field. */
  lists: Record<string, SourceTable>;
  schema: Values;
}

/** It takes its values from one column, or from where a link leads. */
export type ProposedField = { name: string } & ({ column: SourceColumn } | { link: SourceLink });

const USUAL_MOST_ITEMS = 500;
const STAMPS = ['created_at', 'updated_at'];
const NAMING = /^(name|title|label|nom|titre|libelle|intitule|designation)(_|$)/;
const PERSON = [/^(last_?name|surname|nom)$/, /^(first_?name|prenom)$/];

/** What is renamed is added to the source's notes. */
export function propose(source: Source, isTaken: (entity: string) => boolean): Proposal[] {
  const tables = source.tables.filter(({ pairs }) => !pairs);
  const names = new Map<string, string>();
  tables.forEach((table, at) => {
    const wanted = wantedName(table, at);
    const name = freeName(
      wanted,
      `${wanted}_record`,
      (one) => isTaken(one) || [...names.values()].map(pluralOf).includes(pluralOf(one)),
    );
    if (name !== wanted)
      source.notes.push(`${table.name}: the name "${wanted}" is taken, so it becomes "${name}".`);
    names.set(table.name, name);
  });
  return tables.map((table) => proposeEntity(source, table, (name) => names.get(name) ?? ''));
}

function wantedName({ name }: SourceTable, at: number): string {
  return singularOf(slugOf(name, `sheet_${at + 1}`));
}

function proposeEntity(
  source: Source,
  table: SourceTable,
  entityOf: (table: string) => string,
): Proposal {
  const name = entityOf(table.name);
  const properties: Record<string, Values> = {};
  const [fields, lists, required]: [ProposedField[], Proposal['lists'], string[]] = [[], {}, []];
  const fieldOfColumn = new Map<string, string>();
  function add(wanted: string, schema: Values, from = wanted): string {
    const field = freeName(
      wanted,
      `original_${wanted}`,
      (one) => isReservedField(one) || one in properties,
    );
    if (isReservedField(wanted))
      source.notes.push(`${table.name}.${from}: the name is taken, so it becomes "${field}".`);
    properties[field] = schema;
    return field;
  }

  table.columns.forEach((column, at) => {
    const slug = slugOf(column.name, `column_${at + 1}`);
    const words = { ...titleOf(column.name), ...(column.comment && { 'x-help': column.comment }) };
    const links = table.links.filter(({ columns }) => columns.includes(column.name));
    for (const link of links.filter(({ columns }) => columns[0] === column.name)) {
      const entity = entityOf(link.table);
      const isAlone = link.columns.length === 1;
      const reference = { entity, ...(link.onDelete && { onDelete: link.onDelete }) };
      const field = add(referenceName(isAlone && column.name !== table.id ? slug : entity), {
        ...(isAlone && words),
        type: 'integer',
        'x-references': reference,
      });
      fields.push({ name: field, link });
      if (link.columns.every((one) => columnNamed(table, one).required)) required.push(field);
      if (replacesColumns(table, link))
        link.columns.forEach((one) => fieldOfColumn.set(one, field));
    }
    if (column.name === table.id || links.some((link) => replacesColumns(table, link))) return;
    if (STAMPS.includes(slug) && column.required && column.schema.format === 'date-time')
      return void fields.push({ name: slug, column });
    const field = add(slug, { ...words, ...column.schema }, column.name);
    fields.push({ name: field, column });
    fieldOfColumn.set(column.name, field);
    if (column.required) required.push(field);
  });

  for (const join of source.tables) {
    if (join.pairs?.owner.table !== table.name) continue;
    const { target, most } = join.pairs;
    const entity = entityOf(target.table);
    const stem = target.columns.length === 1 ? slugOf(target.columns[0] ?? '', entity) : entity;
    const field = add(`${referenceName(stem)}s`, {
      type: 'array',
      items: { type: 'integer' },
      ...(most > USUAL_MOST_ITEMS && { maxItems: most }),
      'x-references': { entity, ...(target.onDelete === 'cascade' && { onDelete: 'cascade' }) },
    });
    lists[field] = join;
  }

  // A set that holds the id is unique anyway, unless that id is also a reference.
  const uniques = table.uniques
    .filter((set) => set.every((column) => fieldOfColumn.has(column)))
    .map((set) => [...new Set(set.map((column) => fieldOfColumn.get(column)))]);
  const distinct = [...new Map(uniques.map((set) => [set.toSorted().join(), set])).values()];
  const joined = hasTwoScripts()
    ? joinLanguages(properties, [...required, ...distinct.flat()])
    : properties;
  const display = displayOf(joined);
  const schema = {
    ...labelsOf(table),
    ...(table.comment && { 'x-help': table.comment }),
    type: 'object',
    'x-menu': {},
    ...(display.length > 0 && { 'x-display': display }),
    ...(required.length > 0 && { required }),
    properties: joined,
    ...(distinct.length > 0 && { 'x-unique': distinct }),
  };
  return { name, table, fields, lists, schema };
}

function columnNamed({ columns }: SourceTable, name: string): SourceColumn {
  return columns.find((column) => column.name === name) as SourceColumn;
}

/** Whether the reference says all that its columns did. Otherwise they stay beside it. */
function replacesColumns(table: SourceTable, link: SourceLink): boolean {
  const isIn = (name: string): boolean => link.columns.includes(name);
  return (
    link.columns.length === 1 ||
    (link.columns.every((name) => columnNamed(table, name).required) &&
      table.links.every((other) => other === link || !other.columns.some(isIn)) &&
      table.uniques.every((set) => [0, link.columns.length].includes(set.filter(isIn).length)))
  );
}

function referenceName(slug: string): string {
  return `${slug.replace(/^(id|code)_|_(id|code|key|no|ref)$/g, '')}_id`;
}

/** A heading that people wrote is the label. A programmer's name gives its own. */
function titleOf(name: string): { title?: string } {
  return /^[a-z][a-zA-Z\d_]*$/.test(name) ? {} : { title: name };
}

function labelsOf({ name }: SourceTable): Values {
  if (!/^[A-Za-z][A-Za-z\d_]*$/.test(name)) return { title: name, 'x-plural': name };
  const singular = singularOf(slugOf(name, name));
  return { title: inWords(singular), 'x-plural': inWords(pluralOf(singular)) };
}

function displayOf(properties: Record<string, Values>): string[] {
  const lines = Object.keys(properties).filter(
    (name) => properties[name]?.type === 'string' && !properties[name].format,
  );
  const person = PERSON.flatMap((part) => lines.find((name) => part.test(name)) ?? []);
  return person.length === PERSON.length
    ? person
    : lines.filter((name) => NAMING.test(name)).slice(0, 1);
}
