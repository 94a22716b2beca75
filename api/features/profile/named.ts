import {
  type Context,
  type Entity,
  IdSchema,
  LabelSchema,
  type Static,
  Type,
  identifier,
  nameOf,
  permits,
  sql,
} from 'makhbar/api';

export const NamedSchema = Type.Object({ id: IdSchema, name: LabelSchema });
export type Named = Static<typeof NamedSchema>;

/** The names of those records that the user may read, in the order asked for. */
export async function namesOf(
  ctx: Context,
  entity: Entity,
  ids: readonly (number | null)[],
): Promise<Named[]> {
  const wanted = ids.filter((id) => id !== null);
  if (wanted.length === 0) return [];
  return ctx.db.rows<Named>(sql`
    select t.id, ${nameOf(ctx, entity)} as name from ${identifier(entity.name)} t
    where t.id = any(${wanted}::integer[]) and ${permits(ctx, entity, 'read')}
    order by array_position(${wanted}::integer[], t.id)`);
}
