import type { TYPE as ServerType } from '../../../api/features/campaigns/public.ts';
import type {
  DECISION as ServerDecision,
  FIRST_ROUND as ServerFirstRound,
  STATUS as ServerStatus,
} from '../../../api/features/demands/public.ts';
import { demandKindsCatalogue } from '../../../model/generated/catalogues/demand_kinds.ts';

// The interface may import only types from the API. Typed so, a value that differs fails to compile.
export const STATUS: typeof ServerStatus = {
  draft: 0,
  administration: 1,
  supplements: 2,
  review: 3,
  validation: 4,
  finished: 5,
};
export const DECISION: typeof ServerDecision = { accepted: 1, refused: 2, appeal: 3 };
export const FIRST_ROUND: typeof ServerFirstRound = 1;
export const TYPE: Pick<
  typeof ServerType,
  'laboratory' | 'expert' | 'fourYear' | 'midTerm' | 'projectReview' | 'mixedTeamReview'
> = {
  laboratory: 0,
  expert: 2,
  fourYear: 5,
  midTerm: 6,
  projectReview: 7,
  mixedTeamReview: 8,
};

export const GRID_TYPES: number[] = [TYPE.fourYear, TYPE.midTerm];
export const REVIEW_TYPES: number[] = [...GRID_TYPES, TYPE.projectReview, TYPE.mixedTeamReview];

export function kindOf(type: number): (typeof demandKindsCatalogue)[number] | undefined {
  return demandKindsCatalogue.find((kind) => kind.type === type);
}
