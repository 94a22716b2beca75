import type { Schemas } from 'makhbar/admin';

export type Ranked = Schemas['Ranking']['demands'][number];

/** Whether the limits leave room for it. If they have room for only part of a tie, the agency chooses. */
export const isCovered = ({ fits, split_tie }: Ranked): boolean => fits && !split_tie;
