import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  structure: { fr: 'Structure', ar: 'الهيكل', en: 'Structure' },
  asOf: { fr: 'Situation au', ar: 'الوضعية بتاريخ', en: 'As of' },
  director: { fr: 'Direction', ar: 'الإدارة', en: 'Director' },
  noDirector: {
    fr: 'Aucun directeur à cette date.',
    ar: 'لا مدير في هذا التاريخ.',
    en: 'No director on this date.',
  },
  since: { fr: 'depuis le {date}', ar: 'منذ {date}', en: 'since {date}' },
  noTeam: { fr: 'Aucune équipe', ar: 'لا توجد فرق', en: 'No team' },
  noTeamHelp: {
    fr: 'Créez une équipe, puis ajoutez-y ses membres.',
    ar: 'أنشئ فرقة ثم أضف إليها أعضاءها.',
    en: 'Create a team, then add its members.',
  },
  noMember: {
    fr: 'Aucun membre à cette date.',
    ar: 'لا أعضاء في هذا التاريخ.',
    en: 'No member on this date.',
  },
  addTeam: { fr: 'Ajouter une équipe', ar: 'إضافة فرقة', en: 'Add a team' },
  addMember: { fr: 'Ajouter un membre', ar: 'إضافة عضو', en: 'Add a member' },
  fromRegistry: {
    fr: 'Chercheur de l’annuaire',
    ar: 'باحث من الدليل',
    en: 'Researcher in the registry',
  },
  newcomer: { fr: 'Nouvelle personne', ar: 'شخص جديد', en: 'New person' },
  from: { fr: 'À partir du', ar: 'ابتداءً من', en: 'From' },
  fromHelp: {
    fr: 'Les travaux antérieurs à cette date ne comptent pas dans le score de l’équipe.',
    ar: 'لا تُحتسب الأعمال السابقة لهذا التاريخ في رصيد الفرقة.',
    en: 'Work done before this date does not count in the team’s score.',
  },
  lastDay: { fr: 'Dernier jour', ar: 'آخر يوم', en: 'Last day' },
  memberActions: { fr: 'Affectation de {name}', ar: 'عضوية {name}', en: 'Membership of {name}' },
  /** In Arabic, a position and a staff category are the same word. */
  position: { fr: 'Position', ar: 'الصفة في الفرقة', en: 'Position' },
  move: {
    fr: 'Changer d’équipe ou de position',
    ar: 'تغيير الفرقة أو الصفة',
    en: 'Change team or position',
  },
  moveHelp: {
    fr: 'L’affectation actuelle se termine la veille et reste dans l’historique.',
    ar: 'تنتهي العضوية الحالية في اليوم السابق وتبقى في السجل.',
    en: 'The current membership ends the day before, and stays in the history.',
  },
  leave: { fr: 'Enregistrer un départ', ar: 'تسجيل مغادرة', en: 'Record a departure' },
  leaveHelp: {
    fr: 'Tout changement d’équipe ou de position prévu après ce jour est annulé.',
    ar: 'يُلغى كل تغيير للفرقة أو الصفة مقرر بعد هذا اليوم.',
    en: 'Any change of team or position planned after that day is cancelled.',
  },
  sent: {
    fr: 'Demande transmise à l’établissement.',
    ar: 'أُحيل الطلب إلى المؤسسة.',
    en: 'Request sent to the establishment.',
  },
  waiting: {
    fr: 'Attend l’établissement',
    ar: 'في انتظار المؤسسة',
    en: 'Awaits the establishment',
  },
  askedFrom: { fr: 'à partir du {date}', ar: 'ابتداءً من {date}', en: 'from {date}' },
  waitingHelp: {
    fr: 'Tant que l’établissement ne l’a pas acceptée, cette affectation ne donne ni droits ni points.',
    ar: 'لا تمنح هذه العضوية حقوقًا ولا نقاطًا ما لم توافق عليها المؤسسة.',
    en: 'Until the establishment accepts it, this membership gives neither rights nor points.',
  },
  changeWaits: {
    fr: 'Une modification de cette affectation attend l’accord de l’établissement.',
    ar: 'يوجد تعديل لهذه العضوية ينتظر موافقة المؤسسة.',
    en: 'A change to this membership awaits the establishment’s approval.',
  },
  seeRequest: { fr: 'Voir la demande', ar: 'عرض الطلب', en: 'See the request' },
  approvalHelp: {
    fr: 'Une période qui chevauche celle d’un autre laboratoire, ou qui remonte sur des travaux validés, demande l’accord de l’établissement.',
    ar: 'تتطلب موافقةَ المؤسسة كلُّ فترة تتداخل مع عضوية في مخبر آخر أو تشمل أعمالًا سابقة مصادقًا عليها.',
    en: 'A period that overlaps one in another laboratory, or that reaches back over validated work, needs the establishment’s approval.',
  },
  appoint: { fr: 'Nommer un directeur', ar: 'تعيين مدير', en: 'Appoint a director' },
  appointHelp: {
    fr: 'Le mandat en cours se termine la veille de la nomination.',
    ar: 'تنتهي العهدة الحالية في اليوم السابق للتعيين.',
    en: 'The current mandate ends the day before the appointment.',
  },
  block: { fr: 'Bloquer', ar: 'إيقاف التحديثات', en: 'Block' },
  unblock: { fr: 'Débloquer', ar: 'استئناف التحديثات', en: 'Unblock' },
  confirmBlock: {
    fr: 'Le directeur et les chefs d’équipe ne pourront plus rien modifier dans ce laboratoire. Continuer ?',
    ar: 'لن يتمكن المدير ولا رؤساء الفرق من تعديل أي شيء في هذا المخبر. هل تريد المتابعة؟',
    en: 'The director and the team heads will no longer be able to change anything in this laboratory. Continue?',
  },
  confirmUnblock: {
    fr: 'Le directeur et les chefs d’équipe pourront de nouveau modifier ce laboratoire. Continuer ?',
    ar: 'سيتمكن المدير ورؤساء الفرق من تعديل هذا المخبر من جديد. هل تريد المتابعة؟',
    en: 'The director and the team heads will be able to change this laboratory again. Continue?',
  },
  blocked: {
    fr: 'L’agence a bloqué les mises à jour de ce laboratoire par son directeur et ses chefs d’équipe.',
    ar: 'أوقفت الوكالة تحديث هذا المخبر من طرف مديره ورؤساء فرقه.',
    en: 'The agency has blocked updates to this laboratory by its director and team heads.',
  },
});
