import {
  type Context,
  DoneSchema,
  IdParams,
  IdSchema,
  LabelSchema,
  type Static,
  Type,
  asSystem,
  defineRoute,
  findRecords,
  forbidden,
  getRecord,
  inTransaction,
  lockRecord,
  nullable,
  refused,
  updateRecord,
} from 'makhbar/api';
import { pairLabel } from 'makhbar/model';
import type { AchievementRecord } from '../../../model/generated/entities/achievement.ts';
import { achievementEntity, searcherEntity } from '../../generated/entities/index.ts';
import { sharesOf } from '../scoring/shares.ts';
import { lastRank } from './rules.ts';
import { wordsOf } from './sameWork.ts';
import { STATUS } from './status.ts';
import { texts } from './texts.ts';

const AuthorSchema = Type.Object({
  searcher_id: IdSchema,
  name: LabelSchema,
  searcher_name: nullable(Type.String({ description: 'As signed.' })),
  is_member: Type.Boolean(),
  order: Type.Integer(),
  nbr_aff: Type.Integer(),
  status_aff: nullable(Type.Integer()),
  share: Type.Number(),
});

export async function listAuthors(
  ctx: Context,
  id: number,
): Promise<Static<typeof AuthorSchema>[]> {
  const { owners, authors_nbr_t, authors_order_important } = await getRecord(
    ctx,
    achievementEntity,
    id,
  );
  const people = await findRecords(asSystem(ctx), searcherEntity, {
    id: owners.map(({ searcher_id }) => searcher_id),
  });
  const authors = owners.map((owner, at) => ({
    searcher_id: owner.searcher_id,
    rank: owner.order ?? at + 1,
    affiliations: owner.nbr_aff ?? 1,
  }));
  return sharesOf({
    authors,
    total: authors_nbr_t,
    orderMatters: authors_order_important ?? false,
  }).map(({ searcher_id, rank, affiliations, share }) => {
    const owner = owners.find((one) => one.searcher_id === searcher_id);
    return {
      searcher_id,
      name:
        people.find((person) => person.id === searcher_id)?.display ??
        pairLabel(owner?.searcher_name, null),
      searcher_name: owner?.searcher_name ?? null,
      is_member: owner?.is_member ?? false,
      order: rank,
      nbr_aff: affiliations,
      status_aff: owner?.status_aff ?? null,
      share,
    };
  });
}

/** A researcher whom the byline names joins the authors, and the work is validated again. */
export function joinAuthors(outer: Context, id: number): Promise<void> {
  return onOwnBehalf(outer, id, async (ctx, work, searcher_id) => {
    if (work.owners.some((owner) => owner.searcher_id === searcher_id)) return;
    const { lastname_fr, lastname_ar } = await getRecord(ctx, searcherEntity, searcher_id);
    const spaced = (text: string): string => ` ${wordsOf(text).join(' ')} `;
    const names = [lastname_fr, lastname_ar].flatMap((name) => (name ? spaced(name) : []));
    const byline = work.authors?.split(';') ?? [];
    const isFree = (rank: number): boolean => work.owners.every(({ order }) => order !== rank);
    const at = byline.findIndex(
      (signed, index) => isFree(index + 1) && names.some((name) => spaced(signed).includes(name)),
    );
    if (at < 0) throw refused('not_in_byline', texts.notInByline);
    await updateRecord(ctx, achievementEntity, id, {
      owners: [...work.owners, { searcher_id, order: at + 1, searcher_name: byline[at] }],
      authors_nbr_t: Math.max(work.authors_nbr_t ?? 0, byline.length, lastRank(work.owners)),
      status: STATUS.pending,
    });
  });
}

/** The other authors keep their ranks and shares, so a validated work stays so. */
export function leaveAuthors(outer: Context, id: number): Promise<void> {
  return onOwnBehalf(outer, id, async (ctx, work, searcher_id) => {
    const owners = work.owners.filter((owner) => owner.searcher_id !== searcher_id);
    if (owners.length === work.owners.length) throw refused('not_author', texts.notAuthor);
    if (owners.length === 0) throw refused('last_author', texts.lastAuthor);
    await updateRecord(ctx, achievementEntity, id, {
      owners,
      authors_nbr_t: work.authors_nbr_t ?? lastRank(work.owners),
    });
  });
}

function onOwnBehalf(
  outer: Context,
  id: number,
  change: (ctx: Context, work: AchievementRecord, searcherId: number) => Promise<void>,
): Promise<void> {
  const { searcher } = outer.user.self;
  if (searcher === undefined) throw forbidden();
  return inTransaction(asSystem(outer), async (ctx) => {
    await lockRecord(ctx, achievementEntity, id);
    await change(ctx, await getRecord(ctx, achievementEntity, id), searcher);
  });
}

const common = { tag: 'achievements', params: IdParams };

export const authorRoutes = [
  defineRoute({
    ...common,
    method: 'GET',
    url: '/achievements/:id/authors',
    operationId: 'listAchievementAuthors',
    summary: 'List the authors who are in the registry, with their shares',
    access: { privilege: 'achievements.read' },
    response: Type.Array(AuthorSchema),
    handler: ({ ctx, params }) => listAuthors(ctx, params.id),
  }),
  defineRoute({
    ...common,
    method: 'POST',
    url: '/achievements/:id/authors/me',
    operationId: 'joinAchievementAuthors',
    summary: 'Join the authors of a work whose byline names you',
    access: { privilege: 'achievements.create' },
    response: DoneSchema,
    handler: ({ ctx, params }) => joinAuthors(ctx, params.id).then(() => ({ done: true })),
  }),
  defineRoute({
    ...common,
    method: 'DELETE',
    url: '/achievements/:id/authors/me',
    operationId: 'leaveAchievementAuthors',
    summary: 'Leave the authors of a work',
    access: { privilege: 'achievements.update' },
    response: DoneSchema,
    handler: ({ ctx, params }) => leaveAuthors(ctx, params.id).then(() => ({ done: true })),
  }),
];
