import { isValues } from 'makhbar/model';

/** Compares two JSON values. The database does not keep the order of an object's keys. */
export function isEqual(one: unknown, other: unknown): boolean {
  return canonical(one) === canonical(other);
}

function canonical(value: unknown): string {
  return JSON.stringify(value ?? null, (_, part: unknown) =>
    isValues(part) ? Object.entries(part).sort(([a], [b]) => a.localeCompare(b)) : part,
  );
}
