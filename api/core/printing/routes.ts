import { Type } from '@sinclair/typebox';
import type { FastifyReply } from 'fastify';
import { type DocumentModel, type Language, printAction, site } from 'makhbar/model';
import { PDF_TYPE } from '../documents/pdf.ts';
import type { Entity } from '../entity.ts';
import { offerDownload } from '../files/routes.ts';
import { defineRoute } from '../http/route.ts';
import { BinarySchema, IdParams, IdSchema, typeName } from '../http/schemas.ts';
import { LIMITS } from '../limits.ts';
import type { Context, RouteMount } from '../types.ts';
import { printDocument } from './print.ts';

/** For each of the entity's documents, a route for one record and one for a selection. */
export function documentRoutes(entity: Entity): RouteMount[] {
  return (entity.documents ?? []).flatMap((document) => routesOf(entity, document));
}

function routesOf(entity: Entity, document: DocumentModel): RouteMount[] {
  const { resource } = entity;
  const common = {
    method: 'POST' as const,
    tag: resource,
    description: 'A record keeps the number of its first printing.',
    access: { privilege: `${resource}.${printAction(document)}` },
    query: Type.Object({
      language: Type.Optional(Type.Unsafe<Language>({ type: 'string', enum: [...site.languages] })),
    }),
    produces: [PDF_TYPE],
    response: BinarySchema,
  };

  async function send(
    { ctx, query, reply }: { ctx: Context; query: { language?: Language }; reply: FastifyReply },
    ids: number[],
  ): Promise<Buffer> {
    const language = query.language ?? ctx.language;
    const { content, numbers } = await printDocument({ ...ctx, language }, entity, document, ids);
    const name = numbers.length === 1 ? `${document.name}-${numbers[0]}` : document.name;
    offerDownload(reply, `${name.replace(/[/\\]/g, '-')}.pdf`, PDF_TYPE);
    return content;
  }

  return [
    defineRoute({
      ...common,
      url: `/${resource}/:id/documents/${document.name}`,
      operationId: `print${typeName(document.name)}Of${typeName(entity.name)}`,
      summary: `Print ${document.name} for one record`,
      params: IdParams,
      handler: (call) => send(call, [call.params.id]),
    }),
    defineRoute({
      ...common,
      url: `/${resource}/documents/${document.name}`,
      operationId: `print${typeName(document.name)}ForSelected${typeName(resource)}`,
      heavy: true,
      summary: `Print ${document.name} for a selection, in one file`,
      body: Type.Object({
        ids: Type.Array(IdSchema, { minItems: 1, maxItems: LIMITS.printedRecords }),
      }),
      handler: (call) => send(call, call.body.ids),
    }),
  ];
}
