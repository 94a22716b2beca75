// What a session looks at. Ranks and totals leave out the files that their reader may not see,
// since either would tell what was decided of them.
import {
  BinarySchema,
  type Context,
  IdParams,
  IdSchema,
  LabelSchema,
  type Static,
  TABLE_TYPES,
  Type,
  and,
  asSystem,
  component,
  countRecords,
  defineRoute,
  getRecord,
  listRecords,
  nullable,
  permits,
  sendTable,
  sql,
} from 'makhbar/api';
import { type Field, enumLabel, findField, pairValue, translate } from 'makhbar/model';
import { verdictEnum } from '../../../model/generated/enums/verdict.ts';
import {
  councilItemEntity,
  councilSessionEntity,
  demandEntity,
} from '../../generated/entities/index.ts';
import {
  AllotmentSchema,
  EXCERPT,
  ExportFormat,
  OpinionSchema,
  RankedSchema,
  type RankingColumn,
  STATUS,
  WHOLE,
  committedIn,
  isImpartial,
  particularsOf,
  rank,
  rankingSheet,
  withParticulars,
} from '../demands/public.ts';
import { isReadyIn } from './items.ts';

const FileSchema = Type.Object({
  ...RankedSchema.properties,
  item: Type.Object({
    id: IdSchema,
    version: Type.Integer(),
    verdict: nullable(Type.String()),
    amount: nullable(Type.String()),
    reserve_rank: nullable(Type.Integer()),
    reason: nullable(Type.String()),
    status: Type.String(),
    problem: LabelSchema,
    editable: Type.Boolean(),
  }),
});

const BoardSchema = component(
  'CouncilBoard',
  Type.Object({
    allotments: Type.Array(AllotmentSchema, {
      description: 'With what is granted, promised, and accepted so far in this session.',
    }),
    offered: nullable(
      Type.String({ description: 'What the open offers to the reserve list hold.' }),
    ),
    files: Type.Array(FileSchema),
    hidden: Type.Integer({
      description: 'Files that name the user, or from which they are recused.',
    }),
    ready: Type.Integer({ description: 'Reviewed demands that are on no agenda.' }),
    pending: Type.Integer({ description: 'Filed demands that are not yet reviewed.' }),
  }),
);

export type Board = Static<typeof BoardSchema>;

const onSession = {
  method: 'GET',
  tag: 'council-sessions',
  access: { privilege: 'council-items.read' },
  params: IdParams,
} as const;

export const boardRoutes = [
  defineRoute({
    ...onSession,
    url: '/council-sessions/:id/board',
    operationId: 'getCouncilBoard',
    summary: 'Rank a session’s files, with their provisional decisions and the running totals',
    response: BoardSchema,
    handler: ({ ctx, params }) => boardOf(ctx, params.id),
  }),
  defineRoute({
    ...onSession,
    url: '/council-sessions/:id/board/export',
    operationId: 'exportCouncilBoard',
    heavy: true,
    summary: 'Download a session’s ranking, with the opinions in full',
    query: Type.Object({ format: ExportFormat }),
    produces: Object.values(TABLE_TYPES),
    response: BinarySchema,
    async handler({ ctx, params, query, reply }) {
      const { files } = await boardOf(ctx, params.id, WHOLE);
      const sheet = rankingSheet(ctx, files, verdictColumns(ctx));
      return sendTable(reply, `council-${params.id}`, query.format, sheet);
    },
  }),
  defineRoute({
    ...onSession,
    url: '/council-items/:id/opinions',
    operationId: 'listItemOpinions',
    summary: 'Read in full the opinions on a file in session. They name no expert',
    tag: 'council-items',
    response: Type.Array(OpinionSchema),
    async handler({ ctx, params }) {
      const { demand_id } = await getRecord(ctx, councilItemEntity, params.id);
      await getRecord(ctx, demandEntity, demand_id);
      return (await particularsOf(ctx, [demand_id], WHOLE)).flatMap(({ opinions }) => opinions);
    },
  }),
];

export async function boardOf(ctx: Context, session_id: number, length = EXCERPT): Promise<Board> {
  const { campaign_id, status } = await getRecord(ctx, councilSessionEntity, session_id);
  const system = asSystem(ctx);
  const { rows: items } = await listRecords(ctx, councilItemEntity, { filter: { session_id } });
  const { rows: demands } = await listRecords(system, demandEntity, {
    where: sql`t.id = any(${items.map(({ demand_id }) => demand_id)})`,
  });
  const byId = new Map(demands.map((demand) => [demand.id, demand]));
  const editables = await ctx.db.rows<{ id: number }>(
    sql`select id from council_item t where session_id = ${session_id} and ${permits(ctx, councilItemEntity, 'update')}`,
  );
  const open = new Set(status === 'open' ? editables.map(({ id }) => id) : []);
  const files = items.flatMap((item) => {
    const demand = byId.get(item.demand_id);
    const problem = pairValue(councilItemEntity, 'problem', item);
    const editable = open.has(item.id) && item.status === 'provisional';
    return demand ? { ...demand, score: item.score, item: { ...item, problem, editable } } : [];
  });
  const isSeen = ctx.user.superAdmin ? undefined : isImpartial(ctx, sql`d.id`);
  const elsewhere = sql`d.id not in (select demand_id from council_item where session_id = ${session_id} and status = 'provisional')`;
  const before = await committedIn(ctx, campaign_id, null, and([isSeen, elsewhere]));
  const onAgenda = await countRecords(system, councilItemEntity, { filter: { session_id } });
  const offers = await ctx.db.row<{ amount: string | null }>(sql`
    select sum(r.amount) as amount from reserve_place r join demand d on d.id = r.demand_id
    where d.campaign_id = ${campaign_id} and r.status = 'offered' and ${and([isSeen])}`);
  return {
    offered: offers?.amount ?? null,
    allotments: await committedIn(ctx, campaign_id, session_id, isSeen),
    files: await withParticulars(ctx, rank(files, before), length),
    hidden: onAgenda - items.length,
    ready: await countRecords(system, demandEntity, { where: isReadyIn(campaign_id) }),
    pending: await countRecords(system, demandEntity, {
      filter: { campaign_id, status: [STATUS.administration, STATUS.supplements, STATUS.review] },
    }),
  };
}

function verdictColumns({ language }: Context): RankingColumn<Board['files'][number]>[] {
  const titled = (name: string): string =>
    translate((findField(councilItemEntity, name) as Field).label, language);
  return [
    {
      title: titled('verdict'),
      value: ({ item }) =>
        item.verdict && translate(enumLabel(verdictEnum, item.verdict), language),
    },
    { title: titled('amount'), type: 'money', value: ({ item }) => item.amount },
    { title: titled('reason'), width: 40, value: ({ item }) => item.reason },
  ];
}
