import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  checked: {
    fr: 'Vérifiés : {count} sur {total}',
    ar: 'تم التحقق من {count} من {total}',
    en: 'Checked: {count} of {total}',
  },
  noMessage: {
    fr: 'Aucun message pour l’instant.',
    ar: 'لا توجد رسائل بعد.',
    en: 'No message yet.',
  },
  readByApplicant: {
    fr: 'Le candidat lit ces messages. Pour vos collègues, écrivez une note.',
    ar: 'يطّلع المترشح على هذه الرسائل. لمخاطبة زملائك اكتب ملاحظة.',
    en: 'The applicant reads these messages. For your colleagues, write a note.',
  },
  readByAgency: {
    fr: 'Seule l’agence lit ces messages. Ils ne modifient pas votre dossier.',
    ar: 'لا يطّلع على هذه الرسائل إلا الوكالة، وهي لا تعدّل ملفك.',
    en: 'Only the agency reads these messages. They do not change your dossier.',
  },
  agency: { fr: 'agence', ar: 'الوكالة', en: 'agency' },
  applicant: { fr: 'candidat', ar: 'المترشح', en: 'applicant' },
  send: { fr: 'Envoyer', ar: 'إرسال', en: 'Send' },
});
