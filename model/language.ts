export const LANGUAGES = ['fr', 'ar', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

export const LOCALES: Record<Language, string> = { fr: 'fr-DZ', ar: 'ar-DZ', en: 'en-GB' };

export interface Label {
  fr: string;
  ar: string;
  en?: string;
}

/** What a workspace writes: one string for all its languages, or a value for each. */
export type Wording<Value = string> =
  | string
  | { [Given in Language]: Record<Given, Value> & Partial<Record<Language, Value>> }[Language];

/** Readers rely on French and Arabic, so the languages that are given stand in for them. */
export function completeWording<Value = string>(
  wording: Wording<Value>,
): { fr: Value | string; ar: Value | string; en?: Value | string } {
  if (typeof wording === 'string') return { fr: wording, ar: wording, en: wording };
  const fr = (wording.fr ?? wording.en ?? wording.ar) as Value;
  return { ...wording, fr, ar: wording.ar ?? fr };
}

/** A label as it is written, with no placeholder filled in. French stands in for missing English. */
export function inLanguage(label: Label, language: Language): string {
  return label[language] ?? label.fr;
}

export function mapLanguages(write: (language: Language) => string): Required<Label> {
  return { fr: write('fr'), ar: write('ar'), en: write('en') };
}

/** Each language in its own words. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  fr: 'Français',
  ar: 'العربية',
  en: 'English',
};

export function directionOf(language: Language): 'ltr' | 'rtl' {
  return language === 'ar' ? 'rtl' : 'ltr';
}

export function isLanguage(value: unknown): value is Language {
  return LANGUAGES.some((language) => language === value);
}
