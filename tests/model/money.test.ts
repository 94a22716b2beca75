import { fromCentimes, sumMoney, toCentimes } from 'makhbar/model';
import { expect, test } from 'vitest';

test.each([
  ['1.5', 150n, '1.50'],
  ['1.05', 105n, '1.05'],
  ['7', 700n, '7.00'],
  ['-0.1', -10n, '-0.10'],
  ['999999999999999.99', 99_999_999_999_999_999n, '999999999999999.99'],
])('%s dinars are %s centimes', (given, centimes, stored) => {
  expect(toCentimes(given)).toBe(centimes);
  expect(fromCentimes(centimes)).toBe(stored);
});

test('a sum is exact where floating point is not', () => {
  expect(sumMoney(['0.1', '0.2', null, '90071992547409.93'])).toBe('90071992547410.23');
});
