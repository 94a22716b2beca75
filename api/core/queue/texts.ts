import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  lost: {
    fr: 'Le serveur ou sa base de données s’est arrêté pendant l’exécution.',
    ar: 'توقف الخادم أو قاعدة بياناته أثناء التنفيذ.',
    en: 'The server or its database stopped during the run.',
  },
  overdue: {
    fr: 'L’exécution a dépassé la durée permise.',
    ar: 'تجاوز التنفيذ المدة المسموح بها.',
    en: 'The run took longer than it may.',
  },
});
