import type { Context } from 'makhbar/api';
import { type Text, defineTexts, fill, formatDate } from 'makhbar/model';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import { notify, settleMessages } from '../messages/public.ts';
import { holderOf } from './subject.ts';

const texts = defineTexts({
  filed: {
    fr: 'Demande {number} déposée',
    ar: 'تم إيداع الطلب {number}',
    en: 'Demand {number} filed',
  },
  filedBody: {
    fr: 'Votre dossier « {title} » est enregistré. Son récépissé est sur la page de la demande.',
    ar: 'سُجِّل ملفك «{title}». تجد وصل الإيداع في صفحة الطلب.',
    en: 'Your dossier "{title}" is recorded. Its receipt is on the demand’s page.',
  },
  supplements: {
    fr: 'Demande {number} : compléments à fournir',
    ar: 'الطلب {number}: استكمالات مطلوبة',
    en: 'Demand {number}: supplements requested',
  },
  supplementsBody: {
    fr: 'Complétez votre dossier « {title} » au plus tard le {due}.\n\n{request}',
    ar: 'يرجى استكمال ملفك «{title}» في أجل أقصاه {due}.\n\n{request}',
    en: 'Complete your dossier "{title}" by {due}.\n\n{request}',
  },
  admitted: {
    fr: 'Demande {number} transmise aux experts',
    ar: 'أُحيل الطلب {number} على الخبراء',
    en: 'Demand {number} sent to the experts',
  },
  admittedBody: {
    fr: 'Votre dossier « {title} » est recevable.',
    ar: 'ملفك «{title}» مقبول شكلًا.',
    en: 'Your dossier "{title}" is admissible.',
  },
  decided: {
    fr: 'Demande {number} : décision rendue',
    ar: 'الطلب {number}: صدر القرار',
    en: 'Demand {number}: decision taken',
  },
  decidedBody: {
    fr: 'La décision sur votre dossier « {title} » et sa lettre sont sur la page de la demande.',
    ar: 'تجد القرار الخاص بملفك «{title}» ورسالة التبليغ في صفحة الطلب.',
    en: 'The decision on your dossier "{title}" and its letter are on the demand’s page.',
  },
  appealed: {
    fr: 'Demande {number} : recours enregistré',
    ar: 'الطلب {number}: سُجِّل الطعن',
    en: 'Demand {number}: appeal recorded',
  },
  appealedBody: {
    fr: 'Votre dossier « {title} » sera examiné de nouveau, par d’autres experts.',
    ar: 'سيُدرس ملفك «{title}» من جديد من طرف خبراء آخرين.',
    en: 'Your dossier "{title}" will be examined again, by other experts.',
  },
});

const FILED: [Text, Text] = [texts.filed, texts.filedBody];
const DECIDED: [Text, Text] = [texts.decided, texts.decidedBody];

const NOTICES: Record<string, [title: Text, body: Text] | undefined> = {
  submit: FILED,
  resubmit: FILED,
  request_supplements: [texts.supplements, texts.supplementsBody],
  admit: [texts.admitted, texts.admittedBody],
  accept: DECIDED,
  refuse: DECIDED,
  conclude: DECIDED,
  reject: DECIDED,
  appeal: [texts.appealed, texts.appealedBody],
};

/** The applicant's steps that answer what they were told. */
const ANSWERS = ['resubmit', 'appeal', 'withdraw'];

export async function tellApplicant(
  ctx: Context,
  demand: DemandRecord,
  step: string,
): Promise<void> {
  const path = `/demands/${demand.id}/show`;
  if (ANSWERS.includes(step)) await settleMessages(ctx, holderOf(demand), [path]);
  const [title, body] = NOTICES[step] ?? [];
  if (!title || !body) return;
  const params = {
    number: demand.number ?? '',
    title: demand.display,
    due: formatDate(demand.supplements_due_on ?? ''),
    request: demand.supplements_request ?? '',
  };
  await notify(ctx, {
    searcherIds: [holderOf(demand)],
    title: fill(title, params),
    body: fill(body, params),
    path,
    mail: true,
  });
}
