import { fileTypeFromBuffer } from 'file-type';
import { readCsv } from './readCsv.ts';
import type { Table, TableOptions, TableRow } from './table.ts';
import { TABLE_LIMITS } from './tableLimits.ts';
import { badFile, rowTooLarge, texts, tooManyRows, unpackedTooLarge } from './texts.ts';

const NOT_TABLES = ['pdf', 'png', 'jpg', 'gz', 'rar', '7z', 'rtf', 'xml'];

/** A CSV file or a workbook (xlsx, xls or ods), whatever its name says. Empty rows are left out. */
export async function readTable(bytes: Buffer, options: TableOptions = {}): Promise<Table> {
  const kind = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (kind && NOT_TABLES.includes(kind.ext)) throw badFile(texts.notATable);
  const isWorkbook = kind?.ext === 'cfb' || bytes.toString('latin1', 0, 4) === 'PK\x03\x04';
  const table = isWorkbook
    ? await (await import('./readXlsx.ts')).readXlsx(bytes, options)
    : await readCsv(bytes, options.encoding);
  return { ...table, rows: () => filled(table.rows()) };
}

/** The whole table at once, as text, with its header. */
export async function readRows(
  bytes: Buffer,
  options?: TableOptions,
): Promise<{ number: number; cells: string[] }[]> {
  const rows = [];
  for await (const { number, cells } of (await readTable(bytes, options)).rows())
    rows.push({ number, cells: cells.map(String) });
  return rows;
}

/** Holds every format to the same limits, before anything looks into a cell. */
async function* filled(rows: AsyncIterable<TableRow>): AsyncIterable<TableRow> {
  const { rows: limit, titleRows, rowBytes, characters } = TABLE_LIMITS;
  let [count, total] = [0, 0];
  for await (const { number, cells } of rows) {
    const length = cells.reduce<number>((sum, cell) => sum + String(cell).length, 0);
    if (length === 0) continue;
    if (length > rowBytes) throw rowTooLarge(number);
    if (++count > limit + titleRows + 1) throw tooManyRows();
    if ((total += length) > characters) throw unpackedTooLarge(characters);
    yield { number, cells };
  }
}
