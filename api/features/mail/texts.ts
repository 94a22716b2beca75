import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  signature: {
    fr: 'Makhbar, administration de la recherche',
    ar: 'مخبر، إدارة البحث العلمي',
    en: 'Makhbar, research administration',
  },
});
