import {
  type Context,
  DoneSchema,
  IdParams,
  IdSchema,
  type Static,
  Type,
  assertValid,
  closeSession,
  component,
  defineRoute,
  holds,
  inTransaction,
  notFound,
  openSession,
  refused,
  sql,
} from 'makhbar/api';
import {
  type Problems,
  addDays,
  fill,
  fromWallClock,
  isDate,
  ruleTexts,
  today,
} from 'makhbar/model';
import { auditAccount, ownAccount, refuseToken } from './ownAccount.ts';
import { PrivilegeLabelsSchema, privilegeLabels } from './privilegeLabels.ts';
import { texts } from './texts.ts';

const MAX_DAYS = 366;
const MAX_TOKENS = 20;
const common = { tag: 'profile', access: 'signed-in' } as const;

const TokenSchema = component(
  'ApiToken',
  Type.Object({
    id: IdSchema,
    name: Type.String(),
    privileges: Type.Array(Type.String()),
    created_at: Type.String({ format: 'date-time' }),
    expires_at: Type.String({ format: 'date-time' }),
  }),
);

const TokenRequest = Type.Object({
  name: Type.String({ maxLength: 100 }),
  privileges: Type.Array(Type.String({ maxLength: 130 }), {
    minItems: 1,
    maxItems: 1000,
    examples: [['users.read']],
  }),
  expires_on: Type.String({ format: 'date', description: 'Its last day, within a year.' }),
});

export const tokenRoutes = [
  defineRoute({
    ...common,
    method: 'GET',
    url: '/me/privileges',
    operationId: 'listMyPrivileges',
    summary: 'List the privileges that you hold, and may put in a token',
    response: PrivilegeLabelsSchema,
    handler: ({ ctx }) => privilegeLabels(ctx).filter(({ name }) => holds(ctx, name)),
  }),
  defineRoute({
    ...common,
    method: 'GET',
    url: '/me/tokens',
    operationId: 'listApiTokens',
    summary: 'List your API tokens',
    response: Type.Array(TokenSchema),
    handler: ({ ctx }) => tokensOf(ctx),
  }),
  defineRoute({
    ...common,
    method: 'POST',
    url: '/me/tokens',
    operationId: 'createApiToken',
    confidential: true,
    summary: 'Create an API token',
    description: 'The token is shown this once. It never does more than its owner may at the time.',
    body: TokenRequest,
    status: 201,
    response: Type.Object({ id: IdSchema, token: Type.String() }),
    handler: ({ ctx, body }) => inTransaction(ctx, (inner) => createToken(inner, body)),
  }),
  defineRoute({
    ...common,
    method: 'DELETE',
    url: '/me/tokens/:id',
    operationId: 'revokeApiToken',
    summary: 'Revoke an API token',
    params: IdParams,
    response: DoneSchema,
    handler: ({ ctx: outer, params }) =>
      inTransaction(outer, async (ctx) => {
        if (!(await tokensOf(ctx)).some(({ id }) => id === params.id)) throw notFound();
        await closeSession(ctx, params.id);
        await auditAccount(ctx, await ownAccount(ctx), 'revoke_token');
        return { done: true };
      }),
  }),
];

function tokensOf(ctx: Context): Promise<Static<typeof TokenSchema>[]> {
  refuseToken(ctx);
  return ctx.db.rows(sql`
    select id, name, privileges, created_at, expires_at from session where user_id = ${ctx.user.id} and name is not null order by id desc`);
}

async function createToken(
  ctx: Context,
  wanted: Static<typeof TokenRequest>,
): Promise<{ id: number; token: string }> {
  const account = await ownAccount(ctx);
  assertValid(problemsWith(ctx, wanted));
  if ((await tokensOf(ctx)).length >= MAX_TOKENS)
    throw refused('too_many_tokens', texts.tooManyTokens, { limit: MAX_TOKENS });
  const created = await openSession(ctx.db, account.id, {
    privileges: [...new Set(wanted.privileges)],
    expiresAt: new Date(fromWallClock(`${wanted.expires_on}T23:59`)),
  });
  await ctx.db.rows(sql`update session set name = ${wanted.name.trim()} where id = ${created.id}`);
  await auditAccount(ctx, account, 'create_token');
  return created;
}

function problemsWith(
  ctx: Context,
  { name, privileges, expires_on: lastDay }: Static<typeof TokenRequest>,
): Problems {
  const known = new Set(
    ctx.app.registry.privileges.map(({ resource, action }) => `${resource}.${action}`),
  );
  const lacking = privileges.find((privilege) => !known.has(privilege) || !holds(ctx, privilege));
  const isInRange = isDate(lastDay) && lastDay >= today() && lastDay <= addDays(today(), MAX_DAYS);
  return {
    ...(!name.trim() && { name: fill(ruleTexts.required) }),
    ...(lacking !== undefined && { privileges: fill(texts.notHeld, { privilege: lacking }) }),
    ...(!isInRange && { expires_on: fill(texts.tokenExpiry) }),
  };
}
