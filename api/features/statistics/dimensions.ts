import { type Entity, type Sql, identifier, raw, sql, valueOf } from 'makhbar/api';
import { type Field, type Text, fill, findField, listTable } from 'makhbar/model';
import { establishmentEntity } from '../../generated/entities/index.ts';

/** A way to split records into groups, each under an integer key. Charts and lists both use it. */
export type Dimension = {
  /** Names the dimension and its keys. */
  field: Field;
  /** Most records have no key, and are left out of the chart. */
  sparse?: boolean;
  /** `key` and `links` describe researchers, and an achievement is wherever one of its authors is. */
  ofAuthors?: boolean;
} & (
  | { /** The key of row `t`. */ key: Sql; links?: undefined }
  | {
      /** Rows of `id` and `key`: a record may be in several groups. */ links: Sql;
      key?: undefined;
    }
);

export function byField(entity: Entity, name: string): Dimension {
  const field = findField(entity, name) as Field;
  if (field.kind !== 'references') return { field, key: raw(valueOf(entity, field)) };
  return {
    field,
    links: sql`select owner_id as id, target_id as key from ${identifier(listTable(entity.name, name))}`,
  };
}

export function byYear(entity: Entity, name: string, label: Text): Dimension {
  const { field, key } = byField(entity, name);
  return {
    field: { name, kind: 'integer', label: fill(label), readRight: field.readRight },
    key: field.kind === 'integer' ? sql`${key}` : sql`extract(year from ${key})::integer`,
  };
}

/** The wilaya of the establishments that another dimension finds. */
export function byWilaya({ key, links }: Dimension): Dimension {
  const field = findField(establishmentEntity, 'wilaya_id') as Field;
  return links
    ? {
        field,
        links: sql`select l.id, e.wilaya_id as key from (${links}) l join establishment e on e.id = l.key where e.wilaya_id is not null`,
      }
    : { field, key: sql`(select e.wilaya_id from establishment e where e.id = ${key})` };
}

export function byAuthors({ field, ...people }: Dimension, label?: Text): Dimension {
  return {
    ...people,
    field: { ...field, readRight: undefined, label: label ? fill(label) : field.label },
    ofAuthors: true,
  };
}
