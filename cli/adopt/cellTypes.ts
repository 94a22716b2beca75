// Proposes a field for a column of a spreadsheet. A type is taken only if every cell has it.
import { FORMATS, type Field, MAX_INTEGER, MONEY_PATTERN, fold } from 'makhbar/model';
import type { Cell } from '../../api/core/documents/table.ts';
import { CellProblem } from '../../api/core/transfer/cellProblem.ts';
import { isMonthFirst, parseDate } from '../../api/core/transfer/parseDate.ts';
import { decimalMarkOf, parseNumber } from '../../api/core/transfer/parseNumber.ts';
import { EXACT_DIGITS, type ValueSchema, namesAmount, textSchema } from './source.ts';

export interface Typing {
  schema: ValueSchema;
  /** Each distinct cell's value, where it is not the cell's own text. */
  values?: Map<Cell, string>;
  /** Why it stays text, though it looks like something else. */
  doubt?: string;
  /** Says which spelling stands for others. */
  respelt?: string;
}

const CODE =
  /(^|[^a-z])(code|tel|telephone|phone|mobile|portable|fax|zip|postal|cp|issn|isbn|matricule|nin|nif|rib|iban|ccp)([^a-z]|$)|هاتف|فاكس|رمز/;
const YES = ['yes', 'oui', 'true', 'vrai', 'نعم'];
const NO = ['no', 'non', 'false', 'faux', 'لا'];
const CLOCK = /[ T](\d\d?:\d\d(?::\d\d)?)$/;
const CHOICES = { most: 12, length: 60, leastRows: 10, rowsEach: 3 };
const SLIPS = { leastLength: 4, timesRarer: 3 };
const ADDRESSES = ['email', 'uri'] as const;
const DECIMAL: Field = { name: 'number', kind: 'decimal', label: { fr: '', ar: '' } };

/** `cells` are the filled ones. */
export function typeOfCells(heading: string, cells: Cell[]): Typing {
  const distinct = [...new Set(cells)];
  const texts = distinct.map(String);
  const longest = texts.reduce((most, text) => Math.max(most, text.length), 0);
  const schema = textSchema(
    longest,
    texts.some((text) => text.includes('\n')),
  );
  if (cells.length === 0 || CODE.test(fold(heading)) || schema.format) return { schema };
  const typed =
    asBooleans(distinct) ?? asDates(distinct) ?? asNumbers(distinct, namesAmount(heading));
  if (typed instanceof CellProblem) return { schema, doubt: typed.label.en ?? typed.label.fr };
  if (typed) return typed;
  const format = ADDRESSES.find((one) => texts.every((text) => FORMATS[one].accepts(text)));
  if (format) return { schema: { type: 'string', format } };
  const strays = texts.filter((text) => !FORMATS.email.accepts(text));
  if (strays.length <= texts.length / 2)
    return { schema, doubt: `"${strays[0]}" is no e-mail address.` };
  return (longest <= CHOICES.length && asChoice(cells, schema)) || { schema };
}

/** A rare spelling of a word joins the usual one. In a short word, such as mW, case may be the meaning. */
function asChoice(cells: Cell[], text: ValueSchema): Typing | undefined {
  const counts = new Map<Cell, number>();
  for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  const rarestFirst = [...counts].sort(([, a], [, b]) => a - b).map(([cell]) => cell);
  const usual = new Map(rarestFirst.map((cell) => [fold(String(cell)), String(cell)]));
  const choices = [...usual.values()];
  const isChoice =
    choices.length > 1 &&
    choices.length <= CHOICES.most &&
    cells.length >= Math.max(CHOICES.leastRows, CHOICES.rowsEach * choices.length) &&
    choices.some((choice) => /\p{L}/u.test(choice));
  if (!isChoice) return undefined;
  const values = zip(
    rarestFirst,
    rarestFirst.map((cell) => usual.get(fold(String(cell))) ?? ''),
  );
  const odd = [...values].filter(([cell, value]) => String(cell) !== value);
  const isSlip = ([cell, value]: [Cell, string]): boolean =>
    value.length >= SLIPS.leastLength &&
    (counts.get(cell) ?? 0) * SLIPS.timesRarer <= (counts.get(value) ?? 0);
  const pairs = odd.map(([cell, value]) => `"${cell}" and "${value}"`).join(', ');
  if (!odd.every(isSlip)) return { schema: text, doubt: `${pairs} may or may not be the same.` };
  return {
    schema: { enum: choices.toSorted() },
    values,
    respelt: pairs && `these spellings are joined: ${pairs}.`,
  };
}

