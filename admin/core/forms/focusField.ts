const MARKED = '[data-field]';
const INPUTS = 'input:enabled:not([type=file]), textarea:enabled';

/**
 * Shows and focuses the field at a path such as `lines.2.amount`, or else the nearest one that
 * holds it. Each part of the path is the `data-field` of an element inside the one before.
 */
export function focusField(path: string): void {
  const [field] = [...document.querySelectorAll<HTMLElement>(MARKED)]
    .filter((element) => `${path}.`.startsWith(`${pathOf(element)}.`))
    .toSorted((a, b) => pathOf(b).length - pathOf(a).length);
  if (!field) return;
  const target =
    field.querySelector<HTMLElement>(INPUTS) ??
    field.querySelector<HTMLElement>('button:enabled') ??
    field;
  if (target === field) field.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView({ block: 'center' });
}

function pathOf({ parentElement, dataset }: HTMLElement): string {
  const holder = parentElement?.closest<HTMLElement>(MARKED);
  return [holder && pathOf(holder), dataset.field].filter(Boolean).join('.');
}
