export const JOURNAL_STATUS = { proposed: 0, listed: 1, refused: 2 } as const;
