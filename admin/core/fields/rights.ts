import type { Field } from 'makhbar/model';

export type Can = (privilege: string) => boolean;

/** Whether the user may read this field on some records of the resource. */
export function mayRead(resource: string, { readRight }: Field, can: Can): boolean {
  return !readRight || can(`${resource}.${readRight}`);
}

/**
 * A reference to a list that the user may not read at all. It could only say "Restricted" and offer
 * no choice, so screens leave it out.
 */
export function isClosedReference({ reference }: Field, can: Can): boolean {
  return reference !== undefined && !can(`${reference.resource}.read`);
}
