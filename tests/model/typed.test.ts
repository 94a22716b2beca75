import { normaliseValue } from 'makhbar/model';
import { expect, test } from 'vitest';
import { isUnreadable, readTyped, writeTyped } from '../../admin/core/inputs/typed.ts';

test.each([
  [{ kind: 'money' }, '1 234,5', '1234.50'],
  [{ kind: 'money' }, '1.234.567,89', '1234567.89'],
  [{ kind: 'money', thousands: true }, '1 500,00025', '1500000.25'],
  [{ kind: 'money', thousands: true }, '12,345', '12345.00'],
  [{ kind: 'money', thousands: true }, '1.200', undefined],
  [{ kind: 'money', thousands: true }, '1.25', '1250.00'],
  [{ kind: 'money', thousands: true }, '1 500,00 kDA', '1500000.00'],
  [{ kind: 'money', thousands: true }, '1 500 000 DA', '1500000.00'],
  [{ kind: 'money' }, '15kda', '15000.00'],
  [{ kind: 'money' }, '1.500 DA', undefined],
  [{ kind: 'money' }, 'DA', undefined],
  [{ kind: 'money' }, 'kDA', undefined],
  [{ kind: 'integer' }, '1.000', undefined],
  [{ kind: 'decimal' }, '2.345', 2.345],
  [{ kind: 'money' }, '0,001', undefined],
  [{ kind: 'money' }, 'mille', undefined],
  [{ kind: 'decimal' }, '١٢٫٥', 12.5],
  [{ kind: 'integer', maximum: 100 }, '50 %', 50],
  [{ kind: 'integer' }, '50 %', undefined],
  [{ kind: 'date' }, '\u200f2/8/2020', '2020-08-02'],
  [{ kind: 'date' }, '2/8/2020', '2020-08-02'],
  [{ kind: 'date' }, '٠٢/٠٨/٢٠٢٠', '2020-08-02'],
  [{ kind: 'date' }, '29/02/2021', undefined],
  [{ kind: 'date' }, '02/08/20', undefined],
  [{ kind: 'instant' }, '31/12/2026 23h00', '2026-12-31T22:00:00.000Z'],
  [{ kind: 'instant' }, '31/12/2026 8h', '2026-12-31T07:00:00.000Z'],
  [{ kind: 'instant' }, '31/12/2026 8 H 30', '2026-12-31T07:30:00.000Z'],
  [{ kind: 'instant' }, '31/12/2026', undefined],
])('%j typed as %s is %s', (field, typed, want) => {
  const value = readTyped(field, typed);
  expect(isUnreadable(value) ? undefined : value).toBe(want);
  expect(readTyped(field, writeTyped(field, value))).toBe(value);
});

test.each([
  ['email', 'Agent@example.org\u200f', 'agent@example.org'],
  ['email', '\u200f', null],
  ['phone', '\u202a0550 12 34 56\u202c ', '0550 12 34 56'],
])('a pasted %s loses its marks of direction', (format, pasted, want) => {
  expect(normaliseValue({ kind: 'text', format }, pasted)).toBe(want);
});

test('an amount is read with its Arabic unit', () => {
  expect(readTyped({ kind: 'money' }, '١٥ ألف دج', 'ar')).toBe('15000.00');
  expect(readTyped({ kind: 'money', thousands: true }, '1 500 دج', 'ar')).toBe('1500.00');
});

test('in English a comma groups thousands, and the point is the decimal mark', () => {
  const [money, decimal] = [{ kind: 'money' }, { kind: 'decimal' }];
  expect(readTyped(money, '1,250', 'en')).toBe('1250.00');
  expect(readTyped(decimal, '1,250', 'en')).toBe(1250);
  expect(readTyped(decimal, '1,250', 'fr')).toBe(1.25);
  expect(writeTyped(decimal, 1.125, 'en')).toBe('1.125');
});
