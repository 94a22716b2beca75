export { proposalFor } from './assignment.ts';
export { PENDING } from './states.ts';
export { FitSchema, suggestExperts } from './suggestions.ts';
