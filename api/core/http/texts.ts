import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  stalled: {
    fr: 'L’envoi s’est interrompu. Vérifiez votre connexion et réessayez.',
    ar: 'انقطع الإرسال. تحقق من اتصالك وحاول من جديد.',
    en: 'The request stopped arriving. Check your connection and try again.',
  },
});
