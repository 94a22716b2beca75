import { TABLE_LIMITS, readTable } from 'makhbar/api';
import { fill } from 'makhbar/model';
import { assertFewEnough, authorCounter } from '../limits.ts';
import { texts } from '../texts.ts';
import type { Reading } from '../work.ts';
import { HEADINGS, headingKey, workOfColumns } from './columns.ts';

interface Row {
  number: number;
  cells: string[];
}

export const WEB_OF_SCIENCE_TABS = /^PT\tAU\t/;

/** A CSV file or a workbook from Scopus, Web of Science or Google Scholar. */
export async function readSheet(bytes: Buffer, encoding?: string): Promise<Reading> {
  const table = await readTable(bytes, { encoding });
  return readRows(
    (async function* () {
      for await (const { number, cells } of table.rows())
        yield { number, cells: cells.map(String) };
    })(),
  );
}

/** Web of Science quotes nothing, so a cell may open with a quotation mark and never close it. */
export function readWebOfScienceTabs(text: string): Promise<Reading> {
  const unquoted = (cell: string): string =>
    /^"((?:[^"]|"")*)"$/.exec(cell)?.[1]?.replaceAll('""', '"') ?? cell;
  return readRows(
    (function* () {
      for (const [at, line] of text.split('\n').entries())
        if (line.trim()) yield { number: at + 1, cells: line.split('\t').map(unquoted) };
    })(),
  );
}

async function readRows(rows: Iterable<Row> | AsyncIterable<Row>): Promise<Reading> {
  const reading: Reading = { works: [], errors: [] };
  let headings: string[] | undefined;
  let above = 0;
  const countAuthors = authorCounter();
  for await (const { number, cells } of rows) {
    if (!headings) {
      headings = headingsIn(cells);
      if (++above > TABLE_LIMITS.titleRows) break;
    } else if (!headingsIn(cells)) {
      const [names, aligned] = [headings, withoutExtraFunding(headings, cells)];
      const work = workOfColumns((heading) => aligned[names.indexOf(heading)]);
      if (work.title) reading.works.push(work);
      else reading.errors.push({ line: number, message: fill(texts.noTitle) });
      countAuthors(work.authors.length);
      assertFewEnough('works', reading.works.length + reading.errors.length);
    }
  }
  return reading;
}

function headingsIn(cells: string[]): string[] | undefined {
  const keys = cells.map((cell) => headingKey(cell.slice(0, 50)));
  const isHeader = [HEADINGS.title, HEADINGS.authors].every((names) =>
    names.some((name) => keys.includes(name)),
  );
  return isHeader ? keys : undefined;
}

/** Scopus adds a column per funding text, so two exports joined under one header differ in width. */
function withoutExtraFunding(headings: string[], cells: string[]): string[] {
  const funding = headings.findLastIndex((heading) => heading.startsWith('fundingtext'));
  const extra = cells.findLastIndex((cell) => cell.startsWith('2-s2.0-')) - headings.indexOf('eid');
  return funding >= 0 && headings.includes('eid') && extra > 0
    ? cells.toSpliced(funding + 1, extra)
    : cells;
}
