import { isDeepStrictEqual } from 'node:util';
import type { AnyRecord, Transition, Values } from 'makhbar/model';
import { forgetPrincipals } from '../access/sessions.ts';
import type { Entity } from '../entity.ts';
import { assertValid, notFound } from '../errors.ts';
import { linkFiles } from '../files/links.ts';
import type { Context } from '../types.ts';
import { audit, changesOf } from './audit.ts';
import { explainConstraint } from './constraints.ts';
import { filledIn, prepare } from './prepare.ts';
import { checkReferences } from './references.ts';
import { type Loaded, loadRecord } from './select.ts';
import { insertRow, updateRow } from './store.ts';

/**
 * What creating, updating and a workflow step share: hooks, rules, storage and audit.
 * The caller opens the transaction and checks the rights.
 */
export async function save(
  ctx: Context,
  entity: Entity,
  input: Values,
  before?: AnyRecord,
  step?: Transition,
): Promise<Loaded> {
  const hooks = ctx.app.registry.hooks(entity);
  const { after, problems } = await prepare(ctx, entity, input, before, step?.name);
  assertValid({ ...(await checkReferences(ctx, entity, input, before)), ...problems });

  const changed = before
    ? Object.keys(after).filter((name) => !isDeepStrictEqual(after[name], before[name]))
    : filledIn(after);
  if (before && changed.length === 0 && !step) return reload(ctx, entity, before.id);
  const stored = before
    ? updateRow(ctx.db, entity, before.id, after, changed).then(() => before.id)
    : insertRow(ctx.db, entity, after);
  const id = await stored.catch((error: unknown) => explainConstraint(entity, error));
  await linkFiles(ctx, entity, id, after, changed);

  const loaded = await reload(ctx, entity, id);
  const { record } = loaded;
  await audit(ctx, {
    event: before ? 'edit' : 'add',
    entity,
    record,
    action: step?.name,
    changes: changesOf(changed, before, record),
  });
  if (hooks.some((hook) => hook.affectsAccess)) forgetPrincipals(ctx);
  for (const hook of hooks) {
    await hook.afterWrite?.({ ctx, record, before, changed, step: step?.name });
    if (step && before) await hook.effects?.[step.name]?.({ ctx, record, before });
  }
  return hooks.some((hook) => hook.afterWrite ?? hook.effects) ? reload(ctx, entity, id) : loaded;
}

async function reload(ctx: Context, entity: Entity, id: number): Promise<Loaded> {
  const loaded = await loadRecord(ctx, entity, id);
  if (!loaded) throw notFound(entity.label);
  return loaded;
}
