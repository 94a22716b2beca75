import {
  type AnyRecord,
  type Field,
  fieldsNamed,
  fill,
  inLanguage,
  mapLanguages,
} from 'makhbar/model';
import type { Entity } from '../entity.ts';
import type { Context } from '../types.ts';
import { clipped } from './cellProblem.ts';
import type { Draft } from './draft.ts';
import { listNumbers } from './finder.ts';
import { traitsOf, uniqueKeysOf } from './identity.ts';
import type { Names } from './names.ts';
import type { Choice, Question } from './question.ts';
import { spell } from './spell.ts';
import { texts } from './texts.ts';

/** The answer that a row is none of the records shown. */
const NEW_RECORD = 'new';

const LISTED_RECORDS = 8;

/** Asks which of these records a row stands for, each shown with what tells it from the others. */
export async function askWhichRecord(
  ctx: Context,
  entity: Entity,
  names: Names,
  { source, cells }: Draft,
  found: AnyRecord[],
): Promise<Question> {
  const records = found.slice(0, LISTED_RECORDS);
  const fields = tellingFields(entity);
  await names.learn(ctx, fields, records);
  const choices = records.map((record): Choice => {
    const label = mapLanguages((language) =>
      line([
        inLanguage(record.display, language),
        ...fields.map((field) => spell(field, record[field.name], { entity, names, language })),
      ]),
    );
    return { value: String(record.id), label, id: record.id };
  });
  if (entity.operations.includes('create'))
    choices.push({ value: NEW_RECORD, label: fill(texts.newRecord) });
  const shown = [...entity.display.flatMap((name) => fieldsNamed(entity, name)), ...fields];
  return {
    key: String(source.number),
    message: fill(texts.whichRecord, {
      value: line(shown.map(({ name }) => clipped(String(cells[name] ?? '')))),
      numbers: listNumbers(records.map(({ id }) => id)),
    }),
    choices,
  };
}

function tellingFields(entity: Entity): Field[] {
  const fields = [
    ...(entity.context ?? []).flatMap((name) => fieldsNamed(entity, name)),
    ...traitsOf(entity).map(([field]) => field),
    ...uniqueKeysOf(entity).flat(),
  ];
  return [...new Set(fields)].filter(({ name, pair }) => !entity.display.includes(pair ?? name));
}

/** Each part keeps its own direction. */
function line(parts: string[]): string {
  return parts
    .filter(Boolean)
    .map((part) => `\u2068${part}\u2069`)
    .join(' · ');
}
