import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  noCouncil: {
    fr: 'Choisissez une campagne publiée dont un conseil décide.',
    ar: 'اختر حملة منشورة يبتّ فيها مجلس.',
    en: 'Choose a published campaign in which a council decides.',
  },
  hasSessions: {
    fr: 'Le conseil de cette campagne a déjà une séance.',
    ar: 'لمجلس هذه الحملة جلسة بالفعل.',
    en: 'This campaign’s council already has a session.',
  },
  councilDecides: {
    fr: 'Dans cette campagne, la décision se prend en séance du conseil.',
    ar: 'يُتخذ القرار في هذه الحملة في جلسة المجلس.',
    en: 'In this campaign, decisions are taken in a council session.',
  },
  adopted: {
    fr: 'Les décisions de cette séance sont arrêtées, et ne changent plus.',
    ar: 'اعتُمدت قرارات هذه الجلسة فلم تعد تتغير.',
    en: 'This session’s decisions are adopted, and no longer change.',
  },
  withdrawn: {
    fr: 'Le candidat a retiré cette demande.',
    ar: 'سحب المترشح هذا الطلب.',
    en: 'The applicant has withdrawn this demand.',
  },
  onReserve: {
    fr: 'Cette demande est en liste d’attente.',
    ar: 'هذا الطلب في القائمة الاحتياطية.',
    en: 'This demand is on the reserve list.',
  },
  summoned: {
    fr: 'Vous siégez au conseil du {date}',
    ar: 'أنت عضو في جلسة المجلس يوم {date}',
    en: 'You sit on the council of {date}',
  },
  summonedBody: {
    fr: 'Le conseil examine les demandes de « {campaign} ». Lisez les dossiers, et déportez-vous de ceux qui vous mettent en conflit d’intérêts.\n\n{place}',
    ar: 'يدرس المجلس طلبات «{campaign}». اطّلع على الملفات، وتنحَّ عن كل ملف لك فيه تضارب مصالح.\n\n{place}',
    en: 'The council examines the demands of "{campaign}". Read the dossiers, and recuse yourself from any that put you in a conflict of interest.\n\n{place}',
  },
  summonsCancelled: {
    fr: 'Votre convocation au conseil du {date} est annulée',
    ar: 'أُلغي استدعاؤك إلى جلسة المجلس يوم {date}',
    en: 'You are no longer expected at the council of {date}',
  },
  nothingDecided: {
    fr: 'Aucun dossier n’a encore de décision.',
    ar: 'لم يُتخذ قرار في أي ملف بعد.',
    en: 'No dossier has a decision yet.',
  },
  tally: {
    fr: 'Retenues : {accepted}. En liste d’attente : {reserved}. Non retenues : {refused}.',
    ar: 'المقبولة: {accepted}. في القائمة الاحتياطية: {reserved}. غير المقبولة: {refused}.',
    en: 'Accepted: {accepted}. On the reserve list: {reserved}. Refused: {refused}.',
  },
  total: {
    fr: 'Total accordé : {total}, sur {requested} demandés.',
    ar: 'المجموع الممنوح: {total}، من أصل {requested} مطلوبة.',
    en: 'Total granted: {total}, of {requested} requested.',
  },
  reduced: {
    fr: 'Montant réduit pour « {title} » : {amount} au lieu de {requested}.',
    ar: 'مبلغ مخفَّض لـ«{title}»: {amount} بدل {requested}.',
    en: 'Amount reduced for "{title}": {amount} instead of {requested}.',
  },
  postponed: {
    fr: 'Dossiers sans décision, qui seront reportés à une autre séance : {count}.',
    ar: 'ملفات دون قرار ستؤجَّل إلى جلسة أخرى: {count}.',
    en: 'Dossiers without a decision, which will be postponed to another session: {count}.',
  },
  notOnAgenda: {
    fr: 'Demandes de la campagne qui ne sont encore à aucun ordre du jour : {count}.',
    ar: 'طلبات من الحملة لم تُدرج بعد في أي جدول أعمال: {count}.',
    en: 'Demands of the campaign that are not yet on any agenda: {count}.',
  },
  namesExpert: {
    fr: 'Le candidat lira ce motif : il ne doit nommer aucun expert.',
    ar: 'سيقرأ المترشح هذا التعليل: يجب ألا يذكر اسم أي خبير.',
    en: 'The applicant will read this reason: it must not name any expert.',
  },
  notAttending: {
    fr: 'Choisissez un membre présent à cette séance.',
    ar: 'اختر عضوًا حاضرًا في هذه الجلسة.',
    en: 'Choose a member who attends this session.',
  },
  notInSession: {
    fr: 'Cette demande n’est pas à l’ordre du jour.',
    ar: 'هذا الطلب ليس في جدول الأعمال.',
    en: 'This demand is not on the agenda.',
  },
  releaseJob: {
    fr: 'Notification des décisions d’un conseil',
    ar: 'تبليغ قرارات مجلس',
    en: 'Release of a council’s decisions',
  },
  byCouncil: {
    fr: 'Décision du conseil réuni le {date} (procès-verbal {number}).',
    ar: 'قرار المجلس المنعقد يوم {date} (المحضر {number}).',
    en: 'Decision of the council held on {date} (minutes {number}).',
  },
  fromReserve: {
    fr: 'Demande retenue sur la liste d’attente du conseil.',
    ar: 'قُبل الطلب من القائمة الاحتياطية للمجلس.',
    en: 'Demand accepted from the council’s reserve list.',
  },
  offerLapsed: {
    fr: 'La place proposée n’a pas été acceptée dans le délai.',
    ar: 'لم يُقبل المكان المعروض في الأجل المحدد.',
    en: 'The place offered was not taken in time.',
  },
  someFailed: {
    fr: 'Séance {number} : décisions qui n’ont pas pu être appliquées : {count}',
    ar: 'الجلسة {number}: قرارات تعذّر تطبيقها: {count}',
    en: 'Session {number}: decisions that could not be applied: {count}',
  },
  noAward: {
    fr: 'Cette demande n’a pas de financement auquel renoncer.',
    ar: 'ليس لهذا الطلب تمويل يمكن التنازل عنه.',
    en: 'This demand has no award to give up.',
  },
  spent: {
    fr: 'Des crédits sont déjà alloués à son contrat. C’est à l’agence de le clôturer.',
    ar: 'خُصِّصت اعتمادات لعقده بالفعل، وعلى الوكالة إقفاله.',
    en: 'Funds are already allocated to its contract. It is for the agency to close it.',
  },
  renounced: {
    fr: 'Il est renoncé au financement de « {title} »',
    ar: 'تم التنازل عن تمويل «{title}»',
    en: 'The award for "{title}" is given up',
  },
  nothingGranted: {
    fr: 'Cette demande porte sur un financement : le montant ne peut pas être nul.',
    ar: 'هذا الطلب يتعلق بتمويل، فلا يمكن أن يكون المبلغ صفرًا.',
    en: 'This demand is for funding: the amount cannot be zero.',
  },
});
