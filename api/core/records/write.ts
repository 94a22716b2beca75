import { isDeepStrictEqual } from 'node:util';
import {
  type AnyRecord,
  type BaseRecord,
  type Field,
  type Input,
  type Label,
  type Values,
  enumLabel,
  fill,
  findField,
  isValues,
} from 'makhbar/model';
import { requirePrivilege } from '../access/rights.ts';
import { inTransaction } from '../context.ts';
import type { Entity } from '../entity.ts';
import { assertValid, invalidField, refused } from '../errors.ts';
import { texts } from '../texts.ts';
import type { Context } from '../types.ts';
import { Creation } from './creation.ts';
import { acceptInput } from './input.ts';
import { insertAtOnce } from './insertAtOnce.ts';
import { lockRecord } from './locks.ts';
import { isLocked, loadReadable, present } from './read.ts';
import { save } from './save.ts';
import type { Loaded } from './select.ts';
import { requireFieldRights, requireRight } from './writeRights.ts';

export async function createRecord<Row extends BaseRecord>(
  outer: Context,
  entity: Entity<Row>,
  input: NoInfer<Input<Row>>,
): Promise<Row> {
  requirePrivilege(outer, `${entity.resource}.create`);
  const values = acceptInput(entity, input, (field) => outer.system === true || !field.readOnly);
  const creation = await Creation.prepare(outer, entity, values);
  const saved = await creation.transaction.endWith(
    async () => (await insertAtOnce(outer, entity, creation)) ?? creation.store(),
  );
  return present(outer, entity, saved) as Row;
}

/** Merges `input` into the record. With a `version`, it refuses to overwrite a newer one. */
export async function updateRecord<Row extends BaseRecord>(
  outer: Context,
  entity: Entity<Row>,
  id: number,
  input: NoInfer<Input<Row>>,
): Promise<Row> {
  requirePrivilege(outer, `${entity.resource}.update`);
  const values = acceptInput(entity, input, (field) => outer.system === true || !field.readOnly);
  return inTransaction(outer, async (ctx) => {
    const before = await loadForWrite(ctx, entity, id, 'update');
    const changing = requireChangeable(ctx, entity, before, values, input);
    const saved = await save(ctx, entity, values, before.record);
    requireStillHeld(ctx, saved, changing);
    return present(ctx, entity, saved) as Row;
  });
}

/** Checks the version and the right to each field, and returns the fields that `values` change. */
export function requireChangeable(
  ctx: Context,
  entity: Entity,
  before: Loaded,
  values: Values,
  input: unknown,
): Field[] {
  const given = entity.fields.filter(({ name }) => name in values);
  const changing = given.filter(
    ({ name }) => !isDeepStrictEqual(values[name], before.record[name]),
  );
  requireFieldRights(ctx, before, given, changing);
  requireVersion(input, before.record);
  const frozen = ctx.system ? [] : changing.filter((field) => field.immutable);
  assertValid(Object.fromEntries(frozen.map(({ name }) => [name, fill(texts.immutable)])));
  return changing;
}

/** An update must not move the record out of the scope that allowed it, or one of its fields. */
export function requireStillHeld(ctx: Context, saved: Loaded, changing: Field[]): void {
  requireRight(ctx, saved, 'update');
  requireFieldRights(ctx, saved, [], changing);
}

/** Locks a record on which the user may take the action now. */
export async function loadForWrite(
  ctx: Context,
  entity: Entity,
  id: number,
  action: string,
): Promise<Loaded> {
  await lockRecord(ctx, entity, id);
  const loaded = await loadReadable(ctx, entity, id);
  requireWritable(ctx, entity, loaded, action);
  return loaded;
}

export function requireWritable(
  ctx: Context,
  entity: Entity,
  loaded: Loaded,
  action: string,
): void {
  requireRight(ctx, loaded, action);
  if (isLocked(ctx, entity, loaded.record, action))
    throw refused('locked', texts.locked, { state: stateLabel(entity, loaded.record) });
}

export function requireVersion(input: unknown, record: Pick<BaseRecord, 'version'>): void {
  const { version } = isValues(input) ? input : ({} as Values);
  if (version == null) return;
  if (!Number.isInteger(version)) throw invalidField('version', texts.wrongType);
  if (version !== record.version) throw refused('stale_version', texts.stale);
}

export function stateLabel(entity: Entity, record: AnyRecord): Label {
  const field = findField(entity, entity.workflow?.field ?? '');
  return field?.enumeration ? enumLabel(field.enumeration, record[field.name]) : entity.label;
}
