import {
  LOCALES,
  type Label,
  type Language,
  type Wording,
  completeWording,
  inLanguage,
  mapLanguages,
} from './language.ts';
import { siteWord } from './siteWords.ts';

export * from './language.ts';

/** A sentence, or its plural forms, chosen by the `count` parameter. */
export type Phrase = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

/** A message with `{name}` placeholders. `{siteName}`, `{timeZone}` and `{currency}` need no parameter. */
export interface Text {
  fr: Phrase;
  ar: Phrase;
  en?: Phrase;
}

export type TextParams = Record<string, string | number | Label>;

/** A folder's messages, in the workspace's languages, with their keys kept for the compiler. */
export function defineTexts<Key extends string>(
  texts: Record<Key, Wording<Phrase>>,
): Record<Key, Text> {
  const entries = Object.entries<Wording<Phrase>>(texts);
  return Object.fromEntries(entries.map(([key, text]) => [key, completeWording(text)])) as Record<
    Key,
    Text
  >;
}

export function translate(text: Text, language: Language, params: TextParams = {}): string {
  const spoken = text[language] === undefined ? 'fr' : language;
  const sentence = pluralForm(text[spoken] ?? text.fr, spoken, Number(params.count ?? 0));
  return sentence.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = params[name] ?? siteWord(name, spoken) ?? placeholder;
    return typeof value === 'object' ? (value[spoken] ?? value.fr) : String(value);
  });
}

/** Fills a message in for every language, for when the reader is not known yet. */
export function fill(text: Text, params: TextParams = {}): Label {
  return mapLanguages((language) => translate(text, language, params));
}

export function joinLabels(labels: readonly Label[]): Label {
  return mapLanguages((language) =>
    labels.map((label) => inLanguage(label, language)).join(language === 'ar' ? '، ' : ', '),
  );
}

function pluralForm(phrase: Phrase, language: Language, count: number): string {
  if (typeof phrase === 'string') return phrase;
  return phrase[new Intl.PluralRules(LOCALES[language]).select(count)] ?? phrase.other;
}
