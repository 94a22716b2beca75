import { defineTexts } from 'makhbar/model';

export const cockpitTexts = defineTexts({
  cockpit: { fr: 'Pilotage', ar: 'سير الحملة', en: 'Overview' },
  filed: { fr: 'Demandes déposées', ar: 'الطلبات المودعة', en: 'Demands filed' },
  drafts: { fr: 'Brouillons', ar: 'المسودات', en: 'Drafts' },
  emptySeats: { fr: 'Experts à trouver', ar: 'الخبراء الناقصون', en: 'Experts to find' },
  lateExperts: { fr: 'Experts en retard', ar: 'الخبراء المتأخرون', en: 'Late experts' },
  funnel: { fr: 'Demandes par étape', ar: 'الطلبات حسب المرحلة', en: 'Demands by step' },
  administration: { fr: 'À instruire', ar: 'للمعالجة', en: 'To process' },
  supplements: { fr: 'Compléments demandés', ar: 'استكمال الملف', en: 'Supplements requested' },
  review: { fr: 'En expertise', ar: 'قيد الخبرة', en: 'Under review' },
  validation: { fr: 'À décider', ar: 'للبتّ', en: 'To decide' },
  accepted: { fr: 'Acceptées', ar: 'مقبولة', en: 'Accepted' },
  refused: {
    fr: 'Refusées ou irrecevables',
    ar: 'مرفوضة أو غير مقبولة شكلًا',
    en: 'Refused or inadmissible',
  },
  withdrawn: { fr: 'Retirées', ar: 'مسحوبة', en: 'Withdrawn' },
  outOfReach: {
    fr: 'Demandes qu’un collègue doit suivre à votre place, et qui ne sont pas comptées ici : {count}.',
    ar: 'طلبات يتابعها زميل بدلًا عنك ولم تُحتسب هنا: {count}.',
    en: 'Demands that a colleague must handle in your place, and that are not counted here: {count}.',
  },
  next: { fr: 'À faire maintenant', ar: 'المطلوب الآن', en: 'To do now' },
  process: { fr: 'Instruire les demandes', ar: 'معالجة الطلبات', en: 'Process the demands' },
  settleSupplements: {
    fr: 'Prolonger ou écarter les compléments en retard',
    ar: 'تمديد أجل الملفات المتأخر استكمالها أو استبعادها',
    en: 'Extend or rule out late supplements',
  },
  findExperts: {
    fr: 'Désigner les experts qui manquent',
    ar: 'تعيين الخبراء الناقصين',
    en: 'Appoint the missing experts',
  },
  chaseExperts: {
    fr: 'Relancer les experts en retard',
    ar: 'تذكير الخبراء المتأخرين',
    en: 'Remind the late experts',
  },
  decide: {
    fr: 'Décider d’après le classement',
    ar: 'البتّ وفق الترتيب',
    en: 'Decide from the ranking',
  },
  isClosed: {
    fr: 'La campagne est clôturée.',
    ar: 'اختُتمت الحملة.',
    en: 'The campaign is closed.',
  },
  opensOn: {
    fr: 'L’appel ouvre le {date}.',
    ar: 'يُفتتح الإيداع يوم {date}.',
    en: 'The call opens on {date}.',
  },
  runsUntil: {
    fr: 'L’appel court jusqu’au {date}.',
    ar: 'الإيداع مفتوح إلى غاية {date}.',
    en: 'The call runs until {date}.',
  },
  waiting: {
    fr: 'Rien pour l’instant : les dossiers en cours sont entre d’autres mains.',
    ar: 'لا شيء حاليًا: الملفات الجارية في عهدة آخرين.',
    en: 'Nothing for now: the dossiers in progress are in other hands.',
  },
  appealsRun: {
    fr: 'Refus encore susceptibles de recours : {count}. La clôture attend la fin de leur délai.',
    ar: 'قرارات رفض ما زالت قابلة للطعن: {count}. لا تُختتم الحملة قبل انقضاء أجلها.',
    en: 'Refusals still open to appeal: {count}. Closing waits until their time is up.',
  },
  canClose: {
    fr: 'Tout est décidé : vous pouvez clôturer la campagne.',
    ar: 'تم البتّ في كل الطلبات: يمكنك اختتام الحملة.',
    en: 'Everything is decided: you can close the campaign.',
  },
  endorsing: { fr: 'Chez l’établissement', ar: 'لدى المؤسسة', en: 'With the establishment' },
  chaseEstablishments: {
    fr: 'Prolonger ou lever les visas en retard',
    ar: 'تمديد أجل التأشيرات المتأخرة أو الإعفاء منها',
    en: 'Extend or waive late endorsements',
  },
  assignHandlers: {
    fr: 'Confier les dossiers sans gestionnaire',
    ar: 'إسناد الملفات التي لا مكلف بها',
    en: 'Assign the dossiers without a handler',
  },
  answer: { fr: 'Répondre aux candidats', ar: 'الرد على المترشحين', en: 'Answer the applicants' },
  convene: {
    fr: 'Inscrire les dossiers à une séance du conseil',
    ar: 'إدراج الملفات في جلسة للمجلس',
    en: 'Put the dossiers on a council session’s agenda',
  },
  deliberate: {
    fr: 'Tenir la séance, et arrêter ses décisions',
    ar: 'عقد الجلسة واعتماد قراراتها',
    en: 'Hold the session, and adopt its decisions',
  },
  release: {
    fr: 'Faire notifier les décisions par une seconde personne',
    ar: 'تبليغ القرارات من طرف شخص ثانٍ',
    en: 'Have a second person release the decisions',
  },
  settleReserve: {
    fr: 'Suivre ou clore la liste d’attente',
    ar: 'متابعة القائمة الاحتياطية أو إقفالها',
    en: 'Follow or close the reserve list',
  },
  drawPayments: {
    fr: 'Établir les honoraires des expertises rendues',
    ar: 'إعداد أتعاب الخبرات المنجزة',
    en: 'Draw up the fees for the reviews given',
  },
  pay: { fr: 'Payer les experts', ar: 'دفع أتعاب الخبراء', en: 'Pay the experts' },
  extensionsRun: {
    fr: 'Candidats dont la prolongation court encore : {count}.',
    ar: 'مترشحون ما زال تمديدهم ساريًا: {count}.',
    en: 'Applicants whose extension is still running: {count}.',
  },
});
