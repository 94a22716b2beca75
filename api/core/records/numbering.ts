import {
  type Field,
  type Numbering,
  type Problems,
  type Values,
  fill,
  findField,
  isEmpty,
  ruleTexts,
} from 'makhbar/model';
import { type Sql, TRUE, identifier, sql } from '../database/sql.ts';
import { aroundRank, nextDocumentNumber, wordsOf } from '../documentNumbers.ts';
import { type Entity, perEntity } from '../entity.ts';
import type { Context } from '../types.ts';

const numberedOf = perEntity((entity) => entity.fields.filter((field) => field.numbering));

/** Gives a record the numbers that are due at this write. One that it has is never replaced. */
export async function drawNumbers(
  ctx: Context,
  entity: Entity,
  values: Values,
  before?: Values,
  step?: string,
): Promise<Problems> {
  const problems: Problems = {};
  for (const field of numberedOf(entity)) {
    const { pattern, on } = field.numbering as Numbering;
    values[field.name] ??= before?.[field.name] ?? null;
    if (values[field.name] !== null || (on ? step !== on : before)) continue;
    const words = new Map<string, unknown>();
    for (const name of wordsOf(pattern)) words.set(name, await wordFor(ctx, entity, values, name));
    const [missing] = [...words].find(([, word]) => isEmpty(word)) ?? [];
    if (missing) problems[missing.replace(/\..*/, '')] = fill(ruleTexts.required);
    else values[field.name] = await draw(ctx, entity, field, words);
  }
  return problems;
}

async function draw(
  { db }: Context,
  entity: Entity,
  field: Field,
  words: Map<string, unknown>,
): Promise<string> {
  const { pattern, digits, shared } = field.numbering as Numbering;
  const [prefix, suffix] = aroundRank(pattern, words);
  const owner = [shared ? '' : `${entity.name}.${field.name}`, suffix].filter(Boolean).join(' ');
  const column = identifier(field.name);
  // Unless users type numbers too, the table is read only to start a series after older ones.
  const mayBeAhead: Sql = field.readOnly
    ? sql`not exists (select from document_counter where fold(series) = fold(${owner ? `${owner} ${prefix}` : prefix}))`
    : TRUE;
  const taken = !suffix
    ? sql`select ${column} as number from ${identifier(entity.name)} where ${mayBeAhead}`
    : sql`
    select left(${column}, length(${column}) - length(${suffix}::text)) as number from ${identifier(entity.name)}
    where ${mayBeAhead} and upper(right(${column}, length(${suffix}::text))) = upper(${suffix})`;
  return (await nextDocumentNumber(db, { prefix, digits, owner, taken })) + suffix;
}

async function wordFor(
  { app, db }: Context,
  entity: Entity,
  values: Values,
  placeholder: string,
): Promise<unknown> {
  const [first = '', ...rest] = placeholder.split('.');
  let field = findField(entity, first);
  let value = values[first];
  for (const name of rest) {
    const target = app.registry.entity(field?.reference?.entity ?? '');
    const row = await db.row(
      sql`select ${identifier(name)} as value from ${identifier(target.name)} where id = ${value}`,
    );
    [field, value] = [findField(target, name), row?.value];
  }
  return value;
}
