import { type Context, LabelSchema, type Static, Type, defineRoute } from 'makhbar/api';

export const PrivilegeLabelsSchema = Type.Array(
  Type.Object({ name: Type.String(), subject: LabelSchema, label: LabelSchema }),
);

export const privilegeLabelsRoute = defineRoute({
  method: 'GET',
  url: '/privileges/labels',
  operationId: 'listPrivilegeLabels',
  summary: 'Name each privilege in every language',
  tag: 'privileges',
  access: { privilege: 'privileges.read' },
  response: PrivilegeLabelsSchema,
  handler: ({ ctx }) => privilegeLabels(ctx),
});

export function privilegeLabels({ app }: Context): Static<typeof PrivilegeLabelsSchema> {
  return app.registry.privileges.map(({ resource, action, subject, label }) => ({
    name: `${resource}.${action}`,
    subject,
    label,
  }));
}
