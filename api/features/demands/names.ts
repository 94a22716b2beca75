import { fold } from 'makhbar/model';
import type { SearcherRecord } from '../../../model/generated/entities/searcher.ts';

export type Named = Pick<
  SearcherRecord,
  'lastname_fr' | 'firstname_fr' | 'lastname_ar' | 'firstname_ar' | 'email'
>;

const TITLES = [
  'pr',
  'prof',
  'professeur',
  'professeure',
  'dr',
  'docteur',
  'm',
  'mr',
  'mme',
  'د',
  'الأستاذ',
  'الأستاذة',
  'الدكتور',
  'الدكتورة',
  'البروفيسور',
  'السيد',
  'السيدة',
];

/**
 * Whether a text names someone: by address, or by last name beside their first name, its initial
 * or a title. A last name alone is often a common word, or another person's.
 */
export function mentions(text: string, person: Named): boolean {
  if (person.email && fold(text).includes(fold(person.email))) return true;
  const words = wordsOf(text);
  return [
    [person.lastname_fr, person.firstname_fr],
    [person.lastname_ar, person.firstname_ar],
  ].some(([last, first]) => {
    if (!last) return false;
    const forms = TITLES.map((title) => `${title} ${last}`);
    if (first) forms.push(`${first} ${last}`, `${last} ${first}`, `${first.charAt(0)} ${last}`);
    return forms.some((form) => words.includes(wordsOf(form)));
  });
}

function wordsOf(text: string): string {
  return ` ${fold(text)
    .match(/[\p{L}\p{N}]+/gu)
    ?.join(' ')} `;
}
