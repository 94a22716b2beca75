import { Type } from '@sinclair/typebox';
import { invalidField } from '../errors.ts';
import { consequencesOf } from '../records/consequences.ts';
import { texts } from '../texts.ts';
import { defineRoute } from './route.ts';
import { IdSchema, LabelSchema, component } from './schemas.ts';

const Tallies = Type.Array(
  Type.Object({ resource: Type.String(), label: LabelSchema, count: Type.Integer() }),
);

const ConsequencesSchema = component(
  'Consequences',
  Type.Object({
    deleted: Tallies,
    detached: Tallies,
    records: Type.Array(
      Type.Object({
        id: IdSchema,
        warnings: Type.Array(LabelSchema),
        obstacles: Type.Array(LabelSchema),
      }),
    ),
  }),
);

export const consequencesRoute = defineRoute({
  method: 'GET',
  url: '/actions/consequences',
  operationId: 'getConsequences',
  summary: 'Tell what a deletion or a workflow step would do, without doing it',
  description: 'Needs the privilege of the action. A record with `obstacles` would refuse it.',
  tag: 'service',
  access: 'signed-in',
  query: Type.Object({
    resource: Type.String({ examples: ['users'] }),
    action: Type.String({ description: '`delete`, or a step.', examples: ['delete'] }),
    ids: Type.String({
      description: 'Up to 100 ids, separated by commas.',
      pattern: '^[1-9][0-9]{0,8}(,[1-9][0-9]{0,8}){0,99}$',
      examples: ['1,2'],
    }),
  }),
  response: ConsequencesSchema,
  handler({ ctx, query: { resource, action, ids } }) {
    const entity = ctx.app.registry.entities.find((one) => one.resource === resource);
    if (!entity) throw invalidField('resource', texts.notFound);
    const isOffered =
      action === 'delete'
        ? entity.operations.includes(action)
        : entity.workflow?.transitions.some((step) => step.name === action && !step.automatic);
    if (!isOffered) throw invalidField('action', texts.notFound);
    return consequencesOf(ctx, entity, action, ids.split(',').map(Number));
  },
});
