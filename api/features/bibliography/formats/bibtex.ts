import { setImmediate } from 'node:timers/promises';
import type { Creator, Entry, Options } from '@retorquere/bibtex-parser';
import { fill } from 'makhbar/model';
import { parseName, splitAuthors } from '../authors.ts';
import { BIBLIOGRAPHY_LIMITS, authorCounter } from '../limits.ts';
import { texts } from '../texts.ts';
import { type Author, type Reading, type Work, kindNamed, toWork } from '../work.ts';
import { NOT_WORKS, type RawEntry, cutEntries } from './bibtexSyntax.ts';

const USED_FIELDS = (
  'title subtitle author year date doi url journal journaltitle booktitle eventtitle issn eissn isbn ' +
  'volume number issue pages publisher school institution address location document_type'
).split(' ');
/** The TeX parser slows down sharply on a long value, so large collaborations are read in parts. */
const AUTHORS_AT_ONCE = 40;
const LONGEST_SOURCE = 5 * BIBLIOGRAPHY_LIMITS.fieldLength;
const AS_WRITTEN: Options = {
  sentenceCase: false,
  caseProtection: false,
  english: false,
  unsupported: 'ignore',
};

export async function readBibtex(text: string): Promise<Reading> {
  const { parse } = await import('@retorquere/bibtex-parser');
  const all = cutEntries(text);
  const entries = all.filter(({ type }) => !NOT_WORKS.includes(type));
  const macros = new Map(
    all.flatMap(({ type, fields }) => (type === 'string' ? [...(fields ?? [])] : [])),
  );
  const byKey = new Map(entries.map((entry) => [entry.key, entry]));

  async function decode(fields: Map<string, string>): Promise<Entry | undefined> {
    // Decoding TeX takes milliseconds an entry: let other requests through.
    await setImmediate();
    const source = rewrite(fields, macros);
    if (source.length > LONGEST_SOURCE) return undefined;
    try {
      const {
        entries: [decoded],
        errors,
      } = parse(source, AS_WRITTEN);
      return errors.every(({ error }) => /^Unresolved/i.test(error)) ? decoded : undefined;
    } catch {
      return undefined;
    }
  }

  const reading: Reading = { works: [], errors: [] };
  const countAuthors = authorCounter();
  for (const { type, line, fields } of entries) {
    const whole = fields && withParent(fields, byKey);
    const names =
      whole
        ?.get('author')
        ?.slice(1, -1)
        .split(/\sand\s/) ?? [];
    countAuthors(names.length);
    const parts: (Entry | undefined)[] = [];
    for (const part of whole ? inParts(whole, names) : []) parts.push(await decode(part));
    const [first] = parts;
    const authors = parts.flatMap((part) => part?.fields.author ?? []);
    if (first && parts.every(Boolean)) reading.works.push(workOf(type, first, authors));
    else reading.errors.push({ line, message: fill(texts.brokenEntry) });
  }
  return reading;
}

/** The entry with its first authors, then the other authors in groups. */
function inParts(fields: Map<string, string>, names: string[]): Map<string, string>[] {
  if (names.length <= AUTHORS_AT_ONCE) return [fields];
  return Array.from({ length: Math.ceil(names.length / AUTHORS_AT_ONCE) }, (_, at) => {
    const group = names.slice(at * AUTHORS_AT_ONCE, (at + 1) * AUTHORS_AT_ONCE);
    return new Map(at === 0 ? fields : []).set('author', `{${group.join(' and ')}}`);
  });
}

/** A paper that has a `crossref` takes what it lacks from its proceedings or book. */
function withParent(
  fields: Map<string, string>,
  byKey: Map<string, RawEntry>,
): Map<string, string> {
  const parent =
    fields.has('crossref') && byKey.get(fields.get('crossref')?.slice(1, -1) ?? '')?.fields;
  if (!parent) return fields;
  const inherited = [...parent].filter(([name]) => name !== 'doi' && name !== 'url');
  return new Map([
    ...inherited.map(([name, value]): [string, string] => [
      name === 'title' ? 'booktitle' : name,
      value,
    ]),
    ...fields,
  ]);
}

/** The entry alone, with the macros it uses and without its abstract and references. */
function rewrite(fields: Map<string, string>, macros: Map<string, string>): string {
  const used = [...fields].filter(([name, value]) => value && USED_FIELDS.includes(name));
  const words = new Set(used.flatMap(([, value]) => value.toLowerCase().split(/[\s#]+/)));
  const strings = [...words].flatMap((word) =>
    macros.has(word) ? `@string{${word} = ${macros.get(word)}}` : [],
  );
  const lines = used.map(([name, value]) => `${name} = ${escapeStraySigns(name, value)}`);
  return `${strings.join('\n')}\n@misc{key,\n${lines.join(',\n')}\n}`;
}

/** Exports leave "50%" and "US$5" unescaped, which TeX reads as a comment and a formula. */
function escapeStraySigns(name: string, value: string): string {
  if (name === 'doi' || name === 'url') return value;
  const opensFormula = (value.match(/(?<!\\)\$/g) ?? []).length % 2 === 1;
  const escaped = value
    .replace(opensFormula ? /(?<!\\)[$%&]/g : /(?<!\\)[%&]/g, '\\$&')
    .replace(/[<>]/g, (sign) => (sign === '<' ? '\\textless{}' : '\\textgreater{}'));
  return name === 'author' ? withAnd(escaped) : escaped;
}

/** People also part authors with semicolons, or with commas: these are kept whole, to be split later. */
function withAnd(authors: string): string {
  const list = authors.replaceAll('،', ',').replace(/[;؛]/g, ' and ');
  return /\sand\s/.test(list) || list.split(',').length <= 2 ? list : `{{${list.slice(1, -1)}}}`;
}

function workOf(type: string, { fields }: Entry, authors: Creator[]): Work {
  const text = (...names: string[]): string => {
    const values = names.map((name) => [fields[name] ?? []].flat().join(', '));
    return withDots(values.find(Boolean) ?? '');
  };
  return toWork({
    kind: kindNamed(text('document_type') || type),
    title: [text('title'), text('subtitle')].filter(Boolean).join(': '),
    authors: authors.flatMap(authorsOf),
    year: text('year', 'date'),
    doi: text('doi'),
    url: text('url'),
    venue: text('journal', 'journaltitle', 'booktitle', 'eventtitle'),
    issns: `${text('issn')} ; ${text('eissn')}`,
    isbn: text('isbn'),
    volume: text('volume'),
    issue: text('number', 'issue'),
    pages: text('pages'),
    publisher: text('publisher', 'school', 'institution'),
    place: text('address', 'location'),
  });
}

function authorsOf({ name, prefix, lastName, firstName = '', suffix }: Creator): Author[] {
  if (name)
    return name.includes(',')
      ? splitAuthors(withDots(name))
      : [{ family: withDots(name), given: '' }];
  const family = withDots([prefix, lastName].filter(Boolean).join(' '));
  // BibTeX takes the last word for the family name, even in "Amrani K." and "Amrani K., Belkacem S.".
  if (/^(\p{Lu}\.-?)+$/u.test(family)) return [parseName(`${withDots(firstName)} ${family}`)];
  if (/ (\p{Lu}\.-?)+$/u.test(family))
    return splitAuthors(withDots([family, suffix, firstName].filter(Boolean).join(', ')));
  return [{ family, given: withDots(firstName) }];
}

/** TeX puts accents on a dotless i, which Unicode does not compose. */
function withDots(text: string): string {
  return text.replace(/ı(?=\p{M})/gu, 'i');
}
