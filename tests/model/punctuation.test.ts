import { bindPunctuation } from 'makhbar/model';
import { expect, test } from 'vitest';

test.each([
  ['Supprimer « Labo » ?', 'Supprimer «~Labo~»~?'],
  ['Motif : aucun ; attention !', 'Motif~: aucun~; attention~!'],
  ['Due at 14:30: is it "late"?', 'Due at 14:30: is it "late"?'],
  ['هل تريد حذف «مخبر»؟', 'هل تريد حذف «مخبر»؟'],
])('"%s" is shown as "%s"', (text, shown) => {
  expect(bindPunctuation(text).replaceAll('\u00a0', '~')).toBe(shown);
});
