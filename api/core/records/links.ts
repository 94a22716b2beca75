import { type Field, listTable } from 'makhbar/model';
import type { Entity } from '../entity.ts';
import type { Registry } from '../types.ts';

/** A column that holds ids of some entity. */
export interface IncomingLink {
  /** The entity whose records hold the link, and the field that declares it. */
  entity: Entity;
  field: Field;
  table: string;
  column: string;
  /** The column of `table` that holds the id of the linking record. */
  owner: 'id' | 'owner_id';
}

/** Every place from which records of `target` are referenced, found from the schemas. */
export function linksTo(registry: Registry, target: Entity): IncomingLink[] {
  const points = (field: Field): boolean =>
    field.reference?.entity === target.name && !field.computed;
  return registry.entities.flatMap((entity) =>
    entity.fields.flatMap((field): IncomingLink[] => {
      const table = listTable(entity.name, field.name);
      if (field.fields)
        return field.fields.filter(points).map((column) => ({
          entity,
          field: column,
          table,
          column: column.name,
          owner: 'owner_id',
        }));
      if (!points(field)) return [];
      return field.kind === 'references'
        ? [{ entity, field, table, column: 'target_id', owner: 'owner_id' }]
        : [{ entity, field, table: entity.name, column: field.name, owner: 'id' }];
    }),
  );
}
