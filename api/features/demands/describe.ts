import { type Context, asSystem, findRecords } from 'makhbar/api';
import {
  type EntityModel,
  type Field,
  type FileValue,
  type Label,
  type Values,
  applies,
  enumLabel,
  fieldLabel,
  fieldsNamed,
  fill,
  formatDate,
  formatMoney,
  formatNumber,
  isEmpty,
  joinLabels,
  mapLanguages,
  pairLabel,
} from 'makhbar/model';
import type { Entry } from './frozen.ts';
import { texts } from './texts.ts';

/** These fields of a record in words, in every language. Empty ones are left out. */
export async function describe(
  ctx: Context,
  model: EntityModel,
  record: object,
  names: string[],
  prefix = '',
): Promise<Entry[]> {
  const values: Values = { ...record };
  const entries: Entry[] = [];
  for (const field of names.flatMap((name) => fieldsNamed(model, name))) {
    const value = values[field.name];
    if (isEmpty(value) || !applies(field, values)) continue;
    const shown = await show(ctx, field, value);
    entries.push({ key: prefix + field.name, label: fieldLabel(field), ...shown });
  }
  return entries;
}

async function show(ctx: Context, field: Field, value: unknown): Promise<Partial<Entry>> {
  if (field.file) return { files: [value].flat() as FileValue[] };
  if (!field.fields) return { text: await inWords(ctx, field, value) };
  const rows: Label[][] = [];
  for (const row of value as Values[]) {
    const cells: Label[] = [];
    for (const column of field.fields) cells.push(await inWords(ctx, column, row[column.name]));
    rows.push(cells);
  }
  return { table: { columns: field.fields.map(fieldLabel), rows } };
}

async function inWords(ctx: Context, field: Field, value: unknown): Promise<Label> {
  const text = String(value ?? '');
  if (isEmpty(value)) return verbatim('');
  if (field.enumeration) return enumLabel(field.enumeration, value);
  if (field.reference) {
    const entity = ctx.app.registry.entity(field.reference.entity);
    const targets = await findRecords(asSystem(ctx), entity, { id: value });
    return joinLabels(targets.map(({ display }) => display));
  }
  switch (field.kind) {
    case 'boolean':
      return fill(value ? texts.yes : texts.no);
    case 'money':
      return mapLanguages((language) => formatMoney(text, language, field.thousands));
    case 'decimal':
      return mapLanguages((language) => formatNumber(text, language));
    case 'date':
      return verbatim(formatDate(text));
    case 'keywords':
      return joinLabels(text.split('|').map(verbatim));
    default:
      return verbatim(text);
  }
}

function verbatim(text: string): Label {
  return pairLabel(text, text);
}
