import {
  type Context,
  FileSchema,
  IdParams,
  type Static,
  Type,
  asSystem,
  assertValid,
  component,
  defineRoute,
  getRecord,
  inTransaction,
  loadForWrite,
  nullable,
  recordOf,
  refused,
  sql,
} from 'makhbar/api';
import type { EvaluationRecord } from '../../../model/generated/entities/evaluation.ts';
import { demandEntity, evaluationEntity, questionEntity } from '../../generated/entities/index.ts';
import { ContentSchema, EntrySchema, FIRST_ROUND } from '../demands/public.ts';
import { type Grading, GradingSchema, gradingOf, onEveryLine } from '../grading/public.ts';
import { ScoreSheetSchema } from '../scoring/public.ts';
import { type Totals, TotalsSchema, invalidEntries, loadPaper, totalsOf } from './paper.ts';
import { texts } from './texts.ts';

const SheetSchema = component(
  'GradingSheet',
  Type.Object({
    dossier: ContentSchema,
    appeal_grounds: nullable(Type.String()),
    questions: Type.Array(recordOf(questionEntity)),
    activity: Type.Optional(ScoreSheetSchema),
    evidence: Type.Record(
      Type.String(),
      Type.Object({ details: Type.Array(EntrySchema), files: Type.Array(FileSchema) }),
      { description: 'By achievement id.' },
    ),
    grading: GradingSchema,
    totals: TotalsSchema,
  }),
);

export type Sheet = Static<typeof SheetSchema>;

const onSheet = { url: '/evaluations/:id/sheet', tag: 'evaluations', params: IdParams };

export const sheetRoutes = [
  defineRoute({
    ...onSheet,
    method: 'GET',
    operationId: 'getGradingSheet',
    summary: 'Get the frozen dossier, the questions and the marks so far',
    description: 'Until the expert accepts, it holds only the presentation and the people’s names.',
    access: { privilege: 'evaluations.read' },
    response: SheetSchema,
    handler: ({ ctx, params }) => sheetOf(ctx, params.id),
  }),
  defineRoute({
    ...onSheet,
    method: 'PUT',
    operationId: 'saveGrading',
    summary: 'Merge answers, marks and team opinions into an evaluation, and get its totals',
    access: { privilege: 'evaluations.finish' },
    body: GradingSchema,
    response: TotalsSchema,
    handler: ({ ctx, params, body }) => saveGrading(ctx, params.id, body),
  }),
];

export async function sheetOf(ctx: Context, id: number): Promise<Sheet> {
  const evaluation = await getRecord(ctx, evaluationEntity, id);
  const paper = await loadPaper(ctx, evaluation);
  const isExpert = evaluation.expert_id === ctx.user.self.searcher;
  if (isExpert && !['accepted', 'finished'].includes(evaluation.status)) {
    const [blank, nothing] = [gradingOf({ grading: null }), { questions: [], teams: [] }];
    const dossier = { ...paper.content, teams: [], parts: paper.content.parts.slice(0, 1) };
    return {
      dossier,
      appeal_grounds: null,
      questions: [],
      evidence: {},
      grading: blank,
      totals: totalsOf(nothing, blank),
    };
  }
  const { appeal_grounds } = await getRecord(asSystem(ctx), demandEntity, evaluation.demand_id);
  const grading = gradingOf(evaluation);
  return {
    dossier: paper.content,
    appeal_grounds: evaluation.round > FIRST_ROUND ? appeal_grounds : null,
    questions: paper.questions,
    activity: paper.sheet,
    evidence: paper.evidence ?? {},
    grading: { ...grading, marks: onEveryLine(paper, grading.marks) },
    totals: totalsOf(paper, grading),
  };
}

/** Autosave calls this every few keystrokes, so the log keeps only the totals, when it is sent. */
export function saveGrading(outer: Context, id: number, patch: Grading): Promise<Totals> {
  return inTransaction(outer, async (ctx) => {
    const { record } = await loadForWrite(ctx, evaluationEntity, id, 'finish');
    const evaluation = record as unknown as EvaluationRecord;
    if (evaluation.status === 'finished') throw refused('locked', texts.alreadySent);
    if (evaluation.status !== 'accepted') throw refused('locked', texts.notInProgress);
    const paper = await loadPaper(ctx, evaluation);
    assertValid(invalidEntries(paper, patch));
    const { answers, marks, opinions } = gradingOf(evaluation);
    const grading = {
      answers: { ...answers, ...patch.answers },
      marks: { ...marks, ...onEveryLine(paper, patch.marks) },
      opinions: { ...opinions, ...patch.opinions },
    };
    await ctx.db.rows(
      sql`update evaluation set grading = ${JSON.stringify(grading)}, version = version + 1, updated_at = now() where id = ${id}`,
    );
    return totalsOf(paper, grading);
  });
}
