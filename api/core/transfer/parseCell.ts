import {
  type Field,
  type Values,
  fold,
  isComparable,
  isList,
  joinKeywords,
  latinDigits,
  ruleTexts,
  withoutDirectionMarks,
} from 'makhbar/model';
import type { Cell } from '../documents/table.ts';
import type { Entity } from '../entity.ts';
import { findUnstorable } from '../validation.ts';
import { CellProblem } from './cellProblem.ts';
import { fitsInCell } from './columns.ts';
import { parseBoolean, parseChoice } from './parseChoice.ts';
import { parseDate, parseInstant } from './parseDate.ts';
import { parseNumber } from './parseNumber.ts';
import type { ColumnFormat } from './survey.ts';
import { texts } from './texts.ts';

export interface Reading extends ColumnFormat {
  entity: Entity;
  find(target: string, name: string): Promise<number | CellProblem>;
}

const LIST_SEPARATOR = /[\n|;؛]/;
const ROUNDED_BY_SPREADSHEET = /^\d[.,]\d+E\+\d\d$/;
/** Data tools write the whole numbers of a column that has gaps as `12.0`. */
const NEEDLESS_DECIMAL = /(?<=^\d+)\.0$/;
const CODES = ['enum', 'boolean', 'reference', 'references'];
const DAY_SECONDS = 86_400;
const MAX_LOST_ZEROS = 4;
/** No date, number, choice or name of a record is longer. */
const LONGEST_VALUE = 2000;

/** A filled cell as the value that a form would send, or a `CellProblem`. */
export async function parseCell(field: Field, cell: Cell, reading: Reading): Promise<unknown> {
  const longest = field.maxLength ?? LONGEST_VALUE;
  // The exact length is checked with the other rules, once spaces and marks are gone.
  if (!isList(field) && String(cell).length > Math.max(2 * longest, LONGEST_VALUE))
    return new CellProblem(ruleTexts.tooLong, { limit: longest });
  const text = String(cell).replace(/\r\n?/g, '\n');
  if (text.includes('\ufffd')) return new CellProblem(texts.undecoded);
  if (field.kind === 'longText') return text;
  if (field.kind === 'richText') return asParagraphs(text);
  if (field.fields) return parseLines(field, field.fields.filter(fitsInCell), text, reading);
  if (field.item ?? field.parts) return parseInner(field, text, reading);
  if (field.format === 'time' && typeof cell === 'number') return timeOfDay(cell);
  const isCode = CODES.includes(field.kind) || field.format === 'phone';
  const visible = withoutDirectionMarks(isCode ? text.replace(NEEDLESS_DECIMAL, '') : text);
  if (!field.reference)
    return parseScalar(field, typeof cell === 'number' ? cell : oneLine(visible), reading);
  const target = field.reference.entity;
  if (field.kind === 'reference') return reading.find(target, oneLine(visible));
  const names = itemsOf(field, visible, LIST_SEPARATOR);
  if (names instanceof CellProblem) return names;
  const ids = new Set<number>();
  for (const name of names) {
    const id = await reading.find(target, name);
    if (id instanceof CellProblem) return id;
    ids.add(id);
  }
  return [...ids];
}

/** A list of values, or anything nested as JSON. */
async function parseInner(field: Field, text: string, reading: Reading): Promise<unknown> {
  const { item } = field;
  const isPlain = item && isComparable(item);
  if (!isPlain || text.startsWith('[')) {
    try {
      const value: unknown = JSON.parse(text);
      return findUnstorable(value) === undefined ? value : new CellProblem(texts.notJson);
    } catch {
      if (!isPlain) return new CellProblem(texts.notJson);
    }
  }
  // People part choices with commas too, unless one has a comma of its own.
  const takesCommas = item.enumeration?.values.every(
    ({ value, label }) => !/[,،]/.test([value, ...Object.values(label)].join(' ')),
  );
  const words = itemsOf(field, text, takesCommas ? /[\n|;؛,،]/ : LIST_SEPARATOR);
  if (words instanceof CellProblem) return words;
  const values = await Promise.all(words.map((word) => parseCell(item, word, reading)));
  return values.find((value) => value instanceof CellProblem) ?? values;
}

