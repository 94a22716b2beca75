import type { Field } from 'makhbar/model';

export function namesOf(fields: Field[]): string[] {
  return fields.map(({ name }) => name);
}

/** As a layout writes them: a pair once, by its shared name. */
export function layoutNamesOf(fields: Field[]): string[] {
  return [...new Set(fields.map(({ name, pair }) => pair ?? name))];
}
