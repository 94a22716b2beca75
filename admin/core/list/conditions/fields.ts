import { type EntityModel, type Field, isComparable, isText, leavesOf } from 'makhbar/model';
import { use } from 'react';
import { loadResource } from '../../blueprint.ts';
import { type Can, isClosedReference, mayRead } from '../../fields/rights.ts';
import type { AdminBlueprint } from '../../types.ts';

export type Test = 'is' | 'neq' | 'contains' | 'gte' | 'lte' | 'gt' | 'lt' | 'empty' | 'filled';

/** The fields that a condition may name. A pair stands once, under its shared name. */
export function offeredFields(resource: string, fields: Field[], can: Can): Field[] {
  return fields
    .flatMap(leavesOf)
    .filter(
      (field) => !field.hidden && mayRead(resource, field, can) && !isClosedReference(field, can),
    )
    .filter((field) => field.fields ?? testsOf(field).length > 0)
    .filter(({ name, pair }) => !pair || name === `${pair}_fr`)
    .map((field) => ({ ...field, name: field.pair ?? field.name }));
}

/** What a reference or a child list leads to. It suspends while a model downloads. */
export function useInnerFields(
  blueprint: AdminBlueprint,
  model: EntityModel,
  link: Field | undefined,
  can: Can,
): Field[] {
  if (link?.fields) return offeredFields(model.resource, link.fields, can);
  if (!link?.reference) return [];
  const target = use(loadResource(blueprint, link.reference.resource)).model;
  return offeredFields(target.resource, target.fields, can).filter(({ fields }) => !fields);
}

export function testsOf(field: Field): Test[] {
  const presence: Test[] = field.required ? [] : ['empty', 'filled'];
  if (field.pair) return ['contains'];
  if (isText(field)) return ['contains', 'is', ...presence];
  if (field.kind === 'boolean') return ['is'];
  if (field.reference ?? field.enumeration ?? (field.item && isComparable(field.item)))
    return ['is', 'neq', ...presence];
  if (field.kind === 'instant') return ['gte', 'lte', 'gt', 'lt', ...presence];
  return isComparable(field) ? ['is', 'gte', 'lte', 'gt', 'lt', ...presence] : [];
}

/** A condition as a filter writes it. */
export function entryOf(path: string, test: Test, value: unknown): [key: string, value: unknown] {
  if (test === 'empty') return [path, [null]];
  if (test === 'filled') return [`${path}_neq`, [null]];
  return [test === 'is' ? path : `${path}_${test}`, value];
}
