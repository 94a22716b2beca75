import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  toSign: {
    fr: 'La convention signée est attendue',
    ar: 'في انتظار الاتفاقية الموقَّعة',
    en: 'The signed agreement is awaited',
  },
  toSignHelp: {
    fr: 'Le bénéficiaire la télécharge, la fait signer, puis en dépose la copie. Les crédits suivront.',
    ar: 'ينزّلها المستفيد ويوقّعها ثم يودع نسخة منها، وبعدها تُخصَّص الاعتمادات.',
    en: 'The beneficiary downloads it, has it signed, then hands in a copy. The funds follow.',
  },
  toCheck: {
    fr: 'La convention signée est déposée',
    ar: 'أودعت الاتفاقية الموقَّعة',
    en: 'The signed agreement is handed in',
  },
  toCheckHelp: {
    fr: 'L’agence vérifie la copie et enregistre la signature. Les crédits suivront.',
    ar: 'تتحقق الوكالة من النسخة وتسجّل التوقيع، وبعدها تُخصَّص الاعتمادات.',
    en: 'The agency checks the copy and records the signature. The funds follow.',
  },
  contracting: { fr: 'Le projet est accepté', ar: 'قُبل المشروع', en: 'The project is accepted' },
  contractingHelp: {
    fr: 'Il démarre dès que l’agence enregistre la signature de sa convention ou lui alloue des crédits.',
    ar: 'ينطلق بمجرد أن تسجّل الوكالة توقيع اتفاقيته أو تخصص له اعتمادات.',
    en: 'It starts as soon as the agency records the signature of its agreement or allocates funds to it.',
  },
  suspended: {
    fr: 'Engagements suspendus depuis le {date}',
    ar: 'الالتزامات معلَّقة منذ {date}',
    en: 'Commitments suspended since {date}',
  },
  suspendedHelp: {
    fr: 'Ce qui est déjà engagé reste payable. Seule l’agence peut lever la suspension.',
    ar: 'ما سبق الالتزام به يبقى قابلًا للدفع. الوكالة وحدها ترفع التعليق.',
    en: 'What is already committed can still be paid. Only the agency can lift the suspension.',
  },
  closing: {
    fr: 'En clôture depuis le {date}',
    ar: 'قيد الإقفال منذ {date}',
    en: 'Closing since {date}',
  },
  closingHelp: {
    fr: 'Plus rien ne s’engage. L’agence clôt le projet une fois ses rapports conclus et ses engagements soldés.',
    ar: 'لا التزامات جديدة. تُقفل الوكالة المشروع بعد الفصل في تقاريره وتسوية التزاماته.',
    en: 'Nothing more can be committed. The agency closes the project once its reports are concluded and its commitments settled.',
  },
  seeContract: { fr: 'Ouvrir le contrat', ar: 'فتح العقد', en: 'Open the contract' },
  late: {
    fr: 'Le rapport attendu le {date} est en retard.',
    ar: 'تأخر التقرير المنتظر في {date}.',
    en: 'The report due on {date} is late.',
  },
  due: {
    fr: 'Un rapport est attendu le {date}.',
    ar: 'يُنتظر تقرير في {date}.',
    en: 'A report is due on {date}.',
  },
  pendingAmendment: {
    fr: 'Un avenant attend la réponse de l’agence.',
    ar: 'ملحق ينتظر رد الوكالة.',
    en: 'An amendment awaits the agency’s answer.',
  },
  seeAmendment: { fr: 'Ouvrir l’avenant', ar: 'فتح الملحق', en: 'Open the amendment' },

  askAmendment: { fr: 'Demander un avenant', ar: 'طلب ملحق', en: 'Ask for an amendment' },
  byAmendment: {
    fr: 'Ce projet est financé : son titre, ses dates, son équipe et son montant changent par un avenant.',
    ar: 'هذا المشروع ممول: لا يتغير عنوانه وتواريخه وفريقه ومبلغه إلا بملحق.',
    en: 'This project is funded: its title, dates, team and amount change by an amendment.',
  },
  terms: { fr: 'Le projet aujourd’hui', ar: 'المشروع حاليًا', en: 'The project today' },
  members: { fr: 'Membres', ar: 'الأعضاء', en: 'Members' },
  changes: { fr: 'Ce qui change', ar: 'ما يتغير', en: 'What changes' },
  topic: { fr: 'Rubrique', ar: 'البند', en: 'Topic' },
  was: { fr: 'Avant', ar: 'قبل', en: 'Before' },
  becomes: { fr: 'Après', ar: 'بعد', en: 'After' },
  amendmentsHelp: {
    fr: 'Un avenant se demande depuis la page du projet.',
    ar: 'يُطلب الملحق من صفحة المشروع.',
    en: 'Ask for an amendment from the project’s page.',
  },

  write: { fr: 'Rédiger le rapport', ar: 'تحرير التقرير', en: 'Write the report' },
  notFiled: { fr: 'Non déposés', ar: 'غير المودعة', en: 'Not filed' },
  onlyNotFiled: { fr: 'Non déposés seulement', ar: 'غير المودعة فقط', en: 'Not filed only' },
  expect: { fr: 'Réclamer les rapports', ar: 'طلب التقارير', en: 'Call for the reports' },
  expectHelp: {
    fr: 'Chaque laboratoire, équipe ou projet en activité que cette campagne évalue devra un rapport à sa date limite, et recevra des rappels.',
    ar: 'على كل مخبر أو فرقة أو مشروع نشط تقيّمه هذه الحملة إيداع تقرير قبل أجلها، وستصله تذكيرات.',
    en: 'Each active laboratory, team or project that this campaign assesses will owe a report by its deadline, and will get reminders.',
  },
  expected: {
    fr: 'Rapports attendus en plus : {count}.',
    ar: 'التقارير المنتظرة المضافة: {count}.',
    en: 'More reports expected: {count}.',
  },
});
