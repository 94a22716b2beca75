import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  retry: { fr: 'Relancer l’envoi', ar: 'إعادة الإرسال', en: 'Send again' },
  queued: {
    fr: 'Remis dans la file d’envoi. Sans serveur de messagerie, il sera de nouveau retenu.',
    ar: 'أُعيد إلى طابور الإرسال. وسيُحجز من جديد إن لم يوجد خادم بريد.',
    en: 'Queued again. With no mail server, it will be held again.',
  },
  announcements: { fr: 'Annonces', ar: 'الإعلانات', en: 'Announcements' },
});
