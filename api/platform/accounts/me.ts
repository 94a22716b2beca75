import {
  type Context,
  FileSchema,
  IdSchema,
  LabelSchema,
  type Static,
  Type,
  asSystem,
  buttonsOf,
  component,
  defineRoute,
  getRecord,
  menuOf,
  nameOf,
  nullable,
  sql,
} from 'makhbar/api';
import { type Label, offeredLanguage } from 'makhbar/model';
import { roleEntity, userEntity } from '../../generated/entities/index.ts';
import { accountProperties, describeReferences } from './accountFields.ts';
import { EVERYONE } from './states.ts';

const entry = {
  resource: Type.String(),
  title: LabelSchema,
  icon: Type.String(),
  path: Type.String(),
  aliases: Type.Optional(Type.Array(Type.String())),
};

export const MeSchema = component(
  'Me',
  Type.Object({
    ...accountProperties,
    id: IdSchema,
    username: Type.String(),
    name: Type.String(),
    email: Type.String(),
    avatar: nullable(FileSchema),
    language: Type.String(),
    super_admin: Type.Boolean(),
    totp_enabled: Type.Boolean(),
    roles: Type.Array(Type.String()),
    role_names: Type.Array(LabelSchema),
    buttons: Type.Array(Type.String(), { description: 'The privileges held at some scope.' }),
    menus: Type.Array(
      Type.Object({ ...entry, children: Type.Optional(Type.Array(Type.Object(entry))) }),
    ),
  }),
);

export const meRoute = defineRoute({
  method: 'GET',
  url: '/me',
  operationId: 'getMe',
  summary: 'Get the signed-in user, with their menu and privileges',
  tag: 'auth',
  access: 'signed-in',
  response: MeSchema,
  handler: ({ ctx }) => describeUser(ctx),
});

export async function describeUser(ctx: Context): Promise<Static<typeof MeSchema>> {
  const account = await getRecord(asSystem(ctx), userEntity, Number(ctx.user.id));
  const roles = await ctx.db.rows<{ name: Label }>(sql`
    select ${nameOf(ctx, roleEntity)} as name from role t where code = any(${ctx.user.roles}) and code <> ${EVERYONE} order by id`);
  return {
    ...(await describeReferences(ctx, { ...account })),
    ...account,
    language: offeredLanguage(account.language),
    totp_enabled: account.totp_enabled === true,
    super_admin: ctx.user.superAdmin,
    roles: ctx.user.roles,
    role_names: roles.map(({ name }) => name),
    buttons: buttonsOf(ctx),
    menus: menuOf(ctx),
  };
}
