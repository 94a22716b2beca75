import { BASE_FIELDS, type Condition, fill, isComparable, ruleTexts } from 'makhbar/model';
import type { Place } from '../faults.ts';
import type { DeclaredEntity } from '../project.ts';
import type { ConditionSchema } from '../ruleSources.ts';
import { compileExpression } from './expression.ts';
import { namesOf } from './fieldNames.ts';

/** A rule's `check` or `unique`. A guard's runs `onServer`, on the stored record. */
export function buildCondition(
  { declared }: DeclaredEntity,
  source: ConditionSchema,
  place: Place,
  onServer = false,
): Condition | undefined {
  const { each, unique } = source;
  const own = [...declared.map(({ field }) => field), ...(onServer ? BASE_FIELDS : [])];
  const lists = own.filter(({ kind }) => kind === 'children');
  if (each && !place.at('each').expect('child list', each, namesOf(lists))) return undefined;
  const columns = lists.find(({ name }) => name === each)?.fields ?? [];
  if (Boolean(source.check) === Boolean(unique))
    return place.report('This checks nothing, or two things.', 'Give it "check" or "unique".');
  unique?.forEach((name, index) =>
    place.at('unique', index).expect('column', name, namesOf(columns.filter(isComparable))),
  );

  const vocabulary = { fields: [...columns, ...own], onServer };
  const [check, when] = (['check', 'when'] as const).map((keyword) => {
    const text = source[keyword];
    return text ? compileExpression(text, vocabulary, place.at(keyword)) : undefined;
  });
  if (source.check && !check) return undefined;
  const read = [...(check?.read ?? []), ...(when?.read ?? [])];
  const places = each ? columns : own;
  const wanted = source.field ?? unique?.at(-1) ?? read.find((one) => places.includes(one))?.name;
  const field = places.find(({ name, pair }) => wanted && [name, pair].includes(wanted))?.name;
  if (!field) {
    if (source.field) place.at('field').expect(each ? 'column' : 'field', wanted, namesOf(places));
    else if (!unique) place.report('Its message has no field to stand by.', 'Add "field".');
    return undefined;
  }
  return {
    kind: 'condition',
    fields: [...new Set([each ?? field, ...namesOf(read.filter((one) => own.includes(one)))])],
    each,
    field,
    when: when?.tree,
    check: check?.tree,
    unique,
    message: source.message ? fill(source.message) : fill(ruleTexts.repeated),
  };
}
