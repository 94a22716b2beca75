export const LANGUAGES = ['fr', 'ar', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

export const LOCALES: Record<Language, string> = { fr: 'fr-DZ', ar: 'ar-DZ', en: 'en-GB' };

export interface Label {
  fr: string;
  ar: string;
  en?: string;
}

/** A sentence, or its plural forms, chosen by the `count` parameter. */
export type Phrase = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

/** A message with `{name}` placeholders. French and Arabic are both compulsory. */
export interface Text {
  fr: Phrase;
  ar: Phrase;
  en?: Phrase;
}

export type TextParams = Record<string, string | number | Label>;

/** Checks a folder's messages and keeps their keys for the compiler. */
export function defineTexts<Key extends string>(texts: Record<Key, Text>): Record<Key, Text> {
  return texts;
}

export function translate(text: Text, language: Language, params: TextParams = {}): string {
  const spoken = text[language] === undefined ? 'fr' : language;
  const sentence = pluralForm(text[spoken] ?? text.fr, spoken, Number(params.count ?? 0));
  return sentence.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = params[name] ?? placeholder;
    return typeof value === 'object' ? (value[spoken] ?? value.fr) : String(value);
  });
}

/** Fills a message in for every language, for when the reader is not known yet. */
export function fill(text: Text, params: TextParams = {}): Label {
  return mapLanguages((language) => translate(text, language, params));
}

export function joinLabels(labels: readonly Label[]): Label {
  return mapLanguages((language) =>
    labels.map((label) => label[language] ?? label.fr).join(language === 'ar' ? '، ' : ', '),
  );
}

export function mapLanguages(write: (language: Language) => string): Required<Label> {
  return { fr: write('fr'), ar: write('ar'), en: write('en') };
}

export function isLanguage(value: unknown): value is Language {
  return LANGUAGES.some((language) => language === value);
}

function pluralForm(phrase: Phrase, language: Language, count: number): string {
  if (typeof phrase === 'string') return phrase;
  return phrase[new Intl.PluralRules(LOCALES[language]).select(count)] ?? phrase.other;
}
