// A session's agenda, and the provisional decision on each of its files. No applicant reads these.
import {
  type Context,
  IdParams,
  IdSchema,
  type Sql,
  type Static,
  Type,
  asSystem,
  audit,
  defineHooks,
  defineRoute,
  findRecords,
  getRecord,
  holds,
  inTransaction,
  insertRows,
  invalid,
  invalidField,
  listRecords,
  loadForWrite,
  notFound,
  nullable,
  refused,
  sql,
  touchRow,
  updateRecord,
} from 'makhbar/api';
import {
  councilItemEntity,
  councilSessionEntity,
  demandEntity,
} from '../../generated/entities/index.ts';
import {
  STATUS,
  forEachDemand,
  isImpartial,
  namesAnExpert,
  aboveRequest,
} from '../demands/public.ts';
import { IS_BEFORE_COUNCIL } from './commitments.ts';
import { holdOpen } from './sessions.ts';
import { texts } from './texts.ts';

const MAX_VERDICTS = 200;

const VerdictsSchema = Type.Object({
  verdict: nullable(
    Type.Unsafe<'accept' | 'reserve' | 'refuse'>({
      type: 'string',
      enum: ['accept', 'reserve', 'refuse'],
    }),
  ),
  reason: Type.Optional(nullable(Type.String())),
  items: Type.Array(Type.Object({ id: IdSchema, version: Type.Optional(Type.Integer()) }), {
    minItems: 1,
    maxItems: MAX_VERDICTS,
  }),
});

export const itemHooks = defineHooks(councilItemEntity, {
  lockedAfter: ['demand_id', 'session_id'],
  restrict: ({ ctx }) => isImpartial(ctx, sql`t.demand_id`),

  async beforeWrite({ ctx, values, input, before }) {
    if (!before || ctx.system) return;
    await holdOpen(ctx, before.session_id);
    if (before.status !== 'provisional') throw refused('locked', texts.withdrawn);
    // The reason for a refusal must not end up in a letter of acceptance.
    if (values.verdict !== before.verdict && !('reason' in input)) values.reason = null;
    const demand = await getRecord(asSystem(ctx), demandEntity, before.demand_id);
    // The chair must not learn from a refusal who the experts were. The release masks their names.
    if (
      values.reason &&
      holds(ctx, 'demands.follow') &&
      (await namesAnExpert(ctx, demand, values.reason))
    )
      throw invalidField('reason', texts.namesExpert);
    if (values.verdict !== 'accept' && values.verdict !== 'reserve') return;
    values.amount ??= demand.requested_amount;
    const amount = aboveRequest(values.amount, demand.requested_amount);
    if (amount) throw invalid({ amount });
    // It would take a place in a quota, and fund nothing.
    if (Number(values.amount) === 0 && Number(demand.requested_amount) > 0)
      throw invalidField('amount', texts.nothingGranted);
  },

  // Whoever adopts the session must have seen its last change.
  async afterWrite({ ctx, record }) {
    if (!ctx.system) await touchRow(ctx.db, councilSessionEntity, record.session_id);
  },

  async beforeDelete({ ctx, record, cause }) {
    if (cause) return;
    await holdOpen(ctx, record.session_id);
    await touchRow(ctx.db, councilSessionEntity, record.session_id);
  },
});

export const itemRoutes = [
  defineRoute({
    method: 'POST',
    url: '/council-sessions/:id/agenda',
    operationId: 'fillAgenda',
    summary:
      'Put on the agenda every reviewed demand that awaits a council, or those of a programme',
    tag: 'council-sessions',
    access: { privilege: 'council-sessions.update' },
    params: IdParams,
    body: Type.Object({ programme_id: Type.Optional(nullable(IdSchema)) }),
    response: Type.Object({ added: Type.Integer() }),
    handler: ({ ctx, params, body }) => fillAgenda(ctx, params.id, body.programme_id ?? null),
  }),
  defineRoute({
    method: 'POST',
    url: '/council-sessions/:id/verdicts',
    operationId: 'setVerdicts',
    summary: 'Give several files one provisional decision: all of them, or none',
    tag: 'council-sessions',
    access: { privilege: 'council-items.update' },
    params: IdParams,
    body: VerdictsSchema,
    response: Type.Object({ decided: Type.Integer() }),
    handler: ({ ctx, params, body }) => setVerdicts(ctx, params.id, body),
  }),
];

/** Whether demand `t` of this campaign could be put on an agenda. */
export function isReadyIn(campaignId: number): Sql {
  return sql`t.campaign_id = ${campaignId} and t.status = ${STATUS.validation} and not ${IS_BEFORE_COUNCIL}`;
}

/** Shows in its session that a demand gave up the award or the place that it was told of. */
export async function markReleased(
  ctx: Context,
  demand_id: number,
  status: 'renounced' | 'withdrawn',
): Promise<void> {
  const filter = { demand_id, status: 'released', verdict: ['accept', 'reserve'] };
  for (const { id } of await findRecords(ctx, councilItemEntity, filter))
    await updateRecord(ctx, councilItemEntity, id, { status });
}

/** It adds the demands that the user may not see too, so that none is forgotten. */
function fillAgenda(
  outer: Context,
  session_id: number,
  programmeId: number | null,
): Promise<{ added: number }> {
  return inTransaction(outer, async (ctx) => {
    const { campaign_id } = await getRecord(ctx, councilSessionEntity, session_id);
    const where = sql`${isReadyIn(campaign_id)} and (${programmeId === null} or t.programme_id in (
      select id from call_programme where ${programmeId} in (id, parent_id)))`;
    await ctx.db.rows(sql`select from demand t where ${where} order by id for no key update`);
    const { record } = await loadForWrite(ctx, councilSessionEntity, session_id, 'update');
    await holdOpen(ctx, session_id);
    const { rows } = await listRecords(asSystem(ctx), demandEntity, { where });
    if (rows.length === 0) return { added: 0 };
    const items = rows.map(({ id, score }) => ({ session_id, demand_id: id, score }));
    await insertRows(ctx.db, councilItemEntity, items);
    await touchRow(ctx.db, councilSessionEntity, session_id);
    const changes = { files: { from: null, to: rows.length } };
    await audit(ctx, { event: 'edit', entity: councilSessionEntity, record, changes });
    return { added: rows.length };
  });
}

function setVerdicts(
  outer: Context,
  session_id: number,
  { verdict, reason, items }: Static<typeof VerdictsSchema>,
): Promise<{ decided: number }> {
  return inTransaction(outer, async (ctx) => {
    const filter = { session_id, id: items.map(({ id }) => id) };
    const { rows } = await listRecords(ctx, councilItemEntity, { filter });
    const targets = items.map(({ id, version }) => {
      const item = rows.find((row) => row.id === id);
      if (!item) throw notFound(councilItemEntity.label);
      return { id: item.demand_id, itemId: id, version };
    });
    const values = { verdict, ...(reason !== undefined && { reason }) };
    await forEachDemand(ctx, targets, 'items', ({ itemId, version }) =>
      updateRecord(ctx, councilItemEntity, itemId, { ...values, version }),
    );
    return { decided: items.length };
  });
}
