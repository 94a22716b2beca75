import {
  AppError,
  type Context,
  asSystem,
  countRecords,
  createRecord,
  getRecord,
  invalidField,
  lockRecord,
  refused,
} from 'makhbar/api';
import { type Input, type Label, type Values, fill, findField } from 'makhbar/model';
import type { CampaignRecord } from '../../../model/generated/entities/campaign.ts';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import { campaignEntity, demandEntity, searcherEntity } from '../../generated/entities/index.ts';
import { TYPE, whyClosed } from '../campaigns/public.ts';
import { campaignOf, formEntityOf } from './dossier.ts';
import { reportOwed, subjectIdsOf } from './owed.ts';
import { OUTCOME, STATUS } from './states.ts';
import { SUBJECTS, type Subject, holderOf, subjectsLedBy } from './subject.ts';
import { texts } from './texts.ts';

const MAX_DOMAINS = findField(demandEntity, 'domains')?.maxItems;

/** Ties a new demand to its campaign and applicant, and prefills it from the registry. */
export async function openDemand(ctx: Context, values: Input<DemandRecord>): Promise<void> {
  const applicantId = values.applicant_id ?? ctx.user.self.searcher;
  if (applicantId === undefined) throw refused('not_a_researcher', texts.notResearcher);
  if (values.campaign_id == null) throw invalidField('campaign_id', texts.chooseCampaign);
  await getRecord(ctx, campaignEntity, values.campaign_id);
  const campaign = await campaignOf(ctx, { campaign_id: values.campaign_id });
  // A double click must not open two demands, so one applicant's requests take turns.
  await lockRecord(ctx, searcherEntity, applicantId);
  const subject = await requireMayBegin(ctx, campaign, applicantId, values);

  const applicant = await getRecord(asSystem(ctx), searcherEntity, applicantId);
  const field = SUBJECTS[campaign.type]?.field;
  if (field) values[field] = subject?.id;
  const source = subject ?? applicant;
  values.type = campaign.type;
  values.agency_id = campaign.agency_id;
  values.applicant_id = applicantId;
  values.establishment_id ??= subject?.establishment_id ?? applicant.establishments[0];
  if (!subject && campaign.type !== TYPE.expert) return;
  if (!values.title_fr && !values.title_ar) {
    values.title_fr = source.display.fr;
    values.title_ar = source.display.ar;
  }
  if (!values.domains?.length) values.domains = source.domains.slice(0, MAX_DOMAINS);
  values.keywords ??= source.keywords;
}

/** Why the user could not begin a demand in this campaign now, if anything stops them. */
export async function obstacleToApplying(ctx: Context, campaign_id: number): Promise<Label | null> {
  await getRecord(ctx, campaignEntity, campaign_id);
  const applicantId = ctx.user.self.searcher;
  if (applicantId === undefined) return fill(texts.notResearcher);
  try {
    await requireMayBegin(ctx, await campaignOf(ctx, { campaign_id }), applicantId);
    return null;
  } catch (error) {
    if (error instanceof AppError && error.status < 500) return error.label;
    throw error;
  }
}

/** Refuses a demand that the campaign would not take. Of a report, returns what it is about. */
async function requireMayBegin(
  ctx: Context,
  campaign: CampaignRecord,
  applicantId: number,
  chosen: Input<DemandRecord> = {},
): Promise<Subject | undefined> {
  const field = SUBJECTS[campaign.type]?.field;
  const led = await subjectsLedBy(ctx, applicantId, campaign);
  const subjects = led.filter(({ id }) => field && (chosen[field] ?? id) === id);
  const owed = await reportOwed(
    ctx,
    campaign,
    subjects.map(({ id }) => id),
  );
  if (owed && field) await requireNoDraft(ctx, campaign, { [field]: owed[field] });
  else {
    const closed = await whyClosed(ctx, campaign, applicantId);
    if (closed) throw refused('campaign_closed', closed);
    await requireRoom(ctx, campaign, applicantId);
  }
  const subject = subjects.find(({ id }) => !owed || !field || owed[field] === id);
  if (field && !subject) throw refused('nothing_to_review', texts.notLeader);
  return subject;
}

/** A draft comes back from the trash only where a new one could be begun, whatever the dates. */
export async function requireRoomToRestore(ctx: Context, demand: DemandRecord): Promise<void> {
  const campaign = await campaignOf(ctx, demand);
  await lockRecord(ctx, searcherEntity, holderOf(demand));
  const field = SUBJECTS[demand.type]?.field;
  if (field && (await reportOwed(ctx, campaign, subjectIdsOf(demand))))
    await requireNoDraft(ctx, campaign, { [field]: demand[field], id_neq: demand.id });
  else await requireRoom(ctx, campaign, holderOf(demand), demand.id);
}

/** Refuses one more demand than the campaign allows a person. `restored` is not counted. */
async function requireRoom(
  ctx: Context,
  campaign: CampaignRecord,
  applicantId: number,
  restored?: number,
): Promise<void> {
  const existing = await countRecords(asSystem(ctx), demandEntity, {
    filter: {
      campaign_id: campaign.id,
      holder_id: applicantId,
      id_neq: restored,
      withdrawn: false,
      outcome_neq: OUTCOME.reformulate,
    },
  });
  if (existing >= campaign.max_demands)
    throw refused('too_many_demands', texts.tooManyDemands, { limit: campaign.max_demands });
}

/** An expected report counts against no limit, but is written once. */
async function requireNoDraft(
  ctx: Context,
  { id: campaign_id }: CampaignRecord,
  subject: Values,
): Promise<void> {
  const filter = { ...subject, campaign_id, status: STATUS.draft };
  if (await countRecords(asSystem(ctx), demandEntity, { filter }))
    throw refused('too_many_demands', texts.alreadyBegun);
}

/** Gives a new demand the empty form of its kind. */
export async function openForm(ctx: Context, demand: DemandRecord): Promise<void> {
  const entity = formEntityOf(ctx, demand.type);
  if (!entity) return;
  const field = SUBJECTS[demand.type]?.field;
  await createRecord(asSystem(ctx), entity, {
    demand_id: demand.id,
    ...(field && { [field]: demand[field] }),
  });
}
