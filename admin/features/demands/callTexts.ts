import { defineTexts } from 'makhbar/model';

/** Apart from the feature's other texts, since the bar of every screen loads these. */
export const callTexts = defineTexts({
  openCalls: { fr: 'Campagnes ouvertes', ar: 'الحملات المفتوحة', en: 'Open campaigns' },
  noOpenCall: {
    fr: 'Aucune campagne n’est ouverte pour le moment.',
    ar: 'لا توجد حملة مفتوحة حاليًا.',
    en: 'No campaign is open at the moment.',
  },
  fewer: { fr: 'Réduire', ar: 'عرض أقل', en: 'Show fewer' },
  lateReport: {
    fr: 'Ce rapport était attendu le {date}. Vous pouvez encore le déposer.',
    ar: 'كان هذا التقرير منتظرًا يوم {date}، وما زال بإمكانك إيداعه.',
    en: 'This report was due on {date}. You can still file it.',
  },
  until: {
    fr: 'Jusqu’au {date}, {timeZone}',
    ar: 'إلى غاية \u2066{date}\u2069 ب{timeZone}',
    en: 'Until {date}, {timeZone}',
  },
});
