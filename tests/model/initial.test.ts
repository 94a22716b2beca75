import { expect, test } from 'vitest';
import { initialOf } from '../../admin/core/parts/initial.ts';

test.each([
  ['« énergies » du Sud', 'É'],
  ['الرؤية الحاسوبية', 'ر'],
  ['مخبر الأنظمة', 'م'],
  ['اقتصاد', 'ا'],
  ['2027', ''],
])('the initial of %s is "%s"', (name, initial) => {
  expect(initialOf(name)).toBe(initial);
});
