import type { ReactNode } from 'react';

/** The generator and the meta-schemas speak English. */
export function english(words?: string): ReactNode {
  return words && <bdi lang="en">{words}</bdi>;
}
