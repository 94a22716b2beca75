import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  noFee: {
    fr: 'Indiquez d’abord, dans la campagne, les honoraires par expertise.',
    ar: 'حدّد أولًا في الحملة الأتعاب عن كل خبرة.',
    en: 'First set the fee for each review in the campaign.',
  },
  accountChanged: {
    fr: 'Vos coordonnées bancaires sont enregistrées',
    ar: 'سُجِّلت بياناتك البنكية',
    en: 'Your bank details are saved',
  },
  accountChangedBody: {
    fr: 'Vos honoraires iront au compte qui se termine par {end}. Si vous n’avez rien changé, choisissez un autre mot de passe et prévenez l’agence.',
    ar: 'ستُحوَّل أتعابك إلى الحساب المنتهي بـ {end}. إن لم تكن أنت من غيّره فغيّر كلمة مرورك وأبلغ الوكالة.',
    en: 'Your fees will go to the account that ends in {end}. If you changed nothing, choose another password and tell the agency.',
  },
  attestation: { fr: 'Attestation d’expertise', ar: 'شهادة خبرة', en: 'Review certificate' },
  expert: { fr: 'Expert', ar: 'الخبير', en: 'Expert' },
  campaign: { fr: 'Campagne', ar: 'الحملة', en: 'Campaign' },
  givenOn: { fr: 'Avis rendu le', ar: 'تاريخ تسليم الرأي', en: 'Opinion given on' },
  unfinished: {
    fr: 'Cette expertise n’est pas terminée.',
    ar: 'لم تنته هذه الخبرة بعد.',
    en: 'This review is not finished.',
  },
});
