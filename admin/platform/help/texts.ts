import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  help: {
    fr: 'Aide sur cet écran (nouvel onglet)',
    ar: 'مساعدة حول هذه الشاشة (لسان جديد)',
    en: 'Help on this screen (new tab)',
  },
  signInHelp: { fr: 'Besoin d’aide ?', ar: 'هل تحتاج إلى مساعدة؟', en: 'Need help?' },
});
