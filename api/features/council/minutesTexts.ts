import { defineTexts } from 'makhbar/model';

export const minutesTexts = defineTexts({
  minutes: {
    fr: 'Procès-verbal de la séance du conseil',
    ar: 'محضر جلسة المجلس',
    en: 'Minutes of the council session',
  },
  draft: { fr: 'Projet de procès-verbal', ar: 'مشروع محضر', en: 'Draft minutes' },
  campaign: { fr: 'Campagne', ar: 'الحملة', en: 'Campaign' },
  date: { fr: 'Date', ar: 'التاريخ', en: 'Date' },
  place: { fr: 'Lieu', ar: 'المكان', en: 'Place' },
  chair: { fr: 'Président de séance', ar: 'رئيس الجلسة', en: 'Chair' },
  attendees: { fr: 'Membres présents', ar: 'الأعضاء الحاضرون', en: 'Attendees' },
  partial: {
    fr: 'Extrait. Dossiers qui n’y figurent pas, son lecteur en étant écarté : {count}.',
    ar: 'مستخرج. عدد الملفات غير المدرجة لتنحي قارئه عنها: {count}.',
    en: 'Extract. Dossiers left out because its reader is barred from them: {count}.',
  },
  recusals: { fr: 'Déports', ar: 'حالات التنحي', en: 'Recusals' },
  accepted: { fr: 'Demandes retenues', ar: 'الطلبات المقبولة', en: 'Demands accepted' },
  reserve: { fr: 'Liste d’attente', ar: 'القائمة الاحتياطية', en: 'Reserve list' },
  refused: { fr: 'Demandes non retenues', ar: 'الطلبات غير المقبولة', en: 'Demands refused' },
  postponed: { fr: 'Demandes reportées', ar: 'الطلبات المؤجَّلة', en: 'Demands postponed' },
  remarks: { fr: 'Observations', ar: 'الملاحظات', en: 'Remarks' },
  file: { fr: 'Demande', ar: 'الطلب', en: 'Demand' },
  applicant: { fr: 'Candidat', ar: 'المترشح', en: 'Applicant' },
  score: { fr: 'Note', ar: 'العلامة', en: 'Score' },
  amount: { fr: 'Montant', ar: 'المبلغ', en: 'Amount' },
  total: { fr: 'Total', ar: 'المجموع', en: 'Total' },
  reason: { fr: 'Motif', ar: 'التعليل', en: 'Reason' },
});
