import {
  FORMATS,
  type Field,
  ME,
  type TileModel,
  filteredField,
  isComparable,
  parseGrouping,
  parseMeasure,
  withTodaysDate,
} from 'makhbar/model';
import { type Place, suggest } from '../faults.ts';
import type { Entity } from '../project.ts';
import type { Sources } from '../sources.ts';
import { namesOf } from './fieldNames.ts';

/** The entity's dashboard tiles, of which none can fail when it is opened. */
export function buildTiles(
  entity: Entity,
  all: Entity[],
  sources: Sources,
): TileModel[] | undefined {
  const { schema, model, storage } = entity;
  const tiles = Object.entries(schema['x-tiles'] ?? {}).flatMap(([name, tile]) =>
    tile ? { name, ...tile } : [],
  );
  const roles = sources.catalogues.find(({ name }) => name === 'roles')?.rows;
  const names = namesOf(model.fields);
  for (const { name, filter = {}, measure = 'count', by, action, roles: shownTo } of tiles) {
    const place = entity.place.at('x-tiles', name);
    if (!model.operations.includes('read'))
      place.report('A tile needs a list to open.', 'Add "read" to x-operations.');
    if (action) place.at('action').expect('action', action, Object.keys(storage.actions));
    shownTo?.forEach((role, at) =>
      place.at('roles', at).expect('role', role, roles?.map(({ code }) => code) ?? [role]),
    );
    if (!parseMeasure(model, measure)) {
      const sums = names.map((field) => `sum:${field}`).filter((sum) => parseMeasure(model, sum));
      place.at('measure').expect('measure', measure, ['count', ...sums]);
    }
    const grouping = by === undefined ? undefined : parseGrouping(model, by);
    if (by !== undefined && !grouping) {
      const usable = names.filter((field) => parseGrouping(model, field));
      place.at('by').report(`Records cannot be grouped by "${by}".`, suggest(by, usable));
    }
    if (grouping?.field.kind === 'references' && grouping.field.name in filter) {
      place
        .at('by')
        .report('No list can be filtered twice on this field.', 'Take it out of the filter.');
    }
    for (const [key, value] of Object.entries(filter))
      checkCondition(entity, all, key, value, place.at('filter', key));
  }
  return tiles.length > 0 ? tiles : undefined;
}

function checkCondition(
  { model, storage }: Entity,
  all: Entity[],
  key: string,
  given: unknown,
  place: Place,
): unknown {
  if (key === 'allowed') return place.expect('action', given, Object.keys(storage.actions));
  if (key === 'current' && storage.current) return place.expect('value', given, [true, false]);
  const field = filteredField(model, key);
  if (!field) return place.expect('field', key, namesOf(model.fields));
  const isBound = key !== field.name && !key.endsWith('_neq');
  const fits = isBound
    ? isComparable(field) && given !== null && !Array.isArray(given)
    : isComparable(field) || field.kind === 'references';
  if (!fits) return place.report('A list cannot be filtered in this way.', 'Remove it.');
  for (const value of [given].flat().filter((one) => one !== null)) {
    if (value === ME) checkIsPersonal(field, all, place);
    else if (field.enumeration) {
      const known = field.enumeration.values.map((choice) => choice.value);
      place.expect('value', value, known);
    } else if (!hasType(field, withTodaysDate(value), isBound))
      place.report(`"${field.name}" cannot hold this value.`, 'Give one of its type.');
  }
  return undefined;
}

function checkIsPersonal({ reference }: Field, all: Entity[], place: Place): void {
  const target = all.find(({ model }) => model.name === reference?.entity);
  if (target?.model.name !== 'user' && !target?.storage.accountField) {
    place.report(
      `${ME} is for a reference to the user.`,
      'Use one to "user", or to an entity with x-stands-for-user.',
    );
  }
}

function hasType({ kind, format, reference }: Field, value: unknown, isBound: boolean): boolean {
  if (kind === 'boolean') return typeof value === 'boolean';
  if (kind === 'integer' || reference) return Number.isInteger(value);
  if (kind === 'decimal') return typeof value === 'number';
  if (kind === 'instant' && isBound && FORMATS.date.accepts(String(value))) return true;
  return format ? FORMATS[format].accepts(String(value)) : typeof value === 'string';
}
