import {
  AppError,
  type Context,
  IdSchema,
  type Static,
  Type,
  defineRoute,
  invalidField,
  takeTransition,
} from 'makhbar/api';
import { inLanguage, ruleTexts } from 'makhbar/model';
import { achievementEntity } from '../../generated/entities/index.ts';

const MAX_AT_ONCE = 200;

const ReviewSchema = Type.Object({
  achievements: Type.Array(Type.Object({ id: IdSchema, version: Type.Optional(IdSchema) }), {
    minItems: 1,
    maxItems: MAX_AT_ONCE,
  }),
  decision: Type.Unsafe<'validate' | 'refuse'>({ type: 'string', enum: ['validate', 'refuse'] }),
  refusal_reason: Type.Optional(Type.String({ maxLength: 2000 })),
});

const OutcomeSchema = Type.Object({
  done: Type.Array(IdSchema),
  errors: Type.Array(Type.Object({ id: IdSchema, code: Type.String(), message: Type.String() })),
});

/** Each achievement is decided on its own: one that cannot be does not hold back the others. */
export async function reviewAchievements(
  ctx: Context,
  { achievements, decision, refusal_reason }: Static<typeof ReviewSchema>,
): Promise<Static<typeof OutcomeSchema>> {
  if (decision === 'refuse' && !refusal_reason?.trim())
    throw invalidField('refusal_reason', ruleTexts.required);
  const outcome: Static<typeof OutcomeSchema> = { done: [], errors: [] };
  for (const { id, version } of achievements) {
    try {
      await takeTransition(ctx, achievementEntity, id, decision, { version, refusal_reason });
      outcome.done.push(id);
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      outcome.errors.push({
        id,
        code: error.code,
        message: inLanguage(error.label, ctx.language),
      });
    }
  }
  return outcome;
}

export const reviewRoute = defineRoute({
  method: 'POST',
  url: '/achievements/review',
  operationId: 'reviewAchievements',
  summary: 'Validate or refuse several achievements',
  tag: 'achievements',
  access: { privilege: 'achievements.validate' },
  body: ReviewSchema,
  response: OutcomeSchema,
  handler: ({ ctx, body }) => reviewAchievements(ctx, body),
});
