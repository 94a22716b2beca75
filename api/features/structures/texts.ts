import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  samePlace: {
    fr: 'Choisissez une autre équipe ou une autre position.',
    ar: 'اختر فرقة أخرى أو صفة أخرى.',
    en: 'Choose another team or position.',
  },
  chooseMember: {
    fr: 'Choisissez un chercheur ou saisissez une nouvelle personne.',
    ar: 'اختر باحثًا أو أدخل شخصًا جديدًا.',
    en: 'Give either a researcher or a newcomer.',
  },
  beforeStart: {
    fr: 'L’affectation en cours ne commence que le {date}.',
    ar: 'لا تبدأ العضوية الحالية إلا في {date}.',
    en: 'The current membership only starts on {date}.',
  },
  afterEnd: {
    fr: 'Cette affectation prend fin le {date}.',
    ar: 'تنتهي هذه العضوية في {date}.',
    en: 'This membership ends on {date}.',
  },
  teamHasActivities: {
    fr: 'Suppression impossible : cette équipe a des activités (livrables de ses membres : {count}).',
    ar: 'لا يمكن الحذف: لهذه الفرقة نشاطات (إنجازات أعضائها: {count}).',
    en: 'This team has activities and cannot be deleted (achievements of its members: {count}).',
  },
  memberHasActivities: {
    fr: 'Des livrables ({count}) comptent pour l’équipe sur cette période. Indiquez plutôt une date de fin.',
    ar: 'تُحتسب للفرقة إنجازات ({count}) في هذه الفترة. حدّد تاريخ نهاية بدل الحذف.',
    en: 'Achievements ({count}) count for the team in this period. Give an end date instead.',
  },
  alreadyWaiting: {
    fr: 'Une demande attend déjà l’accord de l’établissement pour cette affectation. Retirez-la pour en faire une autre.',
    ar: 'يوجد طلب ينتظر موافقة المؤسسة على هذه العضوية. اسحبه لتقديم طلب آخر.',
    en: 'A request for this membership already waits for the establishment. Withdraw it to make another.',
  },
  alreadyMember: {
    fr: 'Cette personne est déjà membre de l’équipe sur une partie de cette période.',
    ar: 'هذا الشخص عضو في الفرقة خلال جزء من هذه الفترة.',
    en: 'This person is already in the team for part of this period.',
  },
  ownMembership: {
    fr: 'Nul n’accepte sa propre affectation.',
    ar: 'لا يوافق أحد على عضويته بنفسه.',
    en: 'Nobody accepts their own membership.',
  },
  willDemote: {
    fr: '{name}, qui dirige l’équipe « {team} », en deviendra simple membre.',
    ar: 'ستنتهي رئاسة {name} لفرقة «{team}» مع بقاء العضوية فيها.',
    en: '{name}, who heads the team “{team}”, will become a plain member of it.',
  },
  willLoseHead: {
    fr: 'L’équipe « {team} » n’aura plus de chef.',
    ar: 'ستبقى فرقة «{team}» دون رئيس.',
    en: 'The team “{team}” will have no head.',
  },
  willOverlap: {
    fr: '{name} reste membre, sur cette période, de : {laboratory}. Ses travaux compteront aussi pour l’équipe « {team} ».',
    ar: 'تبقى عضوية {name} قائمة خلال هذه الفترة في: {laboratory}. وستُحتسب الأعمال أيضًا لفرقة «{team}».',
    en: '{name} remains a member, in this period, of: {laboratory}. Their work will also count for the team “{team}”.',
  },
  willCount: {
    fr: 'Des travaux déjà validés de {name} ({count}) compteront pour l’équipe « {team} ».',
    ar: 'ستُحتسب لفرقة «{team}» أعمال مصادق عليها ({count}) من إنجاز {name}.',
    en: 'Validated works by {name} ({count}) will count for the team “{team}”.',
  },
  willWait: {
    fr: 'Cette affectation ne prendra effet qu’avec l’accord de l’établissement.',
    ar: 'لن تسري هذه العضوية إلا بعد موافقة المؤسسة.',
    en: 'This membership takes effect only once the establishment accepts it.',
  },
  toApprove: {
    fr: 'Affectation à examiner : {name}, équipe « {team} »',
    ar: 'عضوية تنتظر قراركم: {name}، فرقة «{team}»',
    en: 'Membership to examine: {name}, team "{team}"',
  },
  requested: {
    fr: 'Affectation demandée : {name}, équipe « {team} »',
    ar: 'طلب عضوية: {name}، فرقة «{team}»',
    en: 'Membership requested: {name}, team "{team}"',
  },
  accepted: {
    fr: 'Affectation acceptée : {name}, équipe « {team} »',
    ar: 'قُبلت العضوية: {name}، فرقة «{team}»',
    en: 'Membership accepted: {name}, team "{team}"',
  },
  refused: {
    fr: 'Affectation refusée : {name}, équipe « {team} »',
    ar: 'رُفضت العضوية: {name}، فرقة «{team}»',
    en: 'Membership refused: {name}, team "{team}"',
  },
  demoted: {
    fr: 'L’équipe « {team} » change de chef le {date} : vous en restez membre',
    ar: 'يتغير رئيس فرقة «{team}» في {date}، وتبقى عضويتك فيها',
    en: 'The team "{team}" has a new head from {date}: you remain a member',
  },
  founderLeft: {
    fr: '{name} quitte l’équipe « {team} » le {date} pour fonder un laboratoire',
    ar: 'تنتهي عضوية {name} في فرقة «{team}» بتاريخ {date} لتأسيس مخبر',
    en: '{name} leaves the team "{team}" on {date} to found a laboratory',
  },
  otherAgency: {
    fr: 'Choisissez l’agence du laboratoire. Seule une autre agence peut inscrire ce qui relève d’elle.',
    ar: 'اختر وكالة المخبر. لا يسجّل ما يتبع وكالة أخرى إلا تلك الوكالة.',
    en: 'Choose the laboratory’s agency. Only another agency can record what comes under it.',
  },
  otherEstablishment: {
    fr: 'Le laboratoire relève d’un autre établissement.',
    ar: 'المخبر تابع لمؤسسة أخرى.',
    en: 'The laboratory belongs to another establishment.',
  },
  serviceElsewhere: {
    fr: 'Ce service commun appartient à un autre établissement.',
    ar: 'هذه المصلحة المشتركة تابعة لمؤسسة أخرى.',
    en: 'This shared service belongs to another establishment.',
  },
  teamElsewhere: {
    fr: 'Cette équipe appartient à un autre laboratoire.',
    ar: 'هذه الفرقة تابعة لمخبر آخر.',
    en: 'This team belongs to another laboratory.',
  },
  movedSince: {
    fr: '{name} : cette personne a rejoint depuis un autre laboratoire.',
    ar: '{name}: التحق هذا الشخص بمخبر آخر منذ ذلك الحين.',
    en: '{name}: this person has joined another laboratory since.',
  },
  laterMandate: {
    fr: 'Un autre mandat commence le {date}. Corrigez-le d’abord, dans l’onglet Directeurs.',
    ar: 'تبدأ عهدة أخرى في {date}. صحّحها أولًا من تبويب المديرين.',
    en: 'Another mandate starts on {date}. Correct it first, under Directors.',
  },
  roleNeedsPost: {
    fr: 'Le rôle « {role} » ne donne accès à rien tant que {name} n’a pas ce rattachement.',
    ar: 'لا يمنح الدور «{role}» أي صلاحية ما لم تُحدَّد الجهة التي يتبعها {name}.',
    en: 'The role “{role}” gives access to nothing until {name} has this affiliation.',
  },
});
