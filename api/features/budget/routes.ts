import {
  BinarySchema,
  IdParams,
  PDF_TYPE,
  TABLE_TYPES,
  Type,
  defineRoute,
  recordOf,
  sendPdf,
  sendTable,
} from 'makhbar/api';
import { today } from 'makhbar/model';
import { budgetChapterEntity, budgetEntryEntity } from '../../generated/entities/index.ts';
import { carryOver } from './carryOver.ts';
import { openYear } from './chapters.ts';
import { statementPdf, statementSheet } from './documents.ts';
import { reverseEntry } from './reverse.ts';
import { StatementQuery, StatementSchema, YearSchema, statementOf } from './statement.ts';

const YearBody = Type.Object({ year: YearSchema });

export const budgetRoutes = [
  defineRoute({
    method: 'POST',
    url: '/budget-chapters/open-year',
    operationId: 'openBudgetYear',
    summary: 'Open a year with the chapters of the nearest one, or with the defaults',
    tag: 'budget-chapters',
    access: { privilege: 'budget-chapters.open_year' },
    body: YearBody,
    status: 201,
    response: Type.Array(recordOf(budgetChapterEntity)),
    handler: ({ ctx, body }) => openYear(ctx, body.year),
  }),
  defineRoute({
    method: 'POST',
    url: '/budget-entries/:id/reverse',
    operationId: 'reverseBudgetEntry',
    summary: 'Correct an entry by posting its opposite',
    tag: 'budget-entries',
    access: { privilege: 'budget-entries.create' },
    params: IdParams,
    body: Type.Object({ reason: Type.String({ maxLength: 255 }) }),
    status: 201,
    response: recordOf(budgetEntryEntity),
    handler: ({ ctx, params, body }) => reverseEntry(ctx, params.id, body.reason),
  }),
  defineRoute({
    method: 'POST',
    url: '/contracts/:id/carry-over',
    operationId: 'carryOverContract',
    summary: 'Carry what a year has left over to the next',
    tag: 'contracts',
    access: { privilege: 'contracts.fund' },
    params: IdParams,
    body: YearBody,
    status: 201,
    response: Type.Array(recordOf(budgetEntryEntity)),
    handler: ({ ctx, params, body }) => carryOver(ctx, params.id, body.year),
  }),
  defineRoute({
    method: 'GET',
    url: '/budget/statement',
    operationId: 'getBudgetStatement',
    summary: 'Get what is allocated, committed, paid and remaining, by year and chapter',
    tag: 'contracts',
    access: { privilege: 'budget-entries.read' },
    query: StatementQuery,
    response: StatementSchema,
    handler: ({ ctx, query }) => statementOf(ctx, query),
  }),
  defineRoute({
    method: 'GET',
    url: '/budget/statement/export',
    operationId: 'exportBudgetStatement',
    summary: 'Download the statement',
    tag: 'contracts',
    access: { privilege: 'budget-entries.read' },
    query: Type.Object({
      ...StatementQuery.properties,
      format: Type.Unsafe<'pdf' | 'xlsx' | 'csv'>({ type: 'string', enum: ['pdf', 'xlsx', 'csv'] }),
    }),
    produces: [PDF_TYPE, ...Object.values(TABLE_TYPES)],
    response: BinarySchema,
    async handler({ ctx, query: { format, ...query }, reply }) {
      const statement = await statementOf(ctx, query);
      const name = ['budget', query.year, today()].filter(Boolean).join('-');
      return format === 'pdf'
        ? sendPdf(reply, name, statementPdf(statement, ctx.language))
        : sendTable(reply, name, format, statementSheet(statement, ctx.language));
    },
  }),
];
