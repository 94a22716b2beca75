// The words that journal lists use for their columns and values.
import { type Label, findField, fold, latinDigits } from 'makhbar/model';
import type { JournalRankingRecord } from '../../../model/generated/entities/journal_ranking.ts';
import { journalRankingEntity } from '../../generated/entities/index.ts';

export type JournalClass = NonNullable<JournalRankingRecord['class']>;
export type JournalCategory = NonNullable<JournalRankingRecord['category']>;

export const HEADINGS = {
  title: [
    'title',
    'titre',
    'revue',
    'journal',
    'journaltitle',
    'sourcetitle',
    'journalname',
    'titredelarevue',
    'nomdelarevue',
    'intitule',
    'العنوان',
    'المجله',
    'اسمالمجله',
    'عنوانالمجله',
  ],
  issn: ['issn', 'pissn', 'printissn', 'issnprint', 'issnimprime', 'issnpapier', 'ردمد'],
  eissn: ['eissn', 'essn', 'onlineissn', 'issnonline', 'issnelectronique', 'issnالالكتروني'],
  publisher: ['publisher', 'publishername', 'editeur', 'الناشر'],
  class: ['class', 'classe', 'rang', 'الصنف', 'التصنيف'],
  category: ['category', 'categorie', 'الفيه'],
  predatory: ['predatory', 'predatrice', 'revuepredatrice', 'مفترسه', 'مجلهمفترسه'],
  quartile: ['sjrbestquartile', 'sjrquartile', 'quartile'],
  country: ['country', 'pays', 'البلد'],
};

export type Column = keyof typeof HEADINGS;

export interface Choice<Value> {
  value: Value;
  label: Label;
  words: string[];
}

export const CATEGORY = { national: 1, international: 2 } as const;
export const CLASSES = choicesOf<JournalClass>('class', { 1: ['exp', 'exceptionnel'] });
export const CATEGORIES = choicesOf<JournalCategory>('category');
export const YES_OR_NO: Choice<boolean>[] = [
  {
    value: true,
    label: { fr: 'oui', ar: 'نعم', en: 'yes' },
    words: ['oui', 'نعم', 'yes', 'x', '1', 'true', 'vrai'],
  },
  {
    value: false,
    label: { fr: 'non', ar: 'لا', en: 'no' },
    words: ['non', 'لا', 'no', '0', 'false', 'faux'],
  },
];

/** A default, not an official equivalence: Q1 to Q4 as A, B, C and D. */
export const DEFAULT_QUARTILE_CLASSES = { q1: 3, q2: 4, q3: 5, q4: 6 } as const;

/** A word without its case, accents, spaces and signs, but for the plus of "A+". */
export function wordKey(text: string): string {
  return latinDigits(fold(text)).replace(/[^\p{L}\d+]/gu, '');
}

function choicesOf<Value extends number>(
  field: string,
  synonyms: Record<number, string[]> = {},
): Choice<Value>[] {
  return (findField(journalRankingEntity, field)?.enumeration?.values ?? []).map(
    ({ value, label }) => ({
      value: value as Value,
      label,
      words: [...Object.values(label).map(wordKey), ...(synonyms[Number(value)] ?? [])],
    }),
  );
}
