import { type Measure, fromCentimes } from 'makhbar/model';
import { type Sql, raw } from '../database/sql.ts';
import type { Group } from './aggregate.ts';

const BILLION = 1_000_000_000;
/** Past this many digits, a sum of decimals shows the error of binary fractions. */
const SURE_DIGITS = 13;

/**
 * What is added up for a measure, from a column named `amount`. Money is centimes, cut in two
 * whole numbers that are small enough for their sums to stay exact.
 */
export function termsOf({ field }: Measure): Sql[] {
  if (!field) return [];
  if (field.kind !== 'money') return [raw('amount')];
  return ['div', 'mod'].map((half) => raw(`${half}(amount * 100, ${BILLION})`));
}

/** The measure of `count` records, from the sum of each of its terms. */
export function valueFrom(
  { operation, field }: Measure,
  count: number,
  [sum = 0, rest = 0]: number[],
): Group['value'] {
  if (!field) return count;
  const divisor = operation === 'avg' ? count : 1;
  if (divisor === 0) return null;
  if (field.kind === 'money')
    return fromCentimes(divide(BigInt(sum) * BigInt(BILLION) + BigInt(rest), BigInt(divisor)));
  return (field.kind === 'decimal' ? Number(sum.toPrecision(SURE_DIGITS)) : sum) / divisor;
}

/** Halves round away from zero, as in the database. */
function divide(centimes: bigint, by: bigint): bigint {
  return (2n * centimes + (centimes < 0n ? -by : by)) / (2n * by);
}
