import type { Cell, TableRow } from './table.ts';
import { TABLE_LIMITS } from './tableLimits.ts';
import { tooManyRows } from './texts.ts';
import { columnOf } from './workbook.ts';
import type { WorkbookParts } from './workbookParts.ts';

/** The ranges that span several rows, by their top row. */
export type Merges = Map<number, { column: number; bottom: number }[]>;

const MERGE = /<(?:\w{1,20}:)?mergeCell\s+ref=["']([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})["']/g;
const LONGEST_TAG = 100;

/** A sheet lists its merges after its rows. Searching for them is much quicker than parsing twice. */
export async function readMerges(parts: WorkbookParts, path: string): Promise<Merges> {
  const merges: Merges = new Map();
  let count = 0;
  let unread = '';
  for await (const chunk of parts.text(path)) {
    const text = unread + chunk;
    let end = 0;
    for (const match of text.matchAll(MERGE)) {
      const [tag, letters = '', top, bottom] = match;
      end = match.index + tag.length;
      if (top === bottom) continue;
      if (++count > TABLE_LIMITS.lastRow) throw tooManyRows();
      const starting = merges.get(Number(top)) ?? [];
      starting.push({ column: columnOf(letters), bottom: Number(bottom) });
      merges.set(Number(top), starting);
    }
    unread = text.slice(Math.max(end, text.length - LONGEST_TAG));
  }
  return merges;
}

/**
 * Repeats a merged value on each row that it spans. It stays in its first column, since a title or
 * a caption that is merged across the table is not a value of every field.
 */
export async function* withMerges(
  rows: AsyncIterable<TableRow>,
  merges: Merges,
): AsyncIterable<TableRow> {
  const open = new Map<number, { bottom: number; value: Cell }>();
  for await (const { number, cells } of rows) {
    for (const [column, { bottom, value }] of open) {
      if (bottom < number) open.delete(column);
      else setCell(cells, column, value);
    }
    for (const { column, bottom } of merges.get(number) ?? []) {
      const value = cells[column];
      if (value !== undefined) open.set(column, { bottom, value });
    }
    yield { number, cells };
  }
}

export function setCell(cells: Cell[], column: number, value: Cell): void {
  while (cells.length < column) cells.push('');
  cells[column] = value;
}
