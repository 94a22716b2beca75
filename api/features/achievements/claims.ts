// An author added to a validated work earns nothing from it until an officer confirms them.
import {
  type Context,
  asSystem,
  createRecord,
  defineHooks,
  findRecords,
  getRecord,
  refused,
  takeTransition,
  updateRecord,
} from 'makhbar/api';
import type { AchievementRecord } from '../../../model/generated/entities/achievement.ts';
import type { AuthorshipClaimRecord } from '../../../model/generated/entities/authorship_claim.ts';
import { achievementEntity, authorshipClaimEntity } from '../../generated/entities/index.ts';
import { bylineOf, namesIn } from './byline.ts';
import { tell } from './notices.ts';
import { authorsOf } from './rules.ts';
import { STATUS } from './status.ts';
import { texts } from './texts.ts';

const SIGNATURE_LENGTH = 255;

export const claimHooks = defineHooks(authorshipClaimEntity, {
  lockedAfter: 'achievement_id',
  guards: {
    independent({ ctx, record }) {
      if (!ctx.system && record.searcher_id === ctx.user.self.searcher)
        throw refused('own_work', texts.ownWork);
    },
  },
  effects: {
    async accept({ ctx, record: { achievement_id, searcher_id } }) {
      const work = await getRecord(asSystem(ctx), achievementEntity, achievement_id);
      await tell(ctx, work, texts.claimAccepted, [searcher_id]);
    },
    async refuse({ ctx, record: { achievement_id, searcher_id, refusal_reason } }) {
      const work = await getRecord(asSystem(ctx), achievementEntity, achievement_id);
      await removeAuthor(ctx, work, searcher_id);
      await tell(ctx, { ...work, refusal_reason }, texts.claimRefused, [searcher_id]);
    },
  },
});

/** Opens a claim for each author added to a validated work, and withdraws those of authors who went. */
export async function followAuthors(
  outer: Context,
  work: AchievementRecord,
  before: AchievementRecord,
): Promise<void> {
  const ctx = asSystem(outer);
  for (const { id, searcher_id } of await waitingClaims(ctx, work.id))
    if (!authorsOf(work).includes(searcher_id))
      await takeTransition(ctx, authorshipClaimEntity, id, 'withdraw');
  const added = work.owners.filter(({ searcher_id }) => !authorsOf(before).includes(searcher_id));
  if (work.status !== STATUS.validated || added.length === 0) return;
  for (const { searcher_id, order } of added) {
    const signed_as = namesIn(work.authors)[Number(order) - 1]?.slice(0, SIGNATURE_LENGTH);
    await createRecord(ctx, authorshipClaimEntity, {
      achievement_id: work.id,
      searcher_id,
      signed_as,
    });
  }
  await tell(ctx, work, texts.joined, authorsOf(before));
}

/** Validating a work confirms everyone whom it lists. */
export async function acceptClaims(ctx: Context, achievementId: number): Promise<void> {
  for (const { id } of await waitingClaims(ctx, achievementId))
    await takeTransition(asSystem(ctx), authorshipClaimEntity, id, 'accept');
}

export function waitingClaims(
  ctx: Context,
  achievement_id: number,
): Promise<AuthorshipClaimRecord[]> {
  return findRecords(asSystem(ctx), authorshipClaimEntity, { achievement_id, status: 'pending' });
}

/** The other authors keep their ranks and shares, so a validated work stays so. */
export async function removeAuthor(
  ctx: Context,
  work: AchievementRecord,
  searcherId: number,
): Promise<void> {
  const owners = work.owners.filter(({ searcher_id }) => searcher_id !== searcherId);
  await updateRecord(asSystem(ctx), achievementEntity, work.id, {
    owners,
    authors_nbr_t: bylineOf(work).total,
  });
}
