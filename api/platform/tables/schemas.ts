import { LabelSchema, type Static, Type, component } from 'makhbar/api';
import type { Values } from 'makhbar/model';

/** What one table may hold. docs/tables.md states the same figures. */
export const MOST = { measures: 6, rows: 2000, columns: 60, cells: 40_000, printedCells: 10_000 };

const Filter = Type.Unsafe<Values>({ type: 'object', additionalProperties: true });
const Path = Type.String({ minLength: 1, maxLength: 200 });
const CLOSED = { additionalProperties: false };

export function oneOf<Value extends string>(
  ...values: Value[]
): ReturnType<typeof Type.Unsafe<Value>> {
  return Type.Unsafe<Value>({ type: 'string', enum: values });
}

const MeasureSchema = Type.Object(
  {
    operation: oneOf('count', 'sum', 'avg', 'share'),
    field: Type.Optional(Type.String({ maxLength: 200, description: 'A number of the record.' })),
    where: Type.Optional({
      ...Filter,
      description:
        'Keeps some records only. A share is then their part of the cell; otherwise it is the cell’s part of its column.',
    }),
    name: Type.Optional(Type.String({ maxLength: 80 })),
  },
  CLOSED,
);

export const DefinitionSchema = component(
  'TableDefinition',
  Type.Object(
    {
      resource: Type.String({ maxLength: 100 }),
      rows: { ...Path, description: 'A path as in a filter. A date may end in :year or :month.' },
      columns: Type.Optional(Path),
      measures: Type.Array(MeasureSchema, { minItems: 1, maxItems: MOST.measures }),
      filter: Type.Optional(Filter),
      year: Type.Optional({ ...Path, description: 'Where a yearly report reads the year.' }),
    },
    {
      ...CLOSED,
      examples: [
        { resource: 'users', rows: 'created_at:year', measures: [{ operation: 'count' }] },
      ],
    },
  ),
);

const AxisSchema = component(
  'TableAxis',
  Type.Object({
    label: LabelSchema,
    overlapping: Type.Boolean({ description: 'A record may be in several groups.' }),
    groups: Type.Array(Type.Object({ label: LabelSchema, filter: Filter }), {
      description: 'The last one is the total.',
    }),
  }),
);

export const TableSchema = component(
  'Table',
  Type.Object({
    resource: Type.String(),
    filter: {
      ...Filter,
      description: 'With those of a row, a column and a measure, it lists a cell’s records.',
    },
    stated: Type.Array(LabelSchema, { description: 'What the table counts, in words.' }),
    rows: AxisSchema,
    columns: AxisSchema,
    measures: Type.Array(
      Type.Object({
        label: LabelSchema,
        unit: oneOf('number', 'money', 'percent'),
        thousands: Type.Boolean({ description: 'Screens show this money in thousands.' }),
        filter: Filter,
        values: Type.Array(
          Type.Array(Type.Unsafe<number | string | null>({ type: ['number', 'string', 'null'] })),
          {
            description: 'By row, then column. Money is a decimal string, and a share is out of 1.',
          },
        ),
      }),
    ),
  }),
);

export type Definition = Static<typeof DefinitionSchema>;
export type Table = Static<typeof TableSchema>;
export type Axis = Table['rows'];
export type Value = Table['measures'][number]['values'][number][number];
