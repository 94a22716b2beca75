import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  required: {
    fr: 'Ce champ est obligatoire.',
    ar: 'هذا الحقل إلزامي.',
    en: 'This field is required.',
  },
  positive: {
    fr: 'Saisissez un montant supérieur à zéro.',
    ar: 'أدخل مبلغًا أكبر من الصفر.',
    en: 'Enter an amount greater than zero.',
  },
  overspent: {
    fr: 'Crédits insuffisants : il reste {amount} au chapitre {chapter}.',
    ar: 'الاعتمادات غير كافية: المتبقي في الباب {chapter} هو {amount}.',
    en: 'Not enough funds: chapter {chapter} has {amount} left.',
  },
  overpaid: {
    fr: 'Il ne reste que {amount} à payer sur cet engagement.',
    ar: 'الباقي للدفع من هذا الالتزام هو {amount} فقط.',
    en: 'Only {amount} is left to pay on this commitment.',
  },
  overfunded: {
    fr: 'Le montant du contrat ne permet plus d’allouer que {amount}.',
    ar: 'مبلغ العقد لا يسمح بتخصيص أكثر من {amount}.',
    en: 'The contract’s amount leaves only {amount} to allocate.',
  },
  settledInPart: {
    fr: 'Annulez d’abord les paiements et les dégagements de cet engagement.',
    ar: 'ألغِ أولًا مدفوعات هذا الالتزام وعمليات سحبه.',
    en: 'First reverse this commitment’s payments and releases.',
  },
  closed: { fr: 'Ce contrat est clôturé.', ar: 'هذا العقد مقفل.', en: 'This contract is closed.' },
  future: {
    fr: 'Une écriture ne peut pas être datée dans le futur.',
    ar: 'لا يمكن أن يحمل القيد تاريخًا مستقبليًا.',
    en: 'An entry cannot be dated in the future.',
  },
  outsideContract: {
    fr: 'Le contrat court du {start} au {end}.',
    ar: 'مدة العقد من {start} إلى {end}.',
    en: 'The contract runs from {start} to {end}.',
  },
  outsideYear: {
    fr: 'Un engagement sur ce chapitre doit être daté de {year}.',
    ar: 'يجب أن يكون الالتزام في هذا الباب مؤرخًا في سنة {year}.',
    en: 'A commitment on this chapter must be dated in {year}.',
  },
  beforeCommitment: {
    fr: 'Ne peut pas précéder l’engagement, daté du {date}.',
    ar: 'لا يمكن أن يسبق الالتزام المؤرخ في {date}.',
    en: 'This cannot come before the commitment, dated {date}.',
  },
  notLeaf: {
    fr: 'Choisissez l’un de ses sous-chapitres.',
    ar: 'اختر أحد أبوابه الفرعية.',
    en: 'Choose one of its sub-chapters.',
  },
  notCommitment: {
    fr: 'Choisissez un engagement de ce contrat.',
    ar: 'اختر التزامًا من هذا العقد.',
    en: 'Choose a commitment of this contract.',
  },
  transferTarget: {
    fr: 'Choisissez un autre chapitre du même exercice.',
    ar: 'اختر بابًا آخر من السنة المالية نفسها.',
    en: 'Choose another chapter of the same year.',
  },
  carryTarget: {
    fr: 'Choisissez un chapitre de l’exercice suivant.',
    ar: 'اختر بابًا من السنة المالية الموالية.',
    en: 'Choose a chapter of the following year.',
  },
  numberTaken: {
    fr: 'Ce numéro figure déjà dans ce contrat.',
    ar: 'هذا الرقم مستعمل في هذا العقد.',
    en: 'This contract already has this number.',
  },
  alreadyReversed: {
    fr: 'Cette écriture est déjà annulée.',
    ar: 'هذا القيد ملغى من قبل.',
    en: 'This entry is already reversed.',
  },
  isReversal: {
    fr: 'Une annulation ne s’annule pas : saisissez l’écriture à nouveau.',
    ar: 'لا يُلغى قيد الإلغاء: أدخل القيد من جديد.',
    en: 'A reversal cannot be reversed: make the entry again.',
  },
  nothingToCarry: {
    fr: 'Il ne reste aucun crédit à reporter de {year}.',
    ar: 'لا توجد اعتمادات لترحيلها من سنة {year}.',
    en: 'No funds are left to carry over from {year}.',
  },
  endsBefore: {
    fr: 'Le contrat se termine avant {year} : repoussez d’abord sa date de fin.',
    ar: 'ينتهي العقد قبل سنة {year}: مدّد تاريخ نهايته أولًا.',
    en: 'The contract ends before {year}: first put back its end date.',
  },
  noSuccessor: {
    fr: 'L’exercice {year} n’a pas de chapitre {code} qui reçoive des écritures.',
    ar: 'لا يوجد في السنة المالية {year} باب برمز {code} يقبل القيود.',
    en: 'The year {year} has no chapter {code} that takes entries.',
  },
  carriedFrom: {
    fr: 'Report de l’exercice {year}',
    ar: 'ترحيل من السنة المالية {year}',
    en: 'Carried over from {year}',
  },
  yearOpen: {
    fr: 'L’exercice {year} a déjà des chapitres.',
    ar: 'السنة المالية {year} لها أبواب من قبل.',
    en: 'The year {year} already has chapters.',
  },
  parentYear: {
    fr: 'Choisissez un chapitre du même exercice.',
    ar: 'اختر بابًا من السنة المالية نفسها.',
    en: 'Choose a chapter of the same year.',
  },
  parentInUse: {
    fr: 'Ce chapitre porte des écritures : il ne peut plus être subdivisé.',
    ar: 'هذا الباب يحمل قيودًا، فلا يمكن تفريعه.',
    en: 'This chapter has entries: it can no longer be divided.',
  },
  oneBeneficiary: {
    fr: 'Un contrat n’a qu’un bénéficiaire.',
    ar: 'للعقد مستفيد واحد فقط.',
    en: 'A contract has only one beneficiary.',
  },
  otherBeneficiary: {
    fr: 'Ce contrat a un autre bénéficiaire.',
    ar: 'لهذا العقد مستفيد آخر.',
    en: 'This contract has another beneficiary.',
  },
  endAhead: {
    fr: 'La date de fin doit venir après aujourd’hui.',
    ar: 'يجب أن يكون تاريخ النهاية بعد اليوم.',
    en: 'The end date must be after today.',
  },
  belowAllocated: {
    fr: '{amount} sont déjà alloués.',
    ar: 'سبق تخصيص {amount}.',
    en: '{amount} is already allocated.',
  },
  entriesOutside: {
    fr: 'Des écritures resteraient hors de la période du contrat.',
    ar: 'ستبقى قيود خارج مدة العقد.',
    en: 'Some entries would fall outside the contract’s period.',
  },
  unsettled: {
    fr: 'Il reste {amount} à payer ou à dégager.',
    ar: 'بقي {amount} للدفع أو لسحب الالتزام.',
    en: '{amount} is left to pay or to release.',
  },
  statement: { fr: 'Situation budgétaire', ar: 'الوضعية المالية', en: 'Budget statement' },
  asOf: { fr: 'Arrêtée au {date}', ar: 'موقوفة بتاريخ {date}', en: 'As of {date}' },
  everyContract: {
    fr: 'Tous les contrats accessibles',
    ar: 'كل العقود المتاحة',
    en: 'Every readable contract',
  },
  noEntry: { fr: 'Aucune écriture.', ar: 'لا توجد قيود.', en: 'No entries.' },
  inDinars: {
    fr: 'Montants en {currency}.',
    ar: 'المبالغ ب{currency}.',
    en: 'Amounts in {currency}.',
  },
  year: { fr: 'Exercice', ar: 'السنة المالية', en: 'Year' },
  code: { fr: 'Code', ar: 'الرمز', en: 'Code' },
  chapter: { fr: 'Chapitre', ar: 'الباب', en: 'Chapter' },
  total: { fr: 'Total', ar: 'المجموع', en: 'Total' },
  allocated: { fr: 'Alloué', ar: 'المخصَّص', en: 'Allocated' },
  committed: { fr: 'Engagé', ar: 'الملتزَم به', en: 'Committed' },
  paid: { fr: 'Payé', ar: 'المدفوع', en: 'Paid' },
  remaining: { fr: 'Disponible', ar: 'المتبقي', en: 'Remaining' },
  pastYear: {
    fr: 'Choisissez l’exercice en cours ou un exercice à venir.',
    ar: 'اختر السنة الجارية أو سنة قادمة.',
    en: 'Choose the current year or a later one.',
  },
  requestSent: {
    fr: 'Une demande soumise ne se supprime pas.',
    ar: 'لا يُحذف طلب بعد إرساله.',
    en: 'A submitted request cannot be deleted.',
  },
  grantOutOfBounds: {
    fr: 'Accordez plus que rien, et au plus le total demandé.',
    ar: 'امنح مبلغًا أكبر من الصفر لا يتجاوز المجموع المطلوب.',
    en: 'Grant more than zero, and at most the total asked for.',
  },
  yearlyBudget: { fr: 'Budget {year}', ar: 'ميزانية {year}', en: 'Budget {year}' },
  chapterOfYear: {
    fr: 'Choisissez un chapitre de l’exercice {year} qui n’est pas subdivisé.',
    ar: 'اختر بابًا غير مقسَّم من سنة {year}.',
    en: 'Choose a chapter of {year} that is not divided.',
  },
});
