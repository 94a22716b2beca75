import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  unchanged: {
    fr: 'Aucune modification effectuée.',
    ar: 'لم يُجرَ أي تعديل.',
    en: 'No changes were made.',
  },
  changeAccepted: {
    fr: 'La modification de votre fiche est acceptée',
    ar: 'قُبل تعديل بطاقتك',
    en: 'The change to your record is accepted',
  },
  changeRefused: {
    fr: 'La modification de votre fiche est refusée',
    ar: 'رُفض تعديل بطاقتك',
    en: 'The change to your record is refused',
  },
  sameRecord: {
    fr: 'Choisissez une autre fiche que celle à conserver.',
    ar: 'اختر بطاقة غير التي ستُحفظ.',
    en: 'Choose a record other than the one to keep.',
  },
  ownMerge: {
    fr: 'Votre propre fiche doit être fusionnée par quelqu’un d’autre.',
    ar: 'يجب أن يتولى غيرك دمج بطاقتك.',
    en: 'Someone else must merge your own record.',
  },
  notTheirAccount: {
    fr: 'Ce compte n’est lié à aucune des deux fiches.',
    ar: 'هذا الحساب غير مرتبط بأي من البطاقتين.',
    en: 'This account is linked to neither record.',
  },
  mergeBlocked: {
    fr: 'Les deux fiches se contredisent sur ces points, à régler avant la fusion : {blockers}.',
    ar: 'تتعارض البطاقتان في ما يلي، ويجب تسويته قبل الدمج: {blockers}.',
    en: 'Settle these contradictions before merging: {blockers}.',
  },
  alreadyOver: {
    fr: 'La date de fin doit être postérieure à aujourd’hui.',
    ar: 'يجب أن يكون تاريخ النهاية بعد اليوم.',
    en: 'The end date must be after today.',
  },
});
