import type { FastifyInstance } from 'fastify';
import { fill } from 'makhbar/model';
import { AppError } from '../errors.ts';
import { texts } from '../texts.ts';
import type { App } from '../types.ts';
import { serveMetrics } from './metrics.ts';

const SLOW_MS = 1000;

/** Turns requests away when too many are in hand, and logs and measures the others. */
export async function watchTraffic(server: FastifyInstance, { settings, log }: App): Promise<void> {
  let inHand = 0;
  const leave = (): void => void (inHand -= 1);
  const observe = await serveMetrics(server, settings.env.METRICS_TOKEN, () => inHand);

  server.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    if (inHand >= settings.maxRequests)
      return done(new AppError(503, 'overloaded', fill(texts.unavailable)));
    inHand += 1;
    reply.raw.once('close', leave);
    done();
  });

  server.addHook('onResponse', (request, { statusCode: status, elapsedTime }, done) => {
    const level = status >= 400 || elapsedTime > SLOW_MS ? 'info' : 'debug';
    if (!observe && !log.isLevelEnabled(level)) return done();
    // The route's pattern, never the address, which may hold a name or a reset token.
    const {
      method,
      routeOptions: { url: route = 'other' },
    } = request;
    observe?.(method, route, status, elapsedTime / 1000);
    request.log[level](
      { method, route, status, ms: Math.round(elapsedTime), user: request.ctx?.user.id },
      'request',
    );
    done();
  });
}
