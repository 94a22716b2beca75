import {
  BinarySchema,
  IdParams,
  LabelSchema,
  LanguageParameter,
  PDF_TYPE,
  Type,
  defineRoute,
  findRecord,
  forbidden,
  getRecord,
  listRecords,
  notFound,
  nullable,
  sendPdf,
} from 'makhbar/api';
import { demandEntity, submissionEntity } from '../../generated/entities/index.ts';
import { sendPaper } from '../papers/public.ts';
import { ScoreSheetSchema } from '../scoring/public.ts';
import { ChangeSchema, changesBetween } from './changes.ts';
import { ChecklistSchema, checklistOf } from './checklist.ts';
import { formEntityOf, loadDossier } from './dossier.ts';
import { latestSubmission, partsOf, scoreOf } from './freeze.ts';
import { PartsSchema, activityOf } from './frozen.ts';
import { decisionLetter } from './letter.ts';
import { obstacleToApplying } from './opening.ts';
import { receiptOf } from './receipt.ts';
import { STATUS } from './states.ts';

const onDemand = {
  method: 'GET',
  tag: 'demands',
  access: { privilege: 'demands.read' },
  params: IdParams,
} as const;

const asPaper = {
  method: 'GET',
  params: IdParams,
  query: Type.Object({ language: LanguageParameter }),
  produces: [PDF_TYPE] as string[],
  response: BinarySchema,
} as const;

export const demandRoutes = [
  defineRoute({
    method: 'GET',
    url: '/campaigns/:id/obstacle',
    tag: 'campaigns',
    access: { privilege: 'demands.create' },
    operationId: 'getObstacleToApplying',
    summary: 'Say why the user could not begin a demand in this campaign, if anything stops them',
    params: IdParams,
    response: Type.Object({ obstacle: nullable(LabelSchema) }),
    handler: async ({ ctx, params }) => ({ obstacle: await obstacleToApplying(ctx, params.id) }),
  }),
  defineRoute({
    ...onDemand,
    url: '/demands/:id/checklist',
    operationId: 'getDemandChecklist',
    summary: 'List what still prevents submission',
    response: ChecklistSchema,
    handler: ({ ctx, params }) => checklistOf(ctx, params.id),
  }),
  defineRoute({
    ...onDemand,
    url: '/demands/:id/score',
    operationId: 'getDemandScore',
    summary: 'Itemise a laboratory report’s points: a preview while it is edited, then as filed',
    response: ScoreSheetSchema,
    async handler({ ctx, params }) {
      const demand = await getRecord(ctx, demandEntity, params.id);
      const sheet =
        demand.status === STATUS.draft || demand.status === STATUS.supplements
          ? await scoreOf(ctx, await loadDossier(ctx, demand))
          : activityOf(await latestSubmission(ctx, demand.id))?.sheet;
      if (!sheet) throw notFound();
      return sheet;
    },
  }),
  defineRoute({
    ...onDemand,
    url: '/demands/:id/changes',
    operationId: 'getDemandChanges',
    summary: 'List what changed between the last two submissions',
    response: Type.Array(ChangeSchema),
    async handler({ ctx, params }) {
      const { id } = await getRecord(ctx, demandEntity, params.id);
      const { rows } = await listRecords(ctx, submissionEntity, {
        filter: { demand_id: id },
        sort: ['id', 'DESC'],
        limit: 2,
      });
      const [later, earlier] = rows;
      return earlier && later ? changesBetween(earlier, later) : [];
    },
  }),
  defineRoute({
    ...onDemand,
    url: '/demands/:id/preview',
    operationId: 'previewDemand',
    summary: 'Read a dossier in words as it stands now, for the members whom a draft names',
    response: Type.Object({ parts: PartsSchema }),
    async handler({ ctx, params }) {
      const demand = await getRecord(ctx, demandEntity, params.id);
      // A council reads the filed copy, and has no right on the form.
      const form = formEntityOf(ctx, demand.type);
      if (form && !(await findRecord(ctx, form, { demand_id: demand.id }))) throw forbidden();
      return { parts: await partsOf(ctx, await loadDossier(ctx, demand)) };
    },
  }),
  defineRoute({
    ...asPaper,
    url: '/submissions/:id/receipt',
    summary: 'Download the numbered receipt',
    tag: 'submissions',
    access: { privilege: 'submissions.read' },
    operationId: 'downloadReceipt',
    query: Type.Object({ language: LanguageParameter }),
    async handler({ ctx, params, query: { language = ctx.language }, reply }) {
      const { number } = await getRecord(ctx, submissionEntity, params.id);
      return sendPdf(reply, `${number}-${language}`, await receiptOf(ctx, params.id, language));
    },
  }),
  defineRoute({
    ...asPaper,
    url: '/demand-decisions/:id/letter',
    summary: 'Download the numbered letter',
    tag: 'demand-decisions',
    access: { privilege: 'demand-decisions.read' },
    operationId: 'downloadDecisionLetter',
    handler: (call) => sendPaper(call, decisionLetter, call.params.id, call.query.language),
  }),
];
