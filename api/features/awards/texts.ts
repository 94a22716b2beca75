import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  planTooLarge: {
    fr: 'Le budget prévu dépasse le montant du contrat.',
    ar: 'تتجاوز الميزانية المقررة مبلغ العقد.',
    en: 'The planned budget exceeds the contract’s amount.',
  },
  nothingPlanned: {
    fr: 'Le budget prévu ne contient rien pour {year}.',
    ar: 'لا تتضمن الميزانية المقررة شيئًا لسنة {year}.',
    en: 'The planned budget has nothing for {year}.',
  },
  alreadyAllocated: {
    fr: 'Tout ce qui était prévu pour {year} est déjà alloué.',
    ar: 'خُصِّص كل ما كان مقررًا لسنة {year}.',
    en: 'All that was planned for {year} is already allocated.',
  },
  unknownChapter: {
    fr: 'L’exercice {year} n’a pas de chapitre {code} qui reçoive des écritures. Corrigez le budget prévu.',
    ar: 'ليس في سنة {year} باب {code} يستقبل القيود. صحّح الميزانية المقررة.',
    en: 'The year {year} has no chapter {code} that takes entries. Correct the planned budget.',
  },
  reportsOwed: {
    fr: 'Rapports encore attendus ou à conclure : {count}. L’agence peut en dispenser.',
    ar: 'تقارير ما زالت منتظرة أو لم يُفصل فيها: {count}. يمكن للوكالة الإعفاء منها.',
    en: 'Reports still expected or to conclude: {count}. The agency can waive them.',
  },
  aboutContract: {
    fr: 'Contrat {number} : {problem}',
    ar: 'العقد {number}: {problem}',
    en: 'Contract {number}: {problem}',
  },
  unsigned: {
    fr: 'Aucun crédit n’est alloué avant que la convention signée soit enregistrée.',
    ar: 'لا تُخصَّص الاعتمادات قبل تسجيل الاتفاقية الممضاة.',
    en: 'No funds are allocated until the signed agreement is recorded.',
  },
  attachCopy: {
    fr: 'Joignez la convention signée.',
    ar: 'أرفق الاتفاقية الممضاة.',
    en: 'Attach the signed agreement.',
  },
  suspended: {
    fr: 'Les engagements sont suspendus, jusqu’à ce que l’agence lève la suspension.',
    ar: 'الالتزامات معلَّقة إلى أن ترفع الوكالة التعليق.',
    en: 'Commitments are suspended until the agency lifts the suspension.',
  },
  closing: {
    fr: 'Ce projet n’engage plus de dépense depuis le {date}.',
    ar: 'لم يعد هذا المشروع يلتزم بنفقات منذ {date}.',
    en: 'Since {date}, this project can commit no more spending.',
  },
  notForReports: {
    fr: 'Choisissez une campagne de bilans de projet de la même agence.',
    ar: 'اختر حملة لحصائل المشاريع من الوكالة نفسها.',
    en: 'Choose a campaign of project reports from the same agency.',
  },
  otherSubject: {
    fr: 'Indiquez un seul objet, du genre que cette campagne examine.',
    ar: 'حدّد موضوعًا واحدًا من النوع الذي تدرسه هذه الحملة.',
    en: 'Give one subject only, of the kind that this campaign examines.',
  },
  otherAgency: {
    fr: 'Il relève d’une autre agence.',
    ar: 'يتبع وكالة أخرى.',
    en: 'It belongs to another agency.',
  },
  notOwed: {
    fr: 'Ce rapport n’est pas à déposer. Il s’ouvre 60 jours avant son échéance.',
    ar: 'هذا التقرير ليس للإيداع. يُفتح قبل أجله بستين يومًا.',
    en: 'This report is not due. It opens 60 days before its deadline.',
  },
  notAReview: {
    fr: 'Seule une campagne de bilans attend des rapports.',
    ar: 'لا تنتظر التقاريرَ إلا حملة حصائل.',
    en: 'Only a campaign of reports can expect them.',
  },
  byAmendment: {
    fr: 'Ce projet est financé : demandez un avenant à l’agence.',
    ar: 'هذا المشروع ممول: اطلب ملحقًا من الوكالة.',
    en: 'This project is funded: ask the agency for an amendment.',
  },
  notFunded: {
    fr: 'Ce projet n’a pas de contrat en cours.',
    ar: 'ليس لهذا المشروع عقد جارٍ.',
    en: 'This project has no current contract.',
  },
  nothingChanges: {
    fr: 'Cet avenant ne change rien : indiquez au moins un changement.',
    ar: 'هذا الملحق لا يغيّر شيئًا: حدّد تغييرًا واحدًا على الأقل.',
    en: 'This amendment changes nothing: give at least one change.',
  },
  endsInPast: {
    fr: 'Choisissez une date à venir.',
    ar: 'اختر تاريخًا في المستقبل.',
    en: 'Choose a date in the future.',
  },
  endsFirst: {
    fr: 'La fin doit suivre le début.',
    ar: 'يجب أن تأتي النهاية بعد البداية.',
    en: 'The end must come after the start.',
  },
  notAMember: {
    fr: 'Seul un membre du projet peut le quitter.',
    ar: 'لا يغادر المشروعَ إلا عضو فيه.',
    en: 'Only a member of the project can leave it.',
  },
  alreadyMember: {
    fr: 'L’une de ces personnes est déjà membre du projet.',
    ar: 'أحد هؤلاء عضو في المشروع بالفعل.',
    en: 'One of these people is already a member of the project.',
  },
  leaderStays: {
    fr: 'Le chef de projet ne part que si l’avenant en désigne un autre.',
    ar: 'لا يغادر رئيس المشروع إلا إذا عيّن الملحق غيره.',
    en: 'The project leader can leave only if the amendment names another.',
  },
  belowAllocated: {
    fr: 'Ce montant est inférieur à ce qui est déjà alloué.',
    ar: 'هذا المبلغ أقل مما خُصِّص بالفعل.',
    en: 'This amount is less than what is already allocated.',
  },
  overCeiling: {
    fr: 'Le plafond de la campagne est de {limit}.',
    ar: 'سقف الحملة هو {limit}.',
    en: 'The campaign’s ceiling is {limit}.',
  },
  milestonesMove: {
    fr: 'Jalons non achevés dont l’échéance suivra les nouvelles dates : {count}.',
    ar: 'مراحل الإنجاز غير المكتملة التي يتغير أجلها تبعًا للتواريخ الجديدة: {count}.',
    en: 'Unfinished milestones that will follow the new dates: {count}.',
  },
  teamChanged: {
    fr: 'Un avenant change votre place dans « {title} »',
    ar: 'غيّر ملحقٌ صفتك في «{title}»',
    en: 'An amendment changes your place in "{title}"',
  },
  signedTooEarly: {
    fr: 'Cette date précède de plus de deux ans le début du contrat. Vérifiez l’année.',
    ar: 'يسبق هذا التاريخ بداية العقد بأكثر من سنتين. تحقق من السنة.',
    en: 'This date is more than two years before the contract starts. Check the year.',
  },
});
