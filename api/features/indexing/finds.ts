// What a look-up lists and the registry lacks goes to its researcher's inbox, once.
import { type Context, defineHooks, insertRows, sql } from 'makhbar/api';
import { enumLabel, fill } from 'makhbar/model';
import { findStatusEnum } from '../../../model/generated/enums/find_status.ts';
import { achievementEntity, foundWorkEntity } from '../../generated/entities/index.ts';
import type { Queue } from '../../platform/tasks/public.ts';
import { notify } from '../messages/public.ts';
import { type Work, formatName } from '../works/public.ts';
import type { SourceName } from './sources.ts';
import { texts } from './texts.ts';

const SHOWN_AUTHORS = 300;

/** Whether researcher `f.searcher_id` has an achievement of the title or the DOI of find `f`. */
const IS_RECORDED = sql`exists (
  select from achievement a join achievement__owners o on o.owner_id = a.id
  where o.searcher_id = f.searcher_id and (work_key(a.title) = f.title_key or a.doi = f.work ->> 'doi'))`;

export const findHooks = defineHooks(achievementEntity, {
  async afterWrite({ ctx, record, changed }) {
    if (!changed.some((name) => ['title', 'doi', 'owners'].includes(name))) return;
    await settleFinds(ctx, ...record.owners.map(({ searcher_id }) => searcher_id));
  },
});

/** Claiming a find is no step of its workflow, so the steps alone would only suggest disowning it. */
export function findQueues({ user }: Context): Queue[] {
  if (user.self.searcher === undefined) return [];
  return [
    {
      entity: foundWorkEntity,
      state: enumLabel(findStatusEnum, 'new'),
      steps: [fill(texts.sortFinds)],
      filter: { status: 'new', searcher_id: user.self.searcher },
      actions: ['disown'],
    },
  ];
}

export async function fileFinds(
  ctx: Context,
  searcher_id: number,
  source: SourceName,
  works: Work[],
): Promise<void> {
  // Two sources of one researcher are looked up side by side, and list the same works.
  await ctx.db.rows(sql`select pg_advisory_xact_lock(hashtext('finds'), ${searcher_id})`);
  await settleFinds(ctx, searcher_id);
  const fresh = await ctx.db.rows<{ work: Work; title_key: string }>(sql`
    select distinct on (title_key) work, title_key from (
      select work, work_key(work ->> 'title') as title_key, ${searcher_id}::integer as searcher_id
      from jsonb_array_elements(${JSON.stringify(works)}::jsonb) work) f
    where title_key <> '' and not ${IS_RECORDED} and not exists (
      select from found_work known where known.searcher_id = f.searcher_id
        and (known.title_key = f.title_key or known.work ->> 'doi' = f.work ->> 'doi'))`);
  if (fresh.length === 0) return;
  await insertRows(
    ctx.db,
    foundWorkEntity,
    fresh.map(({ work, title_key }) => {
      const { title, venue, year } = work;
      const authors =
        work.authors.map(formatName).join('; ').slice(0, SHOWN_AUTHORS).toWellFormed() || null;
      return { searcher_id, source, work, title_key, title, venue, year, authors };
    }),
  );
  await notify(ctx, {
    searcherIds: [searcher_id],
    title: fill(texts.found, { count: fresh.length }),
    path: `/found-works?${new URLSearchParams({ filter: '{"status":"new"}' })}`,
  });
}

/** Marks as the researchers' own the finds that are now among their achievements. */
export async function settleFinds(
  { db }: Context,
  ...searcherIds: (number | null)[]
): Promise<void> {
  await db.rows(sql`
    update found_work f set status = 'mine', version = version + 1, updated_at = now()
    where searcher_id = any(${searcherIds}::integer[]) and status <> 'mine' and ${IS_RECORDED}`);
}
