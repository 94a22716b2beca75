import { checkRecord } from 'makhbar/model';
import { expect, test } from 'vitest';

test.each([
  ['date', true, ['2027-02-01', '2027-01-01'], 'Ne peut pas précéder'],
  ['date', false, ['2027-01-01', '2027-01-01'], 'Doit venir après'],
  ['integer', true, [9, 6], 'Ne peut pas être inférieur à'],
  ['money', false, ['5.00', '5.00'], 'Doit dépasser'],
])('a wrong order of %s fields is worded for their kind', (kind, orEqual, [low, high], words) => {
  const shape = {
    fields: ['low', 'high'].map((name) => ({ name, kind, label: { fr: name } })),
    rules: [{ kind: 'before', fields: ['low', 'high'], orEqual }],
  };
  expect(checkRecord(shape, { low, high }).high.fr).toContain(words);
});
