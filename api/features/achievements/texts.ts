import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  futureYear: {
    fr: 'L’année ne peut pas dépasser {limit}.',
    ar: 'لا يمكن أن تتجاوز السنة {limit}.',
    en: 'The year cannot be after {limit}.',
  },
  dateOutsideYear: {
    fr: 'Cette date n’est pas en {year}.',
    ar: 'هذا التاريخ ليس في سنة {year}.',
    en: 'This date is not in {year}.',
  },
  authorTwice: {
    fr: 'Ce chercheur figure déjà parmi les auteurs.',
    ar: 'هذا الباحث موجود ضمن المؤلفين.',
    en: 'This researcher is already an author.',
  },
  rankTaken: {
    fr: 'Un autre auteur a déjà ce rang.',
    ar: 'لمؤلف آخر الرتبة نفسها.',
    en: 'Another author has this rank.',
  },
  tooFewAuthors: {
    fr: 'La liste des auteurs va jusqu’au rang {rank}.',
    ar: 'قائمة المؤلفين تصل إلى الرتبة {rank}.',
    en: 'The list of authors goes up to rank {rank}.',
  },
  ownWork: {
    fr: 'Un auteur ne statue pas sur son propre livrable.',
    ar: 'لا يبتّ المؤلف في إنجازه.',
    en: 'An author does not rule on their own work.',
  },
  shared: {
    fr: 'Ce livrable a d’autres auteurs. Retirez-vous de ses auteurs au lieu de le supprimer.',
    ar: 'لهذا الإنجاز مؤلفون آخرون. انسحب من قائمة مؤلفيه بدل حذفه.',
    en: 'This achievement has other authors. Leave its authors instead of deleting it.',
  },
  sharedElsewhere: {
    fr: 'Ce livrable compte aussi pour des auteurs d’ailleurs. Seul l’établissement ou l’agence peut le supprimer.',
    ar: 'يُحتسب هذا الإنجاز أيضًا لمؤلفين من جهات أخرى. لا يحذفه إلا المؤسسة أو الوكالة.',
    en: 'This achievement also counts for authors elsewhere. Only the establishment or the agency can delete it.',
  },
  othersStay: {
    fr: 'Ce livrable a été validé avec ses auteurs. Chacun peut s’en retirer ; pour retirer quelqu’un d’autre, adressez-vous à l’établissement.',
    ar: 'تمت المصادقة على هذا الإنجاز بمؤلفيه. لكل مؤلف أن ينسحب بنفسه، ولحذف غيره توجّه إلى المؤسسة.',
    en: 'This achievement was validated with its authors. Each can leave it; to remove somebody else, ask the establishment.',
  },
  alreadyRefused: {
    fr: 'Votre ajout à ce livrable a été refusé. Demandez à l’un des auteurs de vous ajouter.',
    ar: 'رُفضت إضافتك إلى هذا الإنجاز. اطلب من أحد المؤلفين أن يضيفك.',
    en: 'You were refused as an author of this achievement. Ask one of the authors to add you.',
  },
  joined: {
    fr: 'Un coauteur a rejoint votre livrable : {title}',
    ar: 'انضم مؤلف إلى إنجازك: {title}',
    en: 'A co-author has joined your achievement: {title}',
  },
  claimAccepted: {
    fr: 'Votre part de coauteur est confirmée : {title}',
    ar: 'تم تأكيد حصتك في الإنجاز: {title}',
    en: 'Your co-authorship is confirmed: {title}',
  },
  claimRefused: {
    fr: 'Votre ajout aux auteurs est refusé : {title}',
    ar: 'رُفضت إضافتك إلى مؤلفي الإنجاز: {title}',
    en: 'Your addition to the authors is refused: {title}',
  },
  deleted: {
    fr: 'Livrable supprimé : {title}',
    ar: 'حُذف الإنجاز: {title}',
    en: 'Achievement deleted: {title}',
  },
  notInByline: {
    fr: 'Votre nom ne figure pas parmi les signataires. Demandez à l’un des auteurs de vous ajouter.',
    ar: 'اسمك غير وارد ضمن الموقّعين. اطلب من أحد المؤلفين أن يضيفك.',
    en: 'Your name is not in the byline. Ask one of the authors to add you.',
  },
  ambiguousByline: {
    fr: 'Plusieurs signataires portent votre nom. Demandez à l’un des auteurs de vous ajouter à votre rang.',
    ar: 'يحمل عدة موقّعين اسمك. اطلب من أحد المؤلفين أن يضيفك في رتبتك.',
    en: 'Several names in the byline could be yours. Ask one of the authors to add you at your rank.',
  },
  notAuthor: {
    fr: 'Vous n’êtes pas auteur de ce livrable.',
    ar: 'لست من مؤلفي هذا الإنجاز.',
    en: 'You are not an author of this achievement.',
  },
  lastAuthor: {
    fr: 'Vous en êtes le seul auteur : supprimez plutôt le livrable.',
    ar: 'أنت المؤلف الوحيد: احذف الإنجاز بدلًا من ذلك.',
    en: 'You are its only author: delete the achievement instead.',
  },
  named: {
    fr: 'Un livrable vous cite comme auteur : {title}',
    ar: 'تمت إضافتك مؤلفًا لإنجاز: {title}',
    en: 'An achievement names you as an author: {title}',
  },
  validated: {
    fr: 'Livrable validé : {title}',
    ar: 'تمت المصادقة على الإنجاز: {title}',
    en: 'Achievement validated: {title}',
  },
  refused: {
    fr: 'Livrable refusé : {title}',
    ar: 'رُفض الإنجاز: {title}',
    en: 'Achievement refused: {title}',
  },
  sentBack: {
    fr: 'Livrable modifié, à valider de nouveau : {title}',
    ar: 'عُدّل الإنجاز وينتظر المصادقة من جديد: {title}',
    en: 'Achievement changed, to validate again: {title}',
  },
  restored: {
    fr: 'Livrable restauré : {title}',
    ar: 'استُعيد الإنجاز: {title}',
    en: 'Achievement restored: {title}',
  },
  enteredAgain: {
    fr: 'Ce livrable a été saisi de nouveau depuis.',
    ar: 'أُدخل هذا الإنجاز من جديد منذ ذلك الحين.',
    en: 'This work has been entered again since.',
  },
  foreignProject: {
    fr: 'Aucun des auteurs n’a participé à l’un de ces projets.',
    ar: 'لم يشارك أي من المؤلفين في أحد هذه المشاريع.',
    en: 'None of the authors took part in one of these projects.',
  },
});
