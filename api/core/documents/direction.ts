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

/** What a French sentence quotes, or gives after a label. */
const QUOTED = /(?<=«\s?)[^«»\s][^«»]*?(?=\s?»)|(?<=^[^«:]{1,60}\s:\s).+/g;
const OPENS_QUOTE = /«|\s:\s/;

/**
 * Gives each line its own direction, and keeps each run of the other script in its own order.
 * Left alone in an Arabic sentence, "A+" prints as "+A", and "1 500 000" as "000 500 1".
 */
export function isolateRuns(text: string, language: Language): string {
  const plain = text.replace(/[\u2066-\u2069]/g, '');
  if (language !== 'ar' && !ARABIC_LETTER.test(plain)) return plain;
  return plain.replace(/.+/g, (line) =>
    readsRightToLeft(line, language)
      ? rightToLeft(line)
      : leftToRight(
          line.replace(QUOTED, (part) => (readsRightToLeft(part, 'ar') ? rightToLeft(part) : part)),
        ),
  );
}

/** An Arabic title may open with a Latin term, such as "COVID-19": most of its words decide. */
function readsRightToLeft(line: string, language: Language): boolean {
  const words = line.split(/\s+/).filter((word) => /\p{L}/u.test(word));
  const arabic = words.filter((word) => ARABIC_LETTER.test(word)).length;
  if (arabic === 0) return false;
  const lead = line.slice(0, line.search(ARABIC_LETTER));
  if (!/\p{L}/u.test(lead)) return true;
  const isFrenchSentence = language !== 'ar' && /\p{Ll}{3}/u.test(lead) && OPENS_QUOTE.test(lead);
  return !isFrenchSentence && 2 * arabic >= words.length;
}

function rightToLeft(line: string): string {
  return `\u2067${line.replace(LATIN_RUN, leftToRight)}\u2069`;
}

function leftToRight(run: string): string {
  return `\u2066${run}\u2069`;
}
