import { Type } from '@sinclair/typebox';
import { type Grouping, type Values, parseGrouping, parseMeasure } from 'makhbar/model';
import type { Entity } from '../entity.ts';
import { invalidField } from '../errors.ts';
import { parseGroupNames, parseListQuery } from '../http/listQuery.ts';
import { defineRoute } from '../http/route.ts';
import { component, typeName } from '../http/schemas.ts';
import { LIMITS } from '../limits.ts';
import { texts as coreTexts } from '../texts.ts';
import type { RouteMount } from '../types.ts';
import { aggregate } from './aggregate.ts';
import { dimensionOf } from './dimensions.ts';
import { texts } from './texts.ts';

const GroupsSchema = component(
  'Groups',
  Type.Array(
    Type.Unsafe<Values>({
      type: 'object',
      required: ['value'],
      properties: {
        value: {
          type: ['number', 'string', 'null'],
          description: 'Money is a decimal string. The average of nothing is null.',
        },
      },
      additionalProperties: true,
      description: 'Each name of `by` holds the group’s key.',
      examples: [{ year: 2025, gender: 1, value: 12 }],
    }),
    { description: `In the order of their keys. Over ${LIMITS.groups} groups answer 400.` },
  ),
);

const parameter = (description: string, example: string): ReturnType<typeof Type.String> =>
  Type.String({ description, examples: [example] });

const Parameters = Type.Partial(
  Type.Object({
    by: parameter(
      `JSON: up to ${LIMITS.groupFields} fields. A date may end in :year or :month.`,
      '["created_at:year"]',
    ),
    measure: parameter('`count` (the default), `sum:<field>` or `avg:<field>`.', 'count'),
    filter: parameter('As for the list.', '{"id":[1,2]}'),
  }),
);

export function aggregateRoute(entity: Entity): RouteMount {
  const { resource } = entity;
  return defineRoute({
    method: 'GET',
    url: `/${resource}/aggregate`,
    operationId: `aggregate${typeName(resource)}`,
    heavy: true,
    summary: `Count, sum or average ${resource}`,
    tag: resource,
    access: { privilege: `${resource}.read` },
    query: Parameters,
    response: GroupsSchema,
    async handler({ ctx, query }) {
      const names = parseGroupNames(query.by);
      if (names.length > LIMITS.groupFields)
        throw invalidField('by', coreTexts.pastLimit, { limit: LIMITS.groupFields });
      const measure = parseMeasure(entity, query.measure || 'count');
      if (!measure) throw invalidField('measure', texts.badMeasure);
      const groups = await aggregate(ctx, entity, {
        by: names.map((name) => dimensionOf(entity, groupingOf(entity, name))),
        measure,
        filter: parseListQuery({ filter: query.filter }).filter,
        limit: LIMITS.groups + 1,
      });
      if (groups.length > LIMITS.groups)
        throw invalidField('by', texts.tooManyGroups, { limit: LIMITS.groups });
      return groups.map(({ keys, value }) => ({
        ...Object.fromEntries(names.map((name, at) => [name, keys[at]])),
        value,
      }));
    },
  });
}

function groupingOf(entity: Entity, name: string): Grouping {
  const grouping = parseGrouping(entity, name);
  if (!grouping) throw invalidField('by', texts.badGrouping, { name });
  if (name === 'value') throw invalidField('by', texts.reservedName);
  return grouping;
}
