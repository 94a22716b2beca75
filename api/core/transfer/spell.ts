import {
  type Field,
  type Label,
  type Language,
  type Values,
  enumLabel,
  formatDate,
  formatInstant,
  formatTime,
  isComparable,
  isEmpty,
  splitKeywords,
  translate,
} from 'makhbar/model';
import sanitizeHtml from 'sanitize-html';
import type { Entity } from '../entity.ts';
import { fitsInCell } from './columns.ts';
import type { Names } from './names.ts';
import { texts } from './texts.ts';

export interface Spelling {
  entity: Entity;
  language: Language;
  names: Names;
}

const SEPARATOR = ' | ';
const ENTITIES: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };

/** A value as a person reads it. */
export function spell(field: Field, value: unknown, spelling: Spelling): string {
  if (isEmpty(value)) return '';
  const { entity, language, names } = spelling;
  const say = (label?: Label): string => label?.[language] ?? label?.fr ?? '';
  const { enumeration, reference, fields: columns } = field;
  if (enumeration) {
    const codes = Object.entries(entity.sheet?.codes?.[field.name] ?? {});
    return codes.find(([, meant]) => meant === value)?.[0] ?? say(enumLabel(enumeration, value));
  }
  if (field.item ?? field.parts) return spellInner(field, value, spelling);
  if (reference)
    return [value]
      .flat()
      .map((id) => say(names.of(reference.entity, id)))
      .filter(Boolean)
      .join(SEPARATOR);
  if (columns) {
    const line = (row: Values): string =>
      columns
        .filter(fitsInCell)
        .map((column) => spell(column, row[column.name], spelling))
        .join(SEPARATOR);
    return (value as Values[]).map((row) => line(row).replace(/[ |]+$/, '')).join('\n');
  }
  return spellScalar(field, String(value), language);
}

/** A list of values, between semicolons. What that would garble is written as JSON. */
function spellInner({ item }: Field, value: unknown, spelling: Spelling): string {
  if (item && isComparable(item)) {
    const words = [value].flat().map((one) => spell(item, one, spelling));
    if (!words.some((word) => /^\[|[\n|;؛]/.test(word))) return words.join('; ');
  }
  // A bar would end the cell's column in a child list.
  return JSON.stringify(value).replaceAll('|', '\\u007c');
}

export function spellScalar({ kind, format }: Field, text: string, language: Language): string {
  if (format === 'time') return formatTime(text);
  if (kind === 'boolean') return translate(text === 'true' ? texts.yes : texts.no, language);
  if (kind === 'date') return formatDate(text);
  if (kind === 'instant') return formatInstant(text);
  if (kind === 'keywords') return splitKeywords(text).join(/[,;،؛]/.test(text) ? SEPARATOR : ', ');
  return kind === 'richText' ? withoutMarkup(text) : text;
}

/** A rich text's words, with a line for each paragraph. */
export function withoutMarkup(html: string): string {
  const lines = html.replace(/<br \/>|<\/(p|li|h\d|pre|blockquote)>/g, '\n');
  return sanitizeHtml(lines, { allowedTags: [] })
    .replace(/&(lt|gt|quot|amp);/g, (entity) => ENTITIES[entity] ?? entity)
    .replace(/\n+/g, '\n')
    .trim();
}
