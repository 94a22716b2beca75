import type { FastifyInstance } from 'fastify';
import {
  CLASSIC_PREFIX,
  type Edition,
  Type,
  component,
  defineRoute,
  describeError,
  documentOf,
  notFound,
  typeName,
} from 'makhbar/api';
import { type Values, translate } from 'makhbar/model';
import type { Calls, Operation } from './operation.ts';
import { texts } from './texts.ts';

const DOCUMENT = '/openapi.json';

const EDITION: Edition = {
  title: 'Makhbar classic',
  description:
    'The operations of /api/v1 at their classic paths. Every reply is `{status, message, data}`.',
  includes: (path) => path.startsWith(CLASSIC_PREFIX),
  error: component(
    'ClassicError',
    Type.Object({
      status: Type.Integer({ description: 'The same as the HTTP status.' }),
      message: Type.String(),
      data: Type.Null(),
      code: Type.String(),
      errors: Type.Optional(Type.Object({}, { additionalProperties: Type.String() })),
    }),
  ),
};

/** Serves the calls, their document, and every refusal in the same envelope. */
export function mountCalls(calls: Calls): (server: FastifyInstance) => void {
  const plugin = async (server: FastifyInstance): Promise<void> => {
    server.setErrorHandler((error, request, reply) => {
      const { status, body } = describeError(error, request);
      return reply.code(status).send({ status, ...body, data: null });
    });
    server.setNotFoundHandler(() => {
      throw notFound();
    });
    for (const [call, operation] of Object.entries(calls)) routeOf(call, operation)(server);
    documentRoute()(server);
  };
  return (server) => void server.register(plugin, { prefix: CLASSIC_PREFIX });
}

function routeOf(
  call: string,
  { data, run, ...operation }: Operation,
): (server: FastifyInstance) => void {
  const [method, path] = call.split(' ') as ['GET', string];
  const words = path.replace('{', 'by_').replace('}', '').split('/').filter(Boolean);
  return defineRoute({
    ...operation,
    method,
    prefix: '',
    url: path.replace(/\{(\w+)\}/, ':$1'),
    operationId: method.toLowerCase() + typeName(words.join('_')),
    tag: words[0] ?? '',
    response: Type.Object({ status: Type.Literal(200), message: Type.String(), data }),
    handler: async (request) => ({
      status: 200 as const,
      message: translate(texts[method], request.ctx.language),
      data: await run(request),
    }),
  });
}

function documentRoute(): (server: FastifyInstance) => void {
  let document: Values | undefined;
  return defineRoute({
    method: 'GET',
    prefix: '',
    url: DOCUMENT,
    operationId: 'getClassicOpenApi',
    summary: 'Get this document',
    tag: 'service',
    access: 'public',
    response: Type.Unknown(),
    handler: ({ request }) => (document ??= documentOf(request.server, EDITION)),
  });
}
