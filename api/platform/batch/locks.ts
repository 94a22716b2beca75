import { type Context, holds, lockRecords } from 'makhbar/api';

const RECORD_PATH = /^\/([^/]+)\/(\d{1,9})(?:[/?]|$)/;

/**
 * At a batch's first operation on a kind of record, holds all those of that kind that it names, so
 * that two batches do not take them in opposite orders.
 */
export async function lockNamed(ctx: Context, paths: string[], index: number): Promise<void> {
  const named = paths.map((path) => RECORD_PATH.exec(path) ?? []);
  const resource = named[index]?.[1];
  if (named.findIndex((match) => match[1] === resource) < index) return;
  const entity = ctx.app.registry.entities.find((one) => one.resource === resource);
  const ids = named.filter((match) => match[1] === resource).map((match) => Number(match[2]));
  if (entity && ids.length > 1 && holds(ctx, `${entity.resource}.read`))
    await lockRecords(ctx, entity, ids);
}
