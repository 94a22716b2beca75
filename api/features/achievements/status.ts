export const STATUS = { pending: 0, validated: 1, refused: 2 } as const;
