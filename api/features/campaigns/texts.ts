import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  notOpen: { fr: 'Cette campagne n’est pas ouverte.', ar: 'هذه الحملة غير مفتوحة.' },
  notYetOpen: {
    fr: 'La campagne ouvre le {date}, heure d’Alger.',
    ar: 'تُفتتح الحملة يوم {date} بتوقيت الجزائر.',
  },
  pastDeadline: {
    fr: 'La date limite était le {date}, heure d’Alger.',
    ar: 'انتهى أجل الإيداع يوم {date} بتوقيت الجزائر.',
  },
  endsInPast: { fr: 'La date limite doit être à venir.', ar: 'يجب أن يكون آخر أجل في المستقبل.' },
  noActiveQuestions: {
    fr: 'Il faut une version active des questions aux experts, avec au moins une question, pour ce type de campagne. Voir Administration > Questions aux experts.',
    ar: 'يجب توفر نسخة نشطة من أسئلة الخبراء، بها سؤال واحد على الأقل، لهذا النوع من الحملات. انظر: الإدارة، أسئلة الخبراء.',
  },
  hasQuestions: {
    fr: 'Ce questionnaire a déjà des questions.',
    ar: 'يحتوي هذا الاستبيان على أسئلة من قبل.',
  },
  foreignQuestionnaire: {
    fr: 'Ce questionnaire est d’une autre agence ou d’un autre type de campagne.',
    ar: 'هذا الاستبيان تابع لوكالة أخرى أو لنوع آخر من الحملات.',
  },
  basisFrozen: {
    fr: 'La grille et la période ne changent plus après le premier dépôt.',
    ar: 'لا تتغير الشبكة ولا الفترة بعد أول إيداع.',
  },
  envelopeSpent: {
    fr: 'L’enveloppe ne peut pas être inférieure au total déjà accordé.',
    ar: 'لا يمكن أن يقل الغلاف المالي عن المجموع الممنوح.',
  },
  notLater: {
    fr: 'Choisissez une date à venir, après la date limite de la campagne.',
    ar: 'اختر تاريخًا في المستقبل، بعد آخر أجل للحملة.',
  },
  extended: {
    fr: '« {campaign} » : votre délai est prolongé jusqu’au {date}',
    ar: '«{campaign}»: مُدِّد أجلك إلى غاية {date}',
  },
  questionsFrozen: {
    fr: 'Cette version a été confiée à un expert et ne change plus. Créez-en une nouvelle.',
    ar: 'أُسندت هذه النسخة إلى خبير فلم تعد قابلة للتعديل. أنشئ نسخة جديدة.',
  },
});
