import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  tasks: { fr: 'Mes tâches', ar: 'مهامي' },
  tasksHelp: {
    fr: 'Les dossiers qui attendent une action de votre part, les plus urgents d’abord.',
    ar: 'الملفات التي تنتظر إجراءً منك، الأكثر استعجالًا أولًا.',
  },
  noTask: { fr: 'Rien ne vous attend', ar: 'لا شيء ينتظرك' },
  noTaskHelp: {
    fr: 'Une tâche apparaît ici dès qu’un dossier arrive à une étape qui vous revient.',
    ar: 'تظهر المهمة هنا فور وصول ملف إلى مرحلة من اختصاصك.',
  },
  since: { fr: 'Depuis le {date}', ar: 'منذ {date}' },
  due: { fr: 'Échéance le {date}', ar: 'الأجل {date}' },
  overdue: { fr: 'En retard depuis le {date}', ar: 'متأخر منذ {date}' },
  all: { fr: 'Tout voir ({total})', ar: 'عرض الكل ({total})' },
  responsibilities: { fr: 'Mes responsabilités', ar: 'مسؤولياتي' },
  responsibilitiesHelp: {
    fr: 'Les laboratoires, équipes et projets dont vous avez la charge.',
    ar: 'المخابر والفرق والمشاريع التي تتولى مسؤوليتها.',
  },
  noResponsibility: { fr: 'Aucune responsabilité', ar: 'لا توجد مسؤوليات' },
  noResponsibilityHelp: {
    fr: 'Elles apparaissent dès votre nomination à la tête d’un laboratoire, d’une équipe ou d’un projet.',
    ar: 'تظهر فور تعيينك على رأس مخبر أو فرقة أو مشروع.',
  },
});
