import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  yes: { fr: 'Oui', ar: 'نعم', en: 'Yes' },
  no: { fr: 'Non', ar: 'لا', en: 'No' },
  deadline: { fr: 'Date limite', ar: 'آخر أجل', en: 'Deadline' },
  members: { fr: 'Accord des membres', ar: 'موافقة الأعضاء', en: 'Members’ consent' },
  projects: { fr: 'Projets par personne', ar: 'المشاريع لكل شخص', en: 'Projects per person' },
  ranking: { fr: 'Classement', ar: 'الترتيب', en: 'Ranking' },
  rank: { fr: 'Rang', ar: 'الرتبة', en: 'Rank' },
  markOf: { fr: 'Note {seat}', ar: 'العلامة {seat}', en: 'Score {seat}' },
  recommendationOf: {
    fr: 'Recommandation {seat}',
    ar: 'التوصية {seat}',
    en: 'Recommendation {seat}',
  },
  opinionOf: { fr: 'Avis {seat}', ar: 'الرأي {seat}', en: 'Opinion {seat}' },
  chooseProgramme: {
    fr: 'Choisissez l’un des programmes ou des axes de cet appel.',
    ar: 'اختر أحد برامج هذا النداء أو محاوره.',
    en: 'Choose one of this call’s programmes or axes.',
  },
  chooseAxis: {
    fr: 'Le programme « {programme} » est désormais divisé en axes : choisissez-en un.',
    ar: 'أصبح برنامج «{programme}» مقسَّمًا إلى محاور: اختر أحدها.',
    en: 'The programme "{programme}" is now divided into axes: choose one.',
  },
  foreignAnswer: {
    fr: 'Cette réponse ne correspond à aucune question de l’appel. Rechargez la page.',
    ar: 'هذه الإجابة لا توافق أي سؤال في النداء. أعد تحميل الصفحة.',
    en: 'This answer matches no question of the call. Reload the page.',
  },
  toAnswer: {
    fr: 'Répondez à « {question} ».',
    ar: 'أجب عن «{question}».',
    en: 'Answer "{question}".',
  },
  toAttach: { fr: 'Joignez « {question} ».', ar: 'أرفق «{question}».', en: 'Attach "{question}".' },
  tooManyWords: {
    fr: '« {question} » : {limit} mots au plus ; votre réponse en compte {found}.',
    ar: '«{question}»: الحد الأقصى للكلمات هو {limit}، وعددها في إجابتك {found}.',
    en: '"{question}": {limit} words at most; your answer has {found}.',
  },
  wrongGrade: {
    fr: 'Cet appel est réservé à ces grades : {grades}. Si votre fiche n’est pas à jour, corrigez-la.',
    ar: 'هذا النداء مخصص لهذه الرتب: {grades}. إن لم تكن بطاقتك محيَّنة فصحّحها.',
    en: 'This call is only for these grades: {grades}. If your record is out of date, correct it.',
  },
  tooManyProjects: {
    fr: 'Nul ne dépasse {limit} projets en cours ou déposés. Ont déjà ce nombre : {names}.',
    ar: 'الحد الأقصى للمشاريع الجارية أو المودعة لكل شخص هو {limit}. وقد بلغه: {names}.',
    en: 'Nobody may have more than {limit} current or submitted projects. Already at that number: {names}.',
  },
  overQuota: {
    fr: '« {name} » compterait {count} demandes acceptées, pour un quota de {quota}.',
    ar: 'سيبلغ عدد الطلبات المقبولة في «{name}» {count}، والحصة {quota}.',
    en: '"{name}" would have {count} accepted demands, for a quota of {quota}.',
  },
  overAllotment: {
    fr: 'L’enveloppe de « {name} » serait dépassée de {excess}.',
    ar: 'سيُتجاوز غلاف «{name}» بمقدار {excess}.',
    en: 'The envelope of "{name}" would be exceeded by {excess}.',
  },
  aboveWider: {
    fr: 'La sous-enveloppe de « {part} » ({own}) dépasserait l’enveloppe de « {whole} » ({wider}).',
    ar: 'سيتجاوز الغلاف الفرعي لـ«{part}» ({own}) غلاف «{whole}» ({wider}).',
    en: 'The sub-envelope of "{part}" ({own}) would exceed the envelope of "{whole}" ({wider}).',
  },
  teamNamed: { fr: 'Équipe « {name} »', ar: 'فرقة «{name}»', en: 'Team "{name}"' },
  inTeam: {
    fr: 'Équipe {number} : {field}',
    ar: 'الفرقة {number}: {field}',
    en: 'Team {number}: {field}',
  },
  inRow: {
    fr: '{list}, ligne {number} : {field}',
    ar: '{list}، السطر {number}: {field}',
    en: '{list}, row {number}: {field}',
  },
  aboutDemand: { fr: '{number} : {problem}', ar: '{number}: {problem}', en: '{number}: {problem}' },
  notResearcher: {
    fr: 'Seul un compte lié à une fiche de chercheur peut déposer une demande.',
    ar: 'لا يودع الطلبَ إلا حساب مرتبط ببطاقة باحث.',
    en: 'Only an account linked to a researcher record can file a demand.',
  },
  chooseCampaign: {
    fr: 'Choisissez une campagne ouverte.',
    ar: 'اختر حملة مفتوحة.',
    en: 'Choose an open campaign.',
  },
  tooManyDemands: {
    fr: 'Vous avez déjà le nombre de demandes que permet cette campagne ({limit}), brouillons compris.',
    ar: 'بلغت عدد الطلبات الذي تسمح به هذه الحملة ({limit})، بما فيها المسودات.',
    en: 'You already have as many demands as this campaign allows ({limit}), drafts included.',
  },
  notLeader: {
    fr: 'Un bilan est déposé par le responsable du laboratoire, du projet ou de l’équipe mixte, auprès de son agence.',
    ar: 'يودع الحصيلةَ مسؤولُ المخبر أو المشروع أو الفرقة المختلطة، لدى الوكالة التي يتبعها.',
    en: 'A report is filed by the head of the laboratory, project or mixed team, with its agency.',
  },
  stillOpen: {
    fr: 'Un bilan ou une demande est encore en cours sur ce même objet. Vous pourrez déposer ce dossier après sa décision ou son retrait.',
    ar: 'ما زالت هناك حصيلة أو طلب قيد الدراسة بشأن الموضوع نفسه. يمكنك إيداع هذا الملف بعد الفصل فيه أو سحبه.',
    en: 'A report or a demand on this same subject is still in progress. You can submit this one once that is decided or withdrawn.',
  },
  noTeamsHere: {
    fr: 'Seule une demande de laboratoire propose des équipes.',
    ar: 'لا تُقترح الفرق إلا في طلب إنشاء مخبر.',
    en: 'Only a demand for a laboratory proposes teams.',
  },
  tooManyTeams: {
    fr: 'Un dossier compte {limit} équipes au plus.',
    ar: 'الحد الأقصى لعدد الفرق في الملف هو {limit}.',
    en: 'A dossier has {limit} teams at most.',
  },
  tooFewTeams: {
    fr: 'Il faut au moins {limit} équipes ; le dossier en compte {found}.',
    ar: 'الحد الأدنى لعدد الفرق هو {limit}، وعددها في الملف {found}.',
    en: 'Teams needed: at least {limit}; the dossier has {found}.',
  },
  teamTooSmall: {
    fr: 'Il faut au moins {limit} chercheurs, chef compris ; l’équipe en compte {found}.',
    ar: 'الحد الأدنى لعدد الباحثين مع الرئيس هو {limit}، وعددهم في الفرقة {found}.',
    en: 'Researchers needed, the head included: at least {limit}; the team has {found}.',
  },
  inTwoTeams: {
    fr: 'Un chercheur ne figure que dans une équipe : {names}.',
    ar: 'لا يُدرج الباحث إلا في فرقة واحدة: {names}.',
    en: 'A researcher can be in only one team: {names}.',
  },
  headsElsewhere: {
    fr: '{name} dirige déjà une équipe dans un autre laboratoire.',
    ar: '{name} على رأس فرقة في مخبر آخر.',
    en: '{name} already heads a team in another laboratory.',
  },
  tooFewPeople: {
    fr: 'Il faut au moins {limit} participants, vous compris ; le dossier en compte {found}.',
    ar: 'الحد الأدنى لعدد المشاركين، وأنت منهم، هو {limit}، وعددهم {found}.',
    en: 'Participants needed, you included: at least {limit}; the dossier has {found}.',
  },
  tooManyPeople: {
    fr: '{limit} participants au plus, vous compris ; le dossier en compte {found}.',
    ar: 'الحد الأقصى لعدد المشاركين، وأنت منهم، هو {limit}، وعددهم {found}.',
    en: 'Participants allowed, you included: at most {limit}; the dossier has {found}.',
  },
  partnerNeeded: {
    fr: 'Un PNR doit avoir un partenaire socio-économique.',
    ar: 'يجب أن يكون لمشروع البرنامج الوطني شريك اجتماعي واقتصادي.',
    en: 'A PNR project must have a socio-economic partner.',
  },
  meansNamed: {
    fr: 'Ce tableau est anonyme : retirez-en les noms.',
    ar: 'هذا الجدول دون أسماء: احذف الأسماء منه.',
    en: 'This table is anonymous: take the names out.',
  },
  tooFewConfirmed: {
    fr: 'Il faut au moins {limit} chercheurs confirmés ; le tableau en compte {found}.',
    ar: 'الحد الأدنى لعدد الباحثين المؤكَّدين هو {limit}، وعددهم في الجدول {found}.',
    en: 'Confirmed researchers needed: at least {limit}; the table has {found}.',
  },
  budgetNeeded: {
    fr: 'Ajoutez au moins une ligne de budget.',
    ar: 'أضف سطرًا واحدًا على الأقل إلى الميزانية.',
    en: 'Add at least one budget line.',
  },
  overCeiling: {
    fr: 'Le total dépasse le plafond de la campagne, {limit}.',
    ar: 'يتجاوز المجموع سقف الحملة، وهو {limit}.',
    en: 'The total exceeds the campaign’s ceiling, {limit}.',
  },
  mustBeAhead: {
    fr: 'Choisissez une date à venir.',
    ar: 'اختر تاريخًا في المستقبل.',
    en: 'Choose a date in the future.',
  },
  supplementsLate: {
    fr: 'Les compléments étaient attendus le {date}. Demandez un nouveau délai à l’agence.',
    ar: 'انتهى أجل الاستكمال يوم {date}. اطلب أجلًا جديدًا من الوكالة.',
    en: 'The supplements were due on {date}. Ask the agency for more time.',
  },
  moreThanAsked: {
    fr: 'Le montant accordé ne peut pas dépasser le montant demandé.',
    ar: 'لا يمكن أن يتجاوز المبلغ الممنوح المبلغ المطلوب.',
    en: 'The amount granted cannot exceed the amount requested.',
  },
  overEnvelope: {
    fr: 'Il ne reste que {left} dans l’enveloppe de la campagne.',
    ar: 'لم يبق من الغلاف المالي للحملة إلا {left}.',
    en: 'Only {left} is left in the campaign’s envelope.',
  },
  unsettled: {
    fr: 'Demandes encore en cours ou dans leur délai de recours : {count}.',
    ar: 'عدد الطلبات التي ما زالت قيد الدراسة أو داخل أجل الطعن: {count}.',
    en: 'Demands still in progress or open to appeal: {count}.',
  },
  subjectIsFiled: {
    fr: 'Un bilan déposé ne change pas d’objet.',
    ar: 'لا يمكن تغيير موضوع الحصيلة بعد إيداعها.',
    en: 'A filed report cannot change its subject.',
  },
  namesExpert: {
    fr: 'Le candidat lira ce texte : il ne doit nommer aucun expert.',
    ar: 'سيقرأ المترشح هذا النص: يجب ألا يذكر اسم أي خبير.',
    en: 'The applicant will read this text: it must not name any expert.',
  },
  holdsNames: {
    fr: 'Le nom d’un expert figure dans ce que lira le candidat ({count}) : {names}. En contexte : {passages}. Indiquez s’il faut le masquer.',
    ar: 'ورد لقب أحد الخبراء في ما سيقرؤه المترشح ({count}): {names}. السياق: {passages}. حدّد إن كان يجب حجبه.',
    en: 'An expert’s name appears in what the applicant will read ({count}): {names}. In context: {passages}. Say whether to mask it.',
  },
  quoted: { fr: '« \u2068{text}\u2069 »', ar: '«\u2068{text}\u2069»', en: '"⁨{text}⁩"' },
  activities: { fr: 'Activités', ar: 'الأنشطة', en: 'Activities' },
  totalPoints: { fr: 'Total des points', ar: 'مجموع النقاط', en: 'Total points' },
  scored: {
    fr: '{title} ({year}) ; points : {score}',
    ar: '\u2068{title}\u2069 ({year})؛ النقاط: {score}',
    en: '{title} ({year}); points: {score}',
  },
  proofOf: { fr: '{title} : {field}', ar: '\u2068{title}\u2069: {field}', en: '{title}: {field}' },
  proofs: { fr: 'Justificatifs', ar: 'الإثباتات', en: 'Evidence' },
  unsentEdits: {
    fr: 'Le dossier a été modifié sans être renvoyé. Ces modifications seront annulées : seul le dossier déposé compte.',
    ar: 'عُدِّل الملف ولم يُعَد إرساله. ستُلغى هذه التعديلات، ولا يُعتدّ إلا بالملف المودَع.',
    en: 'The dossier was changed but not resubmitted. Those changes will be discarded: only the submitted dossier counts.',
  },
  firstDecisionStands: {
    fr: 'Seul le recours est retiré : la première décision devient définitive.',
    ar: 'يُسحب الطعن وحده، ويصبح القرار الأول نهائيًا.',
    en: 'Only the appeal is withdrawn: the first decision becomes final.',
  },
  alreadyBegun: {
    fr: 'Ce rapport est déjà commencé : reprenez son brouillon.',
    ar: 'بدأت هذا التقرير بالفعل: تابع مسودته.',
    en: 'This report is already begun: go back to its draft.',
  },
  projectWorks: {
    fr: 'Livrables validés issus du projet',
    ar: 'الإنجازات المصادق عليها الناتجة عن المشروع',
    en: 'Validated achievements from the project',
  },
});
