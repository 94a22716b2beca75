import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  score: { fr: 'Score', ar: 'النقاط', en: 'Score' },
  total: { fr: 'Total', ar: 'المجموع', en: 'Total' },
  basis: {
    fr: 'Du {from} au {to} · {grid}',
    ar: 'من {from} إلى {to} · {grid}',
    en: '{from} to {to} · {grid}',
  },
  own: { fr: 'Activités du laboratoire', ar: 'نشاطات المخبر', en: 'The laboratory’s activities' },
  nothing: {
    fr: 'Aucun livrable validé sur cette période.',
    ar: 'لا يوجد إنجاز مصادق عليه في هذه الفترة.',
    en: 'No validated achievement in this period.',
  },
  lines: {
    fr: { one: '{count} ligne', other: '{count} lignes' },
    ar: {
      zero: 'لا سطور',
      one: 'سطر واحد',
      two: 'سطران',
      few: '{count} أسطر',
      many: '{count} سطرًا',
      other: '{count} سطر',
    },
    en: { one: '{count} line', other: '{count} lines' },
  },
  activity: { fr: 'Activité', ar: 'النشاط', en: 'Activity' },
  year: { fr: 'Année', ar: 'السنة', en: 'Year' },
  members: { fr: 'Membres auteurs', ar: 'الأعضاء المؤلفون', en: 'Member authors' },
  points: { fr: 'Barème', ar: 'سلّم التنقيط', en: 'Points' },
  quantity: { fr: 'Part ou quantité', ar: 'الحصة أو الكمية', en: 'Share or quantity' },
  reclassified: { fr: 'Déclaré : {type}', ar: 'المصرح به: {type}', en: 'Declared: {type}' },
  rejected: { fr: 'Non retenu', ar: 'غير معتمد', en: 'Rejected' },
  capped: { fr: 'Plafonné', ar: 'بلغ السقف', en: 'Capped' },
  from: { fr: 'De', ar: 'من', en: 'From' },
  to: { fr: 'À', ar: 'إلى', en: 'To' },
  gridInForce: {
    fr: 'Sans choix, celle de la date de chaque livrable.',
    ar: 'إن لم تختر، فالشبكة السارية بتاريخ كل إنجاز.',
    en: 'That of each work’s date, unless you choose.',
  },
  copy: { fr: 'Copier en nouvelle version', ar: 'نسخ إلى إصدار جديد', en: 'Copy to a new version' },
  frozen: {
    fr: 'Cette grille est utilisée : ses points ne changent plus. Copiez-la pour en faire une nouvelle version.',
    ar: 'هذه الشبكة مستعملة ولا يمكن تغيير نقاطها. انسخها لإنشاء إصدار جديد.',
    en: 'This grid is in use, so its points no longer change. Copy it to make a new version.',
  },
  forLaboratory: {
    fr: 'Compte pour le laboratoire',
    ar: 'يُحتسب للمخبر',
    en: 'Scores the laboratory',
  },
  forTeams: { fr: 'Compte pour chaque équipe', ar: 'يُحتسب لكل فرقة', en: 'Scores each team' },
});
