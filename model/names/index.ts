// The one way to recognise a person by name.
export * from './likeness.ts';
export { namePattern } from './pattern.ts';
export { slipPattern } from './slips.ts';
export { nameWords, soundOf, soundSql } from './sound.ts';
