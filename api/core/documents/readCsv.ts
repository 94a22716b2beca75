// csv-parse builds an error for each row that is not as wide as the first, at 0.1 ms a row, and
// Papa Parse runs a cell such as `"Ovidius" Annals` into the next rows. So cells are cut here.
import { setImmediate } from 'node:timers/promises';
import { decodeUpload } from './decodeText.ts';
import type { Table, TableRow } from './table.ts';
import { TABLE_LIMITS } from './tableLimits.ts';
import { badFile, rowTooLarge, texts, tooManyRows } from './texts.ts';

const DELIMITERS = [';', '\t', ',', '|'];
const QUOTED_CELL = /(?<=(?:^|[;\t,|\r\n]) ?)"[^"]*(?:""[^"]*)*"?/g;
const CHUNK_LENGTH = 64 * 1024;
const SAMPLE_ROWS = 50;

/** The apostrophe that keeps a spreadsheet from taking text for a formula. */
const FORMULA_GUARD = /^'(?='*[=+@-])/;

export async function readCsv(bytes: Buffer, chosenEncoding?: string): Promise<Table> {
  const { text, encoding } = await decodeUpload(bytes, chosenEncoding);
  const [hint = '', declared] = /^sep=(.)[\r\n]+/i.exec(text) ?? [];
  const content = text.slice(hint.length).trimEnd();
  const delimiter = declared ?? delimiterOf(content.trimStart().slice(0, CHUNK_LENGTH));
  return { encoding, rows: () => rowsOf(content, delimiter) };
}

async function* rowsOf(text: string, delimiter: string): AsyncIterable<TableRow> {
  const cut = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  /** Nothing but separators, to the end of the row. */
  const emptyRow = new RegExp(`[ ${cut}]*(?:\r\n?|\n|$)`, 'y');
  /** An optional quoted part, the rest of the cell, and what ends it. */
  const cell = new RegExp(
    `(?:[^\\S\r\n${cut}]*"([^"]*(?:""[^"]*)*)("?))?([^\r\n${cut}]*)(${cut}|\r\n?|\n|$)`,
    'y',
  );

  /** Reads the row that opens `window`. One that runs to the end of a full window is too long. */
  function readRow(window: string, number: number): { cells: string[]; length: number } {
    const cells: string[] = [];
    for (cell.lastIndex = 0; cells.length < TABLE_LIMITS.columns;) {
      const [whole = '', quoted, closing, rest = '', end = ''] = cell.exec(window) ?? [];
      if (cell.lastIndex > TABLE_LIMITS.rowBytes) throw rowTooLarge(number);
      const isQuoted = quoted !== undefined && rest.trim() === '';
      // A quote that closes in the middle of a later row was left open.
      if (quoted !== undefined && (!closing || (!isQuoted && /[\r\n]/.test(quoted))))
        throw badFile(texts.quotes, { row: number });
      const value = isQuoted
        ? quoted.replaceAll('""', '"')
        : whole.slice(0, whole.length - end.length);
      cells.push(value.trim().replace(FORMULA_GUARD, ''));
      if (end !== delimiter) return { cells, length: cell.lastIndex };
    }
    emptyRow.lastIndex = cell.lastIndex;
    if (!emptyRow.test(window) || emptyRow.lastIndex > TABLE_LIMITS.rowBytes)
      throw rowTooLarge(number);
    return { cells, length: emptyRow.lastIndex };
  }

  for (let [at, number, nextPause] = [0, 1, CHUNK_LENGTH]; at < text.length; number++) {
    if (number > TABLE_LIMITS.lastRow) throw tooManyRows();
    emptyRow.lastIndex = at;
    if (emptyRow.test(text)) at = emptyRow.lastIndex;
    else {
      const { cells, length } = readRow(text.slice(at, at + TABLE_LIMITS.rowBytes + 1), number);
      at += length;
      yield { number, cells };
    }
    if (at < nextPause) continue;
    // Yields to the event loop, so that other requests are served.
    await setImmediate();
    nextPause = at + CHUNK_LENGTH;
  }
}

/** The delimiter that gives the most rows the same width. On a tie, the one with most columns. */
function delimiterOf(sample: string): string {
  const lines = sample.replace(QUOTED_CELL, '').split(/[\r\n]+/, SAMPLE_ROWS);
  const scored = DELIMITERS.map((delimiter) => {
    const widths = lines.map((line) => line.split(delimiter).length).filter((width) => width > 1);
    const scores = widths.map(
      (width) => widths.filter((other) => other === width).length + 1 - 1 / width,
    );
    return { delimiter, score: Math.max(0, ...scores) };
  });
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).delimiter;
}
