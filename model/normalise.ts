import type { Field, Values } from './entity.ts';
import { isEmpty, isList, isValues } from './fields.ts';
import { fold, withoutDirectionMarks } from './fold.ts';
import { FORMATS, type Format } from './formats.ts';

/**
 * Gives a value the one spelling in which it is stored: trimmed, with emptiness as null or `[]`.
 * A value of the wrong type passes through, for validation to name.
 */
export function normaliseValue(field: Field, value: unknown): unknown {
  if (field.password) return value || null;
  const trimmed = typeof value === 'string' ? value.normalize('NFC').trim() : value;
  if (isEmpty(trimmed) && (!Array.isArray(trimmed) || isList(field))) {
    return isList(field) ? [] : null;
  }
  if (Array.isArray(trimmed) && field.fields) {
    return trimmed.map((row: unknown) => (isValues(row) ? normaliseRow(field, row) : row));
  }
  const { item, parts } = field;
  if (item && Array.isArray(trimmed))
    return trimmed.map((one: unknown) => normaliseValue({ ...item, required: true }, one));
  if (parts && isValues(trimmed)) return normaliseObject(field, parts, trimmed);
  if (typeof trimmed !== 'string') return trimmed;
  if (field.kind === 'keywords') return joinKeywords(splitKeywords(trimmed)) || null;
  const format: Format | undefined = field.format && FORMATS[field.format];
  if (!format) return trimmed;
  const visible = withoutDirectionMarks(trimmed).trim();
  return visible ? (format.tidy?.(visible) ?? visible) : null;
}

export function splitKeywords(keywords: string | null | undefined): string[] {
  return (keywords ?? '')
    .split('|')
    .map((keyword) => keyword.trim())
    .filter(Boolean);
}

export function joinKeywords(keywords: readonly string[]): string {
  const firsts = new Map<string, string>();
  for (const keyword of keywords)
    if (!firsts.has(fold(keyword))) firsts.set(fold(keyword), keyword);
  return [...firsts.values()].join('|');
}

function normaliseRow(list: Field, row: Values): Values {
  const columns = (list.fields ?? []).map((field) => [
    field.name,
    normaliseValue(field, row[field.name] ?? field.default),
  ]);
  return { ...row, ...Object.fromEntries(columns) };
}

/** A part that was not given stays absent. An optional object with nothing in it is empty. */
function normaliseObject({ required }: Field, parts: Field[], given: Values): Values | null {
  const held = new Map(Object.entries(given).filter(([, value]) => value !== undefined));
  for (const part of parts.filter(({ name }) => held.has(name)))
    held.set(part.name, normaliseValue(part, held.get(part.name)));
  if (!required && [...held.values()].every(isEmpty)) return null;
  for (const { name, default: preset } of parts)
    if (preset !== undefined && held.get(name) == null) held.set(name, preset);
  return Object.fromEntries(held);
}
