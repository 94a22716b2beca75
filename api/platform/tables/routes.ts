import { BinarySchema, IdParams, PDF_TYPE, TABLE_TYPES, Type, defineRoute } from 'makhbar/api';
import { computeTable } from './compute.ts';
import { type Format, sendCompilation } from './files.ts';
import { compileReport } from './reports.ts';
import { DefinitionSchema, TableSchema, oneOf } from './schemas.ts';

const common = { tag: 'tables', access: 'signed-in' } as const;
const file = { produces: [TABLE_TYPES.xlsx, PDF_TYPE], response: BinarySchema };
const format = oneOf<Format>('xlsx', 'pdf');

export const routes = [
  defineRoute({
    ...common,
    method: 'POST',
    url: '/tables/compute',
    operationId: 'computeTable',
    heavy: true,
    summary: 'Measure the records that I may read, by rows and columns',
    repeatable: true,
    body: DefinitionSchema,
    response: TableSchema,
    handler: ({ ctx, body }) => computeTable(ctx, body),
  }),
  defineRoute({
    ...common,
    ...file,
    method: 'POST',
    url: '/tables/export',
    operationId: 'exportTable',
    heavy: true,
    summary: 'Download a table, with its filters stated',
    repeatable: true,
    body: Type.Object({
      title: Type.String({ minLength: 1, maxLength: 200 }),
      format,
      definition: DefinitionSchema,
    }),
    async handler({ ctx, body: { title, format, definition }, reply }) {
      const sections = [{ title, table: await computeTable(ctx, definition) }];
      return sendCompilation(ctx, reply, { title, sections }, format);
    },
  }),
  defineRoute({
    ...common,
    ...file,
    method: 'GET',
    url: '/table-reports/:id/file',
    operationId: 'downloadTableReport',
    heavy: true,
    summary: 'Download a yearly report, with today’s figures',
    access: { privilege: 'table-reports.read' },
    params: IdParams,
    query: Type.Object({ format }),
    handler: async ({ ctx, params, query, reply }) =>
      sendCompilation(ctx, reply, await compileReport(ctx, params.id), query.format),
  }),
];
