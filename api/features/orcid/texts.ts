import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  notResearcher: {
    fr: 'Votre compte n’est lié à aucune fiche de chercheur.',
    ar: 'حسابك غير مرتبط بأي بطاقة باحث.',
    en: 'Your account is not linked to a researcher record.',
  },
});
