export { enrolFounder } from './departures.ts';
export { nearestToToday } from './leaders.ts';
export { LETTERHEAD } from './letterhead.ts';
export { enrolMember, moveMember } from './memberships.ts';
export { LEADER, POSITION } from './positions.ts';
export { APPROVAL, coversWork } from './stays.ts';
export { StructureSchema, structureOf } from './structure.ts';
