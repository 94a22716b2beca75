// SheetJS holds a whole workbook in memory. So does exceljs, or, as a stream, it breaks the letters
// that straddle two chunks. So sheets are read here, from the zip and XML parsers.
import { NOT_CALCULATED } from './cellFault.ts';
import { convertWorkbook } from './convertWorkbook.ts';
import { readMerges, setCell, withMerges } from './mergedCells.ts';
import type { Cell, Table, TableOptions, TableRow } from './table.ts';
import { TABLE_LIMITS } from './tableLimits.ts';
import { badFile, rowTooLarge, texts, tooManyRows } from './texts.ts';
import { type Workbook, columnOf, readWorkbook, textGatherer } from './workbook.ts';
import { type WorkbookParts, openParts } from './workbookParts.ts';

const DAY_SECONDS = 86_400;
const LAST_DAY = 2_900_000;
/** Spreadsheets show 15 digits, and so hide the noise of binary fractions. */
const DIGITS = 15;
/** The part that holds the sheets of an ods workbook. */
const ODS_CONTENT = 'content.xml';
const LONGEST_HEADING = 255;
/** How many sheets are looked into for a header. */
const SEARCHED_SHEETS = 10;

export async function readXlsx(
  bytes: Buffer,
  { sheet: chosenSheet, isHeader }: TableOptions,
): Promise<Table> {
  const parts = await openAsXlsx(bytes);
  const workbook = await readWorkbook(parts);
  const wanted = chosenSheet ?? (isHeader && (await sheetWithHeader(parts, workbook, isHeader)));
  const sheet = workbook.sheets.find(({ name }) => name === (wanted ?? name));
  if (!sheet) throw badFile(texts.noSuchSheet, { sheet: chosenSheet ?? '1' });
  const merges = await readMerges(parts, sheet.path);
  return {
    sheets: workbook.sheets.map(({ name }) => name),
    sheet: sheet.name,
    rows: () => withMerges(rowsOf(parts, workbook, sheet.path), merges),
  };
}

/** A workbook often opens with a cover or a sheet of notes. */
async function sheetWithHeader(
  parts: WorkbookParts,
  workbook: Workbook,
  isHeader: (cells: string[]) => boolean,
): Promise<string | undefined> {
  for (const { name, path } of workbook.sheets.slice(0, SEARCHED_SHEETS)) {
    let above = 0;
    for await (const { cells } of rowsOf(parts, workbook, path)) {
      if (isHeader(cells.map((cell) => String(cell).slice(0, LONGEST_HEADING)))) return name;
      if (++above > TABLE_LIMITS.titleRows) break;
    }
  }
  return undefined;
}

async function openAsXlsx(bytes: Buffer): Promise<WorkbookParts> {
  const parts = bytes.toString('latin1', 0, 2) === 'PK' ? await openParts(bytes) : undefined;
  return parts?.sizeOf(ODS_CONTENT) === 0 ? parts : openParts(await convertWorkbook(bytes));
}

/** The rows that hold something. */
async function* rowsOf(
  parts: WorkbookParts,
  workbook: Workbook,
  path: string,
): AsyncIterable<TableRow> {
  const ready: TableRow[] = [];
  const gatherer = textGatherer();
  let row: TableRow = { number: 0, cells: [] };
  let cell: Record<string, string> = {};
  let column = -1;
  let awaitsResult = false;
  const chunks = parts.stream(path, {
    text: gatherer.text,
    open(tag, attributes) {
      gatherer.open(tag, attributes);
      if (tag === 'row') [row, column] = [{ number: rowNumber(attributes.r, row), cells: [] }, -1];
      if (tag === 'c') {
        [cell, column] = [attributes, attributes.r ? columnOf(attributes.r) : column + 1];
        awaitsResult = false;
      }
      if (tag === 'f') awaitsResult = true;
      // Only a formula that gives text can have an empty result.
      if (tag === 'v' && cell.t === 'str') awaitsResult = false;
    },
    close(tag) {
      gatherer.close(tag);
      if (tag === 'row' && row.cells.length > 0) ready.push(row);
      if (tag !== 'c') return;
      const content = gatherer.take();
      const missing = awaitsResult ? NOT_CALCULATED : '';
      const value = content === '' ? missing : valueOf(workbook, cell, content);
      if (value === '') return;
      if (column >= TABLE_LIMITS.columns) throw rowTooLarge(row.number);
      setCell(row.cells, column, value);
    },
  });
  const reading = chunks[Symbol.asyncIterator]();
  while (!(await reading.next()).done) yield* ready.splice(0);
}

function rowNumber(stated: string | undefined, previous: TableRow): number {
  const number = Number(stated ?? previous.number + 1);
  if (number > TABLE_LIMITS.lastRow) throw tooManyRows();
  if (!Number.isInteger(number) || number < 1) throw badFile(texts.damaged);
  return number;
}

function valueOf(
  { sharedTexts, formats, epoch }: Workbook,
  { t: type = 'n', s: style = '0' }: Record<string, string>,
  content: string,
): Cell {
  if (type === 's') return sharedTexts[Number(content)] ?? '';
  if (type === 'b') return String(content === '1');
  if (type === 'd') return wallClock(content);
  if (type !== 'n' || !Number.isFinite(Number(content))) return content;
  const value = Number(Number(content).toPrecision(DIGITS));
  const format = formats[Number(style)] ?? '';
  if (/^00+$/.test(format) && Number.isInteger(value)) return content.padStart(format.length, '0');
  if (!isDateFormat(format) || Math.abs(value) > LAST_DAY) return value;
  return wallClock(new Date(epoch + Math.round(value * DAY_SECONDS) * 1000).toISOString());
}

/** A date has no digits but fractions of a second, so the D of `0.00 DA` is not a day. */
function isDateFormat(format: string): boolean {
  return /[dy]/i.test(format) && !/[#0?]/.test(format.replace(/s\.0+/i, ''));
}

function wallClock(iso: string): string {
  return iso.slice(0, 19).replace('T00:00:00', '').replace('T', ' ');
}
