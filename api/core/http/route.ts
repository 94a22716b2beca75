import type { Static, TSchema } from '@sinclair/typebox';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { JsonSchema, PrivilegeName, Values } from 'makhbar/model';
import type { Context, RouteMount } from '../types.ts';
import { answerOnce } from './idempotency.ts';
import { nameIgnoredParameters } from './ignoredParameters.ts';
import { streamReply } from './longList.ts';
import { retryVictim } from './retry.ts';

/** Who may call a route. Holding a privilege opens it; rows are still checked by scope. */
export type Access<Name extends string = string> =
  'public' | 'signed-in' | { privilege: PrivilegeName<Name> };

declare module 'fastify' {
  interface FastifyRequest {
    ctx: Context;
  }
  interface FastifyContextConfig {
    access?: Access;
    /** The operation checks the body itself, as it does for every caller. */
    ownValidation?: boolean;
    heavy?: boolean;
  }
}

export interface RouteCall<Params, Query, Body> {
  ctx: Context;
  params: Params;
  query: Query;
  body: Body;
  request: FastifyRequest;
  reply: FastifyReply;
}

export interface Route<
  Params extends TSchema,
  Query extends TSchema,
  Body extends TSchema,
  Response extends TSchema,
  Name extends string = string,
> {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  url: string;
  /** `/api/v1` by default. */
  prefix?: string;
  operationId: string;
  summary: string;
  description?: string;
  tag: string;
  access: Access<Name>;
  params?: Params;
  query?: Query;
  body?: Body;
  /** Leaves the body to `createRecord`, `updateRecord` or `takeTransition`. */
  ownValidation?: boolean;
  /** The body is multipart, with one `file`: read it with `receiveFile`. */
  upload?: boolean;
  /**
   * Running it twice does no harm, so it ignores `Idempotency-Key` and runs in no transaction but
   * its own. A route that waits for an outside service must say so.
   */
  repeatable?: boolean;
  /** Its body or its reply holds a secret, so only the same session can get the reply again. */
  confidential?: boolean;
  /**
   * It may be an operation of a batch. All that it does must be undone by a rollback, it must count
   * no failed attempts, and it must leave `request` and `reply` alone, which are the batch's.
   */
  batchable?: boolean;
  /** It may keep the database busy for long, so it takes turns on the few connections for such work. */
  heavy?: boolean;
  /** A list in the reply of a GET or a `repeatable` route, too long to write without a pause. */
  longList?: string;
  /** Documents `If-Match`. The server sets this on the writes to a record, where it checks it. */
  takesIfMatch?: boolean;
  status?: number;
  response: Response;
  /** The media types of a reply that is not JSON. */
  produces?: string[];
  headers?: Record<string, JsonSchema>;
  otherResponses?: Record<number, TSchema>;
  handler(
    call: RouteCall<Static<Params>, Static<Query>, Static<Body>>,
  ): Static<Response> | Promise<Static<Response>>;
}

export type AnyRoute = Route<TSchema, TSchema, TSchema, TSchema>;

const definitions = new WeakMap<RouteMount, AnyRoute>();

/** What `defineRoute` was given, when it made this mount. */
export function definitionOf(mount: RouteMount): AnyRoute | undefined {
  return definitions.get(mount);
}

const UPLOAD = {
  type: 'object',
  required: ['file'],
  properties: { file: { type: 'string', format: 'binary' } },
};

export function defineRoute<
  Params extends TSchema,
  Query extends TSchema,
  Body extends TSchema,
  Response extends TSchema,
  Name extends string = string,
>(route: Route<Params, Query, Body, Response, Name>): RouteMount {
  const {
    method,
    operationId,
    summary,
    description,
    access,
    params,
    query,
    upload,
    status = 200,
    produces,
    headers,
  } = route;
  const body = upload ? UPLOAD : route.body;
  const content = Object.fromEntries(
    (produces ?? ['application/json']).map((type) => [type, { schema: route.response }]),
  );
  const others = Object.entries(route.otherResponses ?? {}).map(([code, schema]) => [
    code,
    { description: summary, content: { 'application/json': { schema } } },
  ]);
  const takesKey = method !== 'GET' && !route.repeatable && !produces;
  const schema = {
    operationId,
    summary,
    description,
    tags: [route.tag],
    'x-access': typeof access === 'string' ? access : access.privilege,
    ...(takesKey && { 'x-takes-key': true }),
    ...(route.takesIfMatch && { 'x-takes-if-match': true }),
    ...(access === 'public' && { security: [] }),
    ...(params && { params }),
    ...(query && { querystring: query }),
    ...(body && { body }),
    ...(upload && { consumes: ['multipart/form-data'] }),
    response: {
      [status]: { description: summary, content, ...(headers && { headers }) },
      ...Object.fromEntries(others),
    },
  };
  const url = (route.prefix ?? '/api/v1') + route.url;
  const mount = (server: FastifyInstance): void =>
    void server.route({
      method,
      url,
      config: { access, heavy: route.heavy, ownValidation: route.ownValidation ?? upload },
      schema,
      async handler(request, reply) {
        nameIgnoredParameters(reply, query);
        const handle = (): unknown =>
          route.handler({
            ctx: request.ctx,
            params: request.params,
            query: request.query,
            body: request.body,
            request,
            reply: reply.code(status),
          });
        if (takesKey) return retryVictim(reply, route, () => answerOnce(reply, route, handle));
        const result = await retryVictim(reply, route, handle);
        if (!route.longList) return result;
        reply.type('application/json; charset=utf-8');
        return streamReply(route.response, route.longList, result as Values);
      },
    });
  definitions.set(mount, route as AnyRoute);
  return Object.assign(mount, { address: `${method} ${url.replace(/:\w+/g, ':')}` });
}
