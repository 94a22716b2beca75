import type { Entity } from '../entity.ts';
import type { Context } from '../types.ts';
import { audit, changesOf } from './audit.ts';
import type { Creation } from './creation.ts';
import { filledIn } from './prepare.ts';
import { type Loaded, loadBatch } from './select.ts';
import { insertPrepared } from './store.ts';
import { requireCreateRights } from './writeRights.ts';

/**
 * Stores prepared records and their audit entries in a few statements. It runs no hook, and
 * throws if any of them is refused. With `earlier`, each keeps the id and date that it had there.
 */
export async function insertBatch(
  ctx: Context,
  entity: Entity,
  creations: Creation[],
  earlier?: Loaded[],
): Promise<Loaded[]> {
  const rows = creations.map(({ prepared: { after } }, index) => {
    const record = earlier?.[index]?.record;
    return record ? { ...after, id: record.id, created_at: record.created_at } : after;
  });
  const ids = await insertPrepared(ctx.db, entity, rows);
  const saved = await loadBatch(ctx, entity, ids, ['create']);
  const stored = creations.map(({ input, prepared }, index) => {
    const loaded = saved.get(ids[index] as number) as Loaded;
    requireCreateRights(ctx, entity, loaded, input);
    return { loaded, changed: filledIn(prepared.after) };
  });
  await audit(
    ctx,
    stored.map(({ loaded: { record }, changed }) => ({
      event: 'add',
      entity,
      record,
      changes: changesOf(changed, undefined, record),
    })),
  );
  return stored.map(({ loaded }) => loaded);
}
