import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  tooManyParts: {
    fr: 'Un appel en compte {limit} au plus.',
    ar: 'الحد الأقصى في النداء الواحد هو {limit}.',
    en: 'A call has {limit} of these at most.',
  },
  twoLevels: {
    fr: 'Un axe relève d’un programme du même appel, et ne se divise pas lui-même.',
    ar: 'يتبع المحور برنامجًا من النداء نفسه، ولا يُقسَّم هو أيضًا.',
    en: 'An axis belongs to a programme of the same call, and cannot itself be divided.',
  },
  requiredTooLate: {
    fr: 'Des demandes sont déjà déposées : une nouvelle exigence ne peut être que facultative.',
    ar: 'أُودعت طلبات بالفعل: لا يمكن أن يكون أي مطلب جديد إلا اختياريًا.',
    en: 'Some demands are already filed: a new requirement can only be optional.',
  },
  answered: {
    fr: 'Des candidats ont déjà répondu. Vous pouvez seulement ajouter des choix à la fin.',
    ar: 'أجاب مترشحون بالفعل. يمكنك فقط إضافة اختيارات في الآخر.',
    en: 'Some applicants have already answered. You can only add choices at the end.',
  },
  notOpen: {
    fr: 'Cette campagne n’est pas ouverte.',
    ar: 'هذه الحملة غير مفتوحة.',
    en: 'This campaign is not open.',
  },
  notYetOpen: {
    fr: 'La campagne ouvre le {date}, {timeZone}.',
    ar: 'تُفتتح الحملة يوم {date} ب{timeZone}.',
    en: 'The campaign opens on {date}, {timeZone}.',
  },
  pastDeadline: {
    fr: 'La date limite était le {date}, {timeZone}.',
    ar: 'انتهى أجل الإيداع يوم {date} ب{timeZone}.',
    en: 'The deadline was {date}, {timeZone}.',
  },
  endsInPast: {
    fr: 'La date limite doit être à venir.',
    ar: 'يجب أن يكون آخر أجل في المستقبل.',
    en: 'The deadline must be in the future.',
  },
  noActiveQuestions: {
    fr: 'Il faut une version active des questions aux experts, avec au moins une question, pour ce type de campagne. Voir Administration > Questions aux experts.',
    ar: 'يجب توفر نسخة نشطة من أسئلة الخبراء، بها سؤال واحد على الأقل، لهذا النوع من الحملات. انظر: الإدارة، أسئلة الخبراء.',
    en: 'This type of campaign needs an active version of the expert questions, with at least one question. See Administration > Expert questions.',
  },
  hasQuestions: {
    fr: 'Ce questionnaire a déjà des questions.',
    ar: 'يحتوي هذا الاستبيان على أسئلة من قبل.',
    en: 'This questionnaire already has questions.',
  },
  foreignQuestionnaire: {
    fr: 'Ce questionnaire est d’une autre agence ou d’un autre type de campagne.',
    ar: 'هذا الاستبيان تابع لوكالة أخرى أو لنوع آخر من الحملات.',
    en: 'This questionnaire is for another agency or another type of campaign.',
  },
  basisFrozen: {
    fr: 'La grille et la période ne changent plus après le premier dépôt.',
    ar: 'لا تتغير الشبكة ولا الفترة بعد أول إيداع.',
    en: 'The grid and the period no longer change after the first submission.',
  },
  envelopeSpent: {
    fr: 'L’enveloppe ne peut pas être inférieure au total déjà accordé.',
    ar: 'لا يمكن أن يقل الغلاف المالي عن المجموع الممنوح.',
    en: 'The envelope cannot be less than the total already granted.',
  },
  notLater: {
    fr: 'Choisissez une date à venir, après la date limite de la campagne.',
    ar: 'اختر تاريخًا في المستقبل، بعد آخر أجل للحملة.',
    en: 'Choose a date in the future, after the campaign’s deadline.',
  },
  extended: {
    fr: '« {campaign} » : votre délai est prolongé jusqu’au {date}',
    ar: '«{campaign}»: مُدِّد أجلك إلى غاية {date}',
    en: '"{campaign}": your deadline is extended to {date}',
  },
  extensionWithdrawn: {
    fr: '« {campaign} » : votre prolongation jusqu’au {date} est annulée',
    ar: '«{campaign}»: أُلغي تمديد أجلك إلى غاية {date}',
    en: '"{campaign}": your extension to {date} is withdrawn',
  },
  stillRuns: {
    fr: 'L’appel court encore jusqu’au {date}, {timeZone}.',
    ar: 'ما زال النداء مفتوحًا إلى غاية {date} ب{timeZone}.',
    en: 'The call still runs until {date}, {timeZone}.',
  },
  stillExtended: {
    fr: 'Candidats dont le délai prolongé court encore : {count}.',
    ar: 'عدد المترشحين الذين ما زال أجلهم الممدَّد ساريًا: {count}.',
    en: 'Applicants whose extended deadline has not passed: {count}.',
  },
  draftsLeft: {
    fr: {
      one: '{count} brouillon ne pourra plus être déposé.',
      other: '{count} brouillons ne pourront plus être déposés.',
    },
    ar: 'عدد المسودات التي لن يمكن إيداعها: {count}.',
    en: {
      one: '{count} draft can no longer be submitted.',
      other: '{count} drafts can no longer be submitted.',
    },
  },
  takesDemandsAgain: {
    fr: 'Les dépôts seront de nouveau reçus jusqu’au {date}, {timeZone}.',
    ar: 'ستُستقبل الطلبات من جديد إلى غاية {date} ب{timeZone}.',
    en: 'Submissions will be taken again until {date}, {timeZone}.',
  },
  deadlineToMove: {
    fr: 'La date limite du {date} est passée : repoussez-la ensuite pour recevoir des dépôts.',
    ar: 'انقضى آخر أجل يوم {date}: مدّده بعد ذلك لاستقبال الطلبات.',
    en: 'The deadline of {date} has passed: put it back afterwards to take submissions.',
  },
  closedEarly: {
    fr: '« {campaign} » est clôturée : votre brouillon ne peut plus être déposé',
    ar: 'اختُتمت «{campaign}»: لم يعد بالإمكان إيداع مسودتك',
    en: '"{campaign}" is closed: your draft can no longer be submitted',
  },
  reopened: {
    fr: '« {campaign} » est rouverte : vous pouvez déposer votre brouillon',
    ar: 'أُعيد فتح «{campaign}»: يمكنك إيداع مسودتك',
    en: '"{campaign}" is reopened: you can submit your draft',
  },
  lastQuestion: {
    fr: '« {campaign} » utilise ce questionnaire, qui doit garder au moins une question. Ajoutez-en d’abord une autre.',
    ar: 'تستعمل «{campaign}» هذا الاستبيان، فيجب أن يبقى فيه سؤال واحد على الأقل. أضف سؤالًا آخر أولًا.',
    en: '"{campaign}" uses this questionnaire, which must keep at least one question. Add another first.',
  },
  lastMark: {
    fr: '« {campaign} » utilise ce questionnaire, qui doit garder au moins une question notée. Ajoutez-en d’abord une autre.',
    ar: 'تستعمل «{campaign}» هذا الاستبيان، فيجب أن يبقى فيه سؤال منقَّط واحد على الأقل. أضف سؤالًا آخر أولًا.',
    en: '"{campaign}" uses this questionnaire, which must keep at least one scored question. Add another first.',
  },
  losesMark: {
    fr: 'Ce questionnaire n’a aucune question notée : les prochaines expertises seraient sans note.',
    ar: 'ليس في هذا الاستبيان أي سؤال منقَّط: ستبقى الخبرات المقبلة دون علامة.',
    en: 'This questionnaire has no scored question: the next reviews would have no score.',
  },
  noMark: {
    fr: 'Aucune question du questionnaire n’est notée : les expertises seront sans note, et les demandes sans classement.',
    ar: 'ليس في الاستبيان أي سؤال منقَّط: ستكون الخبرات دون علامة والطلبات دون ترتيب.',
    en: 'No question in the questionnaire is scored: reviews will have no score, and demands no ranking.',
  },
  noQuestions: {
    fr: 'Le questionnaire de la campagne est vide : ajoutez-y des questions avant d’inviter un expert.',
    ar: 'استبيان الحملة فارغ: أضف إليه أسئلة قبل دعوة أي خبير.',
    en: 'The campaign’s questionnaire is empty: add questions before you invite an expert.',
  },
  questionsFrozen: {
    fr: 'Cette version a été confiée à un expert et ne change plus. Créez-en une nouvelle.',
    ar: 'أُسندت هذه النسخة إلى خبير فلم تعد قابلة للتعديل. أنشئ نسخة جديدة.',
    en: 'This version was given to an expert and no longer changes. Create a new one.',
  },
});
