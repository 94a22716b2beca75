// Pages are for browsers and crawlers, so the OpenAPI document leaves them out. They keep the API's
// `no-store`: what stops being public must be in no cache.
import type { FastifyInstance, FastifyReply } from 'fastify';
import { type Context, type RouteMount, offerDownload } from 'makhbar/api';
import { offeredLanguage } from 'makhbar/model';
import { findPublicFile } from './files.ts';
import { ASSETS_PATH, findAsset } from './pages/assets.ts';
import { frame } from './pages/frame.ts';
import { homePage, missingPage, searchPage } from './pages/home.ts';
import { type Page, type Parameters, absolute } from './pages/html.ts';
import { listPage } from './pages/list.ts';
import { recordPage } from './pages/record.ts';
import { barePicture, needsRedrawing } from './pictures.ts';
import { type PublicEntity, findPublic, homePath, isPortalOn, publicEntities } from './read.ts';
import { SITEMAP_PATH, sitemap } from './sitemap.ts';

const MAX_PARAMETER = 200;
/** No script runs, whatever a page holds. */
const POLICY =
  "default-src 'none'; style-src 'self' 'unsafe-inline'; font-src 'self'; img-src 'self' data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

interface Visit {
  ctx: Context;
  /** The entity that the address names. */
  entity?: PublicEntity;
  params: Parameters;
  query: Parameters;
  reply: FastifyReply;
}

/** Gives nothing when there is no such page. */
type Answer<Result> = (visit: Visit) => Promise<Result | undefined> | Result | undefined;

export const pageRoutes: RouteMount[] = [
  ...['/portal', '/portal/'].map((url) =>
    whileOn(url, ({ ctx, reply }) => {
      reply.code(302).header('location', homePath(ctx.language));
      return '';
    }),
  ),
  page('/portal/:language', ({ ctx }) => homePage(ctx)),
  page('/portal/:language/search', ({ ctx, query }) => searchPage(ctx, query.q)),
  page(
    '/portal/:language/:list',
    ({ ctx, entity, query }) => entity && listPage(ctx, entity, query),
  ),
  page('/portal/:language/:list/:id', async ({ ctx, entity, params }) => {
    const record = entity && (await findPublic(ctx, entity, params.id));
    return record && recordPage({ ctx, entity, record });
  }),
  whileOn('/portal/:language/:list/:id/files/:key', async ({ ctx, entity, params, reply }) => {
    const record = entity && (await findPublic(ctx, entity, params.id));
    const file = record && (await findPublicFile(ctx, entity, record.id, params.key ?? ''));
    if (!file) return undefined;
    const content = await (needsRedrawing(file)
      ? barePicture(ctx.app, file)
      : ctx.app.files.get(file.id));
    if (content) offerDownload(reply, file.name, file.type);
    return content;
  }),
  whileOn('/portal/*', () => undefined),
  whileOn(SITEMAP_PATH, ({ ctx, query, reply }) => {
    reply.type('application/xml; charset=utf-8');
    return sitemap(ctx, query);
  }),
  whileOn(
    '/robots.txt',
    ({ ctx }) => `User-agent: *\nDisallow: /api/\nSitemap: ${absolute(ctx, SITEMAP_PATH)}\n`,
  ),
  route(`${ASSETS_PATH}/:name`, async ({ params, reply }) => {
    const asset = await findAsset(params.name);
    if (asset) reply.type(asset.type).header('cache-control', 'public, max-age=2592000');
    return asset?.content;
  }),
];

function page(url: string, build: Answer<Page>): RouteMount {
  return whileOn(url, async (visit) => {
    const { ctx, params, reply } = visit;
    const built = params.language === ctx.language ? await build(visit) : undefined;
    const path = url
      .replace('/portal/:language', '')
      .replace(/:(\w+)/g, (_, name: string) => params[name] ?? '');
    return built && sendable(reply, frame(ctx, built, path));
  });
}

function whileOn(url: string, answer: Answer<unknown>): RouteMount {
  return route(url, async (visit) => ((await isPortalOn(visit.ctx)) ? answer(visit) : undefined));
}

function route(url: string, answer: Answer<unknown>): RouteMount {
  const mount = (server: FastifyInstance): void =>
    void server.route({
      method: ['GET', 'HEAD'],
      url,
      config: { access: 'public' },
      schema: { hide: true },
      async handler(request, reply) {
        const [params, query] = [textsOf(request.params), textsOf(request.query)];
        const ctx = {
          ...request.ctx,
          language: offeredLanguage(params.language, request.ctx.language),
        };
        const entity = publicEntities(ctx).find(
          ({ publication }) => publication.path === params.list,
        );
        const content = await answer({ ctx, entity, params, query, reply });
        if (content !== undefined) return content;
        const hasMenu = await isPortalOn(ctx);
        const [, bare, rest = ''] = /^(\/portal\/[^?]*[^/?])\/+(\?.*)?$/.exec(request.url) ?? [];
        if (hasMenu && bare) return reply.redirect(bare + rest, 301);
        return sendable(reply.code(404), frame(ctx, missingPage(ctx), '', { hasMenu }));
      },
    });
  return Object.assign(mount, { address: `GET ${url.replace(/:\w+/g, ':')}` });
}

export async function sendable(reply: FastifyReply, document: Page['body']): Promise<string> {
  reply.type('text/html; charset=utf-8').header('content-security-policy', POLICY);
  return String(await document);
}

/** Each parameter once, as text that the database takes. */
function textsOf(given: unknown): Parameters {
  return Object.fromEntries(
    Object.entries(given as object).map(([name, value]) => [
      name,
      String([value].flat()[0])
        .slice(0, MAX_PARAMETER)
        .toWellFormed()
        .replace(/\p{Cc}/gu, ' ')
        .trim(),
    ]),
  );
}
