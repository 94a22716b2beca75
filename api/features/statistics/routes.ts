import {
  BinarySchema,
  type Context,
  LabelSchema,
  ListParameters,
  type SheetValue,
  TABLE_TYPES,
  type TableFormat,
  Type,
  countRecords,
  type StatedCondition,
  defineRoute,
  describeFilter,
  requirePrivilege,
  holds,
  notFound,
  parseListQuery,
  sendTable,
} from 'makhbar/api';
import { type Field, type Values, today, translate } from 'makhbar/model';
import { BreakdownSchema, type Figure, FigureSchema, breakdownOf } from './breakdown.ts';
import { NONE } from './filters.ts';
import { SUBJECTS, type Subject } from './subjects.ts';
import { texts } from './texts.ts';

const common = {
  method: 'GET',
  tag: 'statistics',
  access: { privilege: 'statistics.read' },
} as const;
const Name = Type.String({ maxLength: 60 });
const SubjectParams = Type.Object({ resource: Name });
const FilterQuery = Type.Pick(ListParameters, ['filter']);

const FieldSchema = Type.Unsafe<Field>({
  type: 'object',
  additionalProperties: true,
  description: 'Names the dimension and its keys.',
});

export const statisticsRoutes = [
  defineRoute({
    ...common,
    url: '/statistics',
    operationId: 'listStatistics',
    summary: 'List what can be counted, and by which dimensions',
    response: Type.Array(
      Type.Object({
        resource: Type.String(),
        label: LabelSchema,
        dimensions: Type.Array(Type.Object({ name: Type.String(), field: FieldSchema })),
      }),
    ),
    handler: ({ ctx }) =>
      SUBJECTS.filter(({ entity }) => holds(ctx, `${entity.resource}.read`)).map(
        ({ entity, dimensions }) => ({
          resource: entity.resource,
          label: entity.plural,
          dimensions: Object.entries(dimensions).map(([name, { field }]) => ({ name, field })),
        }),
      ),
  }),
  defineRoute({
    ...common,
    url: '/statistics/:resource',
    operationId: 'getStatisticsTotal',
    heavy: true,
    summary: 'Count the records under a filter, each once',
    params: SubjectParams,
    query: FilterQuery,
    response: FigureSchema,
    handler: ({ ctx, params, query }) =>
      totalOf(ctx, subjectNamed(params.resource), parseListQuery(query).filter),
  }),
  defineRoute({
    ...common,
    url: '/statistics/:resource/by/:dimension',
    operationId: 'getStatisticsBreakdown',
    heavy: true,
    summary: 'Count the records under a filter, by one dimension',
    params: Type.Object({ resource: Name, dimension: Name }),
    query: FilterQuery,
    response: BreakdownSchema,
    handler: ({ ctx, params, query }) =>
      breakdownOf(
        ctx,
        subjectNamed(params.resource),
        params.dimension,
        parseListQuery(query).filter,
      ),
  }),
  defineRoute({
    ...common,
    url: '/statistics/:resource/export',
    operationId: 'exportStatistics',
    heavy: true,
    summary: 'Download the counts by every dimension',
    params: SubjectParams,
    query: Type.Object({
      ...FilterQuery.properties,
      format: Type.Unsafe<TableFormat>({ type: 'string', enum: Object.keys(TABLE_TYPES) }),
    }),
    produces: Object.values(TABLE_TYPES),
    response: BinarySchema,
    async handler({ ctx, params: { resource }, query, reply }) {
      const { language } = ctx;
      const subject = subjectNamed(resource);
      return sendTable(reply, `${resource}-statistics-${today()}`, query.format, {
        language,
        title: translate(subject.entity.plural, language),
        columns: [
          { title: translate(texts.dimension, language) },
          { title: translate(texts.value, language), width: 50 },
          { title: translate(texts.count, language), type: 'number' },
        ],
        rows: await rowsOf(ctx, subject, parseListQuery(query).filter),
      });
    },
  }),
];

function subjectNamed(resource: string): Subject {
  const subject = SUBJECTS.find(({ entity }) => entity.resource === resource);
  if (!subject) throw notFound();
  return subject;
}

async function totalOf(ctx: Context, { entity, base }: Subject, given?: Values): Promise<Figure> {
  requirePrivilege(ctx, `${entity.resource}.read`);
  const filter = { ...given, ...base };
  return {
    label: entity.plural,
    count: await countRecords(ctx, entity, { filter }),
    resource: entity.resource,
    filter,
  };
}

async function rowsOf(ctx: Context, subject: Subject, filter?: Values): Promise<SheetValue[][]> {
  const { language } = ctx;
  const total = await totalOf(ctx, subject, filter);
  const rows: SheetValue[][] = [
    [translate(texts.total, language), translate(total.label, language), total.count],
  ];
  for (const { label, value } of await conditionsOf(ctx, subject, total.filter))
    rows.push([translate(texts.filter, language, { label }), translate(value, language), null]);
  for (const name of Object.keys(subject.dimensions)) {
    const { title, figures } = await breakdownOf(ctx, subject, name, filter);
    rows.push(
      ...figures.map(({ label, count }) => [
        translate(title, language),
        translate(label, language),
        count,
      ]),
    );
  }
  return rows;
}

function conditionsOf(
  ctx: Context,
  { entity, dimensions }: Subject,
  filter: Values,
): Promise<StatedCondition[]> {
  const given = Object.entries(filter).map(([key, value]) => [key, value === NONE ? null : value]);
  const fields = Object.entries(dimensions).map(([name, { field }]) => [`by_${name}`, field]);
  return describeFilter(ctx, entity, Object.fromEntries(given), Object.fromEntries(fields));
}
