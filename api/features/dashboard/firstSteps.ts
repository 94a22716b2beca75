import {
  type Context,
  type Entity,
  LabelSchema,
  type Static,
  Type,
  component,
  holds,
  identifier,
  joinSql,
  sql,
} from 'makhbar/api';
import { type Text, fill } from 'makhbar/model';
import {
  budgetChapterEntity,
  campaignEntity,
  domainEntity,
  establishmentEntity,
  expertContractEntity,
  journalEditionEntity,
  laboratoryEntity,
  questionnaireEntity,
  searcherEntity,
  userEntity,
} from '../../generated/entities/index.ts';
import { texts } from './texts.ts';

export const FirstStepSchema = component(
  'FirstStep',
  Type.Object({ label: LabelSchema, resource: Type.String(), done: Type.Boolean() }),
);

/** In the order in which each needs the others. `given` rows are there before anybody starts. */
const STEPS: { entity: Entity; label: Text; given?: number }[] = [
  { entity: establishmentEntity, label: texts.addEstablishments },
  { entity: domainEntity, label: texts.addDomains },
  { entity: userEntity, label: texts.addUsers, given: 1 },
  { entity: searcherEntity, label: texts.addSearchers },
  { entity: laboratoryEntity, label: texts.addLaboratories },
  { entity: budgetChapterEntity, label: texts.addChapters },
  { entity: journalEditionEntity, label: texts.addJournals },
  { entity: expertContractEntity, label: texts.addExperts },
  { entity: questionnaireEntity, label: texts.addQuestions },
  { entity: campaignEntity, label: texts.addCampaigns },
];

/** What the administrator of a new installation has to do. It is empty once all is done. */
export async function firstStepsOf(ctx: Context): Promise<Static<typeof FirstStepSchema>[]> {
  if (!holds(ctx, 'system.read')) return [];
  const tests = STEPS.map(
    ({ entity, given = 0 }) => sql`exists (select from ${identifier(entity.name)} offset ${given})`,
  );
  const { done = [] } =
    (await ctx.db.row<{ done: boolean[] }>(sql`select array[${joinSql(tests)}] as done`)) ?? {};
  if (done.every(Boolean)) return [];
  return STEPS.map(({ entity, label }, index) => ({
    label: fill(label),
    resource: entity.resource,
    done: done[index] === true,
  }));
}
