import type { MenuEntry } from 'makhbar/model';

/** The entries that open a screen. */
export function screensOf(menu: MenuEntry[]): MenuEntry[] {
  return menu.flatMap((entry) => entry.children ?? entry);
}

/** The section, if any, and the entry that a path lies under. */
export function trailOf(menu: MenuEntry[], pathname: string): MenuEntry[] {
  const [screen] = screensOf(menu)
    .filter(({ path }) => `${pathname}/`.startsWith(`${path}/`))
    .sort((a, b) => b.path.length - a.path.length);
  if (!screen) return [];
  return [...menu.filter(({ children }) => children?.includes(screen)), screen];
}

/** Where the root, a section or an alias leads. */
export function redirectOf(menu: MenuEntry[], pathname: string): string | undefined {
  const screens = screensOf(menu);
  if (screens.some(({ path }) => path === pathname)) return undefined;
  if (pathname === '/') return screens[0]?.path;
  const section = menu.find(({ path, children }) =>
    children ? [path, `${path}/index`].includes(pathname) : path === `${pathname}/index`,
  );
  return (
    screens.find(({ aliases }) => aliases?.includes(pathname))?.path ??
    (section?.children?.[0] ?? section)?.path
  );
}
