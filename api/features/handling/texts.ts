import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  cannotHandle: {
    fr: 'Cette personne ne peut pas suivre cette demande.',
    ar: 'لا يمكن لهذا الشخص متابعة هذا الطلب.',
    en: 'This person cannot handle this demand.',
  },
  foreignCriterion: {
    fr: 'Ce critère n’est pas celui de cet appel.',
    ar: 'هذا الشرط لا يخص هذا النداء.',
    en: 'This criterion does not belong to this call.',
  },
  unchecked: {
    fr: 'Reste à vérifier : {points}.',
    ar: 'بقي التحقق من: {points}.',
    en: 'Still to check: {points}.',
  },
  fileFirst: {
    fr: 'Les échanges s’ouvrent une fois la demande déposée.',
    ar: 'تُفتح المراسلات بعد إيداع الطلب.',
    en: 'The thread opens once the demand is filed.',
  },
  namesExpert: {
    fr: 'Le candidat lira ce message : il ne doit nommer aucun expert.',
    ar: 'سيقرأ المترشح هذه الرسالة: يجب ألا تذكر اسم أي خبير.',
    en: 'The applicant will read this message: it must not name any expert.',
  },
  wrote: {
    fr: 'Demande {number} : message de {author}',
    ar: 'الطلب {number}: رسالة من {author}',
    en: 'Demand {number}: message from {author}',
  },
});
