export {
  type AggregateQuery,
  type Group,
  aggregate,
  aggregateSql,
  whereUsing,
} from './aggregate.ts';
export * from './crossTabulate.ts';
export * from './describe.ts';
export * from './dimensions.ts';
export * from './groups.ts';
export * from './labels.ts';
export * from './paths.ts';
