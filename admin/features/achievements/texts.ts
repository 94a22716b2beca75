import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  addAuthor: { fr: 'Ajouter un auteur', ar: 'إضافة مؤلف', en: 'Add an author' },
  authorAt: { fr: 'Auteur {number}', ar: 'المؤلف {number}', en: 'Author {number}' },
  share: { fr: 'Part', ar: 'الحصة', en: 'Share' },
  toConfirm: { fr: 'À confirmer', ar: 'في انتظار التأكيد', en: 'To be confirmed' },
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
    fr: 'Vous rejoindrez ses auteurs. Votre part comptera une fois confirmée par votre établissement ou votre agence ; celles des autres ne changent pas.',
    ar: 'ستنضم إلى مؤلفيه. تُحتسب حصتك بعد تأكيد مؤسستك أو وكالتك، ولا تتغير حصص الآخرين.',
    en: 'You will join its authors. Your share counts once your establishment or agency confirms it; the others’ do not change.',
  },
  leave: { fr: 'Me retirer des auteurs', ar: 'الانسحاب من المؤلفين', en: 'Leave the authors' },
  leaveConfirm: {
    fr: 'Ce livrable ne figurera plus parmi les vôtres. Ses autres auteurs le gardent.',
    ar: 'لن يظهر هذا الإنجاز ضمن إنجازاتك، ويحتفظ به باقي مؤلفيه.',
    en: 'It will no longer be among yours. Its other authors keep it.',
  },
  sentBack: {
    fr: 'Ce livrable est validé. Le modifier le renvoie en validation, sauf pour corriger le volume, le numéro ou les pages, ou pour ajouter un signataire déjà compté.',
    ar: 'هذا الإنجاز مصادق عليه. تعديله يعيده إلى المصادقة، إلا لتصحيح المجلد أو العدد أو الصفحات، أو لإضافة موقّع محسوب من قبل.',
    en: 'This achievement is validated. A change sends it back for validation, unless it corrects the volume, issue or pages, or adds an author who is already counted.',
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
  classThen: { fr: 'à la date du livrable', ar: 'بتاريخ الإنجاز', en: 'on the work’s date' },
  rankedAs: {
    fr: 'D’après le classement de la revue à cette date : {type}.',
    ar: 'حسب تصنيف المجلة في هذا التاريخ: {type}.',
    en: 'By the journal’s class on that date: {type}.',
  },
  declared: { fr: 'Déclaré : {rank}', ar: 'المصرح به: \u2066{rank}\u2069', en: 'Declared: {rank}' },
  unlisted: {
    fr: 'Aucune revue répertoriée ne porte cet ISSN.',
    ar: 'لا توجد مجلة مدرجة بهذا الرقم.',
    en: 'No listed journal has this ISSN.',
  },
  propose: { fr: 'Proposer cette revue', ar: 'اقتراح هذه المجلة', en: 'Propose this journal' },
});
