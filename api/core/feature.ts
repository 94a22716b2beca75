import type { AnyRecord, BaseRecord } from 'makhbar/model';
import type { Entity } from './entity.ts';
import type { Context, Feature, Hooks, Job } from './types.ts';

/** The default export of `api/features/<name>/index.ts`. */
export function defineFeature(feature: Feature): Feature {
  return feature;
}

export function defineHooks<Row extends BaseRecord, Step extends string, Guard extends string>(
  entity: Entity<Row, Step, Guard>,
  hooks: NoInfer<Hooks<Row, Step, Guard>>,
): { entity: Entity; hooks: Hooks<AnyRecord> } {
  return { entity, hooks: hooks as unknown as Hooks<AnyRecord> };
}

export function defineJob<Data extends object = Record<string, never>>(job: Job<Data>): Job<Data> {
  return job;
}

/** Queues a job in the context's transaction, and returns its id. */
export function enqueue<Data>(
  ctx: Context,
  job: Job<Data>,
  data: Data,
  startAfter?: Date,
): Promise<string> {
  return ctx.app.jobs.send(ctx.db, job, data, startAfter);
}
