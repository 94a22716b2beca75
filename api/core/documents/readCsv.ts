import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { CsvError, type Options, parse } from 'csv-parse';
import { decodeText } from './decodeText.ts';
import type { Table, TableRow } from './table.ts';
import { TABLE_LIMITS } from './tableLimits.ts';
import { badFile, fileTooLarge, texts } from './texts.ts';

const DELIMITERS = [';', '\t', ',', '|'];
const QUOTED_CELL = /(?<=(?:^|[;\t,|\r\n]) ?)"[^"]*(?:""[^"]*)*"?/g;
const CHUNK_BYTES = 64 * 1024;
const SAMPLE_ROWS = 50;
const OPTIONS: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  trim: true,
};

/** The apostrophe that keeps a spreadsheet from taking text for a formula. */
const FORMULA_GUARD = /^'(?='*[=+@-])/;

export function readCsv(bytes: Buffer, chosenEncoding?: string): Table {
  const { text, encoding } = decodeText(bytes, chosenEncoding);
  const [hint = '', declared] = /^sep=(.)[\r\n]+/i.exec(text) ?? [];
  const content = Buffer.from(text.slice(hint.length));
  const delimiter = declared ?? delimiterOf(text.slice(0, CHUNK_BYTES));
  return { encoding, rows: () => rowsOf(content, delimiter) };
}

async function* rowsOf(content: Buffer, delimiter: string): AsyncIterable<TableRow> {
  const { columns, rowBytes } = TABLE_LIMITS;
  const parser = parse({ ...OPTIONS, delimiter, max_record_size: rowBytes });
  let number = 0;
  try {
    for await (const cells of Readable.from(chunksOf(content)).pipe(parser) as AsyncIterable<
      string[]
    >)
      yield {
        number: ++number,
        cells: cells.map((cell) => cell.trim().replace(FORMULA_GUARD, '')),
      };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = parser.info.records + 1;
    throw error.code === 'CSV_MAX_RECORD_SIZE'
      ? fileTooLarge(texts.rowTooLarge, { row, columns, size: rowBytes / 2 ** 20 })
      : badFile(texts.quotes, { row });
  }
}

/** Other requests get their turn between chunks. */
async function* chunksOf(content: Buffer): AsyncIterable<Buffer> {
  for (let start = 0; start < content.length; start += CHUNK_BYTES) {
    yield content.subarray(start, start + CHUNK_BYTES);
    await setImmediate();
  }
}

/** The delimiter that cuts the most rows to one same width; between equals, the widest. */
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
