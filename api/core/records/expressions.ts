// SQL that depends on the schemas alone. `row` is the alias of the record's table.
import {
  type Field,
  type FieldKind,
  type Language,
  TIME_ZONE,
  englishField,
  fieldsNamed,
  inLanguage,
  inLatin,
  listTable,
  quoteName,
  quoteValue,
  site,
} from 'makhbar/model';
import type { Entity } from '../entity.ts';
import type { Registry } from '../types.ts';

const SQL_TYPES: Partial<Record<FieldKind, string>> = {
  integer: 'integer',
  reference: 'integer',
  references: 'integer[]',
  decimal: 'float8',
  money: 'numeric(17, 2)',
  boolean: 'boolean',
  date: 'date',
  instant: 'timestamptz',
  json: 'jsonb',
  values: 'jsonb',
  object: 'jsonb',
  file: 'jsonb',
  files: 'jsonb',
};

export function sqlType(field: Field): string {
  return (
    SQL_TYPES[field.kind] ??
    (typeof field.enumeration?.values[0]?.value === 'number' ? 'integer' : 'text')
  );
}

export function valueOf(entity: Entity, field: Field, row = 't'): string {
  if (field.computed)
    return `(${entity.computed[field.name]?.replaceAll('{row}', row)})::${sqlType(field)}`;
  if (field.name.includes('.')) {
    const [column = '', ...path] = field.name.split('.');
    const part = `${row}.${quoteName(column)} #>> ${quoteValue(`{${path.map(quoteName).join()}}`)}`;
    const type = sqlType(field);
    return type === 'text' ? `((${part}) collate "und-x-icu")` : `(${part})::${type}`;
  }
  const list = `from ${quoteName(listTable(entity.name, field.name))} l where l.owner_id = ${row}.id`;
  if (field.kind === 'references') return `array(select l.target_id ${list} order by l.position)`;
  if (!field.fields) return `${row}.${quoteName(field.name)}`;
  const pairs = field.fields.map(
    (column) => `${quoteValue(column.name)}, ${asJson(column, `l.${quoteName(column.name)}`)}`,
  );
  return `(select coalesce(json_agg(json_build_object(${pairs.join(', ')}) order by l.position), '[]') ${list})`;
}

/** A field or a pair as its reader sees it: references by name, pairs in the reader's language. */
export function shownValueOf(
  registry: Registry,
  entity: Entity,
  name: string,
  language: Language,
  row = 't',
): string {
  const [field, arabic] = fieldsNamed(entity, name) as [Field, Field?];
  const value = valueOf(entity, field, row);
  if (arabic) {
    const halves = [value, valueOf(entity, arabic, row)];
    const english = language === 'en' && englishOf(entity, field, row);
    if (english) halves.unshift(english);
    return `coalesce(${(language === 'ar' ? halves.reverse() : halves).join(', ')})`;
  }
  if (!field.reference) return value;
  const target = registry.entity(field.reference.entity);
  const alias = `${row}d`;
  return `(select ${displayOf(registry, target, language, alias)} from ${quoteName(target.name)} ${alias} where ${alias}.id = ${value})`;
}

/** A record's name. */
export function displayOf(
  registry: Registry,
  entity: Entity,
  language: Language,
  row = 't',
): string {
  const fields = entity.display.map((name) => fieldsNamed(entity, name)[0] as Field);
  const parts = fields.map((field, index) => {
    const value = shownValueOf(registry, entity, entity.display[index] ?? '', language, row);
    return asText(field, value, language);
  });
  const isPhrase = fields.every(
    (field) => field.kind === 'text' && Boolean(field.pair) === Boolean(fields[0]?.pair),
  );
  return `concat_ws(${isPhrase ? "' '" : "' · '"}, ${parts.join(', ')})`;
}

/** A record's name in French and Arabic, and in English where that may read otherwise. */
export function displaysOf(registry: Registry, entity: Entity, row = 't'): [Language, string][] {
  const [fr, ar, en] = [
    displayOf(registry, entity, 'fr', row),
    displayOf(registry, entity, 'ar', row),
    displayOf(registry, entity, 'en', row),
  ];
  const hasEnglish = site.languages.includes('en') && en !== fr;
  return Object.entries({ fr, ar, ...(hasEnglish && { en }) }) as [Language, string][];
}

/** A record's `display`, as JSON. */
export function displayJsonOf(registry: Registry, entity: Entity, row = 't'): string {
  const pairs = displaysOf(registry, entity, row).map(([key, name]) => `'${key}', ${name}`);
  return `json_build_object(${pairs.join(', ')})`;
}

/** The English of a pair, null in a row that has none. Absent where no row can have any. */
export function englishOf(entity: Entity, half: Field, row = 't'): string | undefined {
  const kept = englishField(entity, half);
  return kept ? valueOf(entity, kept, row) : translationOf(entity, half, row);
}

/** A text that is still its catalogue's has the catalogue's English. */
export function translationOf(entity: Entity, half: Field, row = 't'): string | undefined {
  const cases = half.translations?.map(
    ({ fr, en }) => `when ${quoteValue(fr)} then ${quoteValue(en)}`,
  );
  return cases && `(case ${valueOf(entity, half, row)} ${cases.join(' ')} end)`;
}

function asText(field: Field, value: string, language: Language): string {
  if (field.kind === 'date') return `to_char(${value}, 'DD/MM/YYYY')`;
  if (field.kind === 'instant')
    return `to_char(${value} at time zone '${TIME_ZONE}', 'DD/MM/YYYY HH24:MI')`;
  if (!field.enumeration) return value;
  const cases = field.enumeration.values.map(
    ({ value: code, label }) =>
      `when ${quoteValue(code)} then ${quoteValue(language === 'fr' ? inLatin(label) : inLanguage(label, language))}`,
  );
  return `case ${value} ${cases.join(' ')} end`;
}

/** A column as the API spells it in JSON. */
export function asJson({ kind }: Field, column: string): string {
  if (kind === 'instant')
    return `to_char(${column} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
  return kind === 'money' ? `${column}::text` : column;
}
