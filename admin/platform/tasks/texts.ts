import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  tasks: { fr: 'Mes tâches', ar: 'مهامي', en: 'My tasks' },
  tasksHelp: {
    fr: 'Les dossiers qui attendent une action de votre part, les plus urgents d’abord.',
    ar: 'الملفات التي تنتظر إجراءً منك، الأكثر استعجالًا أولًا.',
    en: 'The records that wait for you, the most urgent first.',
  },
  noTask: { fr: 'Rien ne vous attend', ar: 'لا شيء ينتظرك', en: 'Nothing is waiting for you' },
  noTaskHelp: {
    fr: 'Une tâche apparaît ici dès qu’un dossier arrive à une étape qui vous revient.',
    ar: 'تظهر المهمة هنا فور وصول ملف إلى مرحلة من اختصاصك.',
    en: 'A task appears here when a record reaches a step that is yours.',
  },
  since: { fr: 'Depuis le {date}', ar: 'منذ {date}', en: 'Since {date}' },
  due: { fr: 'Échéance le {date}', ar: 'الأجل {date}', en: 'Due {date}' },
  overdueSince: {
    fr: 'En retard depuis le {date}',
    ar: 'متأخر منذ {date}',
    en: 'Overdue since {date}',
  },
  all: { fr: 'Tout voir ({total})', ar: 'عرض الكل ({total})', en: 'See all ({total})' },
  waiting: { fr: 'À traiter', ar: 'في انتظارك', en: 'Waiting for you' },
  nothingWaits: {
    fr: 'Rien n’attend votre intervention.',
    ar: 'لا شيء ينتظر تدخلك.',
    en: 'Nothing is waiting for you.',
  },
  dueOn: { fr: 'Pour le {date}', ar: 'قبل {date}', en: 'Due {date}' },
  overdue: { fr: 'En retard', ar: 'متأخر', en: 'Overdue' },
  group: {
    fr: '{label} à l’état « {state} »',
    ar: '{label} في حالة «{state}»',
    en: '{label} in the state "{state}"',
  },
});
