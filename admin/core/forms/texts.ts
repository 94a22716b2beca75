import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  leaveUnsaved: {
    fr: 'Quitter sans tout enregistrer ?',
    ar: 'هل تريد المغادرة دون حفظ كل شيء؟',
    en: 'Leave without saving everything?',
  },
  leave: { fr: 'Quitter quand même', ar: 'المغادرة رغم ذلك', en: 'Leave anyway' },
  stay: { fr: 'Rester', ar: 'البقاء', en: 'Stay' },
  unsent: {
    fr: 'Votre saisie n’est pas enregistrée. Pour l’abandonner, fermez cette fenêtre avec son bouton ou avec Échap.',
    ar: 'لم يُحفظ ما أدخلته. للتخلي عنه، أغلق هذه النافذة بزرّها أو بمفتاح Esc.',
    en: 'What you typed is not saved. To discard it, close this window with its button or with Esc.',
  },
  seeField: {
    fr: 'Corrigez le champ signalé.',
    ar: 'صحّح الحقل المشار إليه.',
    en: 'Correct the marked field.',
  },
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
    fr: 'Quelqu’un a modifié cette fiche pendant votre saisie. Le formulaire réunit ses modifications et les vôtres : vérifiez-le, puis enregistrez de nouveau. Ses modifications :',
    ar: 'عدّل شخص آخر هذه البطاقة أثناء عملك. تجمع الاستمارة تعديلاته وتعديلاتك: راجعها ثم احفظ من جديد. تعديلاته:',
    en: 'Someone changed this record while you were typing. The form joins their changes with yours: check it, then save again. Their changes:',
  },
  clash: { fr: 'Modifié aussi par vous', ar: 'عدّلته أنت أيضًا', en: 'You changed it too' },
  seeNewer: {
    fr: 'Voir la version actuelle',
    ar: 'عرض النسخة الحالية',
    en: 'See the current version',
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
