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
  inEnglish: { fr: '{label} (anglais)', ar: '{label} (بالإنجليزية)', en: '{label} (English)' },
  inArabic: { fr: '{label} (arabe)', ar: '{label} (بالعربية)', en: '{label} (Arabic)' },
  required: {
    fr: 'Ce champ est obligatoire.',
    ar: 'هذا الحقل إلزامي.',
    en: 'This field is required.',
  },
  englishOrArabic: {
    fr: 'Renseignez l’anglais ou l’arabe.',
    ar: 'املأ الحقل بالإنجليزية أو بالعربية.',
    en: 'Fill in English or Arabic.',
  },
  eitherLanguage: {
    fr: 'À renseigner en français ou en arabe.',
    ar: 'يُملأ بالفرنسية أو بالعربية.',
    en: 'Fill in French or Arabic.',
  },
  anyOf: {
    fr: 'Renseignez au moins un de ces champs : {names}.',
    ar: 'املأ أحد هذه الحقول على الأقل: {names}.',
    en: 'Fill in at least one of these fields: {names}.',
  },
  choice: {
    fr: 'Choisissez une valeur de la liste.',
    ar: 'اختر قيمة من القائمة.',
    en: 'Choose a value from the list.',
  },
  integer: {
    fr: 'Saisissez un nombre entier.',
    ar: 'أدخل عددًا صحيحًا.',
    en: 'Enter a whole number.',
  },
  number: { fr: 'Saisissez un nombre.', ar: 'أدخل عددًا.', en: 'Enter a number.' },
  time: {
    fr: 'Saisissez une heure, comme 14:30.',
    ar: 'أدخل وقتًا، مثل 14:30.',
    en: 'Enter a time, such as 14:30.',
  },
  uuid: {
    fr: 'Saisissez un UUID de 36 caractères.',
    ar: 'أدخل معرّف UUID من 36 حرفًا.',
    en: 'Enter a UUID of 36 characters.',
  },
  notAbove: {
    fr: 'La valeur doit dépasser {limit}.',
    ar: 'يجب أن تكون القيمة أكبر من {limit}.',
    en: 'The value must be greater than {limit}.',
  },
  notBelow: {
    fr: 'La valeur doit être inférieure à {limit}.',
    ar: 'يجب أن تكون القيمة أصغر من {limit}.',
    en: 'The value must be less than {limit}.',
  },
  notMultiple: {
    fr: 'La valeur doit être un multiple de {limit}.',
    ar: 'يجب أن تكون القيمة من مضاعفات {limit}.',
    en: 'The value must be a multiple of {limit}.',
  },
  tooLong: {
    fr: '{limit} caractères au plus.',
    ar: 'الحد الأقصى لعدد الأحرف هو {limit}.',
    en: 'At most {limit} characters.',
  },
  tooShort: {
    fr: '{limit} caractères au moins.',
    ar: 'الحد الأدنى لعدد الأحرف هو {limit}.',
    en: 'At least {limit} characters.',
  },
  tooSmall: {
    fr: 'La valeur minimale est {limit}.',
    ar: 'القيمة الدنيا هي {limit}.',
    en: 'The lowest value allowed is {limit}.',
  },
  tooLarge: {
    fr: 'La valeur maximale est {limit}.',
    ar: 'القيمة القصوى هي {limit}.',
    en: 'The highest value allowed is {limit}.',
  },
  tooManyWords: {
    fr: '{limit} mots au plus ; ce texte en compte {found}.',
    ar: 'الحد الأقصى لعدد الكلمات هو {limit}، وعددها هنا {found}.',
    en: 'At most {limit} words; this text has {found}.',
  },
  tooFewWords: {
    fr: '{limit} mots au moins ; ce texte en compte {found}.',
    ar: 'الحد الأدنى لعدد الكلمات هو {limit}، وعددها هنا {found}.',
    en: 'At least {limit} words; this text has {found}.',
  },
  tooManyItems: {
    fr: 'Pas plus de {limit} dans cette liste.',
    ar: 'الحد الأقصى لعناصر هذه القائمة هو {limit}.',
    en: 'No more than {limit} in this list.',
  },
  tooFewItems: {
    fr: 'Il en faut au moins {limit} dans cette liste.',
    ar: 'الحد الأدنى لعناصر هذه القائمة هو {limit}.',
    en: 'This list needs at least {limit}.',
  },
  repeated: {
    fr: 'Un même élément ne peut pas figurer deux fois.',
    ar: 'لا يمكن إدراج العنصر نفسه مرتين.',
    en: 'The same item cannot appear twice.',
  },
  after: {
    fr: 'Doit venir après « {other} ».',
    ar: 'يجب أن يأتي بعد «{other}».',
    en: 'Must come after “{other}”.',
  },
  notBefore: {
    fr: 'Ne peut pas précéder « {other} ».',
    ar: 'لا يمكن أن يسبق «{other}».',
    en: 'Cannot come before “{other}”.',
  },
  greaterThan: {
    fr: 'Doit dépasser « {other} ».',
    ar: 'يجب أن يزيد على «{other}».',
    en: 'Must be greater than “{other}”.',
  },
  notLessThan: {
    fr: 'Ne peut pas être inférieur à « {other} ».',
    ar: 'لا يمكن أن يقل عن «{other}».',
    en: 'Cannot be less than “{other}”.',
  },
  pattern: {
    fr: 'Le format n’est pas celui attendu.',
    ar: 'الصيغة غير مطابقة للمطلوب.',
    en: 'This is not in the expected format.',
  },
  email: {
    fr: 'Saisissez une adresse comme nom@example.org.',
    ar: 'أدخل عنوانًا مثل nom@example.org',
    en: 'Enter an address such as name@example.org.',
  },
  url: {
    fr: 'Saisissez une adresse web comme https://example.org.',
    ar: 'أدخل عنوان موقع مثل https://example.org',
    en: 'Enter a web address such as https://example.org.',
  },
  date: {
    fr: 'Cette date n’existe pas ou est mal écrite.',
    ar: 'هذا التاريخ غير موجود أو مكتوب بشكل خاطئ.',
    en: 'This date does not exist or is mistyped.',
  },
  instant: {
    fr: 'Indiquez une date valide, suivie de son heure.',
    ar: 'أدخل تاريخًا صحيحًا متبوعًا بالساعة والدقيقة.',
    en: 'Enter a valid date, followed by its time.',
  },
  money: {
    fr: 'Saisissez un montant en chiffres, au centime près.',
    ar: 'أدخل مبلغًا بالأرقام لا تتجاوز دقته السنتيم.',
    en: 'Enter an amount in figures, with at most two decimals.',
  },
  phone: {
    fr: 'Saisissez un numéro de téléphone valide.',
    ar: 'أدخل رقم هاتف صحيحًا.',
    en: 'Enter a valid phone number.',
  },
  hostname: {
    fr: 'Saisissez un domaine comme example.org.',
    ar: 'أدخل نطاقًا مثل example.org',
    en: 'Enter a domain such as example.org.',
  },
  orcid: {
    fr: 'Cet identifiant ORCID est erroné : vérifiez ses 16 chiffres.',
    ar: 'معرّف ORCID خاطئ: تحقق من أرقامه الستة عشر.',
    en: 'This ORCID iD is wrong: check its 16 digits.',
  },
  issn: {
    fr: 'Cet ISSN est erroné : vérifiez ses 8 chiffres.',
    ar: 'رقم ISSN خاطئ: تحقق من أرقامه الثمانية.',
    en: 'This ISSN is wrong: check its 8 digits.',
  },
  doi: {
    fr: 'Saisissez un DOI comme 10.1000/xyz123.',
    ar: 'أدخل معرّف DOI مثل \u206610.1000/xyz123\u2069',
    en: 'Enter a DOI such as 10.1000/xyz123.',
  },
  annotate: {
    fr: 'Lire et écrire les notes',
    ar: 'قراءة الملاحظات وكتابتها',
    en: 'Read and write notes',
  },
});
