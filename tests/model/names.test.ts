import { LIKENESS, compareGivenNames, compareNames, comparePeople, nameKeys } from 'makhbar/model';
import { expect, test } from 'vitest';
import { MEN, LAST_NAMES, WOMEN } from '../../api/features/demo/words/names.ts';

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

test('every demo name is recognised in the other script', () => {
  const names = [...LAST_NAMES, ...MEN, ...WOMEN];
  expect(names.filter(([fr, ar]) => compareNames(fr, ar) !== LIKENESS.otherScript)).toEqual([]);
});

test.each([
  ['Aït Saïd', 'AIT-SAID', 'same'],
  ['Abd El Kader', 'Abdelkader', 'same'],
  ['Belkacem', 'Belkassem', 'variant'],
  ['عبد الرحمان', 'عبدالرحمن', 'variant'],
  ['Fatima Zohra', 'فاطمة الزهراء', 'otherScript'],
  ['Merzougui', 'Merzougi', 'slip'],
  ['Belkacemi', 'Belkacmi', 'slip'],
  ['Tarek', 'Tariq', 'slip'],
  ['Samir', 'Samira', 'different'],
  ['Cherif', 'Cherifi', 'different'],
  ['Nadia', 'Radia', 'different'],
  ['Mahmoud', 'محمد', 'different'],
  ['Farid', 'فريدة', 'different'],
  ['Иванов', 'Петров', 'different'],
  ['', '', 'different'],
])('the names %s and %s are: %s', (one, other, level) => {
  expect([compareNames(one, other), compareNames(other, one)]).toEqual(
    Array(2).fill(LIKENESS[level]),
  );
});

test.each([
  ['K.', 'Karim', 'partial'],
  ['KN', 'Karim', 'partial'],
  ['J.', 'Djamel', 'partial'],
  ['H.', 'حسين', 'partial'],
  ['Mohammed', 'Mohamed Amine', 'partial'],
  ['Karim N.', 'Karim', 'partial'],
  ['Kareem', 'Karim', 'variant'],
  ['Mohamed Salah', 'Mohamed Amine', 'different'],
  ['Sofiane', 'Salim', 'different'],
  ['S.', 'كريم', 'different'],
])('the signed %s and the registered %s are: %s', (signed, registered, level) => {
  expect(compareGivenNames(signed, registered)).toBe(LIKENESS[level]);
});

test('people are compared in a script that both have, and else across scripts', () => {
  const latin = { lastname_fr: 'Bouzid', firstname_fr: 'Farid' };
  const arabic = { lastname_ar: 'بوزيد', firstname_ar: 'فريد' };
  expect(comparePeople(latin, arabic)).toBe(LIKENESS.otherScript);
  expect(comparePeople(latin, { lastname_fr: 'Farid', firstname_fr: 'BOUZID' })).toBe(
    LIKENESS.same,
  );
  expect(comparePeople(latin, { ...arabic, ...latin, firstname_fr: 'Fouad' })).toBe(
    LIKENESS.different,
  );
});
