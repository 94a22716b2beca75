import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  filters: { fr: 'Filtres', ar: 'المرشّحات', en: 'Filters' },
  clearFilters: { fr: 'Effacer les filtres', ar: 'مسح المرشّحات', en: 'Clear filters' },
  otherFilters: {
    fr: 'Sélection ouverte depuis un autre écran',
    ar: 'اختيار مفتوح من شاشة أخرى',
    en: 'Selection opened from another screen',
  },
  trimmed: {
    fr: 'Une condition ou un tri de cette vue ne peut plus s’appliquer. La liste est affichée sans en tenir compte.',
    ar: 'في هذا العرض شرط أو ترتيب لم يعد قابلًا للتطبيق. تُعرض القائمة دونه.',
    en: 'A condition or order of this view can no longer be applied. The list is shown without it.',
  },
  from: { fr: '{label} : à partir de', ar: '{label}: من', en: '{label}: from' },
  to: { fr: '{label} : jusqu’à', ar: '{label}: إلى', en: '{label}: to' },
  about: {
    fr: '{from}-{to} sur environ {count}',
    ar: 'من {from} إلى {to} من حوالي {count}',
    en: '{from}-{to} of about {count}',
  },
  columns: { fr: 'Colonnes', ar: 'الأعمدة', en: 'Columns' },
  open: { fr: 'Ouvrir la fiche', ar: 'فتح البطاقة', en: 'Open the record' },
  selectPage: {
    fr: 'Sélectionner toute la page',
    ar: 'تحديد كل الصفحة',
    en: 'Select the whole page',
  },
  select: { fr: 'Sélectionner {name}', ar: 'تحديد {name}', en: 'Select {name}' },
  selected: { fr: 'Sélection : {count}', ar: 'المحدَّد: {count}', en: '{count} selected' },
  confirmDelete: {
    fr: {
      one: 'Supprimer définitivement la fiche sélectionnée ?',
      other: 'Supprimer définitivement les {count} fiches sélectionnées ?',
    },
    ar: 'هل تريد حذف البطاقات المحدَّدة ({count}) نهائيًا؟',
    en: {
      one: 'Delete the selected record for good?',
      other: 'Delete the {count} selected records for good?',
    },
  },
  partlyDone: {
    fr: 'Traités : {done} sur {count}.',
    ar: 'تمت معالجة {done} من {count}.',
    en: '{done} of {count} done.',
  },
  empty: { fr: 'Rien ici pour le moment', ar: 'لا شيء هنا حاليًا', en: 'Nothing here yet' },
  emptyCreate: {
    fr: 'Utilisez « Ajouter » pour créer la première fiche.',
    ar: 'استعمل «إضافة» لإنشاء أول بطاقة.',
    en: 'Use "Add" to create the first record.',
  },
  emptyTab: {
    fr: 'L’onglet « Tout » montre la liste entière.',
    ar: 'يعرض لسان «الكل» القائمة كاملة.',
    en: 'The tab “All” shows the whole list.',
  },
  emptyWait: {
    fr: 'Les fiches qui vous concernent apparaîtront dans cette liste.',
    ar: 'ستظهر في هذه القائمة البطاقات التي تخصك.',
    en: 'Records that concern you will appear in this list.',
  },
  near: { fr: 'Approchant', ar: 'نتيجة قريبة', en: 'Near match' },
  nearMatches: { fr: 'Résultats approchants', ar: 'نتائج قريبة', en: 'Near matches' },
  onlyNear: {
    fr: 'Aucun résultat exact. Résultats approchants',
    ar: 'لا نتائج مطابقة. نتائج قريبة',
    en: 'No exact match. Near matches',
  },
  emptySearch: {
    fr: 'Essayez d’autres mots, ou retirez un filtre.',
    ar: 'جرّب كلمات أخرى أو أزل أحد المرشّحات.',
    en: 'Try other words, or remove a filter.',
  },
  all: { fr: 'Tout', ar: 'الكل', en: 'All' },
  actions: { fr: 'Actions', ar: 'الإجراءات', en: 'Actions' },
  board: { fr: 'Par état', ar: 'حسب الحالة', en: 'Board' },
  table: { fr: 'En liste', ar: 'في قائمة', en: 'List' },
  move: { fr: 'Faire avancer {name}', ar: 'نقل {name}', en: 'Move {name}' },
  addCondition: { fr: 'Autres conditions', ar: 'شروط أخرى', en: 'Other conditions' },
  selectAll: {
    fr: 'Tout sélectionner ({count})',
    ar: 'تحديد الكل ({count})',
    en: 'Select all {count}',
  },
  allSelected: {
    fr: 'Toute la liste : {count}',
    ar: 'القائمة كلها: {count}',
    en: 'The whole list: {count}',
  },
  unselect: { fr: 'Désélectionner', ar: 'إلغاء التحديد', en: 'Clear the selection' },
  editField: { fr: 'Changer un champ', ar: 'تغيير حقل', en: 'Change a field' },
  field: { fr: 'Champ à changer', ar: 'الحقل المراد تغييره', en: 'Field to change' },
  replacesValue: {
    fr: 'Remplace la valeur de chaque fiche. Vide, elle l’efface.',
    ar: 'تعوّض قيمة كل بطاقة، وتمحوها إن بقيت فارغة.',
    en: 'Replaces each record’s value. Left empty, it clears it.',
  },
  running: {
    fr: '{done} sur {count}. Le traitement continue si vous fermez cette fenêtre.',
    ar: '{done} من {count}. تستمر المعالجة إن أغلقت هذه النافذة.',
    en: '{done} of {count}. The work goes on if you close this window.',
  },
  stop: { fr: 'Arrêter', ar: 'إيقاف', en: 'Stop' },
  moreRefusals: {
    fr: 'Autres refus : {count}.',
    ar: 'حالات رفض أخرى: {count}.',
    en: 'Further refusals: {count}.',
  },
  confirmTrash: {
    fr: 'Mettre ces fiches ({count}) à la corbeille, avec ce qui en dépend ?',
    ar: 'هل تريد نقل هذه البطاقات ({count}) وما يتبعها إلى سلة المحذوفات؟',
    en: 'Move these records ({count}) to the trash, with what depends on them?',
  },
});
