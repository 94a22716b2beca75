import { expect, test } from 'vitest';
import { MEN, LAST_NAMES, WOMEN } from '../../api/features/demo/words/names.ts';
import { nameKeys } from '../../api/features/searchers/nameKeys.ts';

function keysOf(name) {
  const [lastname_fr, firstname_fr] = name.split(', ');
  return nameKeys({ lastname_fr, firstname_fr });
}

test.each([
  ['Benaïssa, Mohamed', 'BEN AISSA, Mohammed'],
  ['Belkacem, Youcef', 'Belkassem, Youssef'],
  ['Haddad, Samira', 'Samira, Haddad'],
  ['Cherif, Djamel', 'Sherif, Jamal'],
  ['Aït-Saïd, Fayçal', 'Ait Said, Faissal'],
])('%s and %s are one Latin spelling', (one, other) => {
  expect(keysOf(one).latin).toBe(keysOf(other).latin);
});

test.each([
  ['Haddad, Mohamed', 'Haddad, Mahmoud'],
  ['Haddad, Samir', 'Haddad, Samira'],
  ['Haddad, Ahmed', 'Haddad, Hamid'],
])('%s and %s stay apart', (one, other) => {
  expect(keysOf(one).latin).not.toBe(keysOf(other).latin);
});

test('Arabic marks, hamzas and spaces make no difference', () => {
  expect(keysOf('بن عيسى, أَحْمَد').arabic).toBe(keysOf('احمد, بنعيسي').arabic);
});

test.each([
  ['Merzougui, Karim', 'مرزوقي, كريم'],
  ['Benaïssa, Abderrahmane', 'بن عيسى, عبد الرحمن'],
  ['Cheikh, Noureddine', 'نور الدين, شيخ'],
  ['Ghanem, Fatiha', 'غانم, فتيحة'],
])('%s sounds like %s', (latin, arabic) => {
  expect(keysOf(latin).sound).toBe(keysOf(arabic).sound);
});

test('every demo name sounds the same in both scripts, unless its final ة is written t', () => {
  const names = [...LAST_NAMES, ...MEN, ...WOMEN];
  const missed = names.filter(([fr, ar]) => keysOf(fr).sound !== keysOf(ar).sound);
  expect(missed.map(([fr]) => fr)).toEqual(['Hayet']);
});
