import type { ReactNode } from 'react';
import { useBlueprint } from '../blueprint.ts';
import { Slot } from '../parts/Slot.tsx';

/** The ways of signing in that features add to the password. */
export function SignInWays({ renewing = false }: { renewing?: boolean }): ReactNode {
  const ways = useBlueprint().features.flatMap(({ signInWays = [] }) => signInWays);
  return <Slot components={ways} props={{ renewing }} />;
}
