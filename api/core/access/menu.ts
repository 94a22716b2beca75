import type { MenuEntry } from 'makhbar/model';
import type { Context } from '../types.ts';
import { holds } from './rights.ts';

export function menuOf(ctx: Context, entries = ctx.app.registry.menu): MenuEntry[] {
  const { superAdmin, roles: held } = ctx.user;
  return entries.flatMap(({ privilege, roles, children: all, ...entry }) => {
    if (privilege && !holds(ctx, privilege)) return [];
    if (roles && !superAdmin && !roles.some((role) => held.includes(role))) return [];
    const children = all && menuOf(ctx, all);
    return children?.length === 0 ? [] : { ...entry, children };
  });
}

/** Every privilege that the user holds at some scope. */
export function buttonsOf(ctx: Context): string[] {
  return ctx.app.registry.privileges
    .map(({ resource, action }) => `${resource}.${action}`)
    .filter((name) => holds(ctx, name));
}
