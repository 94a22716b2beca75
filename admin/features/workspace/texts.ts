import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  mine: { fr: 'Mes livrables', ar: 'إنجازاتي', en: 'My achievements' },
  mineHelp: {
    fr: 'Un travail s’enregistre une seule fois, pour tous ses auteurs.',
    ar: 'يُسجَّل العمل مرة واحدة لجميع مؤلفيه.',
    en: 'A work is entered once, for all its authors.',
  },
  mineEmpty: {
    fr: 'Ajoutez un livrable, ou importez votre bibliographie.',
    ar: 'أضف إنجازًا أو استورد قائمة منشوراتك.',
    en: 'Add an achievement, or import your bibliography.',
  },
  noSearcher: {
    fr: 'Ce compte n’est lié à aucune fiche de chercheur.',
    ar: 'هذا الحساب غير مرتبط ببطاقة باحث.',
    en: 'This account is not linked to a researcher.',
  },
  myScore: { fr: 'Mon score', ar: 'نقاطي', en: 'My score' },
  all: { fr: 'Tous', ar: 'الكل', en: 'All' },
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
