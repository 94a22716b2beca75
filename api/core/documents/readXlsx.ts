// exceljs either holds a whole workbook in memory or, as a stream, breaks the letters that straddle
// two chunks. So sheets are read here, from the zip and XML parsers.
import type { Cell, Table, TableRow } from './table.ts';
import { TABLE_LIMITS } from './tableLimits.ts';
import { badFile, texts } from './texts.ts';
import { type Workbook, readWorkbook, textGatherer } from './workbook.ts';
import { type WorkbookParts, openParts } from './workbookParts.ts';

const DAY_SECONDS = 86_400;
const LAST_DAY = 2_900_000;
/** Spreadsheets show 15 digits, and so hide the noise of binary fractions. */
const DIGITS = 15;

export async function readXlsx(bytes: Buffer, chosenSheet?: string): Promise<Table> {
  const parts = await openParts(bytes);
  const workbook = await readWorkbook(parts);
  const sheet = workbook.sheets.find(({ name }) => name === (chosenSheet ?? name));
  if (!sheet) throw badFile(texts.noSuchSheet, { sheet: chosenSheet ?? '1' });
  return {
    sheets: workbook.sheets.map(({ name }) => name),
    rows: () => rowsOf(parts, workbook, sheet.path),
  };
}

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
  const chunks = parts.stream(path, {
    text: gatherer.text,
    open(tag, attributes) {
      gatherer.open(tag, attributes);
      if (tag === 'row')
        [row, column] = [{ number: Number(attributes.r ?? row.number + 1), cells: [] }, -1];
      if (tag === 'c')
        [cell, column] = [attributes, attributes.r ? columnOf(attributes.r) : column + 1];
    },
    close(tag) {
      gatherer.close(tag);
      if (tag === 'row') ready.push(row);
      const content = tag === 'c' ? gatherer.take() : '';
      if (content === '') return;
      while (row.cells.length < Math.min(column, TABLE_LIMITS.columns)) row.cells.push('');
      row.cells.push(valueOf(workbook, cell, content));
    },
  });
  const reading = chunks[Symbol.asyncIterator]();
  while (!(await reading.next()).done) yield* ready.splice(0);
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
  if (!/[dy]/i.test(format) || Math.abs(value) > LAST_DAY) return value;
  return wallClock(new Date(epoch + Math.round(value * DAY_SECONDS) * 1000).toISOString());
}

function wallClock(iso: string): string {
  return iso.slice(0, 19).replace('T00:00:00', '').replace('T', ' ');
}

/** `C7` is in column 2. */
function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; address.charAt(at) >= 'A'; at++)
    column = column * 26 + parseInt(address.charAt(at), 36) - 9;
  return column - 1;
}
