// A handler answers for a demand and hears of it. Their colleagues keep their own rights on it.
import { type Context, accountMay, defineHooks, permits, sql, takeTransition } from 'makhbar/api';
import { fill } from 'makhbar/model';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import { demandEntity } from '../../generated/entities/index.ts';
import { ACTIVE } from '../../platform/accounts/public.ts';
import { IN_PROGRESS, asNobody } from '../demands/public.ts';
import { texts } from './texts.ts';

/** The first officer to take one of these becomes the handler of a demand that has none. */
const HANDLING = ['check', 'request_supplements', 'admit', 'reject'];

/** Whether demand `t` is undecided, and has no handler who can still sign in. */
export const IS_UNHANDLED = sql`(t.status = any(${IN_PROGRESS})
  and not exists (select from "user" u where u.id = t.handler_id and u.status = ${ACTIVE}))`;

export const handlerHooks = defineHooks(demandEntity, {
  filters: {
    unhandled: (wanted, ctx) =>
      sql`${permits(ctx, demandEntity, 'follow')} and ${wanted === true} = ${IS_UNHANDLED}`,
  },
  beforeWrite({ ctx, values, step }) {
    if (step && HANDLING.includes(step) && !ctx.system) values.handler_id ??= ctx.user.id;
  },
  guards: {
    can_handle: async ({ ctx, record: { id, handler_id } }) =>
      (await canHandle(ctx, handler_id ?? 0, id))
        ? undefined
        : { handler_id: fill(texts.cannotHandle) },
  },
  effects: { submit: ({ ctx, record }) => giveToLeastBusy(ctx, record) },
});

async function giveToLeastBusy(outer: Context, { id, campaign_id }: DemandRecord): Promise<void> {
  // The history must not say that the applicant chose.
  const ctx = asNobody(outer);
  const handlers = await ctx.db.rows<{ handler_id: number }>(sql`
    select h.target_id as handler_id from campaign__handlers h where h.owner_id = ${campaign_id}
    order by (select count(*) from demand where handler_id = h.target_id and status = any(${IN_PROGRESS})), h.target_id`);
  for (const { handler_id } of handlers) {
    if (!(await canHandle(ctx, handler_id, id))) continue;
    await takeTransition(ctx, demandEntity, id, 'assign', { handler_id });
    return;
  }
}

function canHandle(ctx: Context, userId: number, id: number): Promise<boolean> {
  return accountMay(ctx, userId, { entity: demandEntity, id, action: 'follow' });
}
