import { defineTexts } from 'makhbar/model';

export const deskTexts = defineTexts({
  desk: { fr: 'Suivi des experts', ar: 'متابعة الخبراء', en: 'Expert follow-up' },
  expert: { fr: 'Expert', ar: 'الخبير', en: 'Expert' },
  invited: { fr: 'Sans réponse', ar: 'دون رد', en: 'No answer' },
  accepted: { fr: 'En cours', ar: 'جارية', en: 'In progress' },
  late: { fr: 'En retard', ar: 'متأخرة', en: 'Late' },
  finished: { fr: 'Rendues', ar: 'مسلَّمة', en: 'Given' },
  declined: { fr: 'Déclinées', ar: 'معتذَر عنها', en: 'Declined' },
  meanDays: { fr: 'Délai moyen (j)', ar: 'متوسط المدة (أيام)', en: 'Mean time (days)' },
  due_on: { fr: 'Échéance', ar: 'أقرب أجل', en: 'Due on' },
  reminded_on: { fr: 'Relancé le', ar: 'آخر تذكير', en: 'Reminded on' },
  nobodyAsked: {
    fr: 'Aucun expert n’a été sollicité.',
    ar: 'لم يُطلب رأي أي خبير بعد.',
    en: 'No expert has been invited.',
  },
  nobodyAskedHelp: {
    fr: 'Chaque expert apparaît ici dès qu’un dossier de la campagne lui est proposé.',
    ar: 'يظهر كل خبير هنا فور عرض أحد ملفات الحملة عليه.',
    en: 'An expert appears here as soon as they are offered a dossier of the campaign.',
  },
  pickLate: {
    fr: 'Cocher les retardataires',
    ar: 'تحديد المتأخرين',
    en: 'Select those who are late',
  },
  pickOwing: { fr: 'Cocher toute la page', ar: 'تحديد كل الصفحة', en: 'Select the whole page' },
  remind: { fr: 'Relancer ({count})', ar: 'تذكير ({count})', en: 'Remind ({count})' },
  reminded: {
    fr: 'Experts relancés : {count}.',
    ar: 'الخبراء الذين ذُكِّروا: {count}.',
    en: 'Experts reminded: {count}.',
  },
  someReminded: {
    fr: 'Experts relancés : {reminded} sur {count}. Les autres l’ont déjà été aujourd’hui, ou ne doivent plus rien.',
    ar: 'الخبراء الذين ذُكِّروا: {reminded} من {count}. الباقون ذُكِّروا اليوم أو لم يعد رأيهم منتظرًا.',
    en: 'Experts reminded: {reminded} of {count}. The others were already reminded today, or owe nothing more.',
  },
  extend: { fr: 'Prolonger ({count})', ar: 'تمديد ({count})', en: 'Extend ({count})' },
  extendHelp: {
    fr: 'Dans cette campagne, leurs dossiers attendus plus tôt passent à cette date. Chacun en est prévenu.',
    ar: 'تُؤجَّل إلى هذا التاريخ ملفاتهم المنتظرة قبله في هذه الحملة، ويُبلَّغ كل منهم بذلك.',
    en: 'In this campaign, their dossiers that were due earlier move to this date. Each expert is told.',
  },
  extended: {
    fr: 'Experts dont le délai est prolongé au {date} : {count}.',
    ar: 'الخبراء الذين مُدِّد أجلهم إلى {date}: {count}.',
    en: 'Experts whose deadline is extended to {date}: {count}.',
  },
  someExtended: {
    fr: 'Experts dont le délai est prolongé au {date} : {extended} sur {count}. Les autres ne doivent rien avant cette date.',
    ar: 'الخبراء الذين مُدِّد أجلهم إلى {date}: {extended} من {count}. لا يُنتظر من الباقين شيء قبل هذا التاريخ.',
    en: 'Experts whose deadline is extended to {date}: {extended} of {count}. The others owe nothing before that date.',
  },
  noAccount: { fr: 'Sans compte', ar: 'دون حساب', en: 'No account' },
});
