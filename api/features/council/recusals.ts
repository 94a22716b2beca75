// A recusal hides one file from one member, in this session and in any later one.
import {
  type Sql,
  asSystem,
  defineHooks,
  findRecord,
  invalidField,
  sql,
  touchRow,
} from 'makhbar/api';
import {
  councilItemEntity,
  councilRecusalEntity,
  councilSessionEntity,
} from '../../generated/entities/index.ts';
import { isImpartial } from '../demands/public.ts';
import { holdOpen } from './sessions.ts';
import { texts } from './texts.ts';

export const recusalHooks = defineHooks(councilRecusalEntity, {
  lockedAfter: 'session_id',
  restrict: ({ ctx, scope }): Sql | undefined =>
    scope === 'self' ? undefined : isImpartial(ctx, sql`t.demand_id`),

  async beforeWrite({ ctx, values, before }) {
    const { session_id, demand_id } = values;
    if (before || session_id == null || demand_id == null) return;
    const { attendees } = await holdOpen(ctx, session_id);
    values.searcher_id ??= ctx.user.self.searcher;
    if (!attendees.includes(values.searcher_id ?? 0))
      throw invalidField('searcher_id', texts.notAttending);
    if (!(await findRecord(asSystem(ctx), councilItemEntity, { session_id, demand_id })))
      throw invalidField('demand_id', texts.notInSession);
    await touchRow(ctx.db, councilSessionEntity, session_id);
  },

  async beforeDelete({ ctx, record, cause }) {
    if (cause) return;
    await holdOpen(ctx, record.session_id);
    await touchRow(ctx.db, councilSessionEntity, record.session_id);
  },
});
