import { useKept } from 'makhbar/admin';
import { useBeforeUnload } from 'react-router-dom';
import type { RoleRecord } from '../../../model/generated/entities/role.ts';

export type Grant = RoleRecord['grants'][number];

export interface GrantDraft {
  grants: Grant[];
  changes: number;
  has(grant: Grant): boolean;
  isChanged(grant: Grant): boolean;
  toggle(grant: Grant): void;
  reset(): void;
}

type Ticks = Map<string, { grant: Grant; held: boolean }>;

const keyOf = ({ privilege_id, scope }: Grant): string => `${privilege_id} ${scope}`;

/**
 * Ticks are kept apart from the saved grants, so they outlive someone else's change to the role
 * and a look at another tab.
 */
export function useGrantDraft({ id, grants: saved }: RoleRecord): GrantDraft {
  const [ticks, setTicks] = useKept<Ticks>(`grants ${id}`, new Map());
  const savedKeys = new Set(saved.map(keyOf));
  const has = (grant: Grant): boolean =>
    ticks.get(keyOf(grant))?.held ?? savedKeys.has(keyOf(grant));
  const isChanged = (grant: Grant): boolean => has(grant) !== savedKeys.has(keyOf(grant));
  const changed = [...ticks.values()].map(({ grant }) => grant).filter(isChanged);
  useBeforeUnload((event) => changed.length > 0 && event.preventDefault());
  return {
    grants: [...saved, ...changed].filter(has),
    changes: changed.length,
    has,
    isChanged,
    toggle: (grant) => setTicks(new Map(ticks).set(keyOf(grant), { grant, held: !has(grant) })),
    reset: () => setTicks(new Map()),
  };
}
