import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  cvOf: {
    fr: 'Curriculum vitæ, établi le {date}',
    ar: 'السيرة الذاتية، حُرّرت في {date}',
    en: 'Curriculum vitae, drawn up on {date}',
  },
  reportOf: {
    fr: 'Rapport d’activité de {from} à {to}, établi le {date}',
    ar: 'تقرير النشاط من {from} إلى {to}، حُرّر في {date}',
    en: 'Activity report from {from} to {to}, drawn up on {date}',
  },
  identity: {
    fr: 'Identité et coordonnées',
    ar: 'الهوية وبيانات الاتصال',
    en: 'Identity and contact',
  },
  career: { fr: 'Carrière', ar: 'المسار المهني', en: 'Career' },
  research: { fr: 'Recherche', ar: 'البحث', en: 'Research' },
  structures: { fr: 'Laboratoires et équipes', ar: 'المخابر والفرق', en: 'Laboratories and teams' },
  projects: { fr: 'Projets', ar: 'المشاريع', en: 'Projects' },
  years: { fr: 'Période', ar: 'الفترة', en: 'Period' },
  name: { fr: 'Intitulé', ar: 'التسمية', en: 'Name' },
  role: { fr: 'Rôle', ar: 'الصفة', en: 'Role' },
  detail: { fr: '{label} : {value}', ar: '{label}: {value}', en: '{label}: {value}' },
  volume: { fr: 'vol. {value}', ar: 'المجلد {value}', en: 'vol. {value}' },
  issue: { fr: 'n° {value}', ar: 'العدد {value}', en: 'no. {value}' },
  pages: { fr: 'p. {value}', ar: 'ص {value}', en: 'p. {value}' },
  validatedWorks: {
    fr: 'Livrables validés sur la période',
    ar: 'الإنجازات المصادق عليها خلال الفترة',
    en: 'Validated achievements in the period',
  },
  latestOnly: {
    fr: 'Seuls les {listed} livrables les plus récents, sur {total}, sont listés.',
    ar: 'تقتصر القائمة على أحدث {listed} إنجاز من أصل {total}.',
    en: 'Only the {listed} latest achievements, out of {total}, are listed.',
  },
  yearsInOrder: {
    fr: 'La dernière année ne peut pas précéder la première.',
    ar: 'لا يمكن أن تسبق السنة الأخيرة السنة الأولى.',
    en: 'The last year cannot come before the first.',
  },
  directory: { fr: 'Annuaire des chercheurs', ar: 'دليل الباحثين', en: 'Directory' },
  roster: { fr: 'Équipes et membres', ar: 'الفرق وأعضاؤها', en: 'Teams and members' },
});
