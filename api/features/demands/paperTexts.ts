import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  receipt: { fr: 'Récépissé de dépôt', ar: 'وصل إيداع', en: 'Submission receipt' },
  number: { fr: 'N° {number}', ar: 'رقم {number}', en: 'No. {number}' },
  received: {
    fr: 'Le {at}, {timeZone}, {agency} a reçu le dossier ci-dessous, déposé par {applicant} pour la campagne « {campaign} ». Ce récépissé ne préjuge ni de sa recevabilité ni de la décision.',
    ar: 'استلمت {agency} بتاريخ {at} ب{timeZone} الملف المبيَّن أدناه، المودَع من طرف {applicant} في إطار حملة «{campaign}». لا يعني هذا الوصل قبول الملف شكلًا أو موضوعًا.',
    en: 'On {at}, {timeZone}, {agency} received the dossier below, submitted by {applicant} for the campaign "{campaign}". This receipt prejudges neither its admissibility nor the decision.',
  },
  declaredScore: {
    fr: 'Points des activités déclarées, avant expertise : {total}.',
    ar: 'نقاط الأنشطة المصرَّح بها، قبل الخبرة: {total}.',
    en: 'Points for the declared activities, before review: {total}.',
  },
  letter: { fr: 'Notification de décision', ar: 'تبليغ قرار', en: 'Notice of decision' },
  letterOnAppeal: {
    fr: 'Notification de décision sur recours',
    ar: 'تبليغ قرار بعد الطعن',
    en: 'Notice of decision on appeal',
  },
  addressee: { fr: 'Destinataire', ar: 'المرسل إليه', en: 'Recipient' },
  campaign: { fr: 'Campagne', ar: 'الحملة', en: 'Campaign' },
  demand: { fr: 'Demande', ar: 'الطلب', en: 'Demand' },
  subject: { fr: 'Objet', ar: 'الموضوع', en: 'Purpose' },
  decision: { fr: 'Décision', ar: 'القرار', en: 'Decision' },
  accepted: {
    fr: 'Après expertise, {agency} a décidé d’accepter votre demande.',
    ar: 'بعد الخبرة، قررت {agency} قبول طلبكم.',
    en: 'After expert review, {agency} has decided to accept your demand.',
  },
  refused: {
    fr: 'Après expertise, {agency} a décidé de ne pas retenir votre demande.',
    ar: 'بعد الخبرة، قررت {agency} عدم قبول طلبكم.',
    en: 'After expert review, {agency} has decided not to accept your demand.',
  },
  inadmissible: {
    fr: 'Après examen, {agency} a déclaré votre demande irrecevable.',
    ar: 'بعد الدراسة، صرّحت {agency} بعدم قبول طلبكم شكلًا.',
    en: 'After examination, {agency} has ruled your demand inadmissible.',
  },
  concluded: {
    fr: 'Après examen, {agency} a arrêté l’issue de votre bilan : {outcome}.',
    ar: 'بعد الدراسة، حددت {agency} نتيجة حصيلتكم: {outcome}.',
    en: 'After examination, {agency} has settled the outcome of your report: {outcome}.',
  },
  granted: {
    fr: 'Montant accordé : {amount}.',
    ar: 'المبلغ الممنوح: {amount}.',
    en: 'Amount granted: {amount}.',
  },
  reasons: { fr: 'Motifs', ar: 'التعليل', en: 'Reasons' },
  review: {
    fr: 'Observations de l’expert {number}',
    ar: 'ملاحظات الخبير {number}',
    en: 'Comments of expert {number}',
  },
  remedy: { fr: 'Voie de recours', ar: 'طريق الطعن', en: 'Right of appeal' },
  mayAppeal: {
    fr: 'Vous pouvez former un recours, une seule fois, jusqu’au {date} inclus, depuis la page de votre demande.',
    ar: 'يمكنكم تقديم طعن واحد إلى غاية {date}، انطلاقًا من صفحة طلبكم.',
    en: 'You may appeal once, up to and including {date}, from your demand’s page.',
  },
  amount: { fr: 'Montant accordé', ar: 'المبلغ الممنوح', en: 'Amount granted' },
  undecided: {
    fr: 'Cette demande n’a pas encore de décision.',
    ar: 'لم يصدر قرار في هذا الطلب بعد.',
    en: 'This demand has no decision yet.',
  },
});
