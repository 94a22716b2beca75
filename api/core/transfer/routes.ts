import { type Static, Type } from '@sinclair/typebox';
import { today, translate } from 'makhbar/model';
import { TABLE_LIMITS } from '../documents/tableLimits.ts';
import { sendTable } from '../documents/writeTable.ts';
import type { Entity } from '../entity.ts';
import { notFound } from '../errors.ts';
import { receiveFile } from '../files/upload.ts';
import { parseListQuery, parseObject } from '../http/listQuery.ts';
import { defineRoute } from '../http/route.ts';
import { IdParams, typeName } from '../http/schemas.ts';
import type { Context, Registry, RouteMount } from '../types.ts';
import { exportSheet } from './exportSheet.ts';
import {
  type ImportOptions,
  requireImportRights,
  importFile,
  isImportable,
  prepareImport,
} from './importFile.ts';
import { followImport, queueImport } from './importJob.ts';
import { afterOtherImports } from './importLock.ts';
import { IMPORT_LIMITS } from './limits.ts';
import { previewFile, templateOf } from './preview.ts';
import {
  FormatParameter,
  type ImportReport,
  JobSchema,
  PreviewSchema,
  ReadingParameters,
  ReportSchema,
  SHEET_REPLY,
} from './schemas.ts';
import { texts } from './texts.ts';

const text = Type.Optional(Type.String());
const flag = Type.Optional(Type.Boolean());

export function transferRoutes({ entities }: Registry): RouteMount[] {
  return [
    ...entities.filter(({ operations }) => operations.includes('read')).map(exportRoute),
    ...entities.filter(isImportable).map(importRoute),
    ...SHARED_ROUTES,
  ];
}

function exportRoute(entity: Entity): RouteMount {
  const { resource } = entity;
  return defineRoute({
    method: 'GET',
    url: `/${resource}/export`,
    operationId: `export${typeName(resource)}`,
    heavy: true,
    summary: `Export ${resource}`,
    tag: resource,
    access: { privilege: `${resource}.read` },
    query: Type.Object({ format: FormatParameter, filter: text, sort: text }),
    ...SHEET_REPLY,
    async handler({ ctx, query: { format = 'xlsx', filter, sort }, reply }) {
      const sheet = await exportSheet(ctx, entity, parseListQuery({ filter, sort }));
      return sendTable(reply, `${resource}-${today()}`, format, sheet);
    },
  });
}

function importRoute(entity: Entity): RouteMount {
  const { resource } = entity;
  return defineRoute({
    method: 'POST',
    url: `/${resource}/import`,
    operationId: `import${typeName(resource)}`,
    heavy: true,
    summary: `Import ${resource}`,
    tag: resource,
    access: { privilege: `${resource}.read` },
    query: Type.Object({
      dry_run: flag,
      skip_errors: flag,
      clear_empty: flag,
      answers: Type.Optional(
        Type.String({ description: 'JSON: a choice by question. The key `*` answers the others.' }),
      ),
      ...ReadingParameters.properties,
    }),
    upload: true,
    response: ReportSchema,
    otherResponses: { 202: JobSchema, 422: ReportSchema },
    async handler({ ctx, query, request, reply }) {
      requireImportRights(ctx, entity);
      const options = {
        ...readingOf(query),
        dryRun: query.dry_run,
        skipErrors: query.skip_errors,
        clearEmpty: query.clear_empty,
        answers: parseObject('answers', query.answers),
      };
      const upload = await receiveFile(request, TABLE_LIMITS.fileBytes);
      const plan = await prepareImport(ctx, entity, upload, options);
      if (plan.total > IMPORT_LIMITS.rowsInRequest) {
        const job = await queueImport(ctx, entity, upload.content, plan);
        reply.code(202).header('location', `/api/v1/imports/${job.id}`);
        return job as unknown as ImportReport; // A route's type is that of its usual reply.
      }
      const report = await afterOtherImports(ctx.app, entity, () =>
        importFile(ctx, entity, upload.content, plan),
      );
      if (report.saved || options.dryRun) return report;
      reply.code(422);
      return {
        ...report,
        code: 'rows_refused',
        message: translate(texts.nothingSaved, ctx.language),
      };
    },
  });
}

const SHARED = { tag: 'imports', access: 'signed-in' } as const;

const SHARED_ROUTES = [
  defineRoute({
    ...SHARED,
    method: 'GET',
    url: '/imports/template',
    operationId: 'getImportTemplate',
    summary: 'Download an empty sheet with the columns of a resource',
    query: Type.Object({ resource: Type.String(), format: FormatParameter }),
    ...SHEET_REPLY,
    handler: ({ ctx, query: { resource, format = 'xlsx' }, reply }) =>
      sendTable(reply, resource, format, templateOf(ctx, importable(ctx, resource))),
  }),
  defineRoute({
    ...SHARED,
    method: 'POST',
    url: '/imports/preview',
    operationId: 'previewImport',
    repeatable: true,
    summary: 'See how the top of a file is read',
    query: Type.Object({ resource: Type.String(), ...ReadingParameters.properties }),
    upload: true,
    response: PreviewSchema,
    async handler({ ctx, query, request }) {
      const entity = importable(ctx, query.resource);
      const { content } = await receiveFile(request, TABLE_LIMITS.fileBytes);
      return previewFile(ctx, entity, content, readingOf(query));
    },
  }),
  defineRoute({
    ...SHARED,
    method: 'GET',
    url: '/imports/:id',
    operationId: 'getImport',
    summary: 'Follow your import of a large file',
    params: IdParams,
    response: JobSchema,
    handler: ({ ctx, params }) => followImport(ctx, params.id),
  }),
];

function importable(ctx: Context, resource: string): Entity {
  const entity = ctx.app.registry.entities.find((candidate) => candidate.resource === resource);
  if (!entity) throw notFound();
  requireImportRights(ctx, entity);
  return entity;
}

function readingOf({ encoding, sheet, columns }: Static<typeof ReadingParameters>): ImportOptions {
  return { encoding, sheet, columns: parseObject('columns', columns) };
}
