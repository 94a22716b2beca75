import { site } from 'makhbar/model';
import { SingleConnectionDb } from './database/singleConnection.ts';
import type { App, Context, Principal } from './types.ts';

export const VISITOR: Principal = {
  id: null,
  name: '',
  superAdmin: false,
  roles: [],
  self: {},
  reach: {},
  privileges: new Map(),
  account: {},
};

/** The server acting on its own, as in a job or a command. */
export function systemContext(app: App): Context {
  return { app, db: app.db, user: VISITOR, language: site.languages[0], system: true };
}

export function asSystem(ctx: Context): Context {
  return { ...ctx, system: true };
}

export function inTransaction<Result>(
  ctx: Context,
  work: (ctx: Context) => Promise<Result>,
): Promise<Result> {
  return ctx.db.transaction((db) => work({ ...ctx, db }));
}

/** A transaction that may last minutes. The embedded database goes on answering reads meanwhile. */
export function inLongTransaction<Result>(
  ctx: Context,
  work: (ctx: Context) => Promise<Result>,
): Promise<Result> {
  return ctx.db instanceof SingleConnectionDb
    ? ctx.db.longTransaction((db) => work({ ...ctx, db }))
    : inTransaction(ctx, work);
}

/** Does the work in a transaction that is never committed, and gives its result. */
export async function rolledBack<Result>(
  ctx: Context,
  work: (ctx: Context) => Promise<Result>,
): Promise<Result> {
  let done: { result: Result } | undefined;
  return inTransaction(ctx, async (inner): Promise<Result> => {
    done = { result: await work(inner) };
    throw new Error('Rolled back on purpose.');
  }).catch((error: unknown) => {
    if (!done) throw error;
    return done.result;
  });
}
