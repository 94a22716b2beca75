import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  decision: { fr: 'Lettre de décision', ar: 'رسالة القرار', en: 'Decision letter' },
  convention: { fr: 'Convention', ar: 'الاتفاقية', en: 'Agreement' },
  amendment: { fr: 'Avenant', ar: 'الملحق', en: 'Amendment' },
  minutes: { fr: 'Procès-verbal', ar: 'المحضر', en: 'Minutes' },
  attestation: { fr: 'Attestation d’expertise', ar: 'شهادة الخبرة', en: 'Review certificate' },
  fr: { fr: 'En français', ar: 'بالفرنسية', en: 'In French' },
  ar: { fr: 'En arabe', ar: 'بالعربية', en: 'In Arabic' },
  en: { fr: 'En anglais', ar: 'بالإنجليزية', en: 'In English' },
  pdf: {
    fr: '{language}, en un seul PDF',
    ar: '{language}، في ملف PDF واحد',
    en: '{language}, as one PDF',
  },
  zip: {
    fr: '{language}, un PDF par document (ZIP)',
    ar: '{language}، ملف لكل وثيقة (ZIP)',
    en: '{language}, one PDF for each paper (ZIP)',
  },
  copy: { fr: 'Copie à l’établissement', ar: 'نسخة إلى المؤسسة', en: 'Copy to the establishment' },
  copyHelp: {
    fr: 'L’établissement reçoit chaque document par courriel, dans chaque langue du site, une seule fois.',
    ar: 'تتلقى المؤسسة كل وثيقة بالبريد الإلكتروني، بكل لغات الموقع، مرة واحدة.',
    en: 'The establishment gets each paper by e-mail, in each of the site’s languages, once only.',
  },
  send: { fr: 'Envoyer', ar: 'إرسال', en: 'Send' },
  copied: {
    fr: 'Copies envoyées : {count}.',
    ar: 'النسخ المرسلة: {count}.',
    en: 'Copies sent: {count}.',
  },
  already: {
    fr: 'Déjà envoyées : {count}.',
    ar: 'المرسلة سابقًا: {count}.',
    en: 'Already sent: {count}.',
  },
  unreached: {
    fr: 'Sans compte d’établissement pour les recevoir : {count}.',
    ar: 'دون حساب مؤسسة يستلمها: {count}.',
    en: 'With no establishment account to receive them: {count}.',
  },

  templates: { fr: 'Modèles de documents', ar: 'نماذج الوثائق', en: 'Paper templates' },
  templatesHelp: {
    fr: 'Vos changements valent pour les prochains documents. Ceux qui sont délivrés ne changent pas.',
    ar: 'تسري تعديلاتك على الوثائق المقبلة. أما الوثائق الصادرة فلا تتغير.',
    en: 'Your changes apply to future papers. Those already issued do not change.',
  },
  issued: { fr: 'Documents délivrés', ar: 'الوثائق الصادرة', en: 'Issued papers' },
  stationery: { fr: 'En-tête et signataire', ar: 'الترويسة والممضي', en: 'Heading and signatory' },
  noStationery: {
    fr: 'Vos documents portent l’en-tête de la République, sans logo ni nom de signataire.',
    ar: 'تحمل وثائقك ترويسة الجمهورية، دون شعار ولا اسم ممضٍ.',
    en: 'Your papers carry the heading of the Republic, with no logo or signatory’s name.',
  },
  syntax: {
    fr: 'Une ligne fait un paragraphe, et une ligne qui commence par # un titre. Cliquez sur un champ pour l’insérer à l’endroit du curseur.',
    ar: 'كل سطر فقرة، والسطر الذي يبدأ بالرمز # عنوان. انقر على حقل لإدراجه في موضع المؤشر.',
    en: 'A line makes a paragraph, and a line that starts with # makes a title. Click a field to insert it at the cursor.',
  },
  previewFrench: { fr: 'Aperçu en français', ar: 'معاينة بالفرنسية', en: 'Preview in French' },
  previewArabic: { fr: 'Aperçu en arabe', ar: 'معاينة بالعربية', en: 'Preview in Arabic' },
  previewEnglish: { fr: 'Aperçu en anglais', ar: 'معاينة بالإنجليزية', en: 'Preview in English' },
  restore: {
    fr: 'Reprendre le texte par défaut',
    ar: 'استرجاع النص الافتراضي',
    en: 'Go back to the default text',
  },
  unsaved: {
    fr: 'Modifications non enregistrées',
    ar: 'تعديلات غير محفوظة',
    en: 'Unsaved changes',
  },
  discard: {
    fr: 'Abandonner les modifications',
    ar: 'التخلي عن التعديلات',
    en: 'Discard the changes',
  },

  verify: { fr: 'Vérifier un document', ar: 'التحقق من وثيقة', en: 'Verify a paper' },
  code: { fr: 'Code de vérification', ar: 'رمز التحقق', en: 'Verification code' },
  codeHelp: {
    fr: 'Il figure à la fin du document, à côté du code QR.',
    ar: 'تجده في آخر الوثيقة، بجانب رمز الاستجابة السريعة.',
    en: 'It is at the end of the paper, beside the QR code.',
  },
  check: { fr: 'Vérifier', ar: 'تحقّق', en: 'Verify' },
  genuine: {
    fr: 'Ce document a bien été délivré',
    ar: 'هذه الوثيقة صادرة فعلًا',
    en: 'This paper was indeed issued',
  },
  compare: {
    fr: 'Comparez ces informations avec celles de votre exemplaire.',
    ar: 'قارن هذه المعلومات بما ورد في نسختك.',
    en: 'Compare these details with those on your copy.',
  },
  superseded: {
    fr: 'Ce document a été remplacé',
    ar: 'عُوِّضت هذه الوثيقة',
    en: 'This paper has been replaced',
  },
  askNewer: {
    fr: 'Il a bien été délivré, mais une édition plus récente existe. Demandez-la à son porteur.',
    ar: 'صدرت فعلًا، لكن توجد نسخة أحدث منها. اطلبها من حاملها.',
    en: 'It was indeed issued, but there is a newer edition. Ask its holder for it.',
  },
  paper: { fr: 'Document', ar: 'الوثيقة', en: 'Paper' },
  number: { fr: 'Numéro', ar: 'الرقم', en: 'Number' },
  issuer: { fr: 'Délivré par', ar: 'الجهة المصدرة', en: 'Issued by' },
  issuedOn: { fr: 'Délivré le', ar: 'تاريخ الإصدار', en: 'Issued on' },
});
