import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  invited: {
    fr: 'Ce dossier vous nomme parmi ses membres. Lisez-le, puis répondez.',
    ar: 'ورد اسمك بين أعضاء هذا الملف. اقرأه ثم ردّ.',
    en: 'This dossier names you among its members. Read it, then answer.',
  },
  confirmed: {
    fr: 'Vous avez confirmé votre participation.',
    ar: 'أكّدت مشاركتك.',
    en: 'You have confirmed your part.',
  },
  declined: {
    fr: 'Vous avez décliné votre participation.',
    ar: 'اعتذرت عن المشاركة.',
    en: 'You have declined to take part.',
  },
  visa_pending: {
    fr: 'Visa de l’établissement attendu au plus tard le {date}',
    ar: 'تأشيرة المؤسسة منتظرة في أجل أقصاه {date}',
    en: 'The establishment’s endorsement is due by {date}',
  },
  visa_endorsed: {
    fr: 'Visée par l’établissement le {date}',
    ar: 'أشّرت عليه المؤسسة يوم {date}',
    en: 'Endorsed by the establishment on {date}',
  },
  visa_returned: {
    fr: 'Renvoyée par l’établissement le {date}',
    ar: 'أعادته المؤسسة يوم {date}',
    en: 'Returned by the establishment on {date}',
  },
  visa_declined: {
    fr: 'Visa refusé par l’établissement le {date}',
    ar: 'رفضت المؤسسة التأشيرة يوم {date}',
    en: 'Endorsement declined by the establishment on {date}',
  },
  visa_waived: {
    fr: 'Dispensée du visa par l’agence le {date}',
    ar: 'أعفته الوكالة من التأشيرة يوم {date}',
    en: 'Endorsement waived by the agency on {date}',
  },
});