function asBooleans(cells: Cell[]): Typing | undefined {
  const words = cells.map((cell) => fold(String(cell)));
  if (!words.every((word) => YES.includes(word) || NO.includes(word))) return undefined;
  return {
    schema: { type: 'boolean' },
    values: zip(
      cells,
      words.map((word) => String(YES.includes(word))),
    ),
  };
}

function asNumbers(cells: Cell[], isAmount: boolean): Typing | CellProblem | undefined {
  const texts = cells.filter((cell) => typeof cell === 'string');
  if (texts.some(isCodeLike)) return undefined;
  const marks = [...new Set(texts.flatMap((text) => decimalMarkOf(text) ?? []))].join('');
  const numbers = readAll(cells, (cell) => parseNumber(DECIMAL, cell, marks));
  if (!Array.isArray(numbers)) return numbers;
  const digits = (number: string): number => number.replace(/\D/g, '').replace(/^0+/, '').length;
  const hasUnit = texts.some((text) => /[\p{L}\p{Sc}]/u.test(text));
  if ((isAmount || hasUnit) && numbers.every((number) => MONEY_PATTERN.test(number)))
    return { schema: { type: 'string', format: 'money' }, values: zip(cells, numbers) };
  // A workbook's number is a double already.
  if (numbers.some((number, at) => typeof cells[at] === 'string' && digits(number) > EXACT_DIGITS))
    return undefined;
  const isWhole = numbers.every(
    (number) => /^-?\d+$/.test(number) && Math.abs(Number(number)) <= MAX_INTEGER,
  );
  // So many digits with no separator are an identifier.
  if (!isWhole && cells.every((cell) => /^\d+$/.test(String(cell)))) return undefined;
  return { schema: { type: isWhole ? 'integer' : 'number' }, values: zip(cells, numbers) };
}

/** A number would lose its leading zero or plus, or join digits that stand apart. */
function isCodeLike(text: string): boolean {
  return /^(\+|[0٠][\d٠-٩\s])|[.,]\s|\d\s+(\d\d?|\d{4,})(\D|$)/.test(text);
}

function asDates(cells: Cell[]): Typing | CellProblem | undefined {
  const texts = cells.map(String);
  // The importer reads a bare number as a count of days, and drops any time that it does not need.
  if (
    texts.some(
      (text) =>
        /^[\d.,]+$/.test(text.replace(/^\d+\.\d+\./, '/')) ||
        /\d[:h]\d/.test(text.replace(CLOCK, '')),
    )
  )
    return undefined;
  const monthFirst = texts.find(isMonthFirst);
  const days = readAll(texts, (text) => parseDate(text, monthFirst));
  if (!Array.isArray(days)) return days;
  const clocks = texts.map((text) => CLOCK.exec(text)?.[1] ?? '00:00');
  if (clocks.every((clock) => !/[1-9]/.test(clock)))
    return { schema: { type: 'string', format: 'date' }, values: zip(cells, days) };
  return {
    schema: { type: 'string', format: 'date-time' },
    values: zip(
      cells,
      days.map((day, at) => `${day} ${clocks[at]}`),
    ),
  };
}

/** Every cell's value; or else the first problem, if the column still looks like one of this type. */
function readAll(
  cells: Cell[],
  read: (cell: Cell) => string | CellProblem,
): string[] | CellProblem | undefined {
  const results = cells.map(read);
  const problems = results.filter((result) => result instanceof CellProblem);
  if (problems.length === 0) return results as string[];
  const isAlike =
    problems.length <= cells.length / 2 || cells.every((cell) => /^[\d./,-]+$/.test(String(cell)));
  return isAlike ? problems[0] : undefined;
}

function zip(cells: Cell[], values: string[]): Map<Cell, string> {
  return new Map(cells.map((cell, at) => [cell, values[at] ?? '']));
}
