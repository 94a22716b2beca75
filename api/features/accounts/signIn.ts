import {
  AppError,
  DoneSchema,
  Type,
  audit,
  checkPassword,
  clearSessionCookies,
  closeSession,
  defineRoute,
  inTransaction,
  loadPrincipal,
  openSession,
  setSessionCookies,
  sql,
} from 'makhbar/api';
import { fill } from 'makhbar/model';
import { texts } from './texts.ts';

export const signInRoutes = [
  defineRoute({
    method: 'POST',
    url: '/auth/login',
    operationId: 'login',
    summary: 'Sign in with a username or an e-mail address',
    tag: 'auth',
    access: 'public',
    body: Type.Object({
      username: Type.String({ minLength: 1, maxLength: 254 }),
      password: Type.String({ minLength: 1, maxLength: 200 }),
    }),
    response: Type.Object({ token: Type.String() }),
    async handler({ ctx: visitor, body, reply }) {
      const name = body.username.trim();
      const account = await visitor.db.row<{ id: number }>(
        sql`select id from "user" where fold(username) = fold(${name}) or fold(email) = fold(${name})`,
      );
      const matches = await checkPassword(visitor.db, account?.id, body.password);
      const user = account && matches && (await loadPrincipal(visitor.app, visitor.db, account.id));
      if (!user) throw new AppError(401, 'wrong_credentials', fill(texts.wrongCredentials));
      const { token } = await inTransaction({ ...visitor, user }, async (ctx) => {
        await audit(ctx, { event: 'login' });
        return openSession(ctx.db, account.id);
      });
      setSessionCookies(reply, token);
      return { token };
    },
  }),
  defineRoute({
    method: 'POST',
    url: '/auth/logout',
    operationId: 'logout',
    summary: 'Sign out',
    tag: 'auth',
    access: 'signed-in',
    response: DoneSchema,
    async handler({ ctx: outer, reply }) {
      await inTransaction(outer, async (ctx) => {
        await closeSession(ctx, ctx.user.sessionId);
        await audit(ctx, { event: 'logout' });
      });
      clearSessionCookies(reply);
      return { done: true };
    },
  }),
];
