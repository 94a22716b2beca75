import type { ReactNode } from 'react';
import { useBlueprint } from '../blueprint.ts';
import type { AdminFeature } from '../types.ts';
import { Slot } from './Slot.tsx';

/** The buttons that features add to one of the platform's pages. */
export function PageActions({
  page,
}: {
  page: keyof NonNullable<AdminFeature['pageActions']>;
}): ReactNode {
  const actions = useBlueprint().features.flatMap(({ pageActions }) => pageActions?.[page] ?? []);
  return <Slot components={actions} />;
}
