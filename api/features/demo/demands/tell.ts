import { type Context, drawNumbers, findRecords, insertRows, takeTransition } from 'makhbar/api';
import { type Input, addDays, fromWallClock, today } from 'makhbar/model';
import type { CampaignRecord } from '../../../../model/generated/entities/campaign.ts';
import type { DemandRecord } from '../../../../model/generated/entities/demand.ts';
import {
  demandEntity,
  evaluationEntity,
  questionEntity,
  submissionEntity,
} from '../../../generated/entities/index.ts';
import { TYPE } from '../../campaigns/public.ts';
import { STATUS, formEntityOf, freeze, loadDossier } from '../../demands/public.ts';
import { DEMO } from '../foundation.ts';
import { sampleOpinion } from './opinions.ts';
import { sampleDemand, sampleForm } from './samples.ts';
import type { Story } from './stories.ts';

const { director, teamhead, researcher, outsider, expert1, expert2 } = DEMO.searcher;
const COLLEAGUES: number[] = [director, teamhead, researcher];
const REASONS = {
  accept: 'رأيا الخبيرين إيجابيان، وستُنشر الأعمال في مجلة من الصنف A+ بدعم من ATRST.',
  refuse: 'Les deux avis relèvent l’absence d’objectifs mesurables.',
};

export interface Applicant {
  id: number;
  establishment_id: number;
}

/** Stores a demand as far as its story has gone, and returns its id. */
export async function tell(
  ctx: Context,
  story: Story,
  campaign: CampaignRecord,
  applicant: Applicant,
): Promise<number> {
  const { type, status, title, daysWaiting = 4 } = story;
  const isFiled = status !== STATUS.draft;
  const members =
    COLLEAGUES.includes(applicant.id) && type !== TYPE.expert
      ? COLLEAGUES.filter((id) => id !== applicant.id)
      : [];
  const at = fromWallClock(`${addDays(today(), -daysWaiting)}T10:30`);
  const subject = type === TYPE.fourYear && { laboratory_id: DEMO.laboratory.own };
  const numbered = { agency_id: campaign.agency_id, number: null };
  if (isFiled) await drawNumbers(ctx, demandEntity, numbered, undefined, 'submit');
  const [id = 0] = await insertRows(ctx.db, demandEntity, [
    {
      ...sampleDemand(applicant.id === outsider ? DEMO.domain.biology : DEMO.domain.computing),
      ...subject,
      ...extrasOf(story),
      ...story.values,
      ...(isFiled && { submitted_at: at, waiting_since: at, people: [applicant.id, ...members] }),
      type,
      status,
      ...numbered,
      title_fr: title[0],
      title_ar: title[1],
      campaign_id: campaign.id,
      applicant_id: applicant.id,
      establishment_id: applicant.establishment_id,
    },
  ]);
  const entity = formEntityOf(ctx, type);
  const theme = story.values?.programme_id ? { theme: null } : {};
  const form = { ...sampleForm(type), ...subject, ...theme, members, demand_id: id };
  if (entity)
    await insertRows(ctx.db, entity, [
      isFiled ? form : { ...form, methodology: null, partner: null },
    ]);
  const [demand] = isFiled ? await findRecords(ctx, demandEntity, { id }) : [];
  if (!demand) return id;
  const frozen = await freeze(ctx, await loadDossier(ctx, demand));
  const [submission = 0] = await insertRows(ctx.db, submissionEntity, [
    { ...frozen, number: `${numbered.number}-1`, created_at: at },
  ]);
  await addOpinions(ctx, story, campaign, { demand_id: id, submission_id: submission });
  if (story.ending)
    await takeTransition(ctx, demandEntity, id, story.ending, { reason: REASONS[story.ending] });
  return id;
}

function extrasOf({ status, opinions = [] }: Story): Input<DemandRecord> {
  if (status !== STATUS.supplements)
    return { disagreement: opinions.includes(0) && opinions.includes(3) };
  return {
    supplements_request:
      'Joignez la lettre d’engagement du partenaire et détaillez la ligne d’équipement.',
    supplements_due_on: addDays(today(), 10),
  };
}

async function addOpinions(
  ctx: Context,
  { opinions = [], experts = [expert1, expert2] }: Story,
  { questionnaire_id }: CampaignRecord,
  link: { demand_id: number; submission_id: number },
): Promise<void> {
  if (!questionnaire_id || opinions.length === 0) return;
  const questions = await findRecords(ctx, questionEntity, { questionnaire_id });
  const rows = opinions.map((opinion, seat) => ({
    ...link,
    ...sampleOpinion(opinion, questions),
    questionnaire_id,
    round: 1,
    expert_id: experts[seat],
    due_on: addDays(today(), 17),
  }));
  await insertRows(ctx.db, evaluationEntity, rows);
}
