import {
  type Context,
  type Entity,
  type IncomingLink,
  deleteRecord,
  findRecords,
  getRecord,
  identifier,
  linksTo,
  sql,
  updateRecord,
} from 'makhbar/api';
import type { AnyRecord, NamedConstraint } from 'makhbar/model';

type Outcome = 'joined' | 'detached' | 'blocked';

const OPEN_END = '9999-12-31';

/** Record `id` cannot point at `to`, who already has one like it. The context is the system's. */
export async function settleClash(
  ctx: Context,
  link: IncomingLink,
  constraint: NamedConstraint,
  id: number,
  to: number,
): Promise<Outcome> {
  const entity = link.entity as Entity<AnyRecord>;
  if (constraint.fields.length === 1 && !link.field.required) {
    await updateRecord(ctx, entity, id, { [link.column]: null });
    return 'detached';
  }
  const record = await getRecord(ctx, entity, id);
  if (constraint.kind === 'overlap')
    return joinPeriods(ctx, entity, constraint, { ...record, [link.column]: to });
  const twins = await findRecords(ctx, entity, {
    ...valuesOf(record, constraint.fields),
    [link.column]: to,
  });
  if (entity.workflow || !(await areSpare(ctx, entity, [record], twins))) return 'blocked';
  await deleteRecord(ctx, entity, id);
  return 'joined';
}

/** Overlapping periods that say the same thing become one, from the first start to the last end. */
async function joinPeriods(
  ctx: Context,
  entity: Entity<AnyRecord>,
  { fields: [start = '', end = ''], per = [] }: NamedConstraint,
  record: AnyRecord,
): Promise<Outcome> {
  const startOf = (row: AnyRecord): string => String(row[start] ?? '');
  const endOf = (row: AnyRecord): string => String(row[end] ?? OPEN_END);
  // A period that was refused, or that still waits, is no twin of one in force.
  const shared = entity.workflow ? [...per, entity.workflow.field] : per;
  const twins = (await findRecords(ctx, entity, valuesOf(record, shared))).filter(
    (row) => startOf(row) <= endOf(record) && startOf(record) <= endOf(row),
  );
  const [kept, ...others] = twins;
  const spare = [record, ...others];
  if (!kept || !(await areSpare(ctx, entity, spare, [kept]))) return 'blocked';
  const all = [kept, ...spare];
  const first = all.reduce((a, b) => (startOf(b) < startOf(a) ? b : a));
  const last = all.reduce((a, b) => (endOf(b) > endOf(a) ? b : a));
  for (const { id } of spare) await deleteRecord(ctx, entity, id);
  await updateRecord(ctx, entity, kept.id, { [start]: first[start], [end]: last[end] });
  return 'joined';
}

/** Records can go when they agree with those that stay and nothing refers to them. */
async function areSpare(
  ctx: Context,
  entity: Entity,
  going: AnyRecord[],
  staying: AnyRecord[],
): Promise<boolean> {
  const telling = entity.fields.filter(
    ({ kind, computed }) => !computed && ['enum', 'boolean', 'money'].includes(kind),
  );
  const agree = going.every((row) =>
    staying.every((twin) => telling.every(({ name }) => row[name] === twin[name])),
  );
  if (!agree) return false;
  for (const { table, column } of linksTo(ctx.app.registry, entity)) {
    const used = await ctx.db.row(
      sql`select from ${identifier(table)} where ${identifier(column)} = any(${going.map(({ id }) => id)}) limit 1`,
    );
    if (used) return false;
  }
  return true;
}

function valuesOf(record: AnyRecord, names: string[]): Record<string, unknown> {
  return Object.fromEntries(names.map((name) => [name, record[name]]));
}
