import {
  type Context,
  type Entity,
  IdSchema,
  type Sql,
  TRUE,
  Type,
  displayOf,
  identifier,
  inScope,
  permittedIds,
  raw,
  sql,
  whereOf,
} from 'makhbar/api';
import { establishmentEntity } from '../../generated/entities/index.ts';
import { filterFrom } from './lists.ts';
import { type Operation, operation } from './operation.ts';
import { needs } from './records.ts';

/** The user's own thematic agency. The directorate, whose id is 0, stands over them all. */
export function agencyOf({ user }: Context): number | undefined {
  return Number(user.account.agency_id) || undefined;
}

export function inOwnAgency(ctx: Context, entity: Entity): Sql {
  const agency = agencyOf(ctx);
  return agency ? inScope(entity, 'agency', [agency]) : TRUE;
}

const CountSchema = Type.Object({
  establishment_id: IdSchema,
  establishment_labels_fr: Type.String(),
  count: Type.Integer(),
});

/** How many of an entity's readable records each establishment has. `ids` gives those of row `t`. */
export function countByEstablishment(entity: Entity, ids: Sql): Operation {
  return operation({
    summary: `Count ${entity.resource} by establishment`,
    description: 'Any parameter filters on the field of that name.',
    access: needs(entity, 'read'),
    query: Type.Object({ q: Type.Optional(Type.String()) }),
    data: Type.Array(CountSchema),
    run: ({ ctx, query }) =>
      ctx.db.rows<typeof CountSchema.static>(sql`
        select t.id as establishment_id, ${raw(displayOf(ctx.app.registry, establishmentEntity, 'fr'))} as establishment_labels_fr, c.count
        from establishment t join (
          select e.id, count(*) from ${identifier(entity.name)} t, lateral (${ids}) e (id)
          where ${whereOf(ctx, entity, filterFrom(entity, query))} group by e.id
        ) c on c.id = t.id
        where t.id in (${permittedIds(ctx, establishmentEntity)}) order by c.count desc, t.id`),
  });
}
