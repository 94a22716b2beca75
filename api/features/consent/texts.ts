import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  unknownPhoto: {
    fr: 'Cette photo est introuvable. Envoyez-la de nouveau.',
    ar: 'تعذّر العثور على هذه الصورة. أعد إرسالها.',
    en: 'This photo cannot be found. Upload it again.',
  },
});
