import {
  type DemandKindsEntry,
  demandKindsCatalogue,
} from '../../../model/generated/catalogues/demand_kinds.ts';

/** The values of the `campaign_type` enumeration. */
export const TYPE = {
  laboratory: 0,
  project: 1,
  expert: 2,
  mixedTeam: 3,
  manifestation: 4,
  fourYear: 5,
  midTerm: 6,
  projectReview: 7,
  mixedTeamReview: 8,
  thematic: 9,
  other: 10,
} as const;

/** The reviews of a laboratory, which experts mark on the evaluation grid. */
export const GRID_TYPES: number[] = [TYPE.fourYear, TYPE.midTerm];

/** These judge something that exists, and end with an outcome. */
export const REVIEW_TYPES: number[] = [...GRID_TYPES, TYPE.projectReview, TYPE.mixedTeamReview];

/** The general directorate, whose campaigns and experts reach every agency. */
export const DIRECTORATE = 0;

export function kindOf(type: number): DemandKindsEntry {
  const kind = demandKindsCatalogue.find((entry) => entry.type === type);
  if (!kind) throw new Error(`catalogues/demand_kinds.json has no type ${type}.`);
  return kind;
}
