import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  council: { fr: 'Conseil', ar: 'المجلس', en: 'Council' },
  board: { fr: 'Délibération', ar: 'المداولة', en: 'Deliberation' },
  noSession: {
    fr: 'Créez une séance, puis inscrivez-y les dossiers expertisés.',
    ar: 'أنشئ جلسة ثم أدرج فيها الملفات التي انتهت خبرتها.',
    en: 'Create a session, then put the reviewed dossiers on its agenda.',
  },
  noReserve: {
    fr: 'La liste se forme à la notification des décisions.',
    ar: 'تتكون القائمة عند تبليغ القرارات.',
    en: 'The list is formed when the decisions are released.',
  },
  waiting: {
    fr: 'En liste d’attente, au rang {rank}',
    ar: 'في القائمة الاحتياطية، في الرتبة {rank}',
    en: 'On the reserve list, at rank {rank}',
  },
  offered: {
    fr: 'Une place est proposée, à accepter au plus tard le {date}',
    ar: 'عُرض مكان يجب قبوله في أجل أقصاه {date}',
    en: 'A place is offered, to take by {date}',
  },
  heldByOffers: {
    fr: 'Le montant engagé comprend les places proposées à la liste d’attente :',
    ar: 'يشمل المبلغ الملتزَم به الأماكن المعروضة على القائمة الاحتياطية:',
    en: 'The committed amount includes the places offered to the reserve list:',
  },
  onAgenda: {
    fr: 'À l’ordre du jour du conseil',
    ar: 'مدرج في جدول أعمال المجلس',
    en: 'On the council’s agenda',
  },
  forAmount: { fr: 'Montant proposé :', ar: 'المبلغ المقترح:', en: 'Amount proposed:' },
  open: {
    fr: 'Ces décisions sont provisoires : aucun candidat ne les voit.',
    ar: 'هذه القرارات مؤقتة، ولا يراها أي مترشح.',
    en: 'These decisions are provisional: no applicant sees them.',
  },
  adopted: {
    fr: 'Les décisions sont arrêtées. Les candidats n’en savent rien tant qu’elles ne sont pas notifiées.',
    ar: 'اعتُمدت القرارات، ولا يعلم بها المترشحون ما لم تُبلَّغ.',
    en: 'The decisions are adopted. Applicants know nothing of them until they are released.',
  },
  adoptedByMe: {
    fr: 'Vous avez arrêté ces décisions. Une autre personne de l’agence doit maintenant les notifier.',
    ar: 'اعتمدت هذه القرارات، وعلى شخص آخر من الوكالة أن يبلّغها.',
    en: 'You adopted these decisions. Another person at the agency must now release them.',
  },
  releasing: {
    fr: 'Les décisions sont en cours de notification. Vous pouvez quitter cette page.',
    ar: 'يجري تبليغ القرارات. يمكنك مغادرة هذه الصفحة.',
    en: 'The decisions are being released. You can leave this page.',
  },
  hidden: {
    fr: 'Dossiers qui vous nomment ou dont vous êtes déporté : {count}. Ni les rangs ni les totaux ne les comptent.',
    ar: 'ملفات ورد فيها اسمك أو تنحّيت عنها: {count}. لا تدخل في الرتب ولا في المجاميع.',
    en: 'Dossiers that name you or from which you are recused: {count}. Neither the ranks nor the totals count them.',
  },
  minutes: { fr: 'Procès-verbal', ar: 'المحضر', en: 'Minutes' },
  files: { fr: 'Dossiers ({count})', ar: 'الملفات ({count})', en: 'Dossiers ({count})' },
  verdict: { fr: 'Décision', ar: 'قرار المجلس', en: 'Decision' },
  pickCovered: {
    fr: 'Cocher ce que couvrent les enveloppes',
    ar: 'تحديد ما تغطيه الأغلفة',
    en: 'Select what the envelopes cover',
  },
  pickUndecided: {
    fr: 'Cocher les dossiers sans décision ({count})',
    ar: 'تحديد الملفات دون قرار ({count})',
    en: 'Select the undecided dossiers ({count})',
  },
  pickNone: { fr: 'Tout décocher', ar: 'إلغاء التحديد', en: 'Select none' },
  emptyAgenda: {
    fr: 'Aucun dossier à l’ordre du jour',
    ar: 'لا ملف في جدول الأعمال',
    en: 'No dossier on the agenda',
  },
  emptyAgendaHelp: {
    fr: 'L’agence y inscrit les demandes dont l’expertise est terminée.',
    ar: 'تدرج الوكالة فيه الطلبات التي انتهت خبرتها.',
    en: 'The agency adds the demands whose review is finished.',
  },
  fillAgenda: {
    fr: 'Inscrire les dossiers prêts ({count})',
    ar: 'إدراج الملفات الجاهزة ({count})',
    en: 'Add the dossiers that are ready ({count})',
  },
  fillAgendaHelp: {
    fr: 'Les membres de la séance pourront les lire, avec les avis, sans le nom des experts.',
    ar: 'سيتمكن أعضاء الجلسة من قراءتها مع الآراء، دون أسماء الخبراء.',
    en: 'The session’s members will be able to read them, with the opinions, but not the experts’ names.',
  },
  onlyProgramme: {
    fr: 'Vide : ceux de toute la campagne.',
    ar: 'إن تُرك فارغًا فملفات الحملة كلها.',
    en: 'Empty: those of the whole campaign.',
  },
  decide: { fr: 'Décider', ar: 'البتّ', en: 'Decide' },
  change: { fr: 'Modifier', ar: 'تعديل', en: 'Change' },
  accept: { fr: 'Retenir ({count})', ar: 'قبول ({count})', en: 'Accept ({count})' },
  reserve: {
    fr: 'Mettre en attente ({count})',
    ar: 'إلى الاحتياط ({count})',
    en: 'Put on reserve ({count})',
  },
  refuse: { fr: 'Ne pas retenir ({count})', ar: 'رفض ({count})', en: 'Refuse ({count})' },
  forTotal: {
    fr: 'Pour {total} en tout. La décision reste provisoire.',
    ar: 'بمجموع {total}. يبقى القرار مؤقتًا.',
    en: 'For {total} in all. The decision remains provisional.',
  },
  stillProvisional: {
    fr: 'La décision reste provisoire.',
    ar: 'يبقى القرار مؤقتًا.',
    en: 'The decision remains provisional.',
  },
  opinions: { fr: 'Avis', ar: 'الآراء', en: 'Opinions' },
  recuse: { fr: 'Déport', ar: 'تنحٍّ', en: 'Recusal' },
  recused: { fr: 'Le déport est enregistré.', ar: 'سُجِّل التنحي.', en: 'The recusal is recorded.' },
  recuseMember: {
    fr: 'Ce membre ne verra plus rien de ce dossier.',
    ar: 'لن يرى هذا العضو شيئًا من هذا الملف.',
    en: 'This member will no longer see anything of this dossier.',
  },
  recuseMyself: {
    fr: 'Vous ne verrez plus rien de ce dossier. Seule l’agence peut lever un déport.',
    ar: 'لن ترى شيئًا من هذا الملف. لا يلغي التنحي إلا الوكالة.',
    en: 'You will no longer see anything of this dossier. Only the agency can lift a recusal.',
  },
});
