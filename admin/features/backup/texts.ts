import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  backups: { fr: 'Sauvegardes', ar: 'النسخ الاحتياطية', en: 'Backups' },
  start: { fr: 'Sauvegarder maintenant', ar: 'نسخ احتياطي الآن', en: 'Back up now' },
  schedule: { fr: 'Planifier', ar: 'الجدولة', en: 'Schedule' },
  running: { fr: 'Sauvegarde en cours', ar: 'النسخ الاحتياطي جارٍ', en: 'Backing up' },
  failed: { fr: 'La dernière sauvegarde a échoué :', ar: 'فشلت آخر عملية نسخ احتياطي:' },
  none: { fr: 'Aucune sauvegarde', ar: 'لا توجد نسخ احتياطية' },
  help: {
    fr: 'Une archive contient toutes les fiches et tous les fichiers. Gardez-en une copie sur une autre machine.',
    ar: 'يضم الأرشيف كل البطاقات والملفات. احتفظ بنسخة منه على جهاز آخر.',
  },
  date: { fr: 'Date', ar: 'التاريخ', en: 'Date' },
  origin: { fr: 'Origine', ar: 'المصدر', en: 'Origin' },
  daily: { fr: 'Quotidienne', ar: 'يومية', en: 'Daily' },
  onDemand: { fr: 'À la demande', ar: 'عند الطلب', en: 'On demand' },
  lacks: {
    fr: { one: '{count} fichier manquant', other: '{count} fichiers manquants' },
    ar: 'ملفات ناقصة: {count}',
  },
  incomplete: { fr: 'La dernière sauvegarde est incomplète', ar: 'آخر نسخة احتياطية ناقصة' },
  incompleteHelp: {
    fr: 'Des fichiers sont introuvables dans le stockage. Remettez-les en place ou retirez-les de leur fiche : d’ici là, aucune ancienne archive n’est supprimée.',
    ar: 'بعض الملفات غير موجودة في المخزن. أعدها إلى مكانها أو احذفها من بطاقاتها. لن يُحذف أي أرشيف قديم حتى ذلك الحين.',
  },
  others: {
    fr: { one: 'et {count} autre', other: 'et {count} autres' },
    ar: 'وملفات أخرى: {count}',
  },
  size: { fr: 'Taille', ar: 'الحجم', en: 'Size' },
  download: { fr: 'Télécharger', ar: 'تنزيل', en: 'Download' },
  confirmDelete: {
    fr: 'Cette archive sera supprimée définitivement.',
    ar: 'سيُحذف هذا الأرشيف نهائيًا.',
  },
});
