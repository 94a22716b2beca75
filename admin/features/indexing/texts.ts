import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  help: {
    fr: 'Chaque nuit, le robot relève les indicateurs des chercheurs qui ont un identifiant chez ces services.',
    ar: 'يجلب الروبوت كل ليلة مؤشرات الباحثين الذين لهم معرّف لدى هذه الخدمات.',
    en: 'Every night, the robot fetches the figures of researchers who have an identifier with these services.',
  },
  start: { fr: 'Lancer maintenant', ar: 'التشغيل الآن', en: 'Run now' },
  started: {
    fr: 'L’indexation est lancée.',
    ar: 'بدأت عملية الفهرسة.',
    en: 'Indexing has started.',
  },
  active: { fr: 'Actif', ar: 'مفعّل', en: 'Active' },
  inactive: { fr: 'Inactif', ar: 'غير مفعّل', en: 'Inactive' },
  coverage: {
    fr: 'Chercheurs identifiés : {identified}. Relevés : {fetched}.',
    ar: 'باحثون لهم معرّف: {identified}. جُلبت مؤشراتهم: {fetched}.',
    en: 'Researchers identified: {identified}. Fetched: {fetched}.',
  },
  noRuns: {
    fr: 'Le robot passe chaque nuit dès que les consultations extérieures sont activées.',
    ar: 'يعمل الروبوت كل ليلة بمجرد تفعيل الاستعلام الخارجي.',
    en: 'The robot runs every night once outside look-ups are on.',
  },
  figures: { fr: 'Indicateurs', ar: 'المؤشرات', en: 'Metrics' },
  refresh: { fr: 'Actualiser', ar: 'تحديث', en: 'Refresh' },
  refreshed: {
    fr: 'Informations obtenues avec succès.',
    ar: 'تم جلب المعلومات بنجاح.',
    en: 'The figures were fetched.',
  },
  publications: { fr: 'Publications', ar: 'المنشورات', en: 'Publications' },
  citations: { fr: 'Citations', ar: 'الاستشهادات', en: 'Citations' },
  hIndex: { fr: 'Indice h', ar: 'مؤشر h', en: 'h-index' },
  fetchedOn: { fr: 'Relevé le {date}.', ar: 'رُصد بتاريخ {date}.', en: 'Fetched on {date}.' },
  neverFetched: { fr: 'Aucun relevé.', ar: 'لم يُرصد شيء بعد.', en: 'Nothing fetched yet.' },
});
