import {
  BinarySchema,
  type Context,
  IdParams,
  IdSchema,
  type Static,
  TABLE_TYPES,
  Type,
  asSystem,
  component,
  countRecords,
  defineRoute,
  findRecords,
  getRecord,
  inTransaction,
  listRecords,
  lockRecord,
  lockRecords,
  notFound,
  nullable,
  sendTable,
  sql,
  takeTransition,
} from 'makhbar/api';
import { type Field, enumLabel, findField, today, translate } from 'makhbar/model';
import { decisionEnum } from '../../../model/generated/enums/decision.ts';
import {
  callProgrammeEntity,
  campaignEntity,
  demandEntity,
  searcherEntity,
} from '../../generated/entities/index.ts';
import { TYPE, managesCampaign } from '../campaigns/public.ts';
import { isImpartial } from './access.ts';
import { AllotmentSchema, allotmentsOf } from './allotments.ts';
import { forEachDemand } from './forEachDemand.ts';
import { committedIn } from './promises.ts';
import {
  EXCERPT,
  ExportFormat,
  type Ranked,
  RankedSchema,
  type RankingColumn,
  WHOLE,
  rankingSheet,
  withParticulars,
} from './rankedRows.ts';
import { rank } from './ranking.ts';
import { withReadCache } from './readCache.ts';
import { IN_PROGRESS, STATUS } from './states.ts';
import { SUBJECTS } from './subject.ts';

const MAX_DECISIONS = 100;
const amount = nullable(Type.String());

const RankingSchema = component(
  'Ranking',
  Type.Object({
    envelope: amount,
    granted_total: amount,
    pending: Type.Integer({
      description: 'Undecided demands that are not ranked: under way, or out of the user’s reach.',
    }),
    allotments: Type.Array(AllotmentSchema, {
      description: 'With what is granted or promised so far.',
    }),
    demands: Type.Array(RankedSchema),
  }),
);

const RankingQuery = Type.Object({ programme_id: Type.Optional(IdSchema) });

const DecisionsSchema = Type.Object({
  step: Type.Unsafe<'accept' | 'refuse' | 'conclude'>({
    type: 'string',
    enum: ['accept', 'refuse', 'conclude'],
  }),
  reason: Type.String({ minLength: 1 }),
  outcome: Type.Optional(Type.Unsafe<1 | 2 | 3>({ type: 'integer', enum: [1, 2, 3] })),
  demands: Type.Array(
    Type.Object({
      id: IdSchema,
      version: Type.Optional(
        Type.Integer({ description: 'The one that was shown. A newer demand is not decided.' }),
      ),
      granted_amount: Type.Optional(amount),
    }),
    {
      minItems: 1,
      maxItems: MAX_DECISIONS,
    },
  ),
});

export const deliberationRoutes = [
  defineRoute({
    method: 'GET',
    url: '/campaigns/:id/ranking',
    operationId: 'rankCampaign',
    summary: 'Rank a campaign’s reviewed demands against its envelope',
    tag: 'campaigns',
    access: { privilege: 'demands.follow' },
    params: IdParams,
    query: RankingQuery,
    response: RankingSchema,
    handler: ({ ctx, params, query }) => rankingOf(ctx, params.id, query.programme_id),
  }),
  defineRoute({
    method: 'GET',
    url: '/campaigns/:id/ranking/export',
    operationId: 'exportRanking',
    heavy: true,
    summary: 'Download a campaign’s ranking, with the opinions in full',
    tag: 'campaigns',
    access: { privilege: 'demands.follow' },
    params: IdParams,
    query: Type.Object({ ...RankingQuery.properties, format: ExportFormat }),
    produces: Object.values(TABLE_TYPES),
    response: BinarySchema,
    async handler({ ctx, params, query, reply }) {
      const { demands } = await rankingOf(ctx, params.id, query.programme_id, WHOLE);
      const sheet = rankingSheet(ctx, demands, decisionColumns(ctx));
      return sendTable(reply, `ranking-${params.id}-${today()}`, query.format, sheet);
    },
  }),
  defineRoute({
    method: 'POST',
    url: '/campaigns/:id/decisions',
    operationId: 'decideDemands',
    heavy: true,
    summary: 'Decide several demands with one reason: all of them, or none',
    tag: 'campaigns',
    access: { privilege: 'demands.follow' },
    params: IdParams,
    body: DecisionsSchema,
    response: Type.Object({ decided: Type.Integer() }),
    handler: ({ ctx, params, body }) => decideMany(ctx, params.id, body),
  }),
];

