import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  number: { fr: 'N° {number}', ar: 'رقم {number}', en: 'No. {number}' },
  dated: { fr: 'Le {date}', ar: 'حُرِّر في {date}', en: '{date}' },
  signatory: { fr: 'Pour {agency}', ar: 'عن {agency}', en: 'For {agency}' },
  checkAt: {
    fr: 'Chacun peut vérifier ce document à cette adresse :',
    ar: 'يمكن لأي شخص التحقق من هذه الوثيقة في هذا العنوان:',
    en: 'Anyone can verify this paper at this address:',
  },
  code: { fr: 'Code : {code}', ar: 'الرمز: {code}', en: 'Code: {code}' },
  specimen: { fr: 'Spécimen, sans valeur', ar: 'نموذج لا يُعتدّ به', en: 'Specimen, not valid' },
  content: {
    fr: 'Ce qui est propre à chaque document',
    ar: 'ما يخص كل وثيقة',
    en: 'What is specific to each paper',
  },
  agency: { fr: 'L’agence', ar: 'الوكالة', en: 'The agency' },
  itsNumber: { fr: 'Numéro du document', ar: 'رقم الوثيقة', en: 'Number of the paper' },
  needsContent: {
    fr: 'Le texte doit contenir {field} une fois, seul sur sa ligne.',
    ar: 'يجب أن يرد {field} في النص مرة واحدة، وحده في سطر.',
    en: 'The text must contain {field} once, alone on its line.',
  },
  unknownField: {
    fr: '{field} n’est pas un champ de ce document.',
    ar: '{field} ليس من حقول هذه الوثيقة.',
    en: '{field} is not a field of this paper.',
  },
  unreadableLogo: {
    fr: 'Cette image est illisible. Enregistrez-la de nouveau en PNG ou en JPEG.',
    ar: 'تعذّرت قراءة هذه الصورة. احفظها من جديد بصيغة PNG أو JPEG.',
    en: 'This image cannot be read. Save it again as PNG or JPEG.',
  },
  unknownCode: {
    fr: 'Aucun document ne porte ce code. Vérifiez votre saisie : s’il est exact, ce document n’a pas été délivré ici.',
    ar: 'لا توجد وثيقة بهذا الرمز. تحقق مما أدخلته، فإن كان صحيحًا فهذه الوثيقة لم تصدر من هنا.',
    en: 'No paper has this code. Check what you typed: if it is right, the paper was not issued here.',
  },
  about: { fr: '{name} : {problem}', ar: '{name}: {problem}', en: '{name}: {problem}' },
  copy: {
    fr: 'Pour copie : {title} {number}',
    ar: 'نسخة للإعلام: {title} {number}',
    en: 'Copy for your records: {title} {number}',
  },
});
