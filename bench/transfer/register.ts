import { buffer } from 'node:stream/consumers';
import { type SheetColumn, type SheetValue, type TableFormat, writeTable } from 'makhbar/api';
import { addDays } from 'makhbar/model';

const ROOTS = [
  ['Amr', 'عمر'],
  ['Bel', 'بل'],
  ['Cher', 'شر'],
  ['Djeb', 'جب'],
  ['Fer', 'فر'],
  ['Had', 'حد'],
  ['Kad', 'قد'],
  ['Mez', 'مز'],
];
const ENDINGS = [
  ['ani', 'اني'],
  ['aoui', 'اوي'],
  ['ouche', 'وش'],
  ['ane', 'ان'],
  ['iri', 'يري'],
];
const FIRST_NAMES = [
  ['Amel', 'أمال'],
  ['Karim', 'كريم'],
  ['Leïla', 'ليلى'],
  ['Mourad', 'مراد'],
  ['Nadia', 'نادية'],
  ['Yacine', 'ياسين'],
  ['Samia', 'سامية'],
];
const ESTABLISHMENTS = ['Université de la Soummam', 'Université du Murdjadjo', 'ESR'];
const GRADES = ['Professeur', 'Maître de conférences A', 'Maître-assistant B'];

const COLUMNS: SheetColumn[] = [
  ...[
    'Nom (français)',
    'Nom (arabe)',
    'Prénom (français)',
    'Prénom (arabe)',
    'Sexe',
    'Lieu de naissance',
    'E-mail',
    'Téléphone',
    'Établissements',
    'Grade',
    'Mots-clés',
  ].map((title) => ({ title })),
  { title: 'Date de naissance', type: 'date' },
  { title: 'Début d’activité', type: 'date' },
];

/**
 * A file of invented researchers, for the establishments of the demo. From one `edition` to the
 * next, each of them has another telephone, establishment and grade.
 */
export function registerOf(count: number, format: TableFormat, edition = 0): Promise<Buffer> {
  const rows = Array.from({ length: count }, (_, index) => researcher(index, edition));
  return buffer(
    writeTable(format, { title: 'Chercheurs', language: 'fr', columns: COLUMNS, rows }),
  );
}

function researcher(index: number, edition: number): SheetValue[] {
  const pick = <Item>(items: Item[], every = 1, shift = 0): Item =>
    items[(Math.floor(index / every) + shift) % items.length] as Item;
  const lastname = (half: number): string =>
    `${pick(ROOTS)[half]}${pick(ROOTS, 8)[half]?.toLowerCase()}${pick(ENDINGS, 64)[half]}`;
  return [
    lastname(0),
    lastname(1),
    ...pick(FIRST_NAMES),
    pick(['M', 'F']),
    pick(['Oran', 'Béjaïa', 'Sétif']),
    `register${index}@example.org`,
    `0${5 + edition}${String(index).padStart(8, '0')}`,
    pick(ESTABLISHMENTS, 1, edition),
    pick(GRADES, 3, edition),
    'hydraulique, énergie solaire',
    addDays('1955-01-01', index % 14_000),
    addDays('2000-09-01', index % 8000),
  ];
}
