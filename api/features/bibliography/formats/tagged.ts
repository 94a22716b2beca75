// RIS and the plain text of Web of Science: one two-letter tag a line, and ER after each record.
import { fill } from 'makhbar/model';
import { parseName } from '../authors.ts';
import { assertFewEnough, authorCounter } from '../limits.ts';
import { texts } from '../texts.ts';
import { type Reading, type Work, kindNamed, pageRange, toWork } from '../work.ts';
import { workOfColumns } from './columns.ts';

interface TaggedRecord {
  line: number;
  /** Each tag's values; a value is its first line and those that continue it. */
  tags: Map<string, string[][]>;
}

export const RIS_START = /^[ \t]*TY[ \t]{1,3}[-–—]/m;
export const WEB_OF_SCIENCE_START = /^PT [A-Z][ \t]*$/m;

export function readRis(text: string): Reading {
  return readingOf(
    cutRecords(text, /^\s{0,8}([A-Z][A-Z\d])\s{1,3}[-–—](?:\s(.*))?$/, 'TY'),
    ({ tags }) => {
      const all = (...names: string[]): string[] =>
        (
          names.map((name) => tags.get(name)).find((values) => values?.flat().some(Boolean)) ?? []
        ).map((lines) => lines.join(' '));
      const first = (...names: string[]): string | undefined => all(...names)[0];
      const [kind, stated] = [kindNamed(first('TY')), kindNamed(first('M3'))];
      return toWork({
        kind: stated === 'communication' ? stated : kind,
        title: first('TI', 'T1', 'CT'),
        authors: all('AU', 'A1').map(parseName),
        year: first('PY', 'Y1', 'DA'),
        doi: first('DO'),
        url: first('UR'),
        venue: first('T2', 'JF', 'JO', 'BT', 'C3', 'JA', 'J2'),
        issns: all('SN').join(' ; '),
        isbn: all('SN').join(' ; '),
        volume: first('VL'),
        issue: first('IS'),
        pages: pageRange(first('SP'), first('EP')) || first('C7'),
        publisher: first('PB'),
        place: first('CY'),
      });
    },
  );
}

export function readWebOfScience(text: string): Reading {
  return readingOf(cutRecords(text, /^([A-Z][A-Z\d])(?: (.*))?$/, 'PT'), ({ tags }) =>
    workOfColumns((name) => {
      const tag = name.toUpperCase();
      // Authors come one a line; any other value is merely wrapped.
      return tags
        .get(tag)
        ?.flat()
        .join(tag === 'AU' || tag === 'AF' ? '; ' : ' ');
    }),
  );
}

function cutRecords(text: string, tagLine: RegExp, opening: string): TaggedRecord[] {
  const records: TaggedRecord[] = [];
  let open: TaggedRecord | undefined;
  let value: string[] | undefined;
  let isAuthor = false;
  const countAuthors = authorCounter();
  text.split('\n').forEach((line, index) => {
    const [, tag, rest = ''] = tagLine.exec(line.trimEnd()) ?? [];
    if (tag === opening) {
      open = { line: index + 1, tags: new Map() };
      assertFewEnough('works', records.push(open));
    }
    if (tag === 'ER') open = undefined;
    if (!open) return;
    if (tag) isAuthor = tag === 'AU' || tag === 'A1';
    if (isAuthor) countAuthors(1);
    if (tag) {
      value = [rest.trim()];
      if (!open.tags.has(tag)) open.tags.set(tag, []);
      open.tags.get(tag)?.push(value);
    } else if (line.trim()) value?.push(line.trim());
  });
  return records;
}

function readingOf(records: TaggedRecord[], workOf: (record: TaggedRecord) => Work): Reading {
  const isEmpty = ({ tags }: TaggedRecord): boolean => tags.size < 2;
  return {
    works: records.filter((record) => !isEmpty(record)).map(workOf),
    errors: records.filter(isEmpty).map(({ line }) => ({ line, message: fill(texts.emptyEntry) })),
  };
}
