import { LIKENESS, compareNames, fold, soundKeyOf } from 'makhbar/model';
import type { SearcherRecord } from '../../../model/generated/entities/searcher.ts';

export type Named = Pick<
  SearcherRecord,
  'lastname_fr' | 'firstname_fr' | 'lastname_ar' | 'firstname_ar' | 'email'
>;

const TITLES = [
  'pr',
  'prof',
  'professeur',
  'professeure',
  'dr',
  'docteur',
  'm',
  'mr',
  'mme',
  'monsieur',
  'madame',
  'د',
  'الأستاذ',
  'الأستاذة',
  'الدكتور',
  'الدكتورة',
  'البروفيسور',
  'السيد',
  'السيدة',
];

/** Where some words stand in a text. */
export type Span = [start: number, end: number];

/** Arabic writes "and", its prepositions and its article as part of the next word. */
const PREFIXES = /^[وف]?(?:لل|[بكل]?(?:ال)?)$/;
const WORD = /[\w.+-]{1,64}@[\w.-]+\w|[\p{L}\p{M}\p{N}]+/gu;
const LONGEST_NAME = 4;
const CONTEXT = 40;

/**
 * Whether a text names someone: by address, or by last name beside their first name, its initial
 * or a title. A last name alone is often a common word, or another person's.
 */
export function mentions(text: string, person: Named): boolean {
  if (person.email && fold(text).includes(fold(person.email))) return true;
  const words = wordsOf(text);
  return [
    [person.lastname_fr, person.firstname_fr],
    [person.lastname_ar, person.firstname_ar],
  ].some(([last, first]) => {
    if (!last) return false;
    const forms = TITLES.map((title) => `${title} ${last}`);
    if (first) forms.push(`${first} ${last}`, `${last} ${first}`, `${first.charAt(0)} ${last}`);
    return forms.some((form) => words.includes(wordsOf(form)));
  });
}

/** Each use of these people's addresses or last names, with a first name or initial beside it. */
export function usesOfNames(text: string, people: Named[]): Span[] {
  const words = [...text.matchAll(WORD)].map(({ 0: word, index: start }) => ({
    key: joined(word),
    start,
    end: start + word.length,
  }));
  const runs = words.flatMap((_, first) =>
    words.slice(first, first + LONGEST_NAME).map((_, more, next) => {
      const key = next
        .slice(0, more + 1)
        .map((word) => word.key)
        .join('');
      return { first, last: first + more, key, sound: soundKeyOf(key) };
    }),
  );
  const isNamed = words.map(() => false);
  for (const person of people) {
    const given = [person.firstname_fr, person.firstname_ar].map((name) => joined(name ?? ''));
    const isGiven = (index: number): boolean => {
      const { key, end = 0 } = words[index] ?? {};
      return (
        key !== undefined &&
        given.some((name) => key === name || (key === name[0] && text[end] === '.'))
      );
    };
    for (const { first, last } of runs.filter(recogniserOf(person)))
      isNamed.fill(
        true,
        isGiven(first - 1) ? first - 1 : first,
        last + (isGiven(last + 1) ? 2 : 1),
      );
  }
  const spans: Span[] = [];
  words.forEach(({ start, end }, index) => {
    if (isNamed[index])
      spans.push([(isNamed[index - 1] ? spans.pop()?.[0] : undefined) ?? start, end]);
  });
  return spans;
}

/** The words around each span. Spans that are close share a passage, so that none is read twice. */
export function passagesAround(text: string, spans: Span[]): string[] {
  const groups: Span[] = [];
  for (const [start, end] of spans) {
    const last = groups.at(-1);
    if (last && start - last[1] <= 2 * CONTEXT) last[1] = end;
    else groups.push([start, end]);
  }
  return groups.map((group) => excerptOf(text, group));
}

function excerptOf(text: string, [start, end]: Span): string {
  const before = text.slice(0, start).slice(-CONTEXT);
  const after = text.slice(end, end + CONTEXT);
  return [
    start > CONTEXT ? before.replace(/^\S*/, '…') : before,
    text.slice(start, end),
    end + CONTEXT < text.length ? after.replace(/\S*$/, '…') : after,
  ]
    .join('')
    .replace(/\s+/g, ' ');
}

export function masked(text: string, spans: Span[]): string {
  return spans.reduceRight(
    (rest, [start, end]) => `${rest.slice(0, start)}[…]${rest.slice(end)}`,
    text,
  );
}

/** Knows a last name as it is stored, in a usual variant, or in the script that the record lacks. */
function recogniserOf(person: Named): (run: { key: string; sound: string }) => boolean {
  const lastNames = [person.lastname_fr, person.lastname_ar].flatMap((name) => name || []);
  const exact = [person.email ?? '', ...lastNames].flatMap((name) => joined(name) || []);
  const sounds = lastNames.map((name) => soundKeyOf(joined(name)));
  const floor = lastNames.length > 1 ? LIKENESS.variant : LIKENESS.otherScript;
  return ({ key, sound }) =>
    exact.some((name) => isUseOf(name, key)) ||
    (sounds.includes(sound) && lastNames.some((name) => compareNames(key, name) >= floor));
}

function isUseOf(name: string, word: string): boolean {
  const stem = name.replace(/^ال(?=.{3})/, '');
  return word.endsWith(stem) && PREFIXES.test(word.slice(0, -stem.length));
}

/** A name is written in one word or in several: Aït Saïd, Ait-Said, Aitsaid. */
function joined(name: string): string {
  return fold(name).replace(/[^\p{L}\p{N}]/gu, '');
}

function wordsOf(text: string): string {
  return ` ${fold(text)
    .match(/[\p{L}\p{N}]+/gu)
    ?.join(' ')} `;
}
