/** The values of the `member_position` enumeration. */
export const POSITION = { member: 0, head: 1, associate: 2, former: 3 } as const;

/** The value of `searcher_position` for whoever leads a project or a mixed team. */
export const LEADER = 0;

/** The value of `searcher_position` for its other researchers. */
export const PARTICIPANT = 1;
