import fastifyStatic from '@fastify/static';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { notFound } from '../errors.ts';
import { documentOf } from './openapi.ts';

/** The API reference and the built interface, which hold no data and are public. */
export async function servePages(server: FastifyInstance, interfaceFolder?: string): Promise<void> {
  await server.register(swaggerUi, {
    routePrefix: '/api/docs',
    uiConfig: { docExpansion: 'none', filter: true, validatorUrl: null },
    transformSpecification: () => documentOf(server),
    transformSpecificationClone: false,
  });
  if (interfaceFolder) {
    await server.register(fastifyStatic, {
      root: interfaceFolder,
      serve: false,
      preCompressed: true,
    });
    server.get<{ Params: { '*': string } }>(
      '/assets/*',
      { schema: { hide: true } },
      (request, reply) =>
        reply.sendFile(`assets/${request.params['*']}`, { immutable: true, maxAge: '1y' }),
    );
  }
  server.setNotFoundHandler((request, reply) => {
    if (!interfaceFolder || request.method !== 'GET' || /^\/(api|assets)\//.test(request.url))
      throw notFound();
    return reply.sendFile('index.html', { maxAge: 0 });
  });
}
