import {
  type Context,
  IdParams,
  asSystem,
  createRecord,
  defineHooks,
  defineRoute,
  findRecord,
  findRecords,
  getRecord,
  inTransaction,
  loadForWrite,
  recordOf,
  refused,
} from 'makhbar/api';
import { inSiteLanguage } from 'makhbar/model';
import { defaultQuestionsCatalogue } from '../../../model/generated/catalogues/default_questions.ts';
import type { QuestionnaireRecord } from '../../../model/generated/entities/questionnaire.ts';
import { questionEntity, questionnaireEntity } from '../../generated/entities/index.ts';
import { keepQuestions } from './marking.ts';
import { texts } from './texts.ts';

export const questionnaireHooks = defineHooks(questionnaireEntity, {
  async beforeWrite({ ctx, values, before }) {
    const { type, agency_id } = values;
    if (before || type == null || agency_id == null) return;
    const newest = await findRecord(asSystem(ctx), questionnaireEntity, { type, agency_id }, [
      'number',
      'DESC',
    ]);
    values.number = (newest?.number ?? 0) + 1;
  },
});

export const questionHooks = defineHooks(questionEntity, {
  async beforeWrite({ ctx, values }) {
    const { questionnaire_id } = values;
    if (questionnaire_id == null) return;
    await requireUnused(ctx, questionnaire_id);
    const last = await findRecord(ctx, questionEntity, { questionnaire_id }, ['rank', 'DESC']);
    values.rank ??= (last?.rank ?? 0) + 1;
  },
  afterWrite: ({ ctx, record, before }) => before && keepQuestions(ctx, before, record),
  async beforeDelete({ ctx, record }) {
    await requireUnused(ctx, record.questionnaire_id);
    await keepQuestions(ctx, record);
  },
});

export const reviseRoute = defineRoute({
  method: 'POST',
  url: '/questionnaires/:id/revise',
  operationId: 'reviseQuestionnaire',
  summary: 'Start the next version of a questionnaire, with the same questions',
  tag: 'questionnaires',
  access: { privilege: 'questionnaires.create' },
  params: IdParams,
  status: 201,
  response: recordOf(questionnaireEntity),
  handler: ({ ctx, params }) => reviseQuestionnaire(ctx, params.id),
});

export const defaultQuestionsRoute = defineRoute({
  method: 'POST',
  url: '/questionnaires/:id/default-questions',
  operationId: 'addDefaultQuestions',
  summary: 'Give an empty questionnaire the default questions',
  tag: 'questionnaires',
  access: { privilege: 'questions.create' },
  params: IdParams,
  response: recordOf(questionnaireEntity),
  handler: ({ ctx: outer, params: { id } }) =>
    inTransaction(outer, async (ctx) => {
      await requireUnused(ctx, id);
      if (await findRecord(ctx, questionEntity, { questionnaire_id: id }))
        throw refused('not_empty', texts.hasQuestions);
      for (const question of defaultQuestionsCatalogue)
        await createRecord(ctx, questionEntity, {
          ...inSiteLanguage(questionEntity, question),
          questionnaire_id: id,
        });
      return getRecord(ctx, questionnaireEntity, id);
    }),
});

export function reviseQuestionnaire(outer: Context, id: number): Promise<QuestionnaireRecord> {
  return inTransaction(outer, async (ctx) => {
    const source = await getRecord(ctx, questionnaireEntity, id);
    const next = await createRecord(ctx, questionnaireEntity, { ...source, active: true });
    for (const question of await findRecords(ctx, questionEntity, { questionnaire_id: id }))
      await createRecord(ctx, questionEntity, { ...question, questionnaire_id: next.id });
    return getRecord(ctx, questionnaireEntity, next.id);
  });
}

async function requireUnused(ctx: Context, id: number): Promise<void> {
  const { record } = await loadForWrite(ctx, questionnaireEntity, id, 'update');
  if (record.frozen) throw refused('frozen', texts.questionsFrozen);
}
