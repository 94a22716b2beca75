// Whether two names may be one person's.
import { namePattern } from './pattern.ts';
import { slipPattern } from './slips.ts';
import { nameWords, soundOf } from './sound.ts';
import { isArabic, spellingOf } from './spelling.ts';

export type Names = Partial<Record<`${'last' | 'first'}name_${'fr' | 'ar'}`, string | null>>;

/** How alike two names are. Higher is closer, so the levels can be compared and sorted. */
export const LIKENESS = {
  different: 0,
  /** Only an initial, or only one of several given names, agrees. */
  partial: 1,
  /** A typing mistake, or an unusual spelling. */
  slip: 2,
  /** One is the other, written in the other script. */
  otherScript: 3,
  /** Usual spellings of one name. */
  variant: 4,
  /** Equal but for case, accents, spaces and punctuation. */
  same: 5,
} as const;

/** Index keys for a person. Equal spellings are a match; an equal sound is only a candidate. */
export interface NameKeys {
  latin: string | null;
  arabic: string | null;
  sound: string | null;
}

type FullName = [family: string, given: string];

interface Forms {
  words: string[];
  letters: string;
  isArabic: boolean;
  soundKey: string;
  sound: string;
  spelling: string;
  /** Of the whole name, then of each word. Few names need them. */
  patterns?: (string | undefined)[];
}

const MOST_KNOWN = 20_000;
const knownForms = new Map<string, Forms>();

const INITIALS = /^(?:\p{Lu}{2,3}|\p{L}{2}\..*)$/u;
/** These endings make another name: Samir and Samira, Cherif and Cherifi. */
const ENDING = /[aiyاهي]$/;

/** Compares two family names, or two given names written in full. */
export function compareNames(one?: string | null, other?: string | null): number {
  const [a, b] = [formsOf(one ?? ''), formsOf(other ?? '')];
  if (!a.letters || !b.letters) return LIKENESS.different;
  if (a.letters === b.letters) return LIKENESS.same;
  const soundsAlike = a.soundKey === b.soundKey || a.sound === b.sound;
  if (a.isArabic !== b.isArabic) {
    // Latin letters give the short vowels too, so their pattern is the stricter.
    const [latin, arabic] = a.isArabic ? [other, one] : [one, other];
    return soundsAlike && spells(latin, arabic) ? LIKENESS.otherScript : LIKENESS.different;
  }
  if (a.spelling === b.spelling) return LIKENESS.variant;
  const isNear =
    isSlip(a.letters, b.letters) || (soundsAlike && (spells(one, other) || spells(other, one)));
  return isNear ? LIKENESS.slip : LIKENESS.different;
}

/** Names recur, and reducing one costs much more than comparing two, so the results are kept. */
function formsOf(name: string): Forms {
  const known = knownForms.get(name);
  if (known) return known;
  const words = nameWords(name);
  const letters = words.join('');
  const forms = {
    words,
    letters,
    isArabic: isArabic(letters),
    soundKey: soundKeyOf(name),
    sound: soundOf(letters),
    spelling: spellingOf(letters),
  };
  if (knownForms.size >= MOST_KNOWN) knownForms.clear();
  knownForms.set(name, forms);
  return forms;
}

/** Like `compareNames`, for a given name as a byline has it: "K.", "KN", "Karim N." or in full. */
export function compareGivenNames(signed?: string | null, registered?: string | null): number {
  const [written, known] = [formsOf(signed ?? '').words, formsOf(registered ?? '').words];
  const [first] = written;
  const inFull = written.filter((word) => word.length > 1);
  const whole = compareNames(signed, registered);
  // One more initial is no typing mistake.
  const floor = inFull.length < written.length ? LIKENESS.slip : LIKENESS.different;
  if (whole > floor || !first) return whole;
  const isInitial = first.length === 1 || INITIALS.test(signed?.trim() ?? '');
  const agrees = isInitial
    ? known.slice(0, 1).some((word) => startsAlike(first.charAt(0), word))
    : areAmong(inFull, known) || areAmong(known, inFull);
  return agrees ? LIKENESS.partial : LIKENESS.different;
}

