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
  return { app, db: app.db, user: VISITOR, language: 'fr', system: true };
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
