import {
  type Context,
  FailedOperation,
  type Principal,
  atomically,
  callRoute,
  loadPrincipal,
  sql,
  unauthenticated,
} from 'makhbar/api';
import { type Result, withIdsInBody, withIdsInPath } from './earlierIds.ts';
import { lockNamed } from './locks.ts';

type Call = Parameters<typeof callRoute>[0];
type Operation = Parameters<typeof callRoute>[1];

/** Runs the operations in order and in one transaction, which also holds their mail and jobs. */
export function runBatch(call: Call, operations: Operation[]): Promise<Result[]> {
  return atomically(call.ctx, async (ctx) => {
    const results: Result[] = [];
    const paths = operations.map(({ path }) => path);
    for (const [index, { method, path, body }] of operations.entries()) {
      try {
        const user = index === 0 ? ctx.user : await currentUser(ctx);
        const operation = {
          method,
          path: withIdsInPath(path, results),
          body: withIdsInBody(body, results),
        };
        await lockNamed({ ...ctx, user }, paths, index);
        results.push(await callRoute({ ...call, ctx: { ...ctx, user } }, operation));
      } catch (error) {
        throw new FailedOperation(index, error);
      }
    }
    return results;
  });
}

/** An operation may have changed its author's rights or ended the session, as the next request would find. */
async function currentUser({ app, db, user: { sessionId, limit } }: Context): Promise<Principal> {
  const session = await db.row<{ user_id: number }>(
    sql`select user_id from session where id = ${sessionId ?? null}`,
  );
  const user = session && (await loadPrincipal(app, db, session.user_id));
  if (!user) throw unauthenticated();
  return { ...user, sessionId, limit };
}
