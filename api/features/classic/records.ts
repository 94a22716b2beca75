import type { TSchema } from '@sinclair/typebox';
import {
  type Entity,
  IdParams,
  IdSchema,
  Type,
  VersionSchema,
  coreTexts,
  createRecord,
  deleteRecord,
  getRecord,
  inputOf,
  invalidField,
  settleAliases,
  takeTransition,
  updateRecord,
} from 'makhbar/api';
import { MAX_INTEGER, isValues, translate } from 'makhbar/model';
import { list } from './lists.ts';
import { type Calls, type Operation, operation } from './operation.ts';
import { texts } from './texts.ts';
import { type View, inputFrom, showOne } from './views.ts';

const version = Type.Optional(VersionSchema);

export function one(view: View): Operation {
  return operation({
    ...common(view, 'read', 'Get'),
    params: IdParams,
    run: async ({ ctx, params }) =>
      showOne(ctx, view, await getRecord(ctx, view.entity, params.id)),
  });
}

/** With `parent`, the path's id goes into that field. */
export function create(view: View, parent?: string): Operation {
  return operation({
    ...common(view, 'create', 'Create'),
    ...(parent && { params: IdParams, description: `The id in the path is its \`${parent}\`.` }),
    body: inputOf(view.entity),
    ownValidation: true,
    async run({ ctx, params, body }) {
      const input = await settleAliases(view.entity, inputFrom(view, body));
      const values = parent && isValues(input) ? { ...input, [parent]: params.id } : input;
      return showOne(ctx, view, await createRecord(ctx, view.entity, values));
    },
  });
}

export function update(view: View, idFrom: 'body' | 'path' = 'body'): Operation {
  const { entity } = view;
  return operation({
    ...common(view, 'update', 'Update'),
    ...(idFrom === 'path' && { params: IdParams }),
    body: idFrom === 'path' ? inputOf(entity) : withId(inputOf(entity)),
    ownValidation: true,
    async run({ ctx, params, body }) {
      const id = idFrom === 'path' ? params.id : idIn(body);
      const input = await settleAliases(entity, inputFrom(view, body), () =>
        getRecord(ctx, entity, id),
      );
      return showOne(ctx, view, await updateRecord(ctx, entity, id, input));
    },
  });
}

export function remove(view: View, idFrom: 'query' | 'path' = 'path'): Operation {
  return operation({
    ...common(view, 'delete', 'Delete'),
    ...(idFrom === 'path' && { params: IdParams }),
    query: Type.Object({ ...(idFrom === 'query' && IdParams.properties), version }),
    async run({ ctx, params, query }) {
      const id = idIn(idFrom === 'path' ? params : query);
      return showOne(ctx, view, await deleteRecord(ctx, view.entity, id, query));
    },
  });
}

/** A workflow step on the record whose id is in the body. */
export function step(view: View, name: string): Operation {
  const fields =
    view.entity.workflow?.transitions.find((transition) => transition.name === name)?.sets ?? [];
  return operation({
    ...common(view, name, `Take the step ${name} on`),
    body: withId(inputOf(view.entity, { name, fields })),
    ownValidation: true,
    run: async ({ ctx, body }) =>
      showOne(
        ctx,
        view,
        await takeTransition(ctx, view.entity, idIn(body), name, inputFrom(view, body)),
      ),
  });
}

/** The step `refuse`, which classic clients send as a deletion, with no reason. */
export function refuse(view: View, reasonField: string): Operation {
  return operation({
    ...common(view, 'refuse', 'Refuse'),
    params: IdParams,
    query: Type.Object({ reason: Type.Optional(Type.String()), version }),
    async run({ ctx, params, query }) {
      const reason = query.reason || translate(texts.noReason, ctx.language);
      const input = { [reasonField]: reason, version: query.version };
      return showOne(ctx, view, await takeTransition(ctx, view.entity, params.id, 'refuse', input));
    },
  });
}

/** Reading, adding and removing the records that belong to a parent, with and without an id. */
export function subResource(path: `/${string}/`, view: View, parent: string): Calls {
  return {
    [`GET ${path}`]: list(view),
    [`GET ${path}{id}`]: one(view),
    [`POST ${path}`]: create(view),
    [`POST ${path}{id}`]: create(view, parent),
    [`DELETE ${path}`]: remove(view, 'query'),
    [`DELETE ${path}{id}`]: remove(view),
  };
}

export function editableSubResource(path: `/${string}/`, view: View, parent: string): Calls {
  return {
    ...subResource(path, view, parent),
    [`PUT ${path}`]: update(view),
    [`PUT ${path}{id}`]: update(view, 'path'),
  };
}

export function withId(input: TSchema): TSchema {
  return Type.Unsafe({ allOf: [input, Type.Object({ id: IdSchema })] });
}

export function idIn(body: unknown): number {
  const id = isValues(body) ? body.id : undefined;
  if (typeof id === 'number' && Number.isInteger(id) && id >= 0 && id <= MAX_INTEGER) return id;
  throw invalidField('id', coreTexts.wrongType);
}

export function needs({ resource }: Entity, action: string): Operation['access'] {
  return { privilege: `${resource}.${action}` };
}

function common(
  { entity, schema }: View,
  action: string,
  verb: string,
): Pick<Operation, 'summary' | 'access' | 'data'> {
  return {
    summary: `${verb} ${entity.name.replaceAll('_', ' ')}`,
    access: needs(entity, action),
    data: schema,
  };
}
