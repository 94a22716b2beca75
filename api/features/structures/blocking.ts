import { type Entity, type Feature, defineHooks, inScope, reachOf, sql } from 'makhbar/api';

const WRITES = ['create', 'update', 'delete'];

/**
 * In a blocked laboratory, the rights held through it or through one of its teams are suspended,
 * on every entity that reaches it.
 */
export function blockingHooks(entities: Entity[]): NonNullable<Feature['hooks']> {
  return entities
    .filter(({ scopes }) => scopes.laboratory ?? scopes.team)
    .map((entity) =>
      defineHooks(entity, {
        restrict({ ctx, action, scope }) {
          if (!WRITES.includes(action) || (scope !== 'laboratory' && scope !== 'team'))
            return undefined;
          const held = reachOf(ctx, `${entity.resource}.${action}`)?.[scope] ?? [];
          const open =
            scope === 'laboratory'
              ? sql`select l.id from laboratory l where l.id = any(${held}) and not l.blocked`
              : sql`select e.id from team e join laboratory l on l.id = e.laboratory_id where e.id = any(${held}) and not l.blocked`;
          return inScope(entity, scope, open);
        },
      }),
    );
}
