import { type Context, findRecords, insertRows, sql, touchRow } from 'makhbar/api';
import { addDays, today } from 'makhbar/model';
import type { CampaignRecord } from '../../../../model/generated/entities/campaign.ts';
import {
  demandEntity,
  evaluationEntity,
  questionEntity,
} from '../../../generated/entities/index.ts';
import { FIRST_ROUND, STATUS } from '../../demands/public.ts';
import { proposalFor } from '../../expertise/public.ts';
import { disagree } from '../../grading/public.ts';
import { nth } from '../chance.ts';
import { analyze } from './crowdDossiers.ts';
import { type Opinion, sampleOpinion } from './opinions.ts';

/** From the best to the worst. */
const GIVEN: Opinion[][] = [
  [0, 0],
  [0, 1],
  [1, 1],
  [1, 2],
  [0, 3],
  [2, 3],
];
const AWAITED: Opinion[][] = [
  ['invited', 'invited'],
  ['accepted', 'invited'],
  [1, 'accepted'],
];

/**
 * Seats the experts that the product proposes, who are in no conflict. Up to `count` demands get
 * all their opinions and go to validation: their ids are returned, from the best to the worst.
 */
export async function createReviews(
  ctx: Context,
  { id, questionnaire_id, review_days, disagreement_gap }: CampaignRecord,
  count: number,
): Promise<number[]> {
  const questions = await findRecords(ctx, questionEntity, { questionnaire_id });
  const filed = await ctx.db.rows<{ id: number; demand_id: number }>(
    sql`select id, demand_id from submission`,
  );
  const submissions = new Map(filed.map((submission) => [submission.demand_id, submission.id]));
  const seated = (await proposalFor(ctx, id)).demands.filter(({ missing }) => missing === 0);
  const reviews = seated.map(({ id: demand_id, experts }, index) => {
    const opinions =
      index < count ? nth(GIVEN, Math.floor((index / count) * GIVEN.length)) : nth(AWAITED, index);
    const evaluations = experts.map((expert, seat) => ({
      recommendation: null,
      score: null,
      points: null,
      ...sampleOpinion(nth(opinions, seat), questions),
      demand_id,
      expert_id: expert.id,
      submission_id: submissions.get(demand_id),
      questionnaire_id: questionnaire_id ?? undefined,
      round: FIRST_ROUND,
      due_on: addDays(today(), review_days),
    }));
    return { demand_id, evaluations };
  });
  await insertRows(
    ctx.db,
    evaluationEntity,
    reviews.flatMap(({ evaluations }) => evaluations),
  );
  const judged = reviews.slice(0, count);
  for (const disagreement of [true, false]) {
    const ids = judged
      .filter(({ evaluations }) => disagree(evaluations, disagreement_gap) === disagreement)
      .map(({ demand_id }) => demand_id);
    await touchRow(ctx.db, demandEntity, ids, { status: STATUS.validation, disagreement });
  }
  await analyze(ctx, [demandEntity.name, evaluationEntity.name]);
  return judged.map(({ demand_id }) => demand_id);
}
