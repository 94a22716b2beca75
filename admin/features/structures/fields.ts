import { type Field, fieldsNamed, fill } from 'makhbar/model';
import { membershipModel } from '../../../model/generated/entities/membership.ts';
import { texts } from './texts.ts';

export const POSITION = { member: 0, head: 1, former: 3 } as const;

export const FROM: Field = { name: 'date', kind: 'date', label: fill(texts.from), required: true };

export function fieldsOf(model: { fields: Field[] }, ...names: string[]): Field[] {
  return names.flatMap((name) => fieldsNamed(model, name));
}

/** Nobody joins as a former member: leaving is an end date. */
export const POSITION_FIELDS: Field[] = fieldsOf(membershipModel, 'position').map(
  ({ enumeration, ...field }) => ({
    ...field,
    label: fill(texts.position),
    enumeration: enumeration && {
      ...enumeration,
      values: enumeration.values.filter(({ value }) => value !== POSITION.former),
    },
  }),
);
