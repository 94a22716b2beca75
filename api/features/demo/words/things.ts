import type { Words } from './names.ts';

export const ANGLES: Words[] = [
  ['état des lieux et perspectives', 'الواقع والآفاق'],
  ['application aux Hauts Plateaux', 'تطبيق على الهضاب العليا'],
  ['méthodes et outils nouveaux', 'مناهج وأدوات جديدة'],
  ['étude comparée au Maghreb', 'دراسة مغاربية مقارنة'],
  ['du laboratoire au terrain', 'من المخبر إلى الميدان'],
  ['le cas du Grand Sud', 'حالة الجنوب الكبير'],
];

export const INSTRUMENTS: Words[] = [
  ['Microscope électronique à balayage', 'مجهر إلكتروني ماسح'],
  ['Serveur de calcul', 'خادم حساب'],
  ['Spectromètre infrarouge', 'مطياف الأشعة تحت الحمراء'],
  ['Chromatographe en phase gazeuse', 'جهاز الكروماتوغرافيا الغازية'],
  ['Scanner de documents', 'ماسح ضوئي للوثائق'],
  ['Imprimante 3D', 'طابعة ثلاثية الأبعاد'],
  ['Station météorologique', 'محطة أرصاد جوية'],
];

export const FUNCTIONS: Words[] = [
  ['Ingénieur de laboratoire', 'مهندس مخبر'],
  ['Technicien supérieur', 'تقني سام'],
  ['Documentaliste', 'وثائقي'],
  ['Secrétaire', 'كاتب'],
];

export const POSTS: Words[] = [
  ['Chef de département', 'رئيس قسم'],
  ['Doyen', 'عميد'],
  ['Vice-recteur', 'نائب مدير الجامعة'],
  ['Président du conseil scientifique', 'رئيس المجلس العلمي'],
];
