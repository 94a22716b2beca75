// What the generated screens ask about any resource.
import { Type } from '@sinclair/typebox';
import type { NamedList, Values } from 'makhbar/model';
import { prospectOf } from '../access/prospect.ts';
import { holds } from '../access/rights.ts';
import { AppError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { whereOf } from '../records/filter.ts';
import { selectIds } from '../records/read.ts';
import { totalOf } from '../records/totals.ts';
import type { Context } from '../types.ts';
import { ListParameters, parseListQuery, parseLists, parseObject } from './listQuery.ts';
import { entityAt } from './resources.ts';
import { defineRoute } from './route.ts';
import { IdSchema, nullable } from './schemas.ts';

const common = { method: 'GET', tag: 'service', access: 'signed-in' } as const;
const resource = Type.String({ examples: ['users'] });

export const screenRoutes = [
  defineRoute({
    ...common,
    url: '/actions/counts',
    operationId: 'countLists',
    summary: 'Count several lists at once',
    description: `At most ${LIMITS.countedLists}. A list that you may not read, or whose filter is refused, gives null. A large total may be a minute old.`,
    query: Type.Object({
      lists: Type.String({
        description: 'JSON.',
        examples: ['[{"resource":"users","filter":{"status":1}}]'],
      }),
    }),
    response: Type.Array(nullable(Type.Integer())),
    async handler({ ctx, query }) {
      const totals = [];
      for (const list of parseLists(query.lists)) totals.push(await countOf(ctx, list));
      return totals;
    },
  }),
  defineRoute({
    ...common,
    url: '/actions/ids',
    operationId: 'listRecordIds',
    summary: 'Get the ids of a list, in its order',
    query: Type.Object({ resource, ...ListParameters.properties }),
    response: Type.Array(IdSchema),
    async handler({ ctx, query }) {
      const rows = await selectIds(ctx, entityAt(ctx, query.resource), parseListQuery(query));
      return rows.map(({ id }) => id);
    },
  }),
  defineRoute({
    ...common,
    url: '/actions/creation',
    operationId: 'getCreationProspect',
    summary:
      'Tell whether you could create a record with these references, and what places it in your scope',
    query: Type.Object({
      resource,
      values: Type.Optional(
        Type.String({ description: 'JSON.', examples: ['{"department_id":1}'] }),
      ),
    }),
    response: Type.Object({
      allowed: Type.Boolean({ description: 'False when these values are sure to be refused.' }),
      fields: Type.Array(Type.String(), { description: 'One of these must lead to your scope.' }),
      values: Type.Unsafe<Values>({
        type: 'object',
        additionalProperties: true,
        description: 'Values that do.',
      }),
    }),
    handler: ({ ctx, query }) =>
      prospectOf(ctx, entityAt(ctx, query.resource), parseObject('values', query.values) ?? {}),
  }),
];

async function countOf(ctx: Context, list: NamedList): Promise<number | null> {
  try {
    const entity = entityAt(ctx, list.resource);
    if (!holds(ctx, `${entity.resource}.read`)) return null;
    return (await totalOf(ctx, entity, whereOf(ctx, entity, list.filter), 0, true)).total;
  } catch (error) {
    if (error instanceof AppError && error.status < 500) return null;
    throw error;
  }
}
