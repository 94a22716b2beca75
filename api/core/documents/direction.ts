import type { Language } from 'makhbar/model';

const ARABIC = '\\u0600-\\u06ff\\u0750-\\u077f\\ufb50-\\ufdff\\ufe70-\\ufefc';
const WORD = `[\\p{sc=Latin}\\p{sc=Greek}\\d]`;
const ASIDE = `\\([^()\\n${ARABIC}]{1,200}\\)`;
const BETWEEN = `[^\\p{L}\\d()«»\\n${ARABIC}]{0,4}`;
const LATIN_RUN = new RegExp(
  `(?:(?<!\\S)[+-](?=\\d))?${WORD}(?:${BETWEEN}(?:${WORD}|${ASIDE}))*[+#%]*`,
  'gu',
);
const ARABIC_LETTER = new RegExp(`[${ARABIC}]`);

/**
 * Keeps each run of the other script in its own order. Left alone in an Arabic sentence, "A+"
 * prints as "+A", and "1 500 000" as "000 500 1".
 */
export function isolateRuns(text: string, language: Language): string {
  const plain = text.replace(/[\u2066-\u2069]/g, '');
  if (!ARABIC_LETTER.test(plain))
    return language === 'ar' ? plain.replace(/.+/g, leftToRight) : plain;
  const startsInArabic = ARABIC_LETTER.test(/\p{L}/u.exec(plain)?.[0] ?? '');
  if (language !== 'ar' && !startsInArabic) return plain;
  return plain.replace(/.+/g, (line) => `\u2067${line.replace(LATIN_RUN, leftToRight)}\u2069`);
}

function leftToRight(run: string): string {
  return `\u2066${run}\u2069`;
}
