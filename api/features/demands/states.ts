/** The values of the `demand_status` enumeration. */
export const STATUS = {
  draft: 0,
  administration: 1,
  supplements: 2,
  review: 3,
  validation: 4,
  finished: 5,
} as const;

export const IN_PROGRESS: number[] = [
  STATUS.administration,
  STATUS.supplements,
  STATUS.review,
  STATUS.validation,
];

export const DECISION = { accepted: 1, refused: 2, appeal: 3 } as const;
export const OUTCOME = { renewed: 1, negative: 2, reformulate: 3 } as const;

/** An appeal opens the only other round. */
export const FIRST_ROUND = 1;
