// The one way to recognise a person by name.
export * from './honorific.ts';
export * from './likeness.ts';
export * from './nearTerms.ts';
export { nameWords, soundOf, soundSql } from './sound.ts';
