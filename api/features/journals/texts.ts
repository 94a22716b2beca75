import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  issnTaken: {
    fr: 'Cet ISSN est celui de la revue « {title} ».',
    ar: 'هذا الرقم يخص المجلة «{title}».',
    en: 'This ISSN belongs to “{title}”.',
  },
  classOrFlag: {
    fr: 'Choisissez une classe, ou signalez la revue comme prédatrice.',
    ar: 'اختر صنفًا أو أشّر على المجلة بأنها مفترسة.',
    en: 'Choose a class, or flag the journal as predatory.',
  },
  classed: {
    fr: 'La revue que vous avez proposée a été examinée : {title}',
    ar: 'تمت دراسة المجلة التي اقترحتها: {title}',
  },
  refused: {
    fr: 'La revue que vous avez proposée est refusée : {title}',
    ar: 'رُفضت المجلة التي اقترحتها: {title}',
  },
});
