export const PENDING = 0;
export const ACCEPTED = 1;
