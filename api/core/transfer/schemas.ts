import { type Static, type TUnsafe, Type } from '@sinclair/typebox';
import type { TableFormat } from '../documents/table.ts';
import { TABLE_TYPES } from '../documents/writeTable.ts';
import { BinarySchema, component, nullable } from '../http/schemas.ts';

const Remark = Type.Object({
  row: Type.Integer(),
  column: nullable(Type.String()),
  message: Type.String(),
});

const Question = Type.Object({
  key: Type.String({ description: 'Send the `value` of a choice under this key in `answers`.' }),
  row: Type.Integer(),
  message: Type.String(),
  choices: Type.Array(
    Type.Object({ value: Type.String(), label: Type.String(), id: Type.Optional(Type.Integer()) }),
  ),
  answer: nullable(
    Type.String({ description: 'Given or proposed. Without one, the row is refused.' }),
  ),
});

const Report = Type.Object({
  saved: Type.Boolean({
    description: 'False after a dry run, and when refused rows stopped the import.',
  }),
  created: Type.Integer(),
  updated: Type.Integer(),
  unchanged: Type.Integer(),
  refused: Type.Integer(),
  errors: Type.Array(Remark),
  notes: Type.Optional(
    Type.Array(Remark, { description: 'Cells of accepted rows that were not taken as written.' }),
  ),
  questions: Type.Optional(Type.Array(Question)),
  changes: Type.Array(
    Type.Object({
      row: Type.Integer(),
      outcome: oneOf('created', 'updated'),
      name: Type.String(),
      columns: Type.Array(Type.String()),
    }),
  ),
  ignored_columns: Type.Array(Type.String()),
  code: Type.Optional(
    Type.String({ description: 'With `message`, when refused rows stopped the import.' }),
  ),
  message: Type.Optional(Type.String()),
});

export const ReportSchema = component('ImportReport', Report);

export const JobSchema = component(
  'ImportJob',
  Type.Object({
    id: Type.Integer({ description: 'Follow it at /api/v1/imports/{id}.' }),
    state: oneOf('queued', 'running', 'done', 'failed'),
    done: Type.Integer(),
    total: Type.Integer(),
    report: Type.Optional(ReportSchema),
    message: Type.Optional(Type.String()),
  }),
);

export const PreviewSchema = component(
  'ImportPreview',
  Type.Object({
    encoding: Type.Optional(Type.String()),
    sheets: Type.Optional(Type.Array(Type.String())),
    sheet: Type.Optional(Type.String()),
    header_row: Type.Integer(),
    columns: Type.Array(
      Type.Object({
        heading: Type.String(),
        field: nullable(Type.String()),
        samples: Type.Array(Type.String()),
      }),
    ),
    fields: Type.Array(Type.Object({ name: Type.String(), label: Type.String() })),
  }),
);

export type ImportReport = Static<typeof ReportSchema>;
export type ImportJob = Static<typeof JobSchema>;
export type ImportPreview = Static<typeof PreviewSchema>;

export const FormatParameter = Type.Optional(oneOf<TableFormat>('xlsx', 'csv'));
export const SHEET_REPLY = { produces: Object.values(TABLE_TYPES), response: BinarySchema };

export const ReadingParameters = Type.Object({
  encoding: Type.Optional(Type.String()),
  sheet: Type.Optional(Type.String()),
  columns: Type.Optional(
    Type.String({ description: 'JSON: a field, or null, by heading or by place from 1.' }),
  ),
});

function oneOf<Value extends string>(...values: Value[]): TUnsafe<Value> {
  return Type.Unsafe<Value>({ type: 'string', enum: values });
}
