import type { Field } from 'makhbar/model';

/** Whether a field takes a whole line of a form or a summary. */
export function isWide({ kind, maxLength = 0 }: Field): boolean {
  return (
    ['longText', 'richText', 'children', 'json', 'files'].includes(kind) ||
    (kind === 'text' && maxLength > 255)
  );
}

export function isNumeric({ kind }: Field): boolean {
  return kind === 'integer' || kind === 'decimal' || kind === 'money';
}
