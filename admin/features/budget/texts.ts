import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  budget: { fr: 'Budget', ar: 'الميزانية', en: 'Budget' },
  overview: { fr: 'Résumé', ar: 'الملخص', en: 'Summary' },
  statement: { fr: 'Situation budgétaire', ar: 'الوضعية المالية', en: 'Budget statement' },
  everyContract: { fr: 'Tous les contrats auxquels vous avez accès.', ar: 'كل العقود المتاحة لك.' },
  year: { fr: 'Exercice', ar: 'السنة المالية', en: 'Year' },
  chapter: { fr: 'Chapitre', ar: 'الباب', en: 'Chapter' },
  total: { fr: 'Total', ar: 'المجموع', en: 'Total' },
  allocated: { fr: 'Alloué', ar: 'المخصَّص', en: 'Allocated' },
  committed: { fr: 'Engagé', ar: 'الملتزَم به', en: 'Committed' },
  paid: { fr: 'Payé', ar: 'المدفوع', en: 'Paid' },
  remaining: { fr: 'Disponible', ar: 'المتبقي', en: 'Remaining' },
  used: { fr: 'Part engagée', ar: 'نسبة الالتزام', en: 'Share committed' },
  noEntry: { fr: 'Aucun crédit pour cet exercice', ar: 'لا توجد اعتمادات لهذه السنة المالية' },
  noEntryHelp: {
    fr: 'Les chapitres apparaissent ici dès que le bailleur leur alloue une dotation ou une subvention.',
    ar: 'تظهر الأبواب هنا بمجرد أن تخصص لها الجهة الممولة اعتمادًا أو إعانة.',
  },
  pdf: { fr: 'PDF', ar: 'PDF' },
  xlsx: { fr: 'Tableur', ar: 'جدول بيانات', en: 'Spreadsheet' },
  fund: { fr: 'Allouer', ar: 'تخصيص', en: 'Allocate' },
  commit: { fr: 'Engager', ar: 'التزام', en: 'Commit' },
  pay: { fr: 'Payer', ar: 'دفع', en: 'Pay' },
  release: { fr: 'Dégager', ar: 'سحب', en: 'Release' },
  transfer: { fr: 'Virer', ar: 'تحويل', en: 'Transfer' },
  carry: { fr: 'Reporter', ar: 'ترحيل', en: 'Carry over' },
  reverse: { fr: 'Contre-passer', ar: 'إلغاء القيد', en: 'Reverse' },
  post: { fr: 'Enregistrer l’écriture', ar: 'تسجيل القيد', en: 'Post the entry' },
  posted: { fr: 'Écriture enregistrée.', ar: 'تم تسجيل القيد.' },
  choice: { fr: '{code} {name} ({amount})', ar: '{code} {name} ({amount})' },
  numberHelp: {
    fr: 'Laissé vide, il est attribué automatiquement.',
    ar: 'يُمنح تلقائيًا إذا تُرك فارغًا.',
  },
  carryHelp: {
    fr: 'Les crédits non engagés de {year} passent aux mêmes chapitres de {next}. Les engagements restent payables sur {year}.',
    ar: 'تُرحَّل اعتمادات {year} غير الملتزم بها إلى الأبواب نفسها في {next}، وتبقى الالتزامات قابلة للدفع على {year}.',
  },
  releaseHelp: {
    fr: 'La part dégagée redevient disponible dans son chapitre.',
    ar: 'يعود المبلغ المسحوب متاحًا في بابه.',
  },
  reverseHelp: {
    fr: 'L’écriture reste au registre. Une écriture de montant opposé l’annule.',
    ar: 'يبقى القيد في السجل، ويُلغيه قيد بمبلغ معاكس.',
  },
  reason: { fr: 'Motif', ar: 'السبب', en: 'Reason' },
  reversed: { fr: 'Annulée', ar: 'ملغى', en: 'Reversed' },
  reversal: { fr: 'Annulation', ar: 'إلغاء', en: 'Reversal' },
  entriesHelp: {
    fr: 'Une écriture se saisit depuis la page de son contrat.',
    ar: 'يُسجَّل القيد من صفحة عقده.',
  },
  openYear: { fr: 'Ouvrir un exercice', ar: 'فتح سنة مالية', en: 'Open a year' },
  openYearHelp: {
    fr: 'Il reçoit une copie des chapitres de l’exercice le plus proche ou, s’il est le premier, les chapitres par défaut.',
    ar: 'تُنسخ إليها أبواب أقرب سنة مالية، أو الأبواب الافتراضية إن كانت الأولى.',
  },
  chaptersHelp: {
    fr: 'Chaque exercice a ses chapitres. Ceux qui sont fournis sont des valeurs par défaut, à adapter.',
    ar: 'لكل سنة مالية أبوابها. الأبواب المقترحة قيم افتراضية قابلة للتعديل.',
  },
  noChapter: {
    fr: 'Ouvrez cet exercice pour lui donner ses chapitres.',
    ar: 'افتح هذه السنة المالية لإنشاء أبوابها.',
  },
});
