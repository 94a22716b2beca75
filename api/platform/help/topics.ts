import type { DeclaredPage } from './guides.ts';

/**
 * The page and section that explain a screen to these roles, such as `lists#import`. The most
 * precise screen wins, and then the page that was declared last.
 */
export function topicFor(
  pages: DeclaredPage[],
  screen: string,
  held: string[],
): string | undefined {
  return pages
    .filter(({ roles }) => roles?.some((role) => held.includes(role)) ?? true)
    .flatMap(({ name, screens = [], sections = {} }) => [
      ...screens.map((pattern) => ({ pattern, topic: name })),
      ...Object.entries(sections).flatMap(([id, patterns]) =>
        patterns.map((pattern) => ({ pattern, topic: `${name}#${id}` })),
      ),
    ])
    .filter(({ pattern }) => covers(pattern, screen))
    .toSorted((a, b) => precisionOf(a.pattern).localeCompare(precisionOf(b.pattern)))
    .at(-1)?.topic;
}

function covers(pattern: string, screen: string): boolean {
  const [wanted, shown] = [partsOf(pattern), partsOf(screen)];
  return (
    wanted.segments.length <= shown.segments.length &&
    wanted.segments.every((one, index) => one === '*' || one === shown.segments[index]) &&
    (wanted.tab === null || wanted.tab === shown.tab)
  );
}

/** Sorts as text. From the left, a name outranks `*`, which outranks the end of the pattern. */
function precisionOf(pattern: string): string {
  const { segments, tab } = partsOf(pattern);
  return segments.map((one) => (one === '*' ? '1' : '2')).join('') + (tab === null ? '' : '3');
}

function partsOf(address: string): { segments: string[]; tab: string | null } {
  const [path = '', query] = address.split('?');
  return { segments: path.split('/').filter(Boolean), tab: new URLSearchParams(query).get('tab') };
}
