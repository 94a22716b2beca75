import { setImmediate } from 'node:timers/promises';
import type { Creator, Entry, Options } from '@retorquere/bibtex-parser';
import { fill } from 'makhbar/model';
import { parseName, splitAuthors } from '../authors.ts';
import { BIBLIOGRAPHY_LIMITS, assertFewEnough } from '../limits.ts';
import { texts } from '../texts.ts';
import { type Author, type Reading, type Work, kindNamed, toWork } from '../work.ts';
import { type RawEntry, cutEntries } from './bibtexSyntax.ts';

const USED_FIELDS = (
  'title subtitle author year date doi url journal journaltitle booktitle eventtitle issn eissn isbn ' +
  'volume number issue pages publisher school institution address location document_type'
).split(' ');
const NOT_WORKS = ['comment', 'preamble', 'string'];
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
  assertFewEnough(entries.length);
  const macros = new Map(
    all.flatMap(({ type, fields }) => (type === 'string' ? [...(fields ?? [])] : [])),
  );
  const byKey = new Map(entries.map((entry) => [entry.key, entry]));

  function decode(entry: RawEntry): Entry | undefined {
    const source = entry.fields && rewrite(withParent(entry.fields, byKey), macros);
    if (!source || source.length > BIBLIOGRAPHY_LIMITS.entryLength) return undefined;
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
  for (const entry of entries) {
    const decoded = decode(entry);
    if (decoded) reading.works.push(workOf(entry.type, decoded));
    else reading.errors.push({ line: entry.line, message: fill(texts.brokenEntry) });
    // Decoding TeX takes milliseconds an entry: let other requests through.
    await setImmediate();
  }
  return reading;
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

function workOf(type: string, { fields }: Entry): Work {
  const text = (...names: string[]): string => {
    const values = names.map((name) => [fields[name] ?? []].flat().join(', '));
    return withDots(values.find(Boolean) ?? '');
  };
  return toWork({
    kind: kindNamed(text('document_type') || type),
    title: [text('title'), text('subtitle')].filter(Boolean).join(': '),
    authors: (fields.author ?? []).flatMap(authorsOf),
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
