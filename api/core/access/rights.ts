import {
  type Field,
  type PrivilegeName,
  type Scope,
  type ScopePath,
  quoteName,
} from 'makhbar/model';
import { FALSE, Sql, TRUE, and, identifier, or, raw, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import { forbidden } from '../errors.ts';
import type { Context, Principal, Reach } from '../types.ts';

const EVERYTHING: Reach = { all: [] };

/** The scopes at which an entity's privileges can be held, from the narrowest to the widest. */
export function scopesOf(entity: Entity): Scope[] {
  return [...Object.keys(entity.scopes), 'all'];
}

/** The scopes at which the user holds a privilege, such as `users.update`. */
export function reachOf<Name extends string>(
  { user, system }: Context,
  privilege: PrivilegeName<Name>,
): Reach | undefined {
  if (system) return EVERYTHING;
  if (user.limit && !user.limit.includes(privilege)) return undefined;
  return user.superAdmin ? EVERYTHING : user.privileges.get(privilege);
}

/** Whether the user holds the privilege at any scope. Rows still have to pass `permits`. */
export function holds<Name extends string>(ctx: Context, privilege: PrivilegeName<Name>): boolean {
  return reachOf<string>(ctx, privilege) !== undefined;
}

export function requirePrivilege<Name extends string>(
  ctx: Context,
  privilege: PrivilegeName<Name>,
): void {
  if (!holds<string>(ctx, privilege)) throw forbidden();
}

/**
 * The condition under which the user may take an action on row `t` of an entity. This is the
 * only place where scopes become SQL. Elsewhere, write `id in (${permittedIds(...)})`.
 */
export function permits(ctx: Context, entity: Entity, action: string): Sql {
  const reach = reachOf(ctx, `${entity.resource}.${action}`);
  if (!reach) return FALSE;
  if (reach === EVERYTHING) return TRUE;
  const hooks = ctx.app.registry.hooks(entity);
  return or(
    scopesOf(entity)
      .filter((scope) => reach[scope])
      .map((scope) =>
        and([
          withinScope(entity, scope, { self: ctx.user.self, reach }),
          ...hooks.map((hook) => hook.restrict?.({ ctx, action, scope })),
        ]),
      ),
  );
}

/** Whether a hook narrows any of the user's rights on the entity. */
export function isRestricted(ctx: Context, entity: Entity): boolean {
  const hooks = ctx.app.registry.hooks(entity);
  return Object.keys(entity.actions).some((action) => {
    const reach = reachOf(ctx, `${entity.resource}.${action}`);
    const scopes = reach === EVERYTHING ? [] : scopesOf(entity).filter((scope) => reach?.[scope]);
    return scopes.some((scope) => hooks.some((hook) => hook.restrict?.({ ctx, action, scope })));
  });
}

export function permittedIds(ctx: Context, entity: Entity, action = 'read'): Sql {
  return sql`select t.id from ${identifier(entity.name)} t where ${permits(ctx, entity, action)}`;
}

export function permitsField(
  ctx: Context,
  entity: Entity,
  { readRight }: Pick<Field, 'readRight'>,
): Sql {
  return readRight ? permits(ctx, entity, readRight) : TRUE;
}

/** Whether row `t` leads, by a scope's paths, to one of these records, listed or selected. */
export function inScope(entity: Entity, scope: Scope, ids: number[] | Sql): Sql {
  return or((entity.scopes[scope] ?? []).map((path) => follows(path, ids)));
}

/** Whether a scope covers row `t` for this person. */
export function withinScope(
  entity: Entity,
  scope: Scope,
  { self, reach }: Pick<Principal, 'self' | 'reach'>,
): Sql {
  if (scope === 'all') return TRUE;
  return or(
    (entity.scopes[scope] ?? []).map((path) => {
      if (scope !== 'self' && !path.personal) return follows(path, reach[scope] ?? []);
      const id = self[path.target];
      return follows(path, id === undefined ? [] : [id]);
    }),
  );
}

function follows({ column, hops, where }: ScopePath, ids: number[] | Sql): Sql {
  if (Array.isArray(ids) && ids.length === 0) return FALSE;
  const columns = [
    `t.${quoteName(column)}`,
    ...hops.map((hop, depth) => `h${depth}.${quoteName(hop.next)}`),
  ];
  const tables = hops.map((hop, depth) => `${quoteName(hop.table)} h${depth}`);
  const conditions = hops.flatMap((hop, depth) => [
    `h${depth}.${quoteName(hop.match)} = ${columns[depth]}`,
    ...(hop.where
      ? [
          hop.where
            .replaceAll('{row}', `h${depth}`)
            .replaceAll('{start}', 't')
            .replaceAll('{first}', 'h0'),
        ]
      : []),
  ]);
  const arrives = sql`${raw(columns[hops.length] as string)} ${among(ids)}`;
  // With `exists` the planner may start from either end; `in` would list a whole scope to test one row.
  return and([
    hops.length === 0
      ? arrives
      : sql`exists (select from ${raw(tables.join(', '))} where ${and([...conditions.map(raw), arrives])})`,
    where ? raw(where.replaceAll('{row}', 't')) : undefined,
  ]);
}

function among(ids: number[] | Sql): Sql {
  if (ids instanceof Sql) return sql`in (${ids})`;
  return ids.length === 1 ? sql`= ${ids[0]}` : sql`= any(${ids}::integer[])`;
}
