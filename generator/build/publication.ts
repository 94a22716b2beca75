// `x-public`. Whatever a page shows, sorts or filters by must be among the public fields.
import {
  type Field,
  type PublicLinkage,
  type Publication,
  fieldsNamed,
  isComparable,
  listTable,
  quoteName,
} from 'makhbar/model';
import type { Place } from '../faults.ts';
import type { Entity } from '../project.ts';
import type { PublicSchema } from '../sources.ts';
import { conditionSql } from './conditionSql.ts';
import { layoutNamesOf } from './fieldNames.ts';
import { walk } from './scopes.ts';

/** The portal's own pages. */
const RESERVED_PATHS = ['search'];

export function buildPublication(entity: Entity, all: Entity[]): Publication | undefined {
  const source = entity.schema['x-public'];
  if (!source) return undefined;
  const { model } = entity;
  const place = entity.place.at('x-public');
  const fields = source.fields.flatMap((name, index) =>
    publicField(entity, name, all, place.at('fields', index)),
  );
  const shown = model.fields.filter(({ name }) => fields.some((one) => one.split('.')[0] === name));
  function expectShown(name: string, at: Place, fits?: (field: Field) => boolean): void {
    if (fieldsNamed(model, name).length > 0 && !layoutNamesOf(shown).includes(name))
      at.report(`"${name}" is not public.`, 'Add it to "fields", if visitors may see it.');
    else at.expect('public field', name, layoutNamesOf(fits ? shown.filter(fits) : shown));
  }
  const { picture, subtitle = [], filters = [], schemaOrg } = source;
  checkName(entity, shown, all, place);
  if (picture) expectShown(picture, place.at('picture'), ({ kind }) => kind === 'file');
  subtitle.forEach((name, index) => expectShown(name, place.at('subtitle', index)));
  filters.forEach((name, index) => expectShown(name, place.at('filters', index), isFacet));
  if (source.sort) expectShown(source.sort.field, place.at('sort', 'field'), isSortable);
  for (const [property, name] of Object.entries(schemaOrg?.properties ?? {}))
    expectShown(name, place.at('schemaOrg', 'properties', property));
  return {
    when: source.when && conditionSql(source.when, entity, place.at('when'))?.sql,
    fields,
    path: checkedPath(entity, all, place),
    label: source.label ?? model.label,
    plural: source.plural ?? model.plural,
    order: source.order ?? 100,
    sort: { field: source.sort?.field ?? 'display', order: source.sort?.order ?? 'ASC' },
    picture,
    subtitle,
    filters,
    highlight: buildHighlight(entity, shown, place.at('highlight')),
    links: [
      ...directLinks(entity, fields, all),
      ...(source.under ?? []).flatMap(
        (under, index) => linkAlong(entity, under, all, place.at('under', index)) ?? [],
      ),
    ],
    schemaOrg,
  };
}

function publicField({ model }: Entity, name: string, all: Entity[], place: Place): string[] {
  const [first = '', column] = name.split('.');
  const list = column === undefined ? undefined : model.fields.find((one) => one.name === first);
  const known = model.fields.flatMap((field) => [
    ...layoutNamesOf([field]),
    ...layoutNamesOf(field.fields ?? []).map((one) => `${field.name}.${one}`),
  ]);
  if (!place.expect('field', name, known)) return [];
  const found = fieldsNamed({ fields: list?.fields ?? model.fields }, column ?? first);
  const [field] = found as [Field];
  const right = list?.readRight ?? field.readRight;
  const target = all.find((other) => other.model.name === field.reference?.entity);
  if (right)
    place.report(
      `"${name}" is private: reading it needs "${right}".`,
      'Leave it out, or remove its "x-private" or "x-read".',
    );
  else if (field.fields)
    place.report(`"${name}" is a child list.`, `Name its public columns: "${name}.<column>".`);
  else if (['json', 'object'].includes(field.kind) || (list && field.file))
    place.report(`A page cannot show "${name}".`, 'Publish a computed field made from it.');
  else if (target && !target.schema['x-public'])
    place.report(
      `"${name}" leads to ${target.model.name}, which is not public.`,
      'Give that entity "x-public", with "pages": false if its name is enough.',
    );
  return found.map((one) => (list ? `${list.name}.${one.name}` : one.name));
}

