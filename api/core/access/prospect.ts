// A right to create is held at a scope, which a new record reaches through some of its fields.
import {
  type Field,
  MAX_INTEGER,
  type Scope,
  type ScopePath,
  type Values,
  isEmpty,
  listTable,
} from 'makhbar/model';
import { identifier, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import type { Context, Reach } from '../types.ts';
import { permits, reachOf, withinScope } from './rights.ts';

export interface Prospect {
  allowed: boolean;
  fields: string[];
  values: Values;
}

/** What a form can know before a record is sent. The write itself has the last word. */
export async function prospectOf(ctx: Context, entity: Entity, given: Values): Promise<Prospect> {
  const reach = reachOf(ctx, `${entity.resource}.create`);
  if (!reach || reach.all) return { allowed: Boolean(reach), fields: [], values: {} };
  let allowed = false;
  for (const scope of heldScopes(entity, reach))
    allowed ||= await mayReach(ctx, entity, scope, reach, given);
  const fields = placingFields(ctx, entity).map(({ name }) => name);
  return { allowed, fields, values: ownPlace(ctx, entity, reach) };
}

/** The fields through which the user can bring a new record within their scope. */
export function placingFields(ctx: Context, entity: Entity): Field[] {
  const reach = reachOf(ctx, `${entity.resource}.create`);
  if (!reach || reach.all) return [];
  const paths = heldScopes(entity, reach).flatMap((scope) => entity.scopes[scope] ?? []);
  return [...new Set(paths.flatMap((path) => startOf(entity, path) ?? []))].filter(isOpen);
}

/** Values that say nothing of where a new record belongs get the user's own place, as in its form. */
export function withOwnPlace(ctx: Context, entity: Entity, values: Values): Values {
  const reach = reachOf(ctx, `${entity.resource}.create`);
  if (!reach || reach.all) return values;
  const isPlaced = placingFields(ctx, entity).some(({ name }) => !isEmpty(values[name]));
  return isPlaced ? values : { ...values, ...ownPlace(ctx, entity, reach) };
}

function heldScopes(entity: Entity, reach: Reach): Scope[] {
  return Object.keys(entity.scopes).filter((scope) => reach[scope]);
}

function isOpen({ readOnly, hidden }: Field): boolean {
  return !readOnly && !hidden;
}

function startOf({ name, fields }: Entity, { column, hops }: ScopePath): Field | undefined {
  return fields.find((field) =>
    column === 'id' ? listTable(name, field.name) === hops[0]?.table : field.name === column,
  );
}

/** The user's own place, when they have just one and a field names it directly. */
function ownPlace({ user }: Context, entity: Entity, reach: Reach): Values {
  for (const scope of heldScopes(entity, reach)) {
    for (const path of entity.scopes[scope] ?? []) {
      const field = startOf(entity, path);
      const isList = field?.kind === 'references';
      const isPersonal = scope === 'self' || path.personal;
      const ids = isPersonal ? [user.self[path.target] ?? []].flat() : (reach[scope] ?? []);
      if (
        field?.reference &&
        isOpen(field) &&
        path.hops.length === Number(isList) &&
        ids.length === 1
      )
        return { [field.name]: isList ? ids : ids[0] };
    }
  }
  return {};
}

/** False when a given reference decides where the record belongs, and that is outside the scope. */
async function mayReach(
  ctx: Context,
  entity: Entity,
  scope: Scope,
  reach: Reach,
  given: Values,
): Promise<boolean> {
  const starts = Object.entries(entity.scopes)
    .flatMap(([name, paths = []]) => paths.filter((path) => name !== 'self' && !path.personal))
    .map((path) => startOf(entity, path));
  for (const field of new Set(starts)) {
    const id = Number([given[field?.name ?? '']].flat()[0]);
    const target = field?.reference && ctx.app.registry.entity(field.reference.entity);
    if (
      !target?.scopes[scope] ||
      scope === 'self' ||
      !Number.isInteger(id) ||
      Math.abs(id) > MAX_INTEGER
    )
      continue;
    const inside = await ctx.db.row(sql`
      select from ${identifier(target.name)} t
      where t.id = ${id} and ${permits(ctx, target, 'read')} and ${withinScope(target, scope, { self: ctx.user.self, reach })}`);
    if (!inside) return false;
  }
  return true;
}
