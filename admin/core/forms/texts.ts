import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  invalid: {
    fr: 'Certains champs sont à corriger. Ceux marqués par * sont obligatoires.',
    ar: 'يجب تصحيح بعض الحقول. الحقول المعلَّمة بـ * إلزامية.',
    en: 'Some fields need correcting. Those marked * are required.',
  },
  draftRestored: {
    fr: 'Votre saisie précédente a été restaurée.',
    ar: 'استُعيد ما أدخلته سابقًا.',
    en: 'What you typed earlier has been restored.',
  },
  discard: { fr: 'L’abandonner', ar: 'تجاهله', en: 'Discard it' },
  conflict: {
    fr: 'Quelqu’un a modifié cette fiche pendant votre saisie. Votre saisie est conservée : enregistrez de nouveau pour l’appliquer. Ses modifications :',
    ar: 'عدّل شخص آخر هذه البطاقة أثناء عملك. ما أدخلته محفوظ: احفظ من جديد لتطبيقه. تعديلاته:',
    en: 'Someone changed this record while you were typing. Your input is kept: save again to apply it. Their changes:',
  },
  blocked: { fr: 'Ce qui s’y oppose', ar: 'ما يمنع ذلك', en: 'What stands against it' },
  warnings: { fr: 'Avant de confirmer', ar: 'قبل التأكيد', en: 'Before you confirm' },
  deleted: { fr: 'Seront aussi supprimés', ar: 'سيُحذف أيضًا', en: 'Also deleted' },
  detached: {
    fr: 'Seront conservés, sans ce lien',
    ar: 'سيُحتفظ بما يلي دون هذا الارتباط',
    en: 'Kept, without this link',
  },
  tally: { fr: '{label} : {count}', ar: '{label}: {count}', en: '{label}: {count}' },
});
