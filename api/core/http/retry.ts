import type { FastifyReply } from 'fastify';
import { WatchedDb, retryDeadlock } from '../database/deadlocks.ts';

/** Answers a write again if it lost a deadlock before any part of it was committed. */
export function retryVictim(
  reply: FastifyReply,
  route: { repeatable?: boolean; batchable?: boolean },
  answer: () => unknown,
): unknown {
  const { request } = reply;
  const { ctx } = request;
  if (request.method === 'GET' || ctx.app.engine === 'embedded') return answer();
  // These two kinds say themselves that a second run does no harm after a rollback.
  const watched = route.repeatable || route.batchable ? undefined : new WatchedDb(ctx.db);
  return retryDeadlock(
    request.log,
    async () => {
      request.ctx = watched ? { ...ctx, db: watched } : ctx;
      return answer();
    },
    () => !reply.sent && !watched?.hasWritten,
  );
}
