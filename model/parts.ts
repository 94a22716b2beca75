// A nested object is one value. Lists, filters and spreadsheets reach its parts by a path, such as
// `address.city`.
import type { Field, Values } from './entity.ts';
import { inLanguage, mapLanguages } from './language.ts';

const flattened = new WeakMap<Field, Field[]>();

/** The field itself or, for a nested object, each part at any depth, named by its path. */
export function leavesOf(field: Field): Field[] {
  if (!field.parts) return [field];
  const { name, label, hidden, readOnly, immutable, readRight, writeRight } = field;
  const leaves =
    flattened.get(field) ??
    field.parts.flatMap(leavesOf).map((part) => ({
      ...part,
      ...{ readOnly, immutable, readRight, writeRight },
      name: `${name}.${part.name}`,
      label: mapLanguages((language) =>
        [label, part.label].map((words) => inLanguage(words, language)).join(' · '),
      ),
      hidden: hidden ?? part.hidden,
      required: field.required && part.required,
    }));
  flattened.set(field, leaves);
  return leaves;
}

/** The fields, and all those that lie inside them. */
export function withInnerFields(fields: Field[]): Field[] {
  return fields.flatMap((field) => [
    field,
    ...withInnerFields(field.fields ?? field.parts ?? (field.item ? [field.item] : [])),
  ]);
}

export function valueAt(values: Values | undefined, path: string): unknown {
  if (!path.includes('.')) return values?.[path];
  return path.split('.').reduce<unknown>((held, step) => (held as Values | null)?.[step], values);
}

/** Sets the value at a path. The objects on the way are copied, since others may hold them. */
export function setValueAt(values: Values, path: string, value: unknown): void {
  const [name = '', ...rest] = path.split('.');
  const inner = rest.length > 0 ? { ...(values[name] as Values | null) } : undefined;
  if (inner) setValueAt(inner, rest.join('.'), value);
  values[name] = inner ?? value;
}
