import { isDeepStrictEqual } from 'node:util';
import {
  type Field,
  type FileValue,
  type Label,
  type Problems,
  type Values,
  fill,
} from 'makhbar/model';
import { sql } from '../database/sql.ts';
import { type Entity, perEntity } from '../entity.ts';
import { imagesIn } from '../records/richText.ts';
import { texts } from '../texts.ts';
import type { Context } from '../types.ts';
import { findReadableFile } from './access.ts';
import { extensionOf } from './upload.ts';

const holdersOf = perEntity((entity) =>
  entity.fields.filter(
    (field) => !field.computed && [field, ...(field.fields ?? [])].some(holdsFiles),
  ),
);

/** Checks a record's new files, and replaces what the client said of them with what is stored. */
export async function attachFiles(
  ctx: Context,
  entity: Entity,
  values: Values,
  before?: Values,
): Promise<Problems> {
  const problems: Problems = {};

  /** The value to store for one field, or for one cell of a child list. */
  async function attach(
    field: Field,
    value: unknown,
    held: string[],
    path: string,
  ): Promise<unknown> {
    const files: FileValue[] = [];
    for (const key of keysIn(field, value)) {
      const isNew = !held.includes(key);
      const file = await findReadableFile({ ...ctx, system: ctx.system || !isNew }, key);
      const problem = isNew ? problemWith(field, file) : undefined;
      if (problem) problems[path] = problem;
      if (file) files.push(file);
    }
    if (!field.file || problems[path]) return value;
    return field.kind === 'files' ? files : (files[0] ?? null);
  }

  for (const field of holdersOf(entity)) {
    const { name, fields: columns } = field;
    if (isDeepStrictEqual(values[name], before?.[name])) continue;
    if (!columns) {
      values[name] = await attach(field, values[name], keysIn(field, before?.[name]), name);
      continue;
    }
    const rows = (values[name] as Values[]).map((row) => ({ ...row }));
    for (const column of columns.filter(holdsFiles)) {
      // A file may change rows, but one that changes columns must meet that column's rules.
      const held = keysIn({ ...field, fields: [column] }, before?.[name]);
      for (const [index, row] of rows.entries()) {
        const path = `${name}.${index}.${column.name}`;
        row[column.name] = await attach(column, row[column.name], held, path);
      }
    }
    values[name] = rows;
  }
  return problems;
}

/** Records which fields hold which files: whoever may read the field may read the file. */
export async function linkFiles(
  { db }: Context,
  entity: Entity,
  id: number,
  values: Values,
  changed: string[],
): Promise<void> {
  for (const field of holdersOf(entity).filter(({ name }) => changed.includes(name))) {
    await db.rows(
      sql`delete from file_link where entity = ${entity.name} and record_id = ${id} and field = ${field.name}`,
    );
    await db.rows(sql`
      insert into file_link (file_id, entity, record_id, field)
      select id, ${entity.name}, ${id}, ${field.name} from stored_file where key = any(${keysIn(field, values[field.name])})`);
  }
}

/** Records that several new records hold the same files, in one field. */
export async function shareFiles(
  { db }: Context,
  entity: Entity,
  ids: number[],
  field: string,
  files: FileValue[],
): Promise<void> {
  if (files.length === 0) return;
  await db.rows(sql`
    insert into file_link (file_id, entity, record_id, field)
    select f.id, ${entity.name}, holder, ${field} from stored_file f, unnest(${ids}::integer[]) holder
    where f.key = any(${files.map(({ id }) => id)})`);
}

/** The keys of all the files that a record holds. */
export function fileKeysOf(entity: Entity, values: Values): string[] {
  return holdersOf(entity).flatMap((field) => keysIn(field, values[field.name]));
}

function holdsFiles({ file, kind }: Field): boolean {
  return file !== undefined || kind === 'richText';
}

function keysIn(field: Field, value: unknown): string[] {
  if (field.kind === 'richText') return [...new Set(imagesIn(String(value ?? '')))];
  const items = [value ?? []].flat() as Values[];
  if (field.fields)
    return items.flatMap(
      (row) => field.fields?.flatMap((column) => keysIn(column, row[column.name])) ?? [],
    );
  return field.file ? [...new Set(items.map((file) => String(file.id)))] : [];
}

function problemWith({ file: rules }: Field, file?: FileValue): Label | undefined {
  if (!file) return fill(texts.fileGone);
  if (!rules) return undefined;
  if (!rules.extensions.includes(extensionOf(file.name)))
    return fill(texts.fileKind, { extensions: rules.extensions.join(', ') });
  return file.size > rules.maxBytes
    ? fill(texts.fileSize, { limit: rules.maxBytes / 2 ** 20 })
    : undefined;
}
