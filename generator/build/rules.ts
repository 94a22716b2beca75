import { BASE_FIELDS, type Rule, isComparable } from 'makhbar/model';
import type { Place } from '../faults.ts';
import type { DeclaredEntity, Entity } from '../project.ts';
import { buildCondition } from './condition.ts';
import { namesOf } from './fieldNames.ts';

const CONDITION_KEYWORDS = ['check', 'unique', 'each', 'when', 'field', 'message'];

/** The rules that forms can check. Those that need other rows become constraints alone. */
export function buildRules(entity: DeclaredEntity): Rule[] {
  const { schema, place, declared } = entity;
  const fields = declared.map(({ field }) => field).filter((field) => !field.computed);
  const columns = [...BASE_FIELDS, ...fields.filter(isComparable)];
  const ofKinds = (...kinds: string[]): typeof fields =>
    fields.filter(({ kind }) => kinds.includes(kind));
  const check = (at: Place, what: string, names: string[] = [], among = columns): void =>
    names.forEach((name, index) => at.at(index).expect(what, name, namesOf(among)));

  schema['x-unique']?.forEach((set, index) =>
    check(place.at('x-unique', index), 'field', Array.isArray(set) ? set : set.fields),
  );
  schema['x-indexes']?.forEach((set, index) => check(place.at('x-indexes', index), 'field', set));

  return (schema['x-rules'] ?? []).flatMap((rule, index): Rule[] => {
    const at = place.at('x-rules', index);
    const first = ofKinds('date', 'instant', 'integer', 'decimal', 'money').find(
      ({ name }) => name === rule.before?.[0],
    );
    check(
      at.at('before'),
      'date or number of the same kind',
      rule.before,
      first ? ofKinds(first.kind) : ofKinds('date', 'instant', 'integer'),
    );
    check(at.at('anyOf'), 'field', rule.anyOf, fields);
    if (ofKinds('instant').some(({ name }) => rule.noOverlap?.includes(name)))
      at.at('noOverlap').report('It compares days, not instants.', 'Use the format "date".');
    else check(at.at('noOverlap'), 'date field', rule.noOverlap, ofKinds('date'));
    check(at.at('per'), 'field', rule.per);
    const isConstraint = rule.before ?? rule.anyOf ?? rule.noOverlap;
    if (isConstraint && rule.message && !rule.check && !rule.unique) {
      at.at('message').report('This rule has a message of its own.', 'Remove "message".');
      return [];
    }
    const isCondition = CONDITION_KEYWORDS.some((keyword) => keyword in rule);
    const condition = isCondition && buildCondition(entity, rule, at);
    return [
      ...(condition ? [condition] : []),
      ...(rule.before
        ? [{ kind: 'before', fields: rule.before, orEqual: rule.orEqual } as const]
        : []),
      ...(rule.anyOf ? [{ kind: 'anyOf', fields: rule.anyOf } as const] : []),
    ];
  });
}

/** The SQL conditions that an entity sets on its own rows, each with its place. */
export function ownConditionsOf({ schema, place, storage }: Entity): [Place, string][] {
  const listed = (keyword: 'x-unique' | 'x-rules'): [Place, unknown][] =>
    (schema[keyword] ?? []).map((item, index) => [
      place.at(keyword, index, 'where'),
      'where' in item && item.where,
    ]);
  const written: [Place, unknown][] = [
    [place.at('x-current'), storage.current],
    ...listed('x-unique'),
    ...listed('x-rules'),
    ...Object.entries(storage.scopes).flatMap(([scope, paths = []]) =>
      paths.map(({ where }): [Place, unknown] => [place.at('x-scopes', scope), where]),
    ),
  ];
  return written.filter((one): one is [Place, string] => typeof one[1] === 'string');
}
