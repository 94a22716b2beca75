// A campaign's experts, one row each, and what an officer does to several of them at once.
import {
  type Context,
  IdParams,
  IdSchema,
  LabelSchema,
  type Sql,
  type Static,
  Type,
  asSystem,
  component,
  defineRoute,
  inTransaction,
  invalidField,
  loadForWrite,
  nameOf,
  nullable,
  permittedIds,
  sql,
  updateRecord,
} from 'makhbar/api';
import { addDays, fill, formatDate, today } from 'makhbar/model';
import { evaluationEntity, searcherEntity } from '../../generated/entities/index.ts';
import { managedCampaign } from '../campaigns/public.ts';
import { notify } from '../messages/public.ts';
import { remind } from './reminders.ts';
import { IS_OWED } from './round.ts';
import { texts } from './texts.ts';

const MAX_EXPERTS = 100;
/** A campaign's longest review. A later date is a mistyped year, which would be mailed to all. */
const MAX_DAYS = 365;
const ExpertIds = Type.Array(IdSchema, { minItems: 1, maxItems: MAX_EXPERTS });
const Day = Type.String({ format: 'date' });

const DeskSchema = component(
  'ExpertDesk',
  Type.Object({
    experts: Type.Array(
      Type.Object({
        id: IdSchema,
        name: LabelSchema,
        has_account: Type.Boolean(),
        invited: Type.Integer({ description: 'Invitations that await an answer.' }),
        accepted: Type.Integer({ description: 'Accepted, and not yet finished.' }),
        late: Type.Integer({ description: 'Invited or accepted, and past their date.' }),
        finished: Type.Integer({ description: 'Opinions given.' }),
        declined: Type.Integer({
          description: 'Declined, or given up for a conflict of interest.',
        }),
        mean_days: nullable(Type.Number({ description: 'From the invitation to the opinion.' })),
        due_on: nullable(Day),
        reminded_on: nullable(Day),
      }),
      { description: 'By the first date that each owes.' },
    ),
  }),
);

const onCampaign = {
  tag: 'campaigns',
  access: { privilege: 'evaluations.create' },
  params: IdParams,
};

export const deskRoutes = [
  defineRoute({
    ...onCampaign,
    method: 'GET',
    url: '/campaigns/:id/experts',
    operationId: 'listCampaignExperts',
    summary: 'Count the evaluations of each expert of a campaign',
    response: DeskSchema,
    handler: ({ ctx, params }) => deskOf(ctx, params.id),
  }),
  defineRoute({
    ...onCampaign,
    method: 'POST',
    url: '/campaigns/:id/remind-experts',
    operationId: 'remindExperts',
    summary: 'Remind these experts of what they owe in a campaign, at most once a day',
    body: Type.Object({ expert_ids: ExpertIds }),
    response: Type.Object({
      reminded: Type.Integer({ description: 'Experts who got a message.' }),
    }),
    handler: ({ ctx, params, body }) => remindExperts(ctx, params.id, body.expert_ids),
  }),
  defineRoute({
    ...onCampaign,
    method: 'POST',
    url: '/campaigns/:id/extend-experts',
    operationId: 'extendExperts',
    summary: 'Give these experts until this date for what they owe in a campaign; later dates stay',
    body: Type.Object({ expert_ids: ExpertIds, due_on: Day }),
    response: Type.Object({
      extended: Type.Integer({ description: 'Experts who gained time, and were told.' }),
    }),
    handler: ({ ctx, params, body }) => extendExperts(ctx, params.id, body.expert_ids, body.due_on),
  }),
];

async function deskOf(ctx: Context, id: number): Promise<Static<typeof DeskSchema>> {
  await managedCampaign(ctx, id);
  const experts = await ctx.db.rows<Static<typeof DeskSchema>['experts'][number]>(
    sql`
    select work.*, ${nameOf(ctx, searcherEntity)} as name,
      exists (select from "user" where searcher_id = t.id) as has_account
    from searcher t join (
      select e.expert_id as id,
        count(*) filter (where ${IS_OWED} and e.status = 'invited') as invited,
        count(*) filter (where ${IS_OWED} and e.status = 'accepted') as accepted,
        count(*) filter (where ${IS_OWED} and e.due_on < ${today()}) as late,
        count(*) filter (where e.status = 'finished') as finished,
        count(*) filter (where e.status in ('declined', 'conflict')) as declined,
        round(avg(e.finished_at::date - e.created_at::date), 1)::float as mean_days,
        min(e.due_on) filter (where ${IS_OWED}) as due_on,
        max(e.reminded_on) as reminded_on
      from evaluation e join demand d on d.id = e.demand_id
      where ${isInCampaign(ctx, id)} group by e.expert_id) work using (id)
    order by work.due_on, t.lastname_fr, t.id`,
    { planEachTime: true },
  );
  return { experts };
}

function remindExperts(
  outer: Context,
  id: number,
  expertIds: number[],
): Promise<{ reminded: number }> {
  return inTransaction(outer, async (ctx) => {
    await managedCampaign(ctx, id);
    return remind(
      ctx,
      sql`${isInCampaign(ctx, id)} and e.expert_id = any(${expertIds})
        and e.reminded_on is distinct from ${today()}`,
    );
  });
}

function extendExperts(
  outer: Context,
  id: number,
  expertIds: number[],
  due_on: string,
): Promise<{ extended: number }> {
  return inTransaction(outer, async (ctx) => {
    const campaign = await managedCampaign(ctx, id);
    if (due_on < today()) throw invalidField('due_on', texts.dueInPast);
    if (due_on > addDays(today(), MAX_DAYS)) throw invalidField('due_on', texts.dueTooLate);
    const sooner = await ctx.db.rows<{ id: number; expert_id: number }>(sql`
      select e.id, e.expert_id from evaluation e join demand d on d.id = e.demand_id
      where ${isInCampaign(ctx, id)} and ${IS_OWED} and e.expert_id = any(${expertIds})
        and e.due_on < ${due_on}
      order by d.id, e.id for no key update of d, e`);
    for (const evaluation of sooner) {
      await loadForWrite(ctx, evaluationEntity, evaluation.id, 'update');
      // As the server, so that the expert gets one message and not one for each date.
      await updateRecord(asSystem(ctx), evaluationEntity, evaluation.id, { due_on });
    }
    const searcherIds = [...new Set(sooner.map(({ expert_id }) => expert_id))];
    await notify(ctx, {
      searcherIds,
      title: fill(texts.extended, { date: formatDate(due_on) }),
      body: fill(texts.extendedBody, { campaign: campaign.display }),
      path: '/evaluations',
      mail: true,
    });
    return { extended: searcherIds.length };
  });
}

/** Whether evaluation `e`, of demand `d`, is in this campaign and in the user's hands. */
function isInCampaign(ctx: Context, id: number): Sql {
  return sql`d.campaign_id = ${id} and e.id in (${permittedIds(ctx, evaluationEntity, 'create')})`;
}
