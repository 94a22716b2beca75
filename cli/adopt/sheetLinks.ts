// Proposes references between sheets: a column whose values are all keys of another.
import { fold, slugOf } from 'makhbar/model';
import { singularOf } from './names.ts';
import type { Row, SourceColumn, SourceTable } from './source.ts';

export interface Sheet extends SourceTable {
  /** By column. */
  values: Row[];
}

/** A column that is filled in every row, and differs in each. */
interface Key {
  sheet: Sheet;
  column: SourceColumn;
  /** Each value, by what is left of it without case and accents. */
  values: Map<string, string>;
}

/** With fewer different values, or with numbers, a match may be chance, so the names must agree too. */
const LEAST_DISTINCT = 3;
const NEAR_MISS = 0.8;

export function linkSheets(sheets: Sheet[], notes: string[]): void {
  const keys = sheets.flatMap(keysOf);
  for (const sheet of sheets) {
    sheet.columns.forEach((column, at) => {
      if (column.name === sheet.id || !canName(column) || isTarget(sheets, sheet, column)) return;
      const filled = (sheet.values[at] ?? []).filter((value) => value !== null);
      const distinct = [...new Set(filled)];
      const isTelling =
        distinct.length >= LEAST_DISTINCT &&
        distinct.length < filled.length &&
        distinct.every((value) => /\p{L}/u.test(value));
      const [best] = keys
        .filter((key) => key.column !== column && !isLinked(key))
        .filter((key) => isNamedAfter(column, key, sheet) || isTelling)
        .map((key) => ({ key, missing: distinct.filter((value) => !key.values.has(fold(value))) }))
        .toSorted((a, b) => a.missing.length - b.missing.length);
      if (!best || distinct.length === 0) return;
      const { key, missing } = best;
      if (missing.length === 0) link(sheet, column, key);
      else if (missing.length <= distinct.length * (1 - NEAR_MISS))
        notes.push(
          `${sheet.name}: "${column.name}" is no reference, since ${key.sheet.name} has no "${missing[0]}".`,
        );
    });
  }
}

/** Each value is respelt as its key is. */
function link(sheet: Sheet, source: SourceColumn, { sheet: target, column, values }: Key): void {
  const { name } = source;
  const at = sheet.columns.indexOf(source);
  sheet.values[at] = (sheet.values[at] ?? []).map(
    (value) => value && (values.get(fold(value)) ?? value),
  );
  sheet.links.push({ columns: [name], table: target.name, targets: [column.name] });
  if (!target.uniques.some(([first]) => first === column.name)) target.uniques.push([column.name]);
}

function keysOf(sheet: Sheet): Key[] {
  return sheet.columns.flatMap((column, at) => {
    const values = sheet.values[at] ?? [];
    const folded = new Map(
      values.flatMap((value) => (value === null ? [] : [[fold(value), value]])),
    );
    return canName(column) && folded.size === values.length
      ? { sheet, column, values: folded }
      : [];
  });
}

function canName({ schema }: SourceColumn): boolean {
  const isText = schema.type === 'string' && [undefined, 'email'].includes(schema.format);
  return isText || schema.type === 'integer' || schema.enum !== undefined;
}

function isLinked({ sheet, column }: Key): boolean {
  return sheet.links.some(({ columns }) => columns.includes(column.name));
}

function isTarget(sheets: Sheet[], { name }: Sheet, column: SourceColumn): boolean {
  return sheets
    .flatMap(({ links }) => links)
    .some(({ table, targets }) => table === name && targets.includes(column.name));
}

/** As "Wilaya" or "wilaya_code" is after the sheet "Wilayas". */
function isNamedAfter(column: SourceColumn, key: Key, from: Sheet): boolean {
  const [heading, sheet] = [slugOf(column.name, fold(column.name)), fold(key.sheet.name)];
  const subject = singularOf(slugOf(sheet, sheet));
  const rest = heading.replace(subject, '').replace(/^_|_$/g, '');
  const isNumber = column.schema.type === 'integer';
  // "Students" may count them, where "Student" and "student_id" name one.
  const namesKey =
    ['', 'id', slugOf(key.column.name, '')].includes(rest) ||
    heading === slugOf(key.column.name, '');
  return key.sheet !== from && heading.includes(subject) && (!isNumber || namesKey);
}
