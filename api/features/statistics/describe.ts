import { type Context, findRecords, holds } from 'makhbar/api';
import {
  type Field,
  type Label,
  type Text,
  type Values,
  enumLabel,
  fill,
  findField,
  joinLabels,
  mapLanguages,
} from 'makhbar/model';
import { NONE } from './filters.ts';
import type { Subject } from './subjects.ts';
import { texts } from './texts.ts';

const OPERATORS: Record<string, Text> = {
  gte: texts.atLeast,
  lte: texts.atMost,
  neq: texts.except,
};

/** A valid filter in the reader's words, so that a file says what it counts. */
export async function describeFilter(
  ctx: Context,
  { entity, dimensions }: Subject,
  filter: Values,
): Promise<{ label: Label; value: Label }[]> {
  const lines = [];
  for (const [key, given] of Object.entries(filter)) {
    const [, name = key, operator = ''] = /^(.+)_(gte|lte|neq)$/.exec(key) ?? [];
    const field = name.startsWith('by_')
      ? dimensions[name.slice('by_'.length)]?.field
      : findField(entity, name);
    const value = joinLabels(await namesOf(ctx, field, [given].flat()));
    const phrase = OPERATORS[operator];
    lines.push({
      label: field?.label ?? mapLanguages(() => name),
      value: phrase ? fill(phrase, { value }) : value,
    });
  }
  return lines;
}

async function namesOf(
  ctx: Context,
  field: Field | undefined,
  values: unknown[],
): Promise<Label[]> {
  const target = field?.reference && ctx.app.registry.entity(field.reference.entity);
  const records =
    target && holds(ctx, `${target.resource}.read`)
      ? await findRecords(ctx, target, { id: values.filter((value) => value !== NONE) })
      : [];
  return values.map((value) => {
    if (value === null || value === NONE) return fill(texts.unknown);
    const name = field?.enumeration
      ? enumLabel(field.enumeration, value)
      : records.find(({ id }) => id === Number(value))?.display;
    return name?.fr ? name : mapLanguages(() => String(value));
  });
}
