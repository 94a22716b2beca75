// Reading and changing the JSON of a draft, which may have any shape while it is typed.
import { type Values, isValues } from 'makhbar/model';

export function valuesOf(value: unknown): Values {
  return isValues(value) ? value : {};
}

export function listOf<Item = unknown>(value: unknown): Item[] {
  return Array.isArray(value) ? value : [];
}

/** A key keeps its place, a new one goes last, and undefined removes it. */
export function withKey(object: unknown, key: string, value: unknown): Values {
  const next = { ...valuesOf(object), [key]: value };
  if (value === undefined) delete next[key];
  return next;
}

export function movedUp<Item>(items: Item[], index: number): Item[] {
  return items.toSpliced(index - 1, 2, ...items.slice(index - 1, index + 1).reverse());
}

export function withKeyRenamed(object: unknown, from: string, to: string): Values {
  const entries = Object.entries(valuesOf(object));
  return Object.fromEntries(entries.map(([key, value]) => [key === from ? to : key, value]));
}
