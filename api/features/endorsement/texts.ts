import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  named: {
    fr: '{applicant} vous nomme dans « {title} »',
    ar: 'أدرج {applicant} اسمك في «{title}»',
    en: '{applicant} names you in "{title}"',
  },
  namedBody: {
    fr: 'Ce dossier répond à « {campaign} » et ne sera pas déposé avec votre nom sans votre accord. Lisez-le, puis confirmez ou déclinez. Si vous n’avez pas de compte, inscrivez-vous d’abord.',
    ar: 'هذا الملف مقدَّم إلى «{campaign}» ولن يُودَع باسمك دون موافقتك. اقرأه ثم أكّد أو اعتذر. إن لم يكن لك حساب فسجّل أولًا.',
    en: 'This dossier answers "{campaign}" and will not be submitted with your name without your consent. Read it, then confirm or decline. If you have no account, register first.',
  },
  toInvite: { fr: 'Invitez : {names}.', ar: 'وجّه الدعوة إلى: {names}.', en: 'Invite: {names}.' },
  toConfirm: {
    fr: 'Réponse attendue : {names}.',
    ar: 'في انتظار ردّ: {names}.',
    en: 'Waiting for an answer from: {names}.',
  },
  declined: {
    fr: 'Retirez du dossier ceux qui ont décliné : {names}.',
    ar: 'احذف من الملف من اعتذروا: {names}.',
    en: 'Take those who declined out of the dossier: {names}.',
  },
  alreadyFiled: {
    fr: 'Le dossier est déposé : votre réponse ne peut plus changer. Adressez-vous à son porteur.',
    ar: 'أُودع الملف فلم يعد ممكنًا تغيير ردّك. اتصل بصاحبه.',
    en: 'The dossier is submitted: your answer can no longer change. Speak to its applicant.',
  },
});