/** The whole campaign's, or that of one programme or axis. */
export async function rankingOf(
  ctx: Context,
  id: number,
  programmeId: number | null = null,
  length = EXCERPT,
): Promise<Static<typeof RankingSchema>> {
  const { envelope, granted_total = null } = await getRecord(ctx, campaignEntity, id);
  const isOwn = await managesCampaign(ctx, id);
  const allotments = await allotmentsOf(ctx, id);
  if (!allotments.some((one) => one.id === programmeId)) throw notFound(callProgrammeEntity.label);
  const within = allotments.filter((one) => [one.id, one.parent_id].includes(programmeId));
  const part = {
    campaign_id: id,
    ...(programmeId !== null && { programme_id: within.map((one) => one.id) }),
  };
  const { rows } = await listRecords(ctx, demandEntity, {
    filter: { ...part, withdrawn: false, nbr_opinions_gte: 1 },
    where: sql`t.status >= ${STATUS.validation}`,
  });
  // An officer is told of a demand that names them too, since it competes for the same envelope.
  const undecided = await countRecords(isOwn ? asSystem(ctx) : ctx, demandEntity, {
    filter: { ...part, status: IN_PROGRESS },
  });
  return {
    envelope,
    granted_total,
    pending: undecided - rows.filter(({ status }) => status === STATUS.validation).length,
    allotments: isOwn ? await committedIn(ctx, id, null, isImpartial(ctx, sql`d.id`)) : [],
    demands: await withParticulars(ctx, rank(rows, allotments, programmeId), length),
  };
}

function decisionColumns({ language }: Context): RankingColumn<Ranked>[] {
  return [
    {
      title: translate(decisionEnum.label, language),
      value: ({ decision }) => decision && translate(enumLabel(decisionEnum, decision), language),
    },
    {
      title: translate((findField(demandEntity, 'granted_amount') as Field).label, language),
      type: 'money',
      value: (row) => row.granted_amount,
    },
  ];
}

export function decideMany(
  outer: Context,
  campaignId: number,
  { step, demands, ...grounds }: Static<typeof DecisionsSchema>,
): Promise<{ decided: number }> {
  return inTransaction(withReadCache(outer), async (ctx) => {
    await lockForDecision(
      ctx,
      campaignId,
      demands.map(({ id }) => id),
    );
    await forEachDemand(ctx, demands, 'demands', async ({ id, ...own }, demand) => {
      if (demand.campaign_id !== campaignId) throw notFound(demandEntity.label);
      await takeTransition(ctx, demandEntity, id, step, { ...grounds, ...own });
    });
    return { decided: demands.length };
  });
}

/** Takes in their order the locks that the decisions would otherwise take one after the other. */
async function lockForDecision(ctx: Context, campaignId: number, ids: number[]): Promise<void> {
  const { type } = await getRecord(ctx, campaignEntity, campaignId);
  await lockRecords(ctx, demandEntity, ids);
  await lockRecord(ctx, campaignEntity, campaignId);
  const subject = SUBJECTS[type];
  if (!subject && type !== TYPE.laboratory) return;
  const filter = { id: ids, campaign_id: campaignId };
  const demands = await findRecords(ctx, demandEntity, filter);
  if (subject)
    await lockRecords(
      ctx,
      subject.entity,
      demands.flatMap((demand) => demand[subject.field] ?? []),
    );
  else
    await lockRecords(
      ctx,
      searcherEntity,
      demands.flatMap(({ people }) => people),
    );
}
