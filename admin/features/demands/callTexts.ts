import { defineTexts } from 'makhbar/model';

/** Apart from the feature's other texts, since the bar of every screen loads these. */
export const callTexts = defineTexts({
  openCalls: { fr: 'Campagnes ouvertes', ar: 'الحملات المفتوحة', en: 'Open campaigns' },
  noOpenCall: {
    fr: 'Aucune campagne n’est ouverte pour le moment.',
    ar: 'لا توجد حملة مفتوحة حاليًا.',
    en: 'No campaign is open at the moment.',
  },
  until: {
    fr: 'Jusqu’au {date}, {timeZone}',
    ar: 'إلى غاية \u2066{date}\u2069 ب{timeZone}',
    en: 'Until {date}, {timeZone}',
  },
});
