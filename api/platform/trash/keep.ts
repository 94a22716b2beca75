import { type Context, type Deletion, type Entity, fileKeysOf, insertRows, sql } from 'makhbar/api';
import { type AnyRecord, BASE_FIELDS, inLatin } from 'makhbar/model';
import { trashContentEntity, trashItemEntity } from '../../generated/entities/index.ts';
import { asTitle } from '../mail/public.ts';
import type { Content } from './content.ts';
import { eraseAttached } from './purge.ts';

/** A restored account signs in afresh. */
const NEVER_KEPT = ['session', 'password_reset', 'import_run', 'bulk_run'];

/** Keeps what a user deleted. What the server deletes by its own rules, as in a merge, is final. */
export async function keepDeletion(ctx: Context, deletion: Deletion): Promise<void> {
  const { entity, record } = deletion;
  if (ctx.system || !entity.trash) {
    for (const set of deletion.removed)
      await eraseAttached(
        ctx,
        set.entity,
        set.records.map(({ id }) => id),
      );
    return;
  }
  const removed = deletion.removed.filter((set) => !NEVER_KEPT.includes(set.entity.name));
  const shown = removed.filter((set) => set.entity.operations.length > 0);
  const account = await ctx.db.row<{ id: number }>(
    sql`select id from "user" where id = ${ctx.user.id}`,
  );
  const [item_id] = await insertRows(ctx.db, trashItemEntity, [
    {
      entity: entity.name,
      record_id: record.id,
      subject_fr: asTitle(record.display.fr || inLatin(entity.label)),
      subject_ar: asTitle(record.display.ar || entity.label.ar),
      subject_en: record.display.en && asTitle(record.display.en),
      kind_fr: inLatin(entity.label),
      kind_ar: entity.label.ar,
      kind_en: entity.label.en,
      dependents: shown.flatMap(({ records }) => records).length - 1,
      actor: ctx.user.name,
      user_id: account?.id,
    },
  ]);
  const content: Content = {
    removed: removed.map((set) => ({
      entity: set.entity.name,
      records: set.records.map((one) => storedPart(set.entity, one)),
    })),
    detached: deletion.detached.map((one) => ({ ...one, entity: one.entity.name })),
  };
  await insertRows(ctx.db, trashContentEntity, [{ item_id, content }]);
  // These links open the files to nobody. They keep the sweep from taking them.
  const keys = removed.flatMap((set) => set.records.flatMap((one) => fileKeysOf(set.entity, one)));
  await ctx.db.rows(sql`
    insert into file_link (file_id, entity, record_id, field)
    select id, ${trashItemEntity.name}, ${item_id}, 'content' from stored_file where key = any(${keys})`);
}

function storedPart({ fields }: Entity, record: AnyRecord): AnyRecord {
  const stored = [...BASE_FIELDS, ...fields].filter(({ computed }) => !computed);
  const names = ['display', ...stored.map(({ name }) => name)];
  return Object.fromEntries(names.map((name) => [name, record[name]])) as AnyRecord;
}
