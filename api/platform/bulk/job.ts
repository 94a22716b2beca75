import {
  AppError,
  type Context,
  type Entity,
  defineJob,
  findRecord,
  getRecord,
  requirePrivilege,
  holds,
  inTransaction,
  isRefusal,
  loadPrincipal,
  spellOut,
  sql,
  unfinishedRuns,
  coreTexts,
} from 'makhbar/api';
import { type Label, type Language, type Values, fill, inLanguage } from 'makhbar/model';
import { bulkRunEntity } from '../../generated/entities/index.ts';
import { asTitle } from '../mail/public.ts';
import { notify } from '../messages/public.ts';
import { type Target, actionOf } from './actions.ts';
import { texts } from './texts.ts';

export interface BulkOrder {
  id: number;
  entity: string;
  action: string;
  targets: Target[];
  values: Values;
  userId: number;
  limit?: string[];
  language: Language;
  ip?: string;
}

/** Nobody watches a longer run to its end, so its author gets a message. */
const WATCHED = 100;
const KEPT_DAYS = 30;

/** Each record commits with the run's count, so a run that is cut short goes on where it stopped. */
export const bulkJob = defineJob<BulkOrder>({
  name: 'bulk-run',
  label: bulkRunEntity.label,
  timeoutSeconds: 4 * 3600,
  async run(system, order): Promise<void> {
    let isOver = false;
    while (!isOver) isOver = await inTransaction(system, (ctx) => advance(ctx, order));
  },
  async recover({ db }): Promise<void> {
    await db.rows(sql`
      update bulk_run set status = 'stopped', updated_at = now() where status = 'running'
        and not exists (select from ${unfinishedRuns(bulkJob)} run where data ->> 'id' = bulk_run.id::text)`);
    await db.rows(
      sql`delete from bulk_run where created_at < now() - make_interval(days => ${KEPT_DAYS})`,
    );
  },
});

/** Treats the next record, with the rights that its author holds now. True when none is left. */
async function advance(system: Context, order: BulkOrder): Promise<boolean> {
  const { app, db } = system;
  const { id, targets, limit, language, ip } = order;
  const run = await db.row<{ done: number; created_at: string }>(
    sql`select done, created_at from bulk_run where id = ${id} and status = 'running' for no key update`,
  );
  const user = run && (await loadPrincipal(app, db, order.userId));
  if (!user) return true;
  const ctx: Context = { app, db, user: { ...user, limit }, language, ip };
  const entity = app.registry.entity(order.entity);
  const target = targets[run.done] as Target;
  try {
    const action = actionOf(ctx, entity, order.action);
    requirePrivilege(ctx, action.privilege);
    await inTransaction(ctx, (inner) =>
      action.apply(inner, target, order.values, { startedAt: run.created_at }),
    );
  } catch (error) {
    if (!isRefusal(error) || (error instanceof AppError && error.status >= 500)) throw error;
    await noteRefusal(ctx, entity, id, run.done, target, error);
  }
  const isLast = run.done + 1 === targets.length;
  await db.rows(
    sql`update bulk_run set done = done + 1, status = ${isLast ? 'finished' : 'running'}, updated_at = now() where id = ${id}`,
  );
  if (isLast && targets.length > WATCHED) await tellAuthor(system, order);
  return isLast;
}

async function noteRefusal(
  ctx: Context,
  entity: Entity,
  runId: number,
  position: number,
  { id }: Target,
  error: unknown,
): Promise<void> {
  const say = (label: Label): string => inLanguage(label, ctx.language);
  const reasons =
    error instanceof AppError
      ? error.problems
        ? spellOut(error.entity ?? entity, error.problems, error.unlabelled)
        : [error.code === 'forbidden' ? fill(texts.outOfReach) : error.label]
      : [fill(coreTexts.invalid)];
  const record = holds(ctx, `${entity.resource}.read`)
    ? await findRecord(ctx, entity, { id })
    : undefined;
  await ctx.db.rows(sql`
    insert into bulk_run__refusals (owner_id, position, record_id, subject, reason)
    values (${runId}, ${position}, ${id}, ${asTitle(say(record?.display ?? entity.label) || say(entity.label))}, ${[...new Set(reasons.map(say))].join(' ')})`);
}

async function tellAuthor(ctx: Context, { id, userId }: BulkOrder): Promise<void> {
  const { display, total, refusals } = await getRecord(ctx, bulkRunEntity, id);
  await notify(ctx, {
    userIds: [userId],
    title: fill(texts.finished, { title: display, done: total - refusals.length, total }),
    path: `/${bulkRunEntity.resource}/${id}/show`,
  });
}