/**
 * Compares two people by the less alike of their two names, whichever box each was typed in.
 * A script that both have decides; only without one are names compared across scripts.
 */
export function comparePeople(one: Names, other: Names): number {
  const pairs = fullNamesOf(one).flatMap((a) => fullNamesOf(other).map((b) => [a, b] as const));
  const inOneScript = pairs.filter(([a, b]) => isArabic(a.join()) === isArabic(b.join()));
  const levels = (inOneScript.length > 0 ? inOneScript : pairs).flatMap(([[family, given], b]) =>
    [b, b.toReversed()].map(([theirFamily, theirGiven]) => {
      const level = compareNames(family, theirFamily);
      return level && Math.min(level, compareNames(given, theirGiven));
    }),
  );
  return Math.max(LIKENESS.different, ...levels);
}

/** The keys ignore case, accents, spacing and which of the two names comes first. */
export function nameKeys(names: Names): NameKeys {
  const written = fullNamesOf(names);
  const keyOf = (name: FullName | undefined, reduce: (part: string) => string): string | null =>
    name?.map(reduce).sort().join(' ').trim() || null;
  return {
    latin: keyOf(
      written.find((name) => !name.some(isArabic)),
      spellingOf,
    ),
    arabic: keyOf(
      written.findLast((name) => name.every(isArabic)),
      spellingOf,
    ),
    sound: keyOf(written[0], soundKeyOf),
  };
}

/** The sound of a family or given name, as one word of `NameKeys.sound`. */
export function soundKeyOf(name?: string | null): string {
  // A name of vowels alone, such as Aya, needs a key too.
  return soundOf(name ?? '').replaceAll(' ', '') || '-';
}

/** The name as French shows it, then as Arabic does, if that differs. */
function fullNamesOf(names: Names): FullName[] {
  const { lastname_fr, firstname_fr, lastname_ar, firstname_ar } = names;
  const french: FullName = [lastname_fr || lastname_ar || '', firstname_fr || firstname_ar || ''];
  const arabic: FullName = [lastname_ar || lastname_fr || '', firstname_ar || firstname_fr || ''];
  return french.join() === arabic.join() ? [french] : [french, arabic];
}

function spells(name?: string | null, other?: string | null): boolean {
  const forms = formsOf(name ?? '');
  const { words, letters } = formsOf(other ?? '');
  const [whole, ...each] = (forms.patterns ??= [forms.letters, ...forms.words].map(namePattern));
  const isWordByWord =
    each.length === words.length && each.every((pattern, place) => fits(pattern, words[place]));
  return isWordByWord || fits(whole, letters);
}

function areAmong(words: string[], others: string[]): boolean {
  const isAmong = (word: string): boolean =>
    others.some((other) => compareNames(word, other) > LIKENESS.slip);
  return words.length > 0 && words.every(isAmong);
}

function isSlip(a: string, b: string): boolean {
  const [short = '', long = ''] = a.length > b.length ? [b, a] : [a, b];
  const shareAnEnd = long.startsWith(short.slice(0, 2)) || long.endsWith(short.slice(-2));
  if (long.length > short.length + 1 || !shareAnEnd) return false;
  const differInEnding = short.at(-1) !== long.at(-1) && [a, b].some((name) => ENDING.test(name));
  return !(differInEnding && long.startsWith(short.slice(0, -1))) && fits(slipPattern(long), short);
}

/** "D." and "J." both stand for Djamel, as "W." and "O." do for Walid. */
function startsAlike(initial: string, name: string): boolean {
  if (name.startsWith(initial)) return true;
  if (isArabic(initial) === isArabic(name))
    return spellingOf(name).startsWith(spellingOf(`${initial}a`).charAt(0));
  const isVowel = (word: string): boolean => /^[aeiouwyاعوي]/.test(word);
  if (isVowel(initial) || isVowel(name)) return isVowel(initial) && isVowel(name);
  // The added letter keeps a lone h or t from being taken for a silent ending.
  return soundOf(`${initial}b`).charAt(0) === soundOf(name).charAt(0);
}

function fits(pattern: string | undefined, text = ''): boolean {
  return pattern !== undefined && new RegExp(`^${pattern}$`).test(text);
}
