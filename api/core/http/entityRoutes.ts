import { Type } from '@sinclair/typebox';
import type { Operation, Transition } from 'makhbar/model';
import { aggregateRoute } from '../aggregate/route.ts';
import type { Entity } from '../entity.ts';
import { documentRoutes } from '../printing/routes.ts';
import { settleAliases } from '../records/aliases.ts';
import { historyOf } from '../records/history.ts';
import { getRecord } from '../records/read.ts';
import { deleteRecord } from '../records/remove.ts';
import { takeTransition } from '../records/workflow.ts';
import { createRecord, updateRecord } from '../records/write.ts';
import type { Registry, RouteMount } from '../types.ts';
import { creationOf, listParametersOf, stepInputOf } from './entitySchemas.ts';
import { TAG_HEADER } from './preconditions.ts';
import { CursorParameter, LIST_HEADERS, readList, readRecord } from './readRecords.ts';
import { shapeParametersOf } from './replyShape.ts';
import { type Access, defineRoute } from './route.ts';
import {
  IdParams,
  VersionSchema,
  component,
  inputOf,
  namedRecord,
  nullable,
  recordOf,
  typeName,
} from './schemas.ts';

const HistorySchema = component(
  'HistoryEntry',
  Type.Object({
    id: Type.Integer(),
    at: Type.String({ format: 'date-time' }),
    event: Type.Integer(),
    action: nullable(Type.String()),
    actor: nullable(Type.String()),
    changes: Type.Unsafe<object>({
      type: 'object',
      additionalProperties: { type: 'object', properties: { from: {}, to: {} } },
    }),
    about: Type.Optional(
      Type.Object(
        { resource: Type.String(), ...namedRecord },
        { description: 'The related record that changed.' },
      ),
    ),
  }),
);

const HistoryParameters = Type.Object({
  related: Type.Optional(Type.Boolean({ description: 'Adds the changes of related records.' })),
});

/** The routes that an entity's schema asks for. */
export function entityRoutes(entity: Entity, registry: Registry): RouteMount[] {
  const steps = entity.workflow?.transitions.filter((step) => !step.automatic) ?? [];
  return [
    ...entity.operations.flatMap((operation) => ROUTES[operation](entity, registry)),
    ...steps.map((step) => stepRoute(entity, step)),
    ...documentRoutes(entity),
  ];
}

const ROUTES: Record<Operation, (entity: Entity, registry: Registry) => RouteMount[]> = {
  read: (entity, registry) => [
    defineRoute({
      ...common(entity, 'read'),
      method: 'GET',
      url: `/${entity.resource}`,
      operationId: `list${typeName(entity.resource)}`,
      summary: `List ${entity.resource}`,
      query: Type.Object({
        ...listParametersOf(entity, registry).properties,
        cursor: CursorParameter,
        ...shapeParametersOf(entity, registry).properties,
      }),
      response: Type.Array(recordOf(entity)),
      headers: LIST_HEADERS,
      handler: (call) => readList(entity, call),
    }),
    aggregateRoute(entity),
    defineRoute({
      ...onRecord(entity, 'read', 'get'),
      method: 'GET',
      query: shapeParametersOf(entity, registry),
      response: recordOf(entity),
      headers: TAG_HEADER,
      handler: (call) => readRecord(entity, call.params.id, call),
    }),
    defineRoute({
      ...onRecord(entity, 'read', 'get_history_of', '/history'),
      method: 'GET',
      query: entity.page?.history && HistoryParameters,
      response: Type.Array(HistorySchema),
      handler: ({ ctx, params, query }) =>
        historyOf(ctx, entity, params.id, entity.page?.history && query),
    }),
  ],
  create: (entity) => [
    defineRoute({
      ...common(entity, 'create'),
      ...naming(entity, 'create'),
      method: 'POST',
      url: `/${entity.resource}`,
      body: creationOf(entity),
      ownValidation: true,
      batchable: true,
      status: 201,
      response: recordOf(entity),
      handler: async ({ ctx, body }) =>
        createRecord(ctx, entity, await settleAliases(entity, body)),
    }),
  ],
  update: (entity) => [
    defineRoute({
      ...onRecord(entity, 'update', 'update'),
      method: 'PUT',
      batchable: true,
      body: inputOf(entity),
      ownValidation: true,
      response: recordOf(entity),
      async handler({ ctx, params: { id }, body }) {
        const input = await settleAliases(entity, body, () => getRecord(ctx, entity, id));
        return updateRecord(ctx, entity, id, input);
      },
    }),
  ],
  delete: (entity) => [
    defineRoute({
      ...onRecord(entity, 'delete', 'delete'),
      method: 'DELETE',
      batchable: true,
      query: Type.Object({ version: Type.Optional(VersionSchema) }),
      response: recordOf(entity),
      handler: ({ ctx, params, query }) => deleteRecord(ctx, entity, params.id, query),
    }),
  ],
};

function stepRoute(entity: Entity, step: Transition): RouteMount {
  return defineRoute({
    ...onRecord(entity, step.name, step.name, `/${step.name}`),
    method: 'POST',
    description: step.stays
      ? `Needs \`${entity.workflow?.field}\` at ${step.from.join(' or ')}, and leaves it there.`
      : `Moves \`${entity.workflow?.field}\` from ${step.from.join(' or ')} to ${step.to}.`,
    body: stepInputOf(entity, step),
    batchable: true,
    ownValidation: true,
    response: recordOf(entity),
    handler: ({ ctx, params, body }) =>
      takeTransition(ctx, entity, params.id, step.name, body ?? {}),
  });
}

function common(entity: Entity, action: string): { tag: string; access: Access } {
  return { tag: entity.resource, access: { privilege: `${entity.resource}.${action}` } };
}

function naming(entity: Entity, verb: string): { operationId: string; summary: string } {
  const words = `${verb}_${entity.name}`;
  return {
    operationId: words.charAt(0) + typeName(words).slice(1),
    summary: words.charAt(0).toUpperCase() + words.slice(1).replaceAll('_', ' '),
  };
}

function onRecord(
  entity: Entity,
  action: string,
  verb: string,
  suffix = '',
): ReturnType<typeof common> &
  ReturnType<typeof naming> & { url: string; params: typeof IdParams } {
  return {
    ...common(entity, action),
    ...naming(entity, verb),
    url: `/${entity.resource}/:id${suffix}`,
    params: IdParams,
  };
}
