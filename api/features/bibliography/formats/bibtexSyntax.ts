// Cuts a file into entries and fields. The TeX parser refuses the keys and field names that
// Scopus writes, and one stray brace would make it swallow the entries that follow.
import { assertFewEnough } from '../limits.ts';

export const NOT_WORKS = ['comment', 'preamble', 'string'];

export interface RawEntry {
  line: number;
  type: string;
  key: string;
  /** Values as written, with their braces or quotes. Absent when the entry cannot be read. */
  fields?: Map<string, string>;
}

export const ENTRY_START = /(?<=^[ \t]{0,40}|\}[ \t]{0,40})@[ \t]*([a-z]+)\s*([{(])/gim;

export function cutEntries(text: string): RawEntry[] {
  const starts: RegExpExecArray[] = [];
  let works = 0;
  for (const start of text.matchAll(ENTRY_START)) {
    starts.push(start);
    if (!NOT_WORKS.includes(start[1]?.toLowerCase() ?? '')) assertFewEnough('works', ++works);
    assertFewEnough('lines', starts.length);
  }
  let line = 1;
  return starts.map((start, at) => {
    line += text.slice(starts[at - 1]?.index ?? 0, start.index).split('\n').length - 1;
    const body = text.slice(start.index + start[0].length, starts[at + 1]?.index);
    const parts = cutParts(body, start[2] === '(' ? ')' : '}');
    const key = parts?.[0]?.includes('=') ? '' : (parts?.shift() ?? '');
    return {
      line,
      type: (start[1] ?? '').toLowerCase(),
      key: key.trim(),
      fields: parts && fieldsOf(parts),
    };
  });
}

/** The text between top-level commas, or nothing if the entry never closes. */
function cutParts(body: string, closer: string): string[] | undefined {
  const parts: string[] = [];
  let [depth, from, quoted] = [0, 0, false];
  for (const { 0: sign, index } of body.matchAll(/\\["{}\\]|[{}",)]/g)) {
    const isOutside = depth === 0 && !quoted;
    if (isOutside && (sign === ',' || sign === closer)) {
      parts.push(body.slice(from, index));
      from = index + 1;
      if (sign === closer) return parts;
    } else if (sign === '"' && depth === 0) quoted = !quoted;
    else if (sign === '{') depth += 1;
    else if (sign === '}') depth -= 1;
  }
  return undefined;
}

function fieldsOf(parts: string[]): Map<string, string> {
  const fields = new Map<string, string>();
  for (const part of parts) {
    const equals = part.indexOf('=');
    if (equals < 0) continue;
    // Lines before the name are comments.
    const name = part.slice(0, equals).trim().split('\n').at(-1)?.trim().toLowerCase() ?? '';
    if (!fields.has(name)) fields.set(name, part.slice(equals + 1).trim());
  }
  return fields;
}
