import {
  type Context,
  type Entity,
  IdParams,
  IdSchema,
  LIMITS,
  type ListQuery,
  type Static,
  Type,
  listRecords,
} from 'makhbar/api';
import { type Values, findField } from 'makhbar/model';
import { type Operation, operation } from './operation.ts';
import { type View, nameIn } from './views.ts';

const PAGE_SIZE = 20;

export const ListQuerySchema = Type.Object({
  q: Type.Optional(
    Type.String({
      description: 'Words to search for. Any other parameter filters on the field of that name.',
    }),
  ),
  page: Type.Optional(Type.Integer({ minimum: 1, maximum: 1_000_000, description: 'From 1.' })),
  size: Type.Optional(Type.Integer({ minimum: 1, maximum: LIMITS.pageRows })),
  sort: Type.Optional(Type.String({ description: 'A field.' })),
  order: Type.Optional(Type.Unsafe<'ASC' | 'DESC'>({ type: 'string', enum: ['ASC', 'DESC'] })),
});

type Query = Static<typeof ListQuerySchema>;

/** Which of an entity's records a list holds. */
export interface Selection {
  summary?: string;
  /** The call's path holds an id. */
  byId?: boolean;
  narrow?(ctx: Context, id: number): Pick<ListQuery, 'filter' | 'where'>;
}

/** A bare array. It holds as many rows as one request may ask for, and a header gives the total. */
export function list(view: View, selection: Selection = {}): Operation {
  return operation({
    ...common(view, selection),
    data: Type.Array(view.schema),
    async run({ ctx, params, query, reply }) {
      const { records, total } = await select(
        ctx,
        view,
        { size: LIMITS.pageRows, ...query },
        selection.narrow?.(ctx, params.id),
      );
      reply.header('x-total-count', total);
      return records;
    },
  });
}

export function page(view: View, selection: Selection = {}): Operation {
  const count = Type.Integer();
  return operation({
    ...common(view, selection),
    data: Type.Object({ records: Type.Array(view.schema), total: count, page: count, size: count }),
    run: ({ ctx, params, query }) => select(ctx, view, query, selection.narrow?.(ctx, params.id)),
  });
}

export const ChoiceSchema = Type.Object({
  id: IdSchema,
  name: Type.String(),
  name_fr: Type.String(),
  name_ar: Type.String(),
});

/** Only the names of an entity's records, for a selection list. */
export function choices(entity: Entity): View {
  return {
    entity,
    schema: ChoiceSchema,
    added: [],
    show: async (ctx, rows) =>
      rows.map(({ id, display }) => ({
        id,
        name: nameIn(ctx, display),
        name_fr: display.fr,
        name_ar: display.ar,
      })),
  };
}

/** A form sends its empty inputs too, and everything as text. */
export function filterFrom(entity: Entity, parameters: object): Values {
  const isFlag = (name: string): boolean =>
    name === 'current' || findField(entity, name)?.kind === 'boolean';
  const flags: Values = { true: true, 1: true, false: false, 0: false };
  return Object.fromEntries(
    Object.entries(parameters)
      .filter(([, value]) => value !== '')
      .map(([name, value]) => [
        name,
        isFlag(name) && Object.hasOwn(flags, value) ? flags[value] : value,
      ]),
  );
}

async function select(
  ctx: Context,
  view: View,
  { page = 1, size = PAGE_SIZE, sort, order = 'ASC', ...parameters }: Query,
  { filter, where }: Pick<ListQuery, 'filter' | 'where'> = {},
): Promise<{ records: object[]; total: number; page: number; size: number }> {
  const { rows, total } = await listRecords(ctx, view.entity, {
    filter: { ...filterFrom(view.entity, parameters), ...filter },
    where,
    sort: sort ? [sort, order] : undefined,
    offset: (page - 1) * size,
    limit: size,
  });
  return { records: await view.show(ctx, rows), total, page, size };
}

function common(
  { entity }: View,
  { summary = `List ${entity.resource}`, byId }: Selection,
): Pick<Operation, 'summary' | 'access'> & {
  params?: typeof IdParams;
  query: typeof ListQuerySchema;
} {
  return {
    summary,
    access: { privilege: `${entity.resource}.read` },
    params: byId ? IdParams : undefined,
    query: ListQuerySchema,
  };
}
