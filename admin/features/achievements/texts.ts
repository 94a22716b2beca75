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
  addAuthor: { fr: 'Ajouter un auteur', ar: 'إضافة مؤلف', en: 'Add an author' },
  authorAt: { fr: 'Auteur {number}', ar: 'المؤلف {number}', en: 'Author {number}' },
  share: { fr: 'Part', ar: 'الحصة', en: 'Share' },
  duplicate: {
    fr: 'Ce travail semble déjà enregistré',
    ar: 'يبدو أن هذا العمل مسجل من قبل',
    en: 'This work seems to be entered already',
  },
  duplicateHelp: {
    fr: 'S’il s’agit du même, ne l’ajoutez pas une seconde fois.',
    ar: 'إن كان هو العمل نفسه فلا تضفه مرة ثانية.',
    en: 'If it is the same, do not add it again.',
  },
  join: { fr: 'J’en suis coauteur', ar: 'أنا من مؤلفيه', en: 'I am a co-author' },
  joinConfirm: {
    fr: 'Vous rejoindrez ses auteurs, et il devra être validé de nouveau.',
    ar: 'ستنضم إلى مؤلفيه، وسيحتاج إلى المصادقة من جديد.',
    en: 'You will join its authors, and it will need validating again.',
  },
  leave: { fr: 'Me retirer des auteurs', ar: 'الانسحاب من المؤلفين', en: 'Leave the authors' },
  leaveConfirm: {
    fr: 'Ce livrable ne figurera plus parmi les vôtres. Ses autres auteurs le gardent.',
    ar: 'لن يظهر هذا الإنجاز ضمن إنجازاتك، ويحتفظ به باقي مؤلفيه.',
    en: 'It will no longer be among yours. Its other authors keep it.',
  },
  sentBack: {
    fr: 'Ce livrable est validé. Toute modification le renvoie en validation.',
    ar: 'هذا الإنجاز مصادق عليه. أي تعديل يعيده إلى المصادقة.',
    en: 'This achievement is validated. Any change sends it back for validation.',
  },
  refused: {
    fr: 'Livrable refusé. Une fois corrigé, il repart en validation.',
    ar: 'رُفض الإنجاز. بعد تصحيحه يعود إلى المصادقة.',
    en: 'Refused. Once corrected, it goes back for validation.',
  },
  predatory: {
    fr: 'Cette revue est signalée comme prédatrice : ce livrable ne rapporte aucun point.',
    ar: 'هذه المجلة مصنفة مفترسة: لا يمنح هذا الإنجاز أي نقطة.',
    en: 'This journal is flagged as predatory: the work earns no points.',
  },
  journalHelp: {
    fr: 'Choisissez une revue répertoriée, ou saisissez son titre et son ISSN.',
    ar: 'اختر مجلة مدرجة أو اكتب عنوانها ورقمها.',
    en: 'Choose a listed journal, or type its title and ISSN.',
  },
  unlisted: {
    fr: 'Aucune revue répertoriée ne porte cet ISSN.',
    ar: 'لا توجد مجلة مدرجة بهذا الرقم.',
    en: 'No listed journal has this ISSN.',
  },
  propose: { fr: 'Proposer cette revue', ar: 'اقتراح هذه المجلة', en: 'Propose this journal' },
});
