// Imports of one entity take turns: two copies of one file, sent together, would each find the
// other's rows missing.
import { setTimeout } from 'node:timers/promises';
import { type Sql, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import type { App, Context } from '../types.ts';

const POLL_MS = 250;
const lastInLine = new WeakMap<App, Map<Entity, Promise<unknown>>>();

/** Keeps other imports of the entity out until the transaction ends. */
export async function lockImports({ db }: Context, entity: Entity): Promise<void> {
  await db.rows(sql`select pg_advisory_xact_lock(${keyOf(entity)})`);
}

/** Waits, holding no connection, until `lockImports` is free. Call it outside any transaction. */
export function afterOtherImports<Result>(
  app: App,
  entity: Entity,
  work: () => Promise<Result>,
): Promise<Result> {
  const lines = lastInLine.get(app) ?? new Map<Entity, Promise<unknown>>();
  lastInLine.set(app, lines);
  const turn = Promise.allSettled([lines.get(entity)]).then(async () => {
    while (await isTakenElsewhere(app, entity)) await setTimeout(POLL_MS);
    return work();
  });
  lines.set(entity, turn);
  return turn;
}

async function isTakenElsewhere({ engine, db }: App, entity: Entity): Promise<boolean> {
  if (engine === 'embedded') return false;
  return !(await db.row(sql`select where pg_try_advisory_xact_lock(${keyOf(entity)})`));
}

function keyOf({ name }: Entity): Sql {
  return sql`hashtext(${`import ${name}`})`;
}
