// The guards and effects of a decision each read its campaign, its form and its evaluations.
import { type Context, type Entity, type Feature, defineHooks } from 'makhbar/api';
import {
  callProgrammeEntity,
  campaignEntity,
  evaluationEntity,
} from '../../generated/entities/index.ts';

const KEPT = Symbol('kept');
type Keeping = Context & { [KEPT]?: Map<string, unknown> };

/** A context that reads these once. The caller has locked the campaign and the demands. */
export function keeping(ctx: Context): Keeping {
  return { ...ctx, [KEPT]: new Map() };
}

export async function kept<Value>(
  { [KEPT]: values }: Keeping,
  key: string,
  read: () => Promise<Value>,
): Promise<Value> {
  if (!values) return read();
  if (!values.has(key)) values.set(key, await read());
  return values.get(key) as Value;
}

/** A write to any such record is rare during a decision, so it drops all that is kept. */
export function forgettingHooks(forms: Entity[]): NonNullable<Feature['hooks']> {
  return [campaignEntity, callProgrammeEntity, evaluationEntity, ...forms].map((entity: Entity) =>
    defineHooks(entity, { afterWrite: ({ ctx }) => (ctx as Keeping)[KEPT]?.clear() }),
  );
}
