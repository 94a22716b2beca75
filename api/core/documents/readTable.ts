import { fileTypeFromBuffer } from 'file-type';
import { readCsv } from './readCsv.ts';
import type { Table, TableRow } from './table.ts';
import { TABLE_LIMITS } from './tableLimits.ts';
import { badFile, fileTooLarge, texts } from './texts.ts';

export interface TableOptions {
  encoding?: string;
  /** The first visible sheet by default. */
  sheet?: string;
}

const NOT_TABLES = ['cfb', 'pdf', 'png', 'jpg', 'gz', 'rar', '7z', 'rtf', 'xml'];

/** A CSV file or an xlsx workbook, whatever its name says. Empty rows are left out. */
export async function readTable(bytes: Buffer, options: TableOptions = {}): Promise<Table> {
  const kind = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (kind && NOT_TABLES.includes(kind.ext)) throw badFile(texts.notATable);
  const isZip = bytes.toString('latin1', 0, 4) === 'PK\x03\x04';
  const table = isZip
    ? await (await import('./readXlsx.ts')).readXlsx(bytes, options.sheet)
    : readCsv(bytes, options.encoding);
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

async function* filled(rows: AsyncIterable<TableRow>): AsyncIterable<TableRow> {
  const { rows: limit, titleRows, columns, rowBytes } = TABLE_LIMITS;
  let count = 0;
  for await (const row of rows) {
    const width = row.cells.findLastIndex((cell) => cell !== '') + 1;
    if (width === 0) continue;
    if (width > columns)
      throw fileTooLarge(texts.rowTooLarge, { row: row.number, columns, size: rowBytes / 2 ** 20 });
    if (++count > limit + titleRows + 1) throw fileTooLarge(texts.tooManyRows, { limit });
    yield row;
  }
}
