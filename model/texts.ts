import { defineTexts } from './text.ts';

export const texts = defineTexts({
  id: { fr: 'Numéro', ar: 'الرقم', en: 'Number' },
  version: { fr: 'Version', ar: 'النسخة', en: 'Version' },
  created: { fr: 'Créé le', ar: 'تاريخ الإنشاء', en: 'Created' },
  updated: { fr: 'Modifié le', ar: 'تاريخ التعديل', en: 'Updated' },
  read: { fr: 'Consulter', ar: 'الاطلاع', en: 'Read' },
  create: { fr: 'Créer', ar: 'الإنشاء', en: 'Create' },
  update: { fr: 'Modifier', ar: 'التعديل', en: 'Update' },
  delete: { fr: 'Supprimer', ar: 'الحذف', en: 'Delete' },
  readPrivate: {
    fr: 'Voir les données privées',
    ar: 'الاطلاع على البيانات الخاصة',
    en: 'Read private fields',
  },
  inFrench: { fr: '{label} (français)', ar: '{label} (بالفرنسية)', en: '{label} (French)' },
  inArabic: { fr: '{label} (arabe)', ar: '{label} (بالعربية)', en: '{label} (Arabic)' },
  required: {
    fr: 'Ce champ est obligatoire.',
    ar: 'هذا الحقل إلزامي.',
    en: 'This field is required.',
  },
  eitherLanguage: {
    fr: 'À renseigner en français ou en arabe.',
    ar: 'يُملأ بالفرنسية أو بالعربية.',
    en: 'Fill in French or Arabic.',
  },
  anyOf: {
    fr: 'Renseignez au moins un de ces champs : {names}.',
    ar: 'املأ أحد هذه الحقول على الأقل: {names}.',
  },
  choice: { fr: 'Choisissez une valeur de la liste.', ar: 'اختر قيمة من القائمة.' },
  integer: { fr: 'Saisissez un nombre entier.', ar: 'أدخل عددًا صحيحًا.' },
  number: { fr: 'Saisissez un nombre.', ar: 'أدخل عددًا.' },
  tooLong: { fr: '{limit} caractères au plus.', ar: 'الحد الأقصى لعدد الأحرف هو {limit}.' },
  tooShort: { fr: '{limit} caractères au moins.', ar: 'الحد الأدنى لعدد الأحرف هو {limit}.' },
  tooSmall: { fr: 'La valeur minimale est {limit}.', ar: 'القيمة الدنيا هي {limit}.' },
  tooLarge: { fr: 'La valeur maximale est {limit}.', ar: 'القيمة القصوى هي {limit}.' },
  tooManyWords: {
    fr: '{limit} mots au plus ; ce texte en compte {found}.',
    ar: 'الحد الأقصى لعدد الكلمات هو {limit}، وعددها هنا {found}.',
  },
  tooFewWords: {
    fr: '{limit} mots au moins ; ce texte en compte {found}.',
    ar: 'الحد الأدنى لعدد الكلمات هو {limit}، وعددها هنا {found}.',
  },
  tooManyItems: {
    fr: 'Pas plus de {limit} dans cette liste.',
    ar: 'الحد الأقصى لعناصر هذه القائمة هو {limit}.',
  },
  tooFewItems: {
    fr: 'Il en faut au moins {limit} dans cette liste.',
    ar: 'الحد الأدنى لعناصر هذه القائمة هو {limit}.',
  },
  repeated: {
    fr: 'Un même élément ne peut pas figurer deux fois.',
    ar: 'لا يمكن إدراج العنصر نفسه مرتين.',
  },
  after: { fr: 'Doit venir après « {other} ».', ar: 'يجب أن يأتي بعد «{other}».' },
  notBefore: { fr: 'Ne peut pas précéder « {other} ».', ar: 'لا يمكن أن يسبق «{other}».' },
  pattern: { fr: 'Le format n’est pas celui attendu.', ar: 'الصيغة غير مطابقة للمطلوب.' },
  email: {
    fr: 'Saisissez une adresse comme nom@example.org.',
    ar: 'أدخل عنوانًا مثل nom@example.org',
  },
  url: {
    fr: 'Saisissez une adresse web comme https://example.org.',
    ar: 'أدخل عنوان موقع مثل https://example.org',
  },
  date: {
    fr: 'Cette date n’existe pas ou est mal écrite.',
    ar: 'هذا التاريخ غير موجود أو مكتوب بشكل خاطئ.',
  },
  instant: {
    fr: 'Indiquez une date valide, suivie de son heure.',
    ar: 'أدخل تاريخًا صحيحًا متبوعًا بالساعة والدقيقة.',
  },
  money: { fr: 'Saisissez un montant, au centime près.', ar: 'أدخل مبلغًا لا تتجاوز دقته السنتيم.' },
  phone: { fr: 'Saisissez un numéro de téléphone valide.', ar: 'أدخل رقم هاتف صحيحًا.' },
  hostname: { fr: 'Saisissez un domaine comme example.org.', ar: 'أدخل نطاقًا مثل example.org' },
  orcid: {
    fr: 'Cet identifiant ORCID est erroné : vérifiez ses 16 chiffres.',
    ar: 'معرّف ORCID خاطئ: تحقق من أرقامه الستة عشر.',
  },
  issn: {
    fr: 'Cet ISSN est erroné : vérifiez ses 8 chiffres.',
    ar: 'رقم ISSN خاطئ: تحقق من أرقامه الثمانية.',
  },
  doi: {
    fr: 'Saisissez un DOI comme 10.1000/xyz123.',
    ar: 'أدخل معرّف DOI مثل \u206610.1000/xyz123\u2069',
  },
});
