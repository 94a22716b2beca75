import { Type } from '@sinclair/typebox';
import type { Values } from 'makhbar/model';
import { sql } from '../database/sql.ts';
import { VERSION } from '../version.ts';
import { documentOf } from './openapi.ts';
import { defineRoute } from './route.ts';

const documents = new WeakMap<object, Values>();

export const serviceRoutes = [
  defineRoute({
    method: 'GET',
    prefix: '/api',
    url: '/health',
    operationId: 'getHealth',
    summary: 'Check that the service and its database answer',
    tag: 'service',
    access: 'public',
    response: Type.Object({ status: Type.Literal('ok'), version: Type.String() }),
    async handler({ ctx }) {
      await ctx.db.rows(sql`select`);
      return { status: 'ok' as const, version: VERSION };
    },
  }),
  defineRoute({
    method: 'GET',
    url: '/openapi.json',
    operationId: 'getOpenApi',
    summary: 'Get this document',
    tag: 'service',
    access: 'public',
    response: Type.Unknown(),
    handler({ ctx, request }) {
      if (!documents.has(ctx.app)) documents.set(ctx.app, documentOf(request.server));
      return documents.get(ctx.app);
    },
  }),
];
