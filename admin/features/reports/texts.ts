import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  cv: { fr: 'CV', ar: 'السيرة الذاتية', en: 'CV' },
  fr: { fr: 'En français', ar: 'بالفرنسية', en: 'In French' },
  ar: { fr: 'En arabe', ar: 'بالعربية', en: 'In Arabic' },
  en: { fr: 'En anglais', ar: 'بالإنجليزية', en: 'In English' },
  directory: { fr: 'Annuaire', ar: 'الدليل', en: 'Directory' },
  roster: { fr: 'Liste des membres', ar: 'قائمة الأعضاء', en: 'Member list' },
  activityReport: { fr: 'Rapport d’activité', ar: 'تقرير النشاط', en: 'Activity report' },
  firstYear: { fr: 'Première année', ar: 'السنة الأولى', en: 'First year' },
  lastYear: { fr: 'Dernière année', ar: 'السنة الأخيرة', en: 'Last year' },
  language: { fr: 'Langue', ar: 'اللغة', en: 'Language' },
  download: { fr: 'Télécharger le PDF', ar: 'تنزيل ملف PDF', en: 'Download the PDF' },
  personalData: { fr: 'Télécharger mes données', ar: 'تنزيل بياناتي', en: 'Download my data' },
});
