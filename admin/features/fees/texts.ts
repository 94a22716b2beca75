import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  fees: { fr: 'Honoraires', ar: 'الأتعاب', en: 'Fees' },
  draw: { fr: 'Établir les états', ar: 'إعداد الكشوف', en: 'Draw up statements' },
  drawn: {
    fr: 'États établis : {count}.',
    ar: 'الكشوف المُعدَّة: {count}.',
    en: 'Statements drawn up: {count}.',
  },
  nothingToDraw: {
    fr: 'Chaque expertise rendue figure déjà sur un état.',
    ar: 'كل خبرة منجزة مدرجة في كشف.',
    en: 'Every review given is already on a statement.',
  },
  drawHelp: {
    fr: 'Chaque expert reçoit un état pour les avis qu’il a rendus.',
    ar: 'يتلقى كل خبير كشفًا بالآراء التي قدّمها.',
    en: 'Each expert gets a statement for the opinions that they gave.',
  },
  myBankDetails: { fr: 'Mes coordonnées bancaires', ar: 'بياناتي البنكية', en: 'My bank details' },
  bankHelp: {
    fr: 'Seuls les voient les services qui vous paient, sur vos états d’honoraires.',
    ar: 'لا تطّلع عليها إلا الجهات التي تدفع لك، في كشوف أتعابك.',
    en: 'Only the offices that pay you see them, on your fee statements.',
  },
});
