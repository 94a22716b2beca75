import { type Context, identifier, sql } from 'makhbar/api';
import type { FileValue } from 'makhbar/model';
import { type PublicEntity, isPublic, portalPath } from './read.ts';

export interface PublicFile extends FileValue {
  /** It is the record's `picture`, which pages show small. */
  isPortrait: boolean;
}

/** A file is reached through its record, so it stops being public with it. */
export function filePath(ctx: Context, entity: PublicEntity, id: number, key: string): string {
  return `${portalPath(entity, id, ctx.language)}/files/${key}`;
}

/** A file, or an image of rich text, that a public field of a public record holds. */
export function findPublicFile(
  ctx: Context,
  entity: PublicEntity,
  id: number,
  key: string,
): Promise<PublicFile | undefined> {
  return ctx.db.row<PublicFile>(sql`
    select f.key as id, f.name, f.type, f.size,
      l.field is not distinct from ${entity.publication.picture ?? null} as "isPortrait"
    from stored_file f
    join file_link l on l.file_id = f.id and l.entity = ${entity.name}
    join ${identifier(entity.name)} t on t.id = l.record_id
    where f.key = ${key} and t.id = ${id} and ${isPublic(ctx, entity)}
      and l.field = any(${entity.publication.fields}::text[])
    limit 1`);
}
