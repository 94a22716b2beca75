import type { BaseRecord, Input } from 'makhbar/model';
import { asSystem } from '../context.ts';
import type { Entity } from '../entity.ts';
import { invalid, rethrowAbout } from '../errors.ts';
import { fileKeysOf, linkFiles } from '../files/links.ts';
import type { Context } from '../types.ts';
import { explainConstraint } from './constraints.ts';
import { acceptInput } from './input.ts';
import { insertLogged } from './insertAtOnce.ts';
import { filledIn, prepare } from './prepare.ts';
import { reload, runAfterWrite } from './save.ts';

/**
 * Creates, as the server, a record that follows from the caller's own write, and returns its stored
 * values. It has the hooks, rules and audit entry of `createRecord` in fewer statements: it sets no
 * savepoint, so the caller must let a refusal end its transaction, and foreign keys check its links.
 */
export async function createDependent<Row extends BaseRecord>(
  outer: Context,
  entity: Entity<Row>,
  input: NoInfer<Input<Row>>,
): Promise<Input<Row> & { id: number }> {
  const ctx = asSystem(outer);
  const values = acceptInput(entity, input, () => true);
  const { after, problems } = await prepare(ctx, entity, values);
  if (Object.keys(problems).length > 0) rethrowAbout(entity, invalid(problems));
  const inserted = await insertLogged(ctx, entity, after).catch((error: unknown) =>
    explainConstraint(entity, error),
  );
  const { id } = inserted.record;
  const filled = filledIn(after);
  if (fileKeysOf(entity, after).length > 0) await linkFiles(ctx, entity, id, after, filled);
  // The statement that inserts a row cannot see it in the table, which computed fields may read.
  const isRead = ctx.app.registry.hooks(entity).some((hook) => hook.afterWrite);
  const { record } = isRead ? await reload(ctx, entity, id) : inserted;
  await runAfterWrite(ctx, entity, record, filled);
  return { ...(after as Input<Row>), id };
}
