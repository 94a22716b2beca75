import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  review: { fr: 'Examen des revues', ar: 'دراسة المجلات', en: 'Journal review' },
  reviewHelp: {
    fr: 'Vérifiez la classe d’une revue avant d’y publier. Si elle manque, proposez-la.',
    ar: 'تحقق من صنف المجلة قبل النشر فيها، واقترحها إن لم تجدها.',
    en: 'Check a journal’s class before you publish in it. If it is missing, propose it.',
  },
  reviewerHelp: {
    fr: 'Classez les revues que les chercheurs proposent, ou refusez-les.',
    ar: 'صنّف المجلات التي يقترحها الباحثون أو ارفضها.',
    en: 'Class the journals that researchers propose, or refuse them.',
  },
  waiting: { fr: 'À examiner', ar: 'في انتظار الدراسة', en: 'To review' },
  listed: { fr: 'Revues répertoriées', ar: 'المجلات المدرجة', en: 'Listed journals' },
  mine: { fr: 'Mes propositions', ar: 'اقتراحاتي', en: 'My proposals' },
  noneWaiting: {
    fr: 'Aucune proposition n’attend.',
    ar: 'لا يوجد اقتراح في الانتظار.',
    en: 'No proposal is waiting.',
  },
  propose: { fr: 'Proposer une revue', ar: 'اقتراح مجلة', en: 'Propose a journal' },
  classify: { fr: 'Classer', ar: 'تصنيف', en: 'Class' },
  noEdition: {
    fr: 'Créez d’abord une édition de la liste, dans Configuration › Listes de revues.',
    ar: 'أنشئ أولًا إصدارًا للقائمة من الإعدادات › قوائم المجلات.',
    en: 'First create a list edition, under Configuration › Journal lists.',
  },
  predatory: { fr: 'Revue prédatrice', ar: 'مجلة مفترسة', en: 'Predatory journal' },
  predatoryHelp: {
    fr: 'Cette revue est signalée comme prédatrice : ses articles ne rapportent aucun point.',
    ar: 'هذه المجلة مصنفة مفترسة: لا تمنح مقالاتها أي نقطة.',
    en: 'This journal is flagged as predatory: its articles earn no points.',
  },
  unclassed: { fr: 'Non classée', ar: 'غير مصنفة', en: 'Not classed' },
  classed: { fr: 'Classe {name}', ar: 'التصنيف: \u2068{name}\u2069', en: 'Class {name}' },
});
