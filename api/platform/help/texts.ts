import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  help: { fr: 'Aide', ar: 'المساعدة', en: 'Help' },
  guides: { fr: 'Tous les guides', ar: 'كل الأدلة', en: 'All guides' },
  missing: {
    fr: 'Ce guide n’existe pas',
    ar: 'هذا الدليل غير موجود',
    en: 'There is no such guide',
  },
});
