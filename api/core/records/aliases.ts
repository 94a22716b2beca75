import { isDeepStrictEqual } from 'node:util';
import { type AnyRecord, type Values, isValues } from 'makhbar/model';
import { type Entity, perEntity } from '../entity.ts';
import { invalidField } from '../errors.ts';
import { texts } from '../texts.ts';

/** The former names that clients may still use, each with its field's name. */
export const aliasesOf = perEntity(
  ({ fields }) =>
    new Map(
      fields.flatMap(({ name, aliases = [] }) => aliases.map((alias) => [alias, name] as const)),
    ),
);

export function currentName(entity: Entity, name: string): string {
  return aliasesOf(entity).get(name) ?? name;
}

/** Repeats each field that the record shows under its former names. */
export function withAliases(entity: Entity, record: AnyRecord): AnyRecord {
  if (aliasesOf(entity).size === 0) return record;
  const shown = [...aliasesOf(entity)].filter(([, name]) => name in record);
  return { ...record, ...Object.fromEntries(shown.map(([alias, name]) => [alias, record[name]])) };
}

/**
 * A client that sends a whole record back has changed one name of a field and echoed the others.
 * This keeps the value that it changed.
 */
export async function settleAliases<Body>(
  entity: Entity,
  body: Body,
  stored?: () => Promise<object>,
): Promise<Body> {
  if (!isValues(body) || aliasesOf(entity).size === 0) return body;
  const settled: Values = { ...body };
  let before: Values | undefined;
  for (const [alias, name] of aliasesOf(entity)) {
    if (!(alias in body && name in body) || isDeepStrictEqual(body[alias], settled[name])) continue;
    before ??= { ...(await stored?.()) };
    if (isDeepStrictEqual(body[alias], before[name])) continue;
    if (!isDeepStrictEqual(settled[name], before[name]))
      throw invalidField(alias, texts.aliasConflict, { name });
    settled[name] = body[alias];
  }
  return settled as Body;
}
