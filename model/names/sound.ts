// A name's consonants: the coarse key under which an index files all its spellings, in both scripts.
// JavaScript and PostgreSQL run the same rules, so these use only what both dialects share.
import { fold } from '../fold.ts';
import { quoteValue } from '../storage.ts';

export type Rewrites = [RegExp, string][];

const PREFIXES = 'abd[aeu]l|abd|abou|ait|[ae]l|bel|ben|bou|ould|sid|ابن|ابو|ايت|بن|بو|سيد|عبد|ولد';
const SUFFIXES = '(?:e[dl]?)?dine?|[ae]llah|الدين|الله';

/** "Ben Aïssa" and "Nour Eddine" are one word each, as "Benaïssa" and "Noureddine" are. */
const WORDS: Rewrites = [
  [/'/g, ''],
  [/[\s!-/:-@«»“”،؛|_]+/g, ' '],
  [new RegExp(`(?<![^ ])(${PREFIXES}) | (?=(?:${SUFFIXES})(?: |$))`, 'g'), '$1'],
];

/** Letters whose sound depends on their neighbours. */
const LATIN_GROUPS: Rewrites = [
  [/t?ch|c(?=[eiy])|([iy])c(?=al)/g, '$1s'],
  [/ph/g, 'f'],
  [/dj/g, 'j'],
];

/** French writes ق and ج alike as g, so they share a class. */
const CLASSES = {
  b: 'pبپ',
  t: 'تثط',
  k: 'cgjqجخغقكڨگ',
  h: 'حه',
  d: 'دذضظ',
  r: 'ر',
  z: 'ز',
  s: 'سشص',
  f: 'vفڤ',
  l: 'ل',
  m: 'م',
  n: 'ن',
};
const VOWELS = 'aeiouwyاويعء';
const CLASS_OF = new Map(
  Object.entries(CLASSES).flatMap(([sound, letters]) => [...letters].map((one) => [one, sound])),
);

/** What one script writes and the other does not: a final ة, the h of "kh", the article's ل. */
const SILENT: Rewrites = [
  [/[ht]+( |$)|([tdsk])h+/g, '$1$2'],
  [/(^| )l+(?=[^ l])|l+(?=[tdrzsn])/g, '$1'],
  [/(b)b+|(t)t+|(k)k+|(h)h+|(d)d+|(r)r+/g, '$1$2$3$4$5$6'],
  [/(z)z+|(s)s+|(f)f+|(l)l+|(m)m+|(n)n+/g, '$1$2$3$4$5$6'],
];

/** The folded words of a name, each with its particles. */
export function nameWords(name: string): string[] {
  return rewrite(fold(name), WORDS).split(' ').filter(Boolean);
}

/** The consonants of each word, with a space between words. Many different names share them. */
export function soundOf(name: string): string {
  const letters = [...rewrite(rewrite(fold(name), WORDS), LATIN_GROUPS)].map((letter) =>
    VOWELS.includes(letter) ? '' : (CLASS_OF.get(letter) ?? letter),
  );
  return rewrite(letters.join(''), SILENT);
}

/** `soundOf` as immutable SQL, applied to the SQL expression `name`. */
export function soundSql(name: string): string {
  const from = [...CLASS_OF.keys()].join('') + VOWELS;
  const to = [...CLASS_OF.values()].join('');
  const grouped = rewriteSql(`fold(${name}) collate "C"`, [...WORDS, ...LATIN_GROUPS]);
  return rewriteSql(`translate(${grouped}, ${quoteValue(from)}, ${quoteValue(to)})`, SILENT);
}

export function rewrite(text: string, rewrites: Rewrites): string {
  return rewrites.reduce((result, [pattern, by]) => result.replace(pattern, by), text);
}

function rewriteSql(text: string, rewrites: Rewrites): string {
  return rewrites.reduce(
    (result, [{ source }, by]) =>
      `regexp_replace(${result}, ${quoteValue(source)}, ${quoteValue(by.replaceAll('$', '\\'))}, 'g')`,
    text,
  );
}
