// Spreadsheets as a source: each sheet is a table.
import { parse } from 'node:path';
import { fold } from 'makhbar/model';
import { readTable } from '../../api/core/documents/readTable.ts';
import type { Table, TableRow } from '../../api/core/documents/table.ts';
import { TABLE_LIMITS } from '../../api/core/documents/tableLimits.ts';
import { AppError } from '../../api/core/errors.ts';
import { readTableFile } from '../tableFile.ts';
import { UsageError } from '../workspace.ts';
import { typeOfCells } from './cellTypes.ts';
import { freeName } from './names.ts';
import { type Sheet, linkSheets } from './sheetLinks.ts';
import type { Row, Source, SourceColumn } from './source.ts';

const BATCH_ROWS = 5000;
const TOTAL = /^(total( general)?|totaux|grand total|المجموع( العام)?) ?:?$/;

export async function openSheets(paths: string[], encoding?: string): Promise<Source> {
  const [sheets, notes]: [Sheet[], string[]] = [[], []];
  for (const path of paths) {
    const bytes = await readTableFile(path);
    const first = await readTable(bytes, { encoding }).catch((error: unknown) => {
      throw error instanceof AppError ? new UsageError(`${path}: ${error.label.en}`) : error;
    });
    if (first.encoding && !/^utf/i.test(first.encoding))
      notes.push(`${path} is read as ${first.encoding}; --encoding chooses another.`);
    for (const sheet of first.sheets ?? [undefined]) {
      const table = sheet === first.sheet ? first : await readTable(bytes, { sheet });
      // A lone sheet is seldom given a name.
      const wanted = sheet && !/^(sheet|feuil\w*|ورقة) ?1$/i.test(sheet) ? sheet : parse(path).name;
      const name = freeName(wanted, wanted, (one) => sheets.some((other) => other.name === one));
      const read = await readSheet(name, table, (note) => notes.push(`${name}: ${note}`));
      if (read) sheets.push(read);
    }
  }
  if (sheets.length === 0)
    throw new UsageError([...notes, 'There is nothing to adopt.'].join('\n'));
  linkSheets(sheets, notes);
  return {
    name: parse(paths[0] ?? '').name,
    tables: sheets,
    notes,
    close: () => Promise.resolve(),
  };
}

async function readSheet(
  name: string,
  table: Table,
  note: (text: string) => void,
): Promise<Sheet | undefined> {
  const all: TableRow[] = [];
  for await (const row of table.rows()) all.push(row);
  const at = headerAmong(all);
  const [header, body] = [all[at], all.slice(at + 1)];
  if (!header) return void note('it is empty, and is left out.');
  if (header.cells.every((cell) => !/\p{L}/u.test(String(cell))))
    throw new UsageError(
      `${name}: row ${header.number} should hold the columns' names, and has no word. Add a row of headings.`,
    );
  if (at > 0) note(`the ${at} row(s) above its headings, in row ${header.number}, are left out.`);
  body.length = countRecords(header, body, note);

  const width = all.slice(at).reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns: SourceColumn[] = [];
  const values: Row[] = [];
  for (let index = 0; index < width; index++) {
    const cells = body.map((row) => row.cells[index] ?? '');
    const filled = cells.filter((cell) => cell !== '');
    const written = String(header.cells[index] ?? '').replace(/\s+/g, ' ');
    if (!written && filled.length === 0) continue;
    const wanted = written || `Column ${index + 1}`;
    const heading = freeName(wanted, wanted, (one) => columns.some((other) => other.name === one));
    const { schema, values: typed, doubt, respelt } = typeOfCells(heading, filled);
    if (respelt) note(`in "${heading}", ${respelt}`);
    if (doubt) note(`"${heading}" stays text. ${doubt}`);
    columns.push({ name: heading, schema });
    values.push(cells.map((cell) => (cell === '' ? null : (typed?.get(cell) ?? String(cell)))));
  }
  return {
    name,
    count: body.length,
    columns,
    values,
    id: columns.find((column, index) => holdsIds(column, values[index] ?? []))?.name,
    uniques: [],
    links: [],
    *batches() {
      for (let start = 0; start < body.length; start += BATCH_ROWS)
        yield body
          .slice(start, start + BATCH_ROWS)
          .map((_, row) => values.map((column) => column[start + row] ?? null));
    },
  };
}

/**
 * A sheet may end with a total, then notes in lone cells. Without a total, a lone cell may as well
 * be a record that has only a name, so it is kept.
 */
function countRecords(header: TableRow, body: TableRow[], note: (text: string) => void): number {
  const isLone = (row: TableRow): boolean =>
    filledIn(row) === 1 && filledIn(header) > 2 && !isTotal(row);
  const end = body.findLastIndex((row) => !isLone(row));
  const [last, lone] = [body[end], body.slice(end + 1)];
  const named = ({ number, cells }: TableRow): string => `row ${number}, "${cells.join('')}",`;
  const words = last?.cells.filter((cell) => /\p{L}/u.test(String(cell))) ?? [];
  if (last && isTotal(last) && (lone.length === 0 || words.length === 1)) {
    note(`row ${last.number} is a total, and is left out.`);
    for (const row of lone) note(`${named(row)} is under the total, and is left out.`);
    return end;
  }
  const [before, final] = [body.at(-2), lone.at(-1)];
  if (before && final && final.number > before.number + 1)
    note(`${named(final)} is copied as a record. If it is a note, remove it from the file.`);
  return body.length;
}

function isTotal({ cells }: TableRow): boolean {
  return TOTAL.test(fold(String(cells.find((cell) => cell !== ''))));
}

function filledIn({ cells }: TableRow): number {
  return cells.filter((cell) => cell !== '').length;
}

/** The first row that fills more than half as many cells as the fullest near the top. Titles fill fewer. */
function headerAmong(rows: TableRow[]): number {
  const filled = rows.slice(0, TABLE_LIMITS.titleRows + 1).map(filledIn);
  return filled.findIndex((count) => count > Math.max(...filled) / 2);
}

function holdsIds({ name, schema }: SourceColumn, values: Row): boolean {
  return (
    fold(name) === 'id' &&
    schema.type === 'integer' &&
    values.every((value) => value !== null && /^[1-9]/.test(value)) &&
    new Set(values).size === values.length
  );
}
