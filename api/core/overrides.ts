// What a later feature replaces of an earlier one. Modules come first, and the workspace last.
import type { AnyRecord } from 'makhbar/model';
import { SetupError } from './settings.ts';
import type { Feature, Hooks } from './types.ts';

type HookEntry = NonNullable<Feature['hooks']>[number];

/** These hold several hooks by name, and each name is replaced on its own. */
const BY_NAME = ['guards', 'effects', 'filters', 'groupings', 'consequences'];

/**
 * An edited copy wins over its originals part by part, so what they gained since still applies.
 * Routes and jobs need nothing here, since the later one always wins.
 */
export function withOverrides(features: Feature[]): Feature[] {
  return features.map((feature) => {
    // The modules' demo holds what the copy's did.
    if (feature.overrides) return { ...feature, demo: [] };
    const copy = features.find(({ name, overrides }) => overrides && name === feature.name);
    if (!copy) return feature;
    const copiedHooks = (entry: HookEntry): HookEntry[] =>
      copy.hooks?.filter(({ entity }) => entity.name === entry.entity.name) ?? [];
    return {
      ...feature,
      ...((copy.accessOf ?? copy.standing) && { accessOf: undefined, standing: undefined }),
      privileges: feature.privileges?.filter(
        ({ resource }) => !copy.privileges?.some((other) => other.resource === resource),
      ),
      hooks: feature.hooks?.map((entry) => ({
        ...entry,
        hooks: copiedHooks(entry).reduce((kept, { hooks }) => without(kept, hooks), entry.hooks),
      })),
    };
  });
}

/** Every feature's hooks in order, without those that a later feature replaces. */
export function hooksInForce(features: Feature[]): HookEntry[] {
  const entries: (HookEntry & { feature?: string })[] = [];
  for (const { name, hooks = [] } of features) {
    for (const entry of hooks) {
      const { replaces } = entry.hooks;
      const replaced = entries.filter(
        ({ feature, entity }) =>
          replaces && feature === replaces && entity.name === entry.entity.name,
      );
      if (replaces && replaced.length === 0)
        throw new SetupError(
          `No earlier feature "${replaces}" has hooks on ${entry.entity.name} to replace.`,
        );
      for (const earlier of replaced) earlier.hooks = without(earlier.hooks, entry.hooks);
      entries.push({ ...entry, feature: name });
    }
  }
  return entries;
}

function without(hooks: object, replacements: object): Hooks<AnyRecord> {
  const given = new Map(Object.entries(replacements));
  const kept = Object.entries(hooks).flatMap(([key, hook]) => {
    if (!given.has(key)) return [[key, hook]];
    return BY_NAME.includes(key) ? [[key, without(hook, given.get(key))]] : [];
  });
  return Object.fromEntries(kept);
}
