import type { Field, Values } from 'makhbar/model';

/** A reference field whose picker offers only the records that pass this filter. */
export function narrowed(field: Field, filter: Values): Field {
  return { ...field, reference: field.reference && { ...field.reference, filter } };
}
