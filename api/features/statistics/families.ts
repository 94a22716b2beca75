import { sql } from 'makhbar/api';
import { type Label, fill } from 'makhbar/model';
import type { Dimension } from './dimensions.ts';
import { texts } from './texts.ts';

/** The hundreds of a type's code: 101 to 109 are the articles of every rank. */
const FAMILIES: Record<number, Label> = {
  1: { fr: 'Articles de revue, tous rangs', ar: 'مقالات المجلات، كل الأصناف' },
  2: { fr: 'Ouvrages', ar: 'الكتب' },
  3: { fr: 'Chapitres et ouvrages collectifs', ar: 'الفصول والكتب الجماعية' },
  8: { fr: 'Logiciels et bases de données', ar: 'البرمجيات وقواعد البيانات' },
  9: { fr: 'Brevets et autres titres', ar: 'براءات الاختراع وسندات أخرى' },
  10: { fr: 'Communications, tous rangs', ar: 'المداخلات، كل الأصناف' },
  11: { fr: 'Conférences et séjours invités', ar: 'المحاضرات والإقامات بدعوة' },
  12: { fr: 'Prix et distinctions', ar: 'الجوائز والتكريمات' },
  13: { fr: 'Comités de rédaction', ar: 'هيئات التحرير' },
  14: { fr: 'Encadrements et jurys', ar: 'التأطير ولجان المناقشة' },
  15: { fr: 'Organisation de manifestations', ar: 'تنظيم التظاهرات' },
  16: { fr: 'Expertises et comités', ar: 'الخبرات واللجان' },
  17: { fr: 'Projets', ar: 'المشاريع' },
  18: { fr: 'Formations', ar: 'التكوين' },
  19: { fr: 'Contrats et prestations', ar: 'العقود والخدمات' },
  20: { fr: 'Académies et sociétés savantes', ar: 'الأكاديميات والجمعيات العلمية' },
  21: { fr: 'Collaborations', ar: 'التعاون' },
  22: { fr: 'Vulgarisation', ar: 'تبسيط العلوم' },
  23: { fr: 'Entreprises et prototypes', ar: 'المؤسسات الناشئة والنماذج الأولية' },
};

const label = fill(texts.family);
const values = Object.entries(FAMILIES).map(([key, name]) => ({ value: Number(key), label: name }));

export const byFamily: Dimension = {
  field: { name: 'family', kind: 'enum', label, enumeration: { name: 'family', label, values } },
  key: sql`t.type / 100`,
};
