import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  title: { fr: 'Recherche globale', ar: 'البحث الشامل' },
  prompt: { fr: 'Nom, titre, sigle, mot-clé…', ar: 'اسم، عنوان، اسم مختصر، كلمة مفتاحية…' },
  start: { fr: 'Que cherchez-vous ?', ar: 'عمّ تبحث؟' },
  startHelp: {
    fr: 'Chercheurs, laboratoires, projets, livrables : deux lettres suffisent, en français ou en arabe.',
    ar: 'باحثون، مخابر، مشاريع، إنجازات: يكفي حرفان، بالعربية أو بالفرنسية.',
  },
  nothingHelp: {
    fr: 'Vérifiez l’orthographe, ou essayez avec moins de mots.',
    ar: 'تحقق من الكتابة أو جرّب كلمات أقل.',
  },
  all: { fr: 'Tout voir', ar: 'عرض الكل' },
});
