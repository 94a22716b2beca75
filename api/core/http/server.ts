import { randomUUID } from 'node:crypto';
import cookie from '@fastify/cookie';
import multipart from '@fastify/multipart';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import { type Values, setSite } from 'makhbar/model';
import { fileRoutes } from '../files/routes.ts';
import { LIMITS } from '../limits.ts';
import { createRegistry } from '../registry.ts';
import { startFeatures } from '../startFeatures.ts';
import { transferRoutes } from '../transfer/routes.ts';
import type { App, Blueprint, Registry, RouteMount } from '../types.ts';
import { authenticate, requireDeclaredAccess } from './authenticate.ts';
import { choicesRoute } from './choicesRoute.ts';
import { compileOnDemand } from './compilers.ts';
import { consequencesRoute } from './consequencesRoute.ts';
import { allowListedOrigins } from './cors.ts';
import { entityRoutes } from './entityRoutes.ts';
import { replyWithError } from './errorReply.ts';
import { collectRoutes, documentOf } from './openapi.ts';
import { servePages } from './pages.ts';
import { settleRoutes } from './routeTable.ts';
import { screenRoutes } from './screenRoutes.ts';
import { serviceRoutes } from './serviceRoutes.ts';
import { watchTraffic } from './traffic.ts';

/** On every reply. Browsers heed it only over HTTPS, so a trial on plain HTTP is not affected. */
const HTTPS_ONLY = { 'strict-transport-security': 'max-age=31536000; includeSubDomains' };

export async function buildServer(app: App, interfaceFolder?: string): Promise<FastifyInstance> {
  const server = Fastify({
    loggerInstance: app.log as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    bodyLimit: LIMITS.bodyBytes,
    http: { maxHeaderSize: LIMITS.headerBytes },
    requestTimeout: LIMITS.requestSeconds * 1000,
    trustProxy: app.settings.trustProxy,
    exposeHeadRoutes: false,
    frameworkErrors: (error, request, reply) =>
      replyWithError(error, request, reply.headers(HTTPS_ONLY)),
  });
  server.setErrorHandler(replyWithError);
  server.addHook('onRequest', (_request, reply, done) => {
    reply.headers(HTTPS_ONLY);
    done();
  });
  // Many clients name JSON on every request, even one that has no body.
  const parseJson = server.getDefaultJsonParser('error', 'error');
  server.removeContentTypeParser('application/json');
  server.addContentTypeParser<string>(
    ['application/json', 'application/merge-patch+json'],
    { parseAs: 'string' },
    (request, text, done) => (text === '' ? done(null) : parseJson(request, text, done)),
  );
  await allowListedOrigins(server, app.settings);
  await watchTraffic(server, app);
  await server.register(cookie, { hook: false });
  await server.register(multipart, { limits: { files: 1, fields: 10 } });
  await mountApi(server, app.registry, (api) => authenticate(api, app));
  await server.register((pages) => servePages(pages, interfaceFolder));
  await server.ready();
  await startFeatures(app);
  return server;
}

/** The OpenAPI document of a blueprint. It needs no database. */
export async function describeApi(blueprint: Blueprint): Promise<Values> {
  setSite(blueprint.site);
  const server = Fastify({ exposeHeadRoutes: false });
  await mountApi(server, createRegistry(blueprint));
  await server.ready();
  return documentOf(server);
}

async function mountApi(
  server: FastifyInstance,
  registry: Registry,
  guard?: (api: FastifyInstance) => void,
): Promise<void> {
  await collectRoutes(server);
  await server.register(async (api) => {
    requireDeclaredAccess(api, registry);
    compileOnDemand(api);
    guard?.(api);
    const own = registry.features.flatMap((feature) => feature.routes ?? []);
    const routes: RouteMount[] = [
      ...serviceRoutes,
      ...fileRoutes,
      consequencesRoute,
      choicesRoute,
      ...screenRoutes,
      ...registry.features.flatMap(({ entityRoutes: routesOf }) =>
        registry.entities.flatMap((entity) => routesOf?.(entity) ?? []),
      ),
      ...registry.entities.flatMap((entity) => entityRoutes(entity, registry)),
      ...transferRoutes(registry),
      ...own,
    ];
    for (const mount of settleRoutes(registry, routes)) mount(api);
  });
}
