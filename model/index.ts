// What the generator, the API and the interface agree on: plain data and pure functions.
export * from './aggregates.ts';
export { checkCondition } from './conditions.ts';
export * from './dates.ts';
export * from './deprecated.ts';
export * from './documents.ts';
export * from './english.ts';
export * from './entity.ts';
export * from './expression.ts';
export type * from './expressionTree.ts';
export * from './fields.ts';
export * from './filters.ts';
export * from './fold.ts';
export * from './formats.ts';
export * from './identifiers.ts';
export * from './jsonSchema.ts';
export * from './lastOfEach.ts';
export * from './links.ts';
export * from './menu.ts';
export * from './mergeEdits.ts';
export * from './mergeFields.ts';
export * from './money.ts';
export * from './names/index.ts';
export * from './normalise.ts';
export * from './parts.ts';
export type * from './publication.ts';
export * from './punctuation.ts';
export * from './rules.ts';
export * from './site.ts';
export * from './storage.ts';
export * from './text.ts';
export * from './tiles.ts';
export { texts as ruleTexts } from './texts.ts';

/** Each workspace's generated code adds the names of its privileges. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Privileges {}

/** A name that is written out must be a privilege's. One that is computed passes. */
export type PrivilegeName<Name extends string> = [keyof Privileges] extends [never]
  ? Name
  : Name extends keyof Privileges
    ? Name
    : Record<never, never> extends Record<Name, true>
      ? Name
      : keyof Privileges;
