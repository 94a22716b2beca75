// The guards and effects of a decision each read its campaign, its form and its evaluations.
// When a list of demands is decided, this cache saves them from reading the same rows again.
import { type Context, type Entity, type Feature, defineHooks } from 'makhbar/api';
import {
  callProgrammeEntity,
  campaignEntity,
  evaluationEntity,
} from '../../generated/entities/index.ts';

const CACHE = Symbol('read cache');
type Caching = Context & { [CACHE]?: Map<string, unknown> };

/** A context that reads these once. The caller has locked the campaign and the demands. */
export function withReadCache(ctx: Context): Caching {
  return { ...ctx, [CACHE]: new Map() };
}

/** In a context that has no cache, it reads each time. */
export async function readOnce<Value>(
  { [CACHE]: values }: Caching,
  key: string,
  read: () => Promise<Value>,
): Promise<Value> {
  if (!values) return read();
  if (!values.has(key)) values.set(key, await read());
  return values.get(key) as Value;
}

/** A write to any such record is rare during a decision, so it empties the whole cache. */
export function cacheClearingHooks(forms: Entity[]): NonNullable<Feature['hooks']> {
  return [campaignEntity, callProgrammeEntity, evaluationEntity, ...forms].map((entity: Entity) =>
    defineHooks(entity, { afterWrite: ({ ctx }) => (ctx as Caching)[CACHE]?.clear() }),
  );
}
