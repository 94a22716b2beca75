import {
  type Field,
  type Language,
  fieldsNamed,
  findField,
  hasTwoScripts,
  inLanguage,
  isOffered,
  translate,
} from 'makhbar/model';
import { holds } from '../access/rights.ts';
import type { Sheet } from '../documents/table.ts';
import type { Entity } from '../entity.ts';
import type { Context } from '../types.ts';
import { columnOf, headingOf, labelOf, importedFields } from './columns.ts';
import { FULL_NAME } from './fullName.ts';
import { findHeader, openTable, targetsOf } from './header.ts';
import type { ImportOptions } from './importFile.ts';
import type { ImportPreview } from './schemas.ts';
import { bodyOf } from './survey.ts';
import { texts } from './texts.ts';

const SAMPLE_ROWS = 5;
const SAMPLE_LENGTH = 120;

/** How the top of a file is read, and what else its columns could be sent to. */
export async function previewFile(
  { language }: Context,
  entity: Entity,
  content: Buffer,
  options: ImportOptions,
): Promise<ImportPreview> {
  const table = await openTable(entity, content, options);
  const header = await findHeader(entity, table, options.columns);
  const samples: string[][] = [];
  for await (const { cells } of bodyOf(table, header))
    if (samples.push(cells.map((cell) => String(cell).slice(0, SAMPLE_LENGTH))) === SAMPLE_ROWS)
      break;
  const isProposed = (name: string): boolean =>
    hasTwoScripts() ||
    !findField(entity, name)?.pair ||
    header.columns.some(({ field }) => field === name);
  const fields = [...targetsOf(entity)].filter(isProposed).map((name) => ({
    name,
    label: targetLabel(entity, name, language),
  }));
  return {
    encoding: table.encoding,
    sheets: table.sheets,
    sheet: table.sheet,
    header_row: header.row,
    columns: header.columns.map(({ heading, field }, index) => ({
      heading,
      field,
      samples: samples.map((cells) => cells[index] ?? '').filter(Boolean),
    })),
    fields,
  };
}

function targetLabel(entity: Entity, name: string, language: Language): string {
  if (name === FULL_NAME.familyFirst) return translate(texts.familyFirst, language);
  if (name === FULL_NAME.givenFirst) return translate(texts.givenFirst, language);
  const [field] = fieldsNamed(entity, name) as [Field];
  if (name === 'id') return translate(texts.recordNumber, language);
  if (field.pair === name && !hasTwoScripts()) return translate(field.label, language);
  return field.pair === name
    ? translate(texts.eitherScript, language, { label: field.label })
    : withoutName(entity, field, language);
}

/** A file's heading adds the field's name to a label that the record's number shares. A screen need not. */
function withoutName(entity: Entity, field: Field, language: Language): string {
  const label = labelOf(field, language);
  const twins = entity.fields.filter((other) => labelOf(other, language) === label);
  return twins.length > 1 ? headingOf(entity, field, language) : label;
}

/** An empty sheet with a column for each field that the user may set. */
export function templateOf(ctx: Context, entity: Entity): Sheet {
  const { language } = ctx;
  const fields = importedFields(entity)
    .filter(isOffered)
    .filter(({ readRight, writeRight }) =>
      [readRight, writeRight].every((right) => !right || holds(ctx, `${entity.resource}.${right}`)),
    );
  const columns = fields.map((field) => columnOf(entity, field, language));
  return { title: inLanguage(entity.plural, language), language, columns, rows: [] };
}
