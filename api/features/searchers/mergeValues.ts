import { isDeepStrictEqual } from 'node:util';
import { type Field, type Values, hasOwnTable, isEmpty } from 'makhbar/model';

/**
 * The kept record's values after a merge. Lists and keywords are joined and blanks are filled;
 * where both records say something, the kept one wins unless the field is among those `taken`.
 */
export function mergeValues(
  fields: Field[],
  kept: Values,
  duplicate: Values,
  taken: string[],
): Values {
  const choose = (field: Field): unknown => {
    const [ours, theirs] = [kept[field.name], duplicate[field.name]];
    if (isEmpty(ours)) return theirs;
    if (isEmpty(theirs)) return ours;
    if (hasOwnTable(field)) return union(ours as unknown[], theirs as unknown[]);
    if (field.kind === 'keywords')
      return union(String(ours).split('|'), String(theirs).split('|')).join('|');
    return taken.includes(field.name) ? theirs : ours;
  };
  return Object.fromEntries(
    fields.filter((field) => !field.computed).map((field) => [field.name, choose(field)]),
  );
}

function union<Item>(ours: Item[], theirs: Item[]): Item[] {
  return [...ours, ...theirs.filter((item) => !ours.some((own) => isDeepStrictEqual(own, item)))];
}