/** A spreadsheet keeps a time as a fraction of a day. */
function timeOfDay(days: number): string | CellProblem {
  if (days < 0 || days >= 1) return new CellProblem(ruleTexts.time);
  return new Date(Math.round(days * DAY_SECONDS) * 1000).toISOString().slice(11, 19);
}

/** Counted before any is looked up. */
function itemsOf(list: Field, text: string, separator: RegExp): string[] | CellProblem {
  const items = split(text, separator);
  const { maxItems: limit = Infinity } = list;
  return items.length > limit ? new CellProblem(ruleTexts.tooManyItems, { limit }) : items;
}

function parseScalar(
  field: Field,
  cell: Cell,
  { entity, monthFirst, decimalMarks }: Reading,
): unknown {
  const text = String(cell);
  switch (field.kind) {
    case 'enum':
      return parseChoice(entity, field, text);
    case 'boolean':
      return parseBoolean(text);
    case 'date':
      return parseDate(cell, monthFirst);
    case 'instant':
      return parseInstant(cell, monthFirst);
    case 'keywords':
      return joinKeywords(
        split(text, text.includes('|') ? /\|/ : /[;؛]/.test(text) ? /[;؛]/ : /[,،]/),
      );
    case 'integer':
    case 'decimal':
    case 'money': {
      const number = parseNumber(field, cell, decimalMarks);
      if (number instanceof CellProblem) return number;
      return field.kind === 'money' ? number.replace(/(\.\d\d)0+$/, '$1') : Number(number);
    }
    default:
      return ROUNDED_BY_SPREADSHEET.test(text)
        ? new CellProblem(texts.rounded, { value: text })
        : restore(field, text);
  }
}

/** Puts back what a spreadsheet drops when it takes a phone number or a code for a number. */
function restore({ format, pattern }: Field, text: string): string {
  if (!format && !pattern) return text;
  const latin = latinDigits(text);
  if (format === 'phone') return lostPrefixOf(latin.replace(/[ .-]/g, '')) + latin;
  if (format === 'orcid' || format === 'issn') return fold(latin);
  if (!pattern || !/^\d+$/.test(latin)) return text;
  const padded = Array.from(
    { length: MAX_LOST_ZEROS + 1 },
    (_, zeros) => '0'.repeat(zeros) + latin,
  );
  return padded.find((code) => new RegExp(pattern, 'u').test(code)) ?? text;
}

function lostPrefixOf(phone: string): string {
  if (/^(?:[5-7]\d{8}|[2-4]\d{7})$/.test(phone)) return '0';
  return /^213\d{8,9}$/.test(phone) ? '+' : '';
}

/** A child list: one line for each row, with a bar between its columns. */
async function parseLines(
  list: Field,
  columns: Field[],
  text: string,
  reading: Reading,
): Promise<Values[] | CellProblem> {
  const lines = itemsOf(list, text, columns.length === 1 ? LIST_SEPARATOR : /\n/);
  if (lines instanceof CellProblem) return lines;
  const rows: Values[] = [];
  for (const line of lines) {
    const parts = line.split('|').map((part) => part.trim());
    if (parts.length > columns.length)
      return new CellProblem(texts.tooManyParts, { value: line, limit: columns.length });
    const row: Values = {};
    for (const [index, column] of columns.entries()) {
      const value = parts[index] ? await parseCell(column, parts[index], reading) : undefined;
      if (value instanceof CellProblem) return value;
      if (value !== undefined) row[column.name] = value;
    }
    rows.push(row);
  }
  return rows;
}

function asParagraphs(text: string): string {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return split(escaped, /\n/)
    .map((line) => `<p>${line}</p>`)
    .join('');
}

function split(text: string, separator: RegExp): string[] {
  return text.split(separator).map(oneLine).filter(Boolean);
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
