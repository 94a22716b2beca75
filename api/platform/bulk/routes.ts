import {
  type Context,
  type Entity,
  IdParams,
  IdSchema,
  LIMITS,
  LabelSchema,
  type Static,
  Type,
  VersionSchema,
  coreTexts,
  defineRoute,
  enqueue,
  entityAt,
  getRecord,
  inTransaction,
  insertRows,
  invalidField,
  recordOf,
  refused,
  requirePrivilege,
  selectIds,
  sql,
} from 'makhbar/api';
import { type Values, fill, inLatin } from 'makhbar/model';
import { bulkRunEntity } from '../../generated/entities/index.ts';
import { asTitle } from '../mail/public.ts';
import { type Target, actionOf } from './actions.ts';
import { bulkJob } from './job.ts';
import { addressFieldsOf } from './mail.ts';
import { texts } from './texts.ts';

const anyValues = (description: string): ReturnType<typeof Type.Unsafe<Values>> =>
  Type.Unsafe<Values>({ type: 'object', additionalProperties: true, description });
const resource = Type.String({ examples: ['departments'] });

const OrderSchema = Type.Object({
  resource,
  action: Type.String({
    description: 'A step, `update`, `delete` or `mail`.',
    examples: ['delete'],
  }),
  values: Type.Optional(
    anyValues(
      'What the step or the update takes. A mail takes `to`, `subject`, `body` and `attachments`.',
    ),
  ),
  records: Type.Optional(
    Type.Array(Type.Object({ id: IdSchema, version: Type.Optional(VersionSchema) }), {
      maxItems: LIMITS.bulkRecords,
    }),
  ),
  filter: Type.Optional(anyValues('In place of `records`: all that this filter keeps.')),
  total: Type.Optional(
    Type.Integer({ description: 'How many you counted. Any other number answers 409.' }),
  ),
});

const common = { tag: bulkRunEntity.resource, access: { privilege: 'bulk-runs.read' } } as const;

export const bulkRoutes = [
  defineRoute({
    ...common,
    method: 'POST',
    url: '/bulk-runs',
    operationId: 'startBulkRun',
    summary: 'Do one thing to many records, as a job',
    description: 'Each record is treated on its own, under your rights. Read the run to follow it.',
    body: OrderSchema,
    status: 202,
    response: recordOf(bulkRunEntity),
    handler: ({ ctx, body }) =>
      inTransaction(ctx, async (inner) =>
        getRecord(inner, bulkRunEntity, await start(inner, body)),
      ),
  }),
  defineRoute({
    ...common,
    method: 'POST',
    url: '/bulk-runs/:id/stop',
    operationId: 'stopBulkRun',
    summary: 'Stop your run after the record that it is treating',
    params: IdParams,
    response: recordOf(bulkRunEntity),
    async handler({ ctx, params: { id } }) {
      await ctx.db.rows(sql`
        update bulk_run set status = 'stopped', updated_at = now()
        where id = ${id} and status = 'running' and (user_id = ${ctx.user.id} or ${ctx.user.superAdmin})`);
      return getRecord(ctx, bulkRunEntity, id);
    },
  }),
  defineRoute({
    ...common,
    method: 'GET',
    url: '/bulk-runs/recipients',
    operationId: 'listBulkRecipients',
    summary: 'List what the `to` of a mail to a selection may be',
    access: { privilege: 'mails.send_bulk' },
    query: Type.Object({ resource }),
    response: Type.Array(Type.Object({ path: Type.String(), label: LabelSchema })),
    handler: ({ ctx, query }) => addressFieldsOf(ctx, entityAt(ctx, query.resource)),
  }),
];

async function start(ctx: Context, order: Static<typeof OrderSchema>): Promise<number> {
  const { user, language, ip } = ctx;
  const { values = {} } = order;
  const entity = entityAt(ctx, order.resource);
  const action = actionOf(ctx, entity, order.action);
  requirePrivilege(ctx, action.privilege);
  await action.check?.(ctx, values);
  const targets = await targetsOf(ctx, entity, order);
  const title = fill(texts.title, { list: entity.plural, action: action.label });
  const userId = Number(user.id);
  const [id = 0] = await insertRows(ctx.db, bulkRunEntity, [
    {
      title_fr: asTitle(inLatin(title)),
      title_ar: asTitle(title.ar),
      title_en: title.en && asTitle(title.en),
      total: targets.length,
      user_id: userId,
    },
  ]);
  await enqueue(ctx, bulkJob, {
    id,
    entity: entity.name,
    action: order.action,
    targets,
    values,
    userId,
    limit: user.limit,
    language,
    ip,
  });
  return id;
}

/** A filter is read once, now: a record that comes to match it later was not chosen. */
async function targetsOf(
  ctx: Context,
  entity: Entity,
  { records, filter, total }: Static<typeof OrderSchema>,
): Promise<Target[]> {
  if ((records === undefined) === (filter === undefined))
    throw invalidField('records', texts.recordsOrFilter);
  const limit = LIMITS.bulkRecords;
  const targets = records
    ? [...new Map(records.map((one) => [one.id, one])).values()]
    : await selectIds(ctx, entity, { filter, limit: limit + 1 });
  if (targets.length > limit) throw invalidField('filter', coreTexts.pastLimit, { limit });
  if (total !== undefined && total !== targets.length)
    throw refused('selection_changed', texts.selectionChanged, { count: targets.length });
  if (targets.length === 0) throw invalidField('records', texts.recordsOrFilter);
  return targets;
}