/** A record's name is on every page that links to it. */
function checkName({ model }: Entity, shown: Field[], all: Entity[], place: Place): void {
  for (const field of model.display.flatMap((name) => fieldsNamed(model, name))) {
    const target = all.find((other) => other.model.name === field.reference?.entity);
    if (field.name !== 'id' && !shown.includes(field))
      place
        .at('fields')
        .report(`"${field.name}" names the record, and is not public.`, 'Add it to these fields.');
    else if (target?.schema['x-public']?.when)
      place
        .at('fields')
        .report(
          `The record is named after "${field.name}", which may lead to an unpublished one.`,
          'Name it by its own fields, in "x-display".',
        );
  }
}

function checkedPath(entity: Entity, all: Entity[], place: Place): string | undefined {
  const path = pathOf(entity);
  const taken = [...RESERVED_PATHS, ...all.slice(0, all.indexOf(entity)).map(pathOf)];
  if (path && taken.includes(path))
    place.at('path').report(`The path "${path}" is taken.`, 'Choose another.');
  return path;
}

function pathOf({ schema, model }: Entity): string | undefined {
  const source = schema['x-public'];
  return source && source.pages !== false ? (source.path ?? model.resource) : undefined;
}

function buildHighlight(entity: Entity, shown: Field[], place: Place): Publication['highlight'] {
  const source = entity.schema['x-public']?.highlight;
  const condition = source && conditionSql(source.when, entity, place.at('when'));
  if (!condition) return undefined;
  const hidden = condition.read.find((field) => !shown.includes(field));
  if (hidden)
    place
      .at('when')
      .report(`Visitors would learn about "${hidden.name}".`, 'Read public fields only.');
  return { ...source, when: condition.sql };
}

/** A public reference lists the record on its target's page, unless the schema wants no such list. */
function directLinks(entity: Entity, fields: string[], all: Entity[]): PublicLinkage[] {
  const { name: table } = entity.model;
  const columns = entity.declared.flatMap((own) => [
    { ...own, list: undefined },
    ...own.children.map((child) => ({ ...child, list: own.field.name })),
  ]);
  return columns.flatMap(({ field, list }) => {
    const target = all.find(({ model }) => model.name === field.reference?.entity);
    const isPublic = fields.includes(list ? `${list}.${field.name}` : field.name);
    if (!isPublic || !target || !pathOf(target) || field.computed) return [];
    const isSeveral = field.kind === 'references';
    const from = list || isSeveral ? listTable(table, list ?? field.name) : table;
    const [source, end] = [
      from === table ? 'id' : 'owner_id',
      isSeveral ? 'target_id' : field.name,
    ];
    const pairs = `select ${source} as source, ${quoteName(end)} as target from ${quoteName(from)}`;
    return [{ target: target.model.name, pairs }];
  });
}

function linkAlong(
  entity: Entity,
  { path, on, label, inverse }: NonNullable<PublicSchema['under']>[number],
  all: Entity[],
  place: Place,
): PublicLinkage | undefined {
  const { model, storage } = entity;
  const end = walk({ hops: [], target: model.name, rest: path.split('.') }, all, place.at('path'));
  if (!end) return undefined;
  if (end.hops.length === 0 || !all.some((one) => one.model.name === end.target && pathOf(one)))
    return place
      .at('path')
      .report(`"${path}" ends on ${end.target}.`, 'Continue it to an entity with public pages.');
  const dates = model.fields.filter(({ kind }) => kind === 'date');
  if (on) place.at('on').expect('date field', on, layoutNamesOf(dates));
  const day = on ? `(${storage.computed[on] ?? `{row}.${quoteName(on)}`})` : 'current_date';
  const columns = ['s.id', ...end.hops.map(({ next }, at) => `h${at}.${quoteName(next)}`)];
  const joins = end.hops.map(({ table, match, where = 'true' }, at) => {
    const holds = where.replaceAll('{row}', `h${at}`).replaceAll('{date}', day);
    return `join ${quoteName(table)} h${at} on h${at}.${quoteName(match)} = ${columns[at]} and (${holds.replaceAll('{row}', 's')})`;
  });
  const pairs = `select s.id as source, ${columns.at(-1)} as target from ${quoteName(model.name)} s ${joins.join(' ')}`;
  return { target: end.target, pairs, label, inverse };
}

function isFacet({ kind }: Field): boolean {
  return ['enum', 'integer', 'reference', 'references'].includes(kind);
}

function isSortable(field: Field): boolean {
  return isComparable(field) && !field.reference;
}
