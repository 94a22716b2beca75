import { LANGUAGES, type Label, type Language, inLanguage } from './language.ts';

/** A workspace's `makhbar.config.ts`, checked and completed by the generator. */
export interface Site {
  name: Label;
  motto?: Label;
  colour?: string;
  /** The first is the default. */
  languages: readonly [Language, ...Language[]];
  timeZone: string;
  currency: string;
  /** Heads the documents that have an issuer and give no letterhead. */
  letterhead?: Label;
}

export const DEFAULT_SITE: Site = {
  name: { fr: 'Makhbar', ar: 'مخبر', en: 'Makhbar' },
  languages: LANGUAGES,
  timeZone: 'Africa/Algiers',
  currency: 'DZD',
};

/** A workspace with no configuration holds features of release 1, which count on these words. */
export const UNCONFIGURED_SITE: Site = {
  ...DEFAULT_SITE,
  motto: {
    fr: 'L’administration de la recherche, du laboratoire à la décision.',
    ar: 'إدارة البحث العلمي، من المخبر إلى القرار.',
    en: 'Research administration, from laboratory to decision.',
  },
  letterhead: {
    fr: 'République algérienne démocratique et populaire',
    ar: 'الجمهورية الجزائرية الديمقراطية الشعبية',
    en: 'People’s Democratic Republic of Algeria',
  },
};

/** The one site that this process serves. It is set after modules load, so read it in functions. */
export let site = UNCONFIGURED_SITE;
export let TIME_ZONE = site.timeZone;

/** The cores call it with their blueprint's site, before anything else. */
export function setSite(given = UNCONFIGURED_SITE): void {
  site = given;
  TIME_ZONE = given.timeZone;
}

/** The first of these languages that the site offers, or else its default. */
export function offeredLanguage(...wanted: unknown[]): Language {
  const offered: readonly unknown[] = site.languages;
  return (wanted.find((language) => offered.includes(language)) as Language) ?? site.languages[0];
}

/** The language of `_fr` columns and of `display.fr`: English takes the place of an absent French. */
export function latinLanguage(): 'fr' | 'en' {
  return site.languages.includes('en') && !site.languages.includes('fr') ? 'en' : 'fr';
}

/** What a `_fr` column stores of a label. */
export function inLatin(label: Label): string {
  return inLanguage(label, latinLanguage());
}
