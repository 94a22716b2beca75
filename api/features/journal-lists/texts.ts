import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  noHeader: {
    fr: 'En-tête introuvable : il faut une colonne « Titre » (ou « Title », « Revue ») et une colonne « ISSN » ou « eISSN ».',
    ar: 'لم يُعثر على سطر العناوين: يلزم عمود «العنوان» وعمود «ISSN» أو «eISSN».',
    en: 'No header found: a "Title" column and an "ISSN" or "eISSN" column are needed.',
  },
  noRows: {
    fr: 'Ce fichier ne contient aucune revue.',
    ar: 'لا يحتوي هذا الملف على أي مجلة.',
    en: 'This file holds no journal.',
  },
  noClassColumn: {
    fr: 'Ce fichier n’a pas de colonne « Classe » : choisissez la classe de toutes ses revues.',
    ar: 'لا يحتوي هذا الملف على عمود «الصنف»: اختر صنفًا لكل مجلاته.',
    en: 'This file has no "Class" column: choose the class of all its journals.',
  },
  completeNeedsClasses: {
    fr: 'Une liste complète donne des classes, et ce fichier n’en donne aucune.',
    ar: 'القائمة الكاملة تعطي أصنافًا، وهذا الملف لا يعطي أي صنف.',
    en: 'A complete list gives classes, and this file gives none.',
  },
  articlesChange: {
    fr: 'Les articles reprennent la classe que leur donnent les autres éditions, et les scores suivent.',
    ar: 'تعود المقالات إلى الصنف الذي تعطيه الإصدارات الأخرى، وتتبعها النقاط.',
    en: 'Articles go back to the class that the other editions give them, and scores follow.',
  },
  noIssn: {
    fr: 'Cette revue n’a pas d’ISSN.',
    ar: 'هذه المجلة بلا رقم ISSN.',
    en: 'This journal has no ISSN.',
  },
  badIssn: {
    fr: 'L’ISSN « {text} » est erroné : vérifiez ses 8 chiffres.',
    ar: 'رقم ISSN «{text}» خاطئ: تحقق من أرقامه الثمانية.',
    en: 'The ISSN "{text}" is wrong: check its 8 digits.',
  },
  unknownValue: {
    fr: '« {text} » n’est pas reconnu. Valeurs possibles : {choices}.',
    ar: 'القيمة «{text}» غير معروفة. القيم الممكنة: {choices}.',
    en: '"{text}" is not recognised. Possible values: {choices}.',
  },
  contradiction: {
    fr: 'La ligne {row} classe déjà cette revue autrement.',
    ar: 'السطر {row} يصنّف هذه المجلة تصنيفًا مختلفًا.',
    en: 'Row {row} already ranks this journal otherwise.',
  },
});
