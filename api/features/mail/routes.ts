import {
  DoneSchema,
  IdParams,
  IdSchema,
  LabelSchema,
  Type,
  audit,
  defineRoute,
  enqueue,
  inTransaction,
  loadForWrite,
  refused,
  findChoices,
  sql,
} from 'makhbar/api';
import { mailEntity, searcherEntity } from '../../generated/entities/index.ts';
import { deliverMailJob } from './deliver.ts';
import { reachableAmong } from './recipients.ts';
import { texts } from './texts.ts';
import { DraftSchema, writeToSearchers } from './write.ts';

const MAX_CHOICES = 50;

export const mailRoutes = [
  defineRoute({
    method: 'GET',
    url: '/mails/recipients',
    operationId: 'listMailRecipients',
    summary: 'Find researchers to write to, and whether mail reaches them',
    tag: 'mails',
    access: { privilege: 'mails.send' },
    query: Type.Object({
      q: Type.Optional(Type.String({ maxLength: 200 })),
      id: Type.Optional(Type.Array(IdSchema, { maxItems: MAX_CHOICES })),
    }),
    response: Type.Array(
      Type.Object({
        id: IdSchema,
        name: LabelSchema,
        reachable: Type.Boolean(),
        context: Type.Array(LabelSchema),
        near: Type.Boolean(),
      }),
    ),
    async handler({ ctx, query: { q, id } }) {
      const searchers = await findChoices(ctx, searcherEntity, {
        text: q,
        filter: { id },
        limit: MAX_CHOICES,
      });
      const reachable = await reachableAmong(
        ctx.db,
        searchers.map((one) => one.id),
      );
      return searchers.map((one) => ({
        ...one,
        name: one.display,
        reachable: reachable.has(one.id),
      }));
    },
  }),
  defineRoute({
    method: 'POST',
    url: '/mails/send',
    operationId: 'sendMail',
    summary: 'Write to researchers',
    description:
      'Success means queued. Each id is a mail whose `status` tells how its delivery went.',
    tag: 'mails',
    access: { privilege: 'mails.send' },
    body: DraftSchema,
    status: 202,
    response: Type.Object({ ids: Type.Array(IdSchema) }),
    handler: async ({ ctx, body }) => ({ ids: await writeToSearchers(ctx, body) }),
  }),
  defineRoute({
    method: 'POST',
    url: '/mails/:id/retry',
    operationId: 'retryMail',
    summary: 'Queue a failed or held mail again',
    tag: 'mails',
    access: { privilege: 'mails.retry' },
    params: IdParams,
    response: DoneSchema,
    handler: ({ ctx: outer, params: { id } }) =>
      inTransaction(outer, async (ctx) => {
        const { record } = await loadForWrite(ctx, mailEntity, id, 'retry');
        const queued = await ctx.db.row(sql`
          update mail set status = 'queued', updated_at = now()
          where id = ${id} and status in ('failed', 'held') and (secret is not null or not confidential) returning id`);
        if (!queued) throw refused('not_retriable', texts.notRetriable);
        await audit(ctx, { event: 'edit', entity: mailEntity, record, action: 'retry' });
        await enqueue(ctx, deliverMailJob, { id });
        return { done: true };
      }),
  }),
];
