import { isDeepStrictEqual } from 'node:util';
import {
  type Context,
  TRUE,
  assertValid,
  defineHooks,
  or,
  permits,
  refused,
  sql,
} from 'makhbar/api';
import { type Text, fill, isDate, pairLabel, today } from 'makhbar/model';
import type { AchievementRecord } from '../../../model/generated/entities/achievement.ts';
import { achievementEntity } from '../../generated/entities/index.ts';
import { notify } from '../messages/notify.ts';
import { filters } from './filters.ts';
import { type Draft, checkAuthors, checkDates, ranked, yearOf } from './rules.ts';
import { STATUS } from './status.ts';
import { texts } from './texts.ts';

export const achievementHooks = defineHooks(achievementEntity, {
  filters,

  // Until it is validated, a work is for its authors and those who oversee them.
  restrict({ ctx, action }) {
    if (action !== 'read') return undefined;
    const oversees = permits(ctx, achievementEntity, 'read_private');
    if (oversees === TRUE) return undefined;
    return or([sql`t.status = ${STATUS.validated}`, oversees]);
  },

  beforeWrite({ ctx, values, before, step }) {
    if (step) return;
    const { searcher } = ctx.user.self;
    if (!before && !values.owners?.length && searcher)
      values.owners = [{ searcher_id: searcher, nbr_aff: 1, status_aff: 0, is_member: true }];
    if (values.activity_date && isDate(values.activity_date))
      values.year ??= yearOf(values.activity_date);
    values.owners = ranked(values.owners ?? []);
    assertValid({ ...checkDates(values, today()), ...checkAuthors(values) });
    values.owners.sort((a, b) => Number(a.order) - Number(b.order));
    if (before && !ctx.system && differs(values, before)) values.status = STATUS.pending;
  },

  async afterWrite({ ctx, record, before }) {
    const known = authorsOf(before);
    await tell(
      ctx,
      record,
      texts.named,
      authorsOf(record).filter((id) => !known.includes(id)),
    );
    if (before?.status === STATUS.validated && record.status === STATUS.pending)
      await tell(ctx, record, texts.sentBack, known);
  },

  async beforeDelete({ ctx, record }) {
    const { searcher } = ctx.user.self;
    const authors = authorsOf(record);
    const isShared = searcher !== undefined && authors.includes(searcher) && authors.length > 1;
    if (isShared && !ctx.system && record.status === STATUS.validated)
      throw refused('shared_work', texts.shared);
  },

  guards: {
    independent({ ctx, record }) {
      if (authorsOf(record).some((id) => id === ctx.user.self.searcher))
        throw refused('own_work', texts.ownWork);
    },
  },

  effects: {
    validate: ({ ctx, record }) => tell(ctx, record, texts.validated, authorsOf(record)),
    refuse: ({ ctx, record }) => tell(ctx, record, texts.refused, authorsOf(record)),
  },
});

function differs(values: Draft, before: AchievementRecord): boolean {
  return Object.entries(values).some(
    ([name, value]) => !isDeepStrictEqual(value, before[name as keyof AchievementRecord]),
  );
}

function authorsOf(record?: AchievementRecord): number[] {
  return record?.owners.map(({ searcher_id }) => searcher_id) ?? [];
}

async function tell(
  ctx: Context,
  { id, title, refusal_reason }: AchievementRecord,
  news: Text,
  authors: number[],
): Promise<void> {
  const searcherIds = authors.filter((author) => author !== ctx.user.self.searcher);
  if (searcherIds.length === 0) return;
  await notify(ctx, {
    searcherIds,
    title: fill(news, { title }),
    body: refusal_reason ? pairLabel(refusal_reason, null) : undefined,
    path: `/achievements/${id}/show`,
  });
}
