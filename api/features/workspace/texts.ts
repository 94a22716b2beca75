import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  shortOfExperts: { fr: 'Experts à désigner', ar: 'ينقصها خبراء', en: 'Short of experts' },
  invite: { fr: 'Solliciter un expert', ar: 'طلب الخبرة', en: 'Ask an expert' },
  lateOpinions: { fr: 'Avis en retard', ar: 'آراء متأخرة', en: 'Late opinions' },
  chase: { fr: 'Relancer ou remplacer', ar: 'التذكير أو التعويض', en: 'Remind or replace' },
  lateSupplements: { fr: 'Compléments non reçus', ar: 'استكمالات لم تصل', en: 'Late supplements' },
  extendOrReject: {
    fr: 'Prolonger ou déclarer irrecevable',
    ar: 'التمديد أو التصريح بعدم القبول',
    en: 'Extend or rule inadmissible',
  },
  unanswered: { fr: 'Message sans réponse', ar: 'رسالة دون ردّ', en: 'Unanswered message' },
  answer: { fr: 'Répondre', ar: 'الرد', en: 'Answer' },
  reportDue: { fr: 'Rapport à déposer', ar: 'تقرير للإيداع', en: 'Report to file' },
  file: { fr: 'Déposer', ar: 'الإيداع', en: 'File' },
  reportLate: { fr: 'Rapport en retard', ar: 'تقرير متأخر', en: 'Late report' },
  extendOrWaive: { fr: 'Prolonger ou dispenser', ar: 'التمديد أو الإعفاء', en: 'Extend or waive' },
  toSign: { fr: 'Convention à signer', ar: 'اتفاقية للإمضاء', en: 'Agreement to sign' },
  haveSigned: { fr: 'Faire signer', ar: 'الإمضاء', en: 'Have it signed' },
  unfunded: { fr: 'Sans crédits alloués', ar: 'دون اعتمادات مخصَّصة', en: 'Nothing allocated' },
  allocate: { fr: 'Allouer des crédits', ar: 'تخصيص الاعتمادات', en: 'Allocate' },
});
