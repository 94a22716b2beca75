import { defineTexts } from 'makhbar/model';

export const tieTexts = defineTexts({
  person: { fr: 'figure dans le dossier', ar: 'اسمه وارد في الملف', en: 'named in the dossier' },
  establishment: { fr: 'même établissement', ar: 'المؤسسة نفسها', en: 'same establishment' },
  laboratory: { fr: 'même laboratoire', ar: 'المخبر نفسه', en: 'same laboratory' },
  project: { fr: 'projet commun', ar: 'مشروع مشترك', en: 'joint project' },
  mixed_team: { fr: 'même équipe mixte', ar: 'الفرقة المختلطة نفسها', en: 'same mixed team' },
  paper: { fr: 'copublication récente', ar: 'نشر مشترك حديث', en: 'recent joint publication' },
});

export const texts = defineTexts({
  conflict: {
    fr: 'Conflit d’intérêts : {ties}.',
    ar: 'تضارب مصالح: {ties}.',
    en: 'Conflict of interest: {ties}.',
  },
  noContract: {
    fr: 'Cette personne n’a pas de contrat d’expert en cours avec l’agence.',
    ar: 'ليس لهذا الشخص عقد خبير ساري المفعول مع الوكالة.',
    en: 'This person has no current expert contract with the agency.',
  },
  alreadyAsked: {
    fr: 'Cet expert a déjà été sollicité pour cette demande.',
    ar: 'سبق أن عُرض هذا الطلب على هذا الخبير.',
    en: 'This expert has already been invited for this demand.',
  },
  notUnderReview: {
    fr: 'Cette demande n’est pas en expertise.',
    ar: 'هذا الطلب ليس قيد الخبرة.',
    en: 'This demand is not under review.',
  },
  seatsTaken: {
    fr: 'Cette demande a déjà tous ses experts.',
    ar: 'اكتمل عدد خبراء هذا الطلب.',
    en: 'This demand already has all its experts.',
  },
  notReplaceable: {
    fr: 'Seule une expertise en attente, sur cette même demande, peut être remplacée.',
    ar: 'لا تُعوَّض إلا خبرة معلَّقة تخص الطلب نفسه.',
    en: 'Only a pending review of this same demand can be replaced.',
  },
  aboutDemand: { fr: '{number} : {problem}', ar: '{number}: {problem}', en: '{number}: {problem}' },
  dueInPast: {
    fr: 'Choisissez une date à venir.',
    ar: 'اختر تاريخًا في المستقبل.',
    en: 'Choose a date in the future.',
  },
  dueTooLate: {
    fr: 'Choisissez une date à moins d’un an.',
    ar: 'اختر تاريخًا لا يتجاوز سنة.',
    en: 'Choose a date less than a year away.',
  },
  notInProgress: {
    fr: 'Une expertise ne se remplit qu’entre son acceptation et son envoi.',
    ar: 'لا تُملأ الخبرة إلا بعد قبولها وقبل إرسالها.',
    en: 'A review can be filled in only after it is accepted and before it is sent.',
  },
  alreadySent: {
    fr: 'Cette expertise a déjà été envoyée.',
    ar: 'سبق إرسال هذه الخبرة.',
    en: 'This review has already been sent.',
  },
  misfit: {
    fr: 'Cette réponse ne correspond à rien dans ce dossier.',
    ar: 'هذا الجواب لا يقابل أي عنصر في هذا الملف.',
    en: 'This answer matches nothing in this dossier.',
  },
  answersLeft: {
    fr: 'Questions sans réponse : {count}.',
    ar: 'أسئلة دون جواب: {count}.',
    en: 'Unanswered questions: {count}.',
  },
  marksLeft: {
    fr: 'Activités à noter : {count}.',
    ar: 'أنشطة لم تُقيَّم: {count}.',
    en: 'Activities to mark: {count}.',
  },
  opinionsLeft: {
    fr: 'Équipes sans avis général : {count}.',
    ar: 'فرق دون رأي عام: {count}.',
    en: 'Teams without an overall opinion: {count}.',
  },
  signed: {
    fr: 'Le candidat lira ces observations : retirez-en votre nom et votre adresse.',
    ar: 'سيقرأ المترشح هذه الملاحظات: احذف منها اسمك وعنوانك.',
    en: 'The applicant will read these comments: take out your name and address.',
  },
  roundOver: {
    fr: 'Ce tour est terminé : son expertise ne peut plus être rouverte.',
    ar: 'انتهت هذه الدورة فلا يمكن إعادة فتح خبرتها.',
    en: 'This round is over: its review can no longer be reopened.',
  },
  invited: {
    fr: {
      one: 'Un dossier vous est proposé pour expertise',
      other: '{count} dossiers vous sont proposés pour expertise',
    },
    ar: {
      one: 'ملف معروض عليك للخبرة',
      two: 'ملفان معروضان عليك للخبرة',
      few: '{count} ملفات معروضة عليك للخبرة',
      many: '{count} ملفًا معروضًا عليك للخبرة',
      other: '{count} ملف معروض عليك للخبرة',
    },
    en: {
      one: 'A dossier is offered to you for review',
      other: '{count} dossiers are offered to you for review',
    },
  },
  invitedBody: {
    fr: 'Acceptez, déclinez ou déclarez un conflit d’intérêts. Votre avis est attendu le {date}.',
    ar: 'يمكنك القبول أو الاعتذار أو التصريح بتضارب مصالح. يُنتظر رأيك يوم {date}.',
    en: 'Accept, decline or declare a conflict of interest. Your opinion is due on {date}.',
  },
  reopened: {
    fr: 'Votre expertise du dossier {number} est rouverte',
    ar: 'أُعيد فتح خبرتك للملف {number}',
    en: 'Your review of dossier {number} is reopened',
  },
  reopenedBody: {
    fr: '{note}\n\nVotre avis est attendu le {date}.',
    ar: '{note}\n\nيُنتظر رأيك يوم {date}.',
    en: '{note}\n\nYour opinion is due on {date}.',
  },
  dismissed: {
    fr: 'Votre avis sur le dossier {number} n’est plus attendu',
    ar: 'لم يعد رأيك في الملف {number} مطلوبًا',
    en: 'Your opinion on dossier {number} is no longer needed',
  },
  remindersJob: { fr: 'Relance des experts', ar: 'تذكير الخبراء', en: 'Expert reminders' },
  reminder: {
    fr: 'Rappel : votre expertise est attendue',
    ar: 'تذكير: خبرتك منتظرة',
    en: 'Reminder: your review is due',
  },
  reminderBody: {
    fr: 'Dossiers : {numbers}. Première échéance : {date}.',
    ar: 'الملفات: {numbers}. أقرب أجل: {date}.',
    en: 'Dossiers: {numbers}. First deadline: {date}.',
  },
  extended: {
    fr: 'Votre délai d’expertise est prolongé au {date}',
    ar: 'مُدِّد أجل خبرتك إلى {date}',
    en: 'Your review deadline is extended to {date}',
  },
  rescheduled: {
    fr: 'Votre avis sur le dossier {number} est désormais attendu le {date}',
    ar: 'أصبح رأيك في الملف {number} منتظرًا يوم {date}',
    en: 'Your opinion on dossier {number} is now due on {date}',
  },
  extendedBody: {
    fr: 'Cette date vaut pour vos dossiers de « {campaign} » qui étaient attendus plus tôt.',
    ar: 'يسري هذا الأجل على ملفاتك في «{campaign}» التي كانت منتظرة قبله.',
    en: 'This date applies to your dossiers in "{campaign}" that were due earlier.',
  },
  noReminder: {
    fr: 'Cet expert a déjà été relancé aujourd’hui, ou son avis n’est plus attendu.',
    ar: 'ذُكِّر هذا الخبير اليوم، أو لم يعد رأيه مطلوبًا.',
    en: 'This expert was already reminded today, or their opinion is no longer needed.',
  },
});
