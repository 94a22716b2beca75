export { AuthorsTable, Share } from './Authors.tsx';
export { newOwner } from './OwnersInput.tsx';
export { STATUS, achievementField, ownerField, typeOf } from './catalogue.ts';
