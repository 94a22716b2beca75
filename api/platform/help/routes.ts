// The guides hold no data, and those who cannot sign in need them too, so they are public.
// They are for browsers, and the OpenAPI document leaves them out.
import type { FastifyInstance, FastifyReply } from 'fastify';
import { type Context, type RouteMount, notFound } from 'makhbar/api';
import { offeredLanguage } from 'makhbar/model';
import { sendable } from '../portal/public.ts';
import { frame } from './frame.ts';
import { declaredPages, readPage, readPicture } from './guides.ts';
import { topicFor } from './topics.ts';

const PICTURE_NAME = /^[\w-]+\.(png|jpe?g|webp)$/;

/** `given` holds the parameters of the path and of the query. */
type Answer = (
  ctx: Context,
  given: Partial<Record<string, string>>,
  reply: FastifyReply,
) => unknown;

export const helpRoutes: RouteMount[] = [
  route('/help', (ctx, { screen = '', roles = '' }, reply) => {
    const topic = topicFor(declaredPages(ctx), screen, roles.split(',')) ?? 'start';
    return reply.redirect(`/help/${ctx.language}/${topic}`);
  }),
  route('/help/:language/:name', async (ctx, { name }, reply) => {
    const read = await Promise.all(declaredPages(ctx).map((one) => readPage(one, ctx.language)));
    const pages = read.filter((one) => one !== undefined);
    const page = pages.find((one) => one.name === name);
    return sendable(reply.code(page ? 200 : 404), frame(ctx.language, pages, page));
  }),
  route('/help/:language/images/:name', async (ctx, { name = '' }, reply) => {
    const extension = PICTURE_NAME.exec(name)?.[1];
    const picture = extension && (await readPicture(ctx, name));
    if (!picture) throw notFound();
    reply.type(`image/${extension.replace('jpg', 'jpeg')}`);
    reply.header('cache-control', 'public, max-age=3600');
    return picture;
  }),
];

function route(url: string, answer: Answer): RouteMount {
  const mount = (server: FastifyInstance): void =>
    void server.get<{ Params: Record<string, unknown>; Querystring: Record<string, unknown> }>(
      url,
      { config: { access: 'public' }, schema: { hide: true } },
      async ({ ctx, params, query }, reply) => {
        const given = Object.fromEntries(
          Object.entries({ ...query, ...params }).map(([name, value]) => [name, String(value)]),
        );
        const language = offeredLanguage(given.language, ctx.language);
        return answer({ ...ctx, language }, given, reply);
      },
    );
  return Object.assign(mount, { address: `GET ${url.replace(/:\w+/g, ':')}` });
}
