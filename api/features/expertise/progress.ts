import {
  type Context,
  IdParams,
  type Static,
  Type,
  component,
  defineRoute,
  nullable,
  permittedIds,
  raw,
  sql,
  valueOf,
} from 'makhbar/api';
import { type Field, findField, today } from 'makhbar/model';
import { demandEntity } from '../../generated/entities/index.ts';
import { managedCampaign } from '../campaigns/public.ts';
import { DECISION, IN_PROGRESS, STATUS, promisedAwards } from '../demands/public.ts';
import { IS_UNHANDLED } from '../handling/public.ts';
import { IS_OWED, EMPTY_SEATS } from './round.ts';

const ProgressSchema = component(
  'CampaignProgress',
  Type.Object({
    drafts: Type.Integer(),
    administration: Type.Integer(),
    supplements: Type.Integer(),
    review: Type.Integer(),
    validation: Type.Integer(),
    accepted: Type.Integer(),
    refused: Type.Integer(),
    withdrawn: Type.Integer(),
    endorsing: Type.Integer({
      description: 'Among `administration`, those that await their establishment.',
    }),
    late_endorsements: Type.Integer(),
    unhandled: Type.Integer({ description: 'Undecided demands with no active handler.' }),
    unanswered: Type.Integer({ description: 'Threads whose last message is the applicant’s.' }),
    reserve: Type.Integer({ description: 'Among `validation`, those on the reserve list.' }),
    in_session: Type.Integer({ description: 'Among `validation`, those on a council’s agenda.' }),
    open_sessions: Type.Integer(),
    adopted_sessions: Type.Integer({ description: 'Sessions that await their release.' }),
    unbilled: Type.Integer({ description: 'Opinions that no fee statement holds.' }),
    payments_due: Type.Integer(),
    extended: Type.Integer({ description: 'Applicants whose own extension still runs.' }),
    late_supplements: Type.Integer({
      description: 'Demands whose supplements are past their date.',
    }),
    empty_seats: Type.Integer({ description: 'Experts still to be asked.' }),
    late_experts: Type.Integer({ description: 'Experts with an evaluation past its date.' }),
    appealable: Type.Integer({ description: 'Refusals that can still be appealed.' }),
    out_of_reach: Type.Integer({
      description: 'Filed demands that the user may not follow, and that no other figure counts.',
    }),
    promised: nullable(
      Type.String({
        description: 'Held by open offers, and by adopted sessions until their release.',
      }),
    ),
    requested: nullable(Type.String({ description: 'Asked for by the undecided demands.' })),
  }),
);

type Progress = Static<typeof ProgressSchema>;

export const progressRoute = defineRoute({
  method: 'GET',
  url: '/campaigns/:id/progress',
  operationId: 'getCampaignProgress',
  summary: 'Count a campaign’s demands at each stage, and what holds them up',
  tag: 'campaigns',
  access: { privilege: 'demands.follow' },
  params: IdParams,
  response: ProgressSchema,
  handler: ({ ctx, params }) => progressOf(ctx, params.id),
});

async function progressOf(ctx: Context, id: number): Promise<Progress> {
  await managedCampaign(ctx, id);
  const progress = await ctx.db.row<Progress>(
    sql`
    with own as (select * from demand where campaign_id = ${id}),
      followed as (select * from own where id in (${permittedIds(ctx, demandEntity, 'follow')}))
    select (select count(*) from own where status = ${STATUS.draft}) as drafts,
      count(*) filter (where status = ${STATUS.administration}) as administration,
      count(*) filter (where status = ${STATUS.supplements}) as supplements,
      count(*) filter (where status = ${STATUS.review}) as review,
      count(*) filter (where status = ${STATUS.validation}) as validation,
      count(*) filter (where decision = ${DECISION.accepted}) as accepted,
      count(*) filter (where decision = ${DECISION.refused}) as refused,
      count(*) filter (where withdrawn) as withdrawn,
      count(*) filter (where id in (select demand_id from demand_endorsement where status = 'pending')) as endorsing,
      count(*) filter (where id in (
        select demand_id from demand_endorsement where status = 'pending' and due_on < ${today()})) as late_endorsements,
      count(*) filter (where ${IS_UNHANDLED}) as unhandled,
      count(*) filter (where ${raw(valueOf(demandEntity, findField(demandEntity, 'awaits_reply') as Field))}) as unanswered,
      count(*) filter (where id in (select demand_id from reserve_place where status in ('waiting', 'offered'))) as reserve,
      count(*) filter (where id in (select demand_id from council_item where status = 'provisional')) as in_session,
      (select count(*) from council_session where campaign_id = ${id} and status = 'open') as open_sessions,
      (select count(*) from council_session where campaign_id = ${id} and status = 'adopted') as adopted_sessions,
      (select count(*) from evaluation e join own d on d.id = e.demand_id
        where e.status = 'finished' and e.payment_id is null) as unbilled,
      (select count(*) from expert_payment where campaign_id = ${id} and status = 'due') as payments_due,
      (select count(distinct searcher_id) from campaign_extension
        where campaign_id = ${id} and closes_at >= ${new Date().toISOString()}) as extended,
      count(*) filter (where status = ${STATUS.supplements} and supplements_due_on < ${today()}) as late_supplements,
      coalesce(sum(${EMPTY_SEATS}), 0)::int as empty_seats,
      (select count(distinct e.expert_id) from evaluation e join followed d on d.id = e.demand_id
        where ${IS_OWED} and e.due_on < ${today()}) as late_experts,
      (select count(*) from own where appeal_until >= ${today()}) as appealable,
      (select count(*) from own where status <> ${STATUS.draft} and id not in (select id from followed)) as out_of_reach,
      (select sum(promise.amount) from ${promisedAwards()} promise join followed d on d.id = promise.demand_id) as promised,
      (select sum(line.amount) from demand__budget_lines line join followed d on d.id = line.owner_id
        where d.status = any(${IN_PROGRESS})) as requested
    from followed t`,
    { planEachTime: true },
  );
  return progress as Progress;
}
