import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  responsibilities: { fr: 'Mes responsabilités', ar: 'مسؤولياتي', en: 'My responsibilities' },
  responsibilitiesHelp: {
    fr: 'Les laboratoires, équipes et projets dont vous avez la charge.',
    ar: 'المخابر والفرق والمشاريع التي تتولى مسؤوليتها.',
    en: 'The laboratories, teams and projects in your charge.',
  },
  noResponsibility: {
    fr: 'Aucune responsabilité',
    ar: 'لا توجد مسؤوليات',
    en: 'No responsibility',
  },
  noResponsibilityHelp: {
    fr: 'Elles apparaissent dès votre nomination à la tête d’un laboratoire, d’une équipe ou d’un projet.',
    ar: 'تظهر فور تعيينك على رأس مخبر أو فرقة أو مشروع.',
    en: 'They appear as soon as you are appointed to head a laboratory, a team or a project.',
  },
});
