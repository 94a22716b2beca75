import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  statistics: { fr: 'Statistiques', ar: 'الإحصائيات', en: 'Statistics' },
  help: {
    fr: 'Chaque chiffre ouvre la liste qu’il compte. Seuls comptent les livrables validés et les demandes déposées.',
    ar: 'كل رقم يفتح القائمة التي يحصيها. لا تُحتسب سوى الإنجازات المصادق عليها والطلبات المودعة.',
    en: 'Each figure opens the list that it counts. Only validated achievements and filed demands count.',
  },
  from: { fr: 'De l’année', ar: 'من سنة', en: 'From year' },
  to: { fr: 'À l’année', ar: 'إلى سنة', en: 'To year' },
  reversedYears: {
    fr: 'Cette année précède la première : rien n’est compté.',
    ar: 'هذه السنة تسبق سنة البداية، فلا يُحصى شيء.',
    en: 'This year is before the first, so nothing is counted.',
  },
  filters: { fr: 'Filtres', ar: 'المرشّحات', en: 'Filters' },
  clear: { fr: 'Effacer les filtres', ar: 'مسح المرشّحات', en: 'Clear filters' },
  export: { fr: 'Exporter', ar: 'تصدير', en: 'Export' },
  countedAt: { fr: 'Compté à {time}.', ar: 'أُحصي على الساعة {time}.', en: 'Counted at {time}.' },
  own: {
    fr: 'Seulement mon établissement ou mon agence',
    ar: 'مؤسستي أو وكالتي فقط',
    en: 'Only my establishment or agency',
  },
});
