import { fold } from 'makhbar/model';

export type Names = Partial<Record<`${'last' | 'first'}name_${'fr' | 'ar'}`, string | null>>;

/** Two names are alike when they share a spelling, or, having no script in common, a sound. */
export interface NameKeys {
  latin: string | null;
  arabic: string | null;
  sound: string | null;
}

type Rewrites = [RegExp, string][];

const ARABIC_LETTER = /\p{Script=Arabic}/u;
const DOUBLED: Rewrites[number] = [/(.)\1+/g, '$1'];

/** The spellings that French and English give to the same Arabic name become one. */
const LATIN_SPELLING: Rewrites = [
  [/[^\p{L}]/gu, ''],
  [/ch/g, 'sh'],
  [/ph/g, 'f'],
  [/dj|g(?=[ei])/g, 'j'],
  [/gu(?=[ei])/g, 'g'],
  [/c(?=[eiy])/g, 's'],
  [/[cq]/g, 'k'],
  [/ou|[ow]/g, 'u'],
  [/y|ee/g, 'i'],
  [/e$/, ''],
  [/e/g, 'a'],
  DOUBLED,
];

/** The article's ل is silent before these letters: عبد الرحمن is Abderrahmane. */
const SILENT_ARTICLE = /(?<=\s|^عبد)ال(?=[تثدذرزسشصضطظن])/g;

/** The Arabic letters that each consonant stands for. The others are written as vowels in French. */
const CONSONANTS = Object.entries({
  b: 'بپ',
  t: 'تثط',
  j: 'ج',
  h: 'حه',
  k: 'خغقكڨگ',
  d: 'دذضظ',
  r: 'ر',
  z: 'ز',
  s: 'سشص',
  f: 'فڤ',
  l: 'ل',
  m: 'م',
  n: 'ن',
});

const SOUND: Rewrites = [
  [/[aiu]/g, ''],
  [/g/g, 'k'],
  [/p/g, 'b'],
  [/v/g, 'f'],
  [/(?<=[tdsk])h+|h+$/g, ''],
  DOUBLED,
];

/** The keys ignore case, accents, spacing and which of the two names comes first. */
export function nameKeys(names: Names): NameKeys {
  const written = [
    [names.lastname_fr ?? names.lastname_ar, names.firstname_fr ?? names.firstname_ar],
    [names.lastname_ar ?? names.lastname_fr, names.firstname_ar ?? names.firstname_fr],
  ].map((parts) => parts.map((part) => fold((part ?? '').replace(/ç/gi, 's'))));
  // A name is filed by its letters, whichever box it was typed in.
  const latin = written.find((parts) => !parts.some(isArabic));
  const arabic = written.findLast((parts) => parts.every(isArabic));
  return {
    latin: keyOf(latin, latinSpelling),
    arabic: keyOf(arabic, (part) => part.replace(/[^\p{L}]|ء/gu, '')),
    sound: keyOf(written[0], soundOf),
  };
}

function soundOf(part: string): string {
  if (!isArabic(part)) return rewrite(latinSpelling(part), SOUND);
  const consonants = [...part.replace(SILENT_ARTICLE, '')].map(
    (letter) => CONSONANTS.find(([, letters]) => letters.includes(letter))?.[0] ?? '',
  );
  return rewrite(consonants.join(''), SOUND);
}

function latinSpelling(part: string): string {
  return rewrite(part, LATIN_SPELLING);
}

function keyOf(parts: string[] | undefined, reduce: (part: string) => string): string | null {
  const reduced = parts?.map(reduce).sort().join(' ').trim();
  return reduced ? reduced : null;
}

function rewrite(text: string, rewrites: Rewrites): string {
  return rewrites.reduce((result, [pattern, by]) => result.replace(pattern, by), text);
}

function isArabic(text: string): boolean {
  return ARABIC_LETTER.test(text);
}
