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
  areaTooSmall: {
    fr: 'Les bureaux et les ateliers dépassent la superficie totale.',
    ar: 'مساحة المكاتب والورشات تتجاوز المساحة الإجمالية.',
    en: 'Offices and workshops exceed the total area.',
  },
  projectOrTeam: {
    fr: 'Choisissez un projet ou une équipe mixte, pas les deux.',
    ar: 'اختر مشروعًا أو فرقة مختلطة، لا كليهما.',
    en: 'Choose a project or a mixed team, not both.',
  },
  teamElsewhere: {
    fr: 'Cette équipe appartient à un autre laboratoire.',
    ar: 'هذه الفرقة تابعة لمخبر آخر.',
    en: 'This team belongs to another laboratory.',
  },
});
