import type { Words } from './names.ts';

/** Regions, after which the invented establishments are named. */
export const REGIONS: [fr: string, ar: string, wilaya: number][] = [
  ['du Djurdjura', 'جرجرة', 15],
  ['de la Mitidja', 'متيجة', 9],
  ['des Aurès', 'الأوراس', 5],
  ['du Hodna', 'الحضنة', 28],
  ['de la Tafna', 'تافنة', 13],
  ['du Dahra', 'الظهرة', 27],
  ['de l’Edough', 'إيدوغ', 23],
  ['des Babors', 'البابور', 19],
  ['du Sahel', 'الساحل', 16],
  ['de la Saoura', 'الساورة', 8],
  ['du M’zab', 'ميزاب', 47],
  ['du Hoggar', 'الهقار', 11],
  ['de l’Ouarsenis', 'الونشريس', 38],
  ['du Titteri', 'التيطري', 26],
  ['du Touat', 'توات', 1],
  ['du Chenoua', 'شنوة', 42],
];

export const TOWNS: Words[] = [
  ['Alger', 'الجزائر'],
  ['Oran', 'وهران'],
  ['Constantine', 'قسنطينة'],
  ['Annaba', 'عنابة'],
  ['Béjaïa', 'بجاية'],
  ['Tlemcen', 'تلمسان'],
  ['Sétif', 'سطيف'],
  ['Batna', 'باتنة'],
  ['Blida', 'البليدة'],
  ['Biskra', 'بسكرة'],
  ['Ouargla', 'ورقلة'],
  ['Tizi Ouzou', 'تيزي وزو'],
];

export const PARTNERS = [
  'Cimenterie des Hauts Plateaux',
  'Coopérative oléicole de la Vallée',
  'Laboratoires Sahel Pharma',
  'Office régional des eaux',
  'Numidia Logiciels',
  'Énergies du Grand Sud',
];
