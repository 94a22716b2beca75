// Matches a row with an existing person, when no id or unique key does.
import { LIKENESS, type Names, type Values, comparePeople, isEmpty } from 'makhbar/model';
import type { Entity } from '../entity.ts';
import { type Trait, closest, comparable, differs, filledKeys, traitsOf } from './identity.ts';

/** The certain and the possible matches of a row. */
interface Matches<Record> {
  sure: Record[];
  doubtful: Record[];
}

export function matchPeople<Record extends Values>(
  entity: Entity,
  row: Values,
  records: Record[],
): Matches<Record> {
  const verdicts = records.map((record) => verdictOn(entity, row, record));
  const judged = (verdict: string): Record[] => records.filter((_, at) => verdicts[at] === verdict);
  return { sure: closest(entity, row, judged('same')), doubtful: judged('doubtful') };
}

/** What tells namesakes apart: a birthday, or a record that the person belongs to. */
export function factsOf(entity: Entity): Trait[] {
  return traitsOf(entity).filter(([field]) => !field.personName);
}

function verdictOn(entity: Entity, row: Values, record: Values): 'same' | 'doubtful' | 'other' {
  const facts = factsOf(entity);
  if (facts.some((fact) => differs(entity, fact, row, record))) return 'other';
  const likeness = comparePeople(row as Names, record as Names);
  if (likeness < LIKENESS.slip) return 'other';

  const factsAgree =
    facts.length > 0 &&
    facts.every(([{ name }]) => !isEmpty(row[name]) && row[name] === record[name]);
  const [rowKeys, recordKeys] = [filledKeys(entity, row), filledKeys(entity, record)];
  // Had the two shared a key, the row would have been recognised by it.
  const keysClash = rowKeys.some((key) => recordKeys.includes(key));
  const affiliation = compareAffiliations(entity, row, record);
  const isSameName =
    likeness === LIKENESS.same &&
    !traitsOf(entity).some((trait) => differs(entity, trait, row, record));

  if (isSameName && !keysClash && affiliation !== 'other') {
    const isBare = (values: Values): boolean => facts.every(([{ name }]) => isEmpty(values[name]));
    const areBothBare = recordKeys.length === 0 && isBare(row) && isBare(record);
    if (factsAgree || (rowKeys.length === 0 && (affiliation === 'shared' || areBothBare)))
      return 'same';
  }
  if (factsAgree) return 'doubtful';
  const isUsualSpelling = likeness > LIKENESS.slip && affiliation !== 'other';
  return !keysClash && (isSameName || isUsualSpelling) ? 'doubtful' : 'other';
}

function compareAffiliations(
  entity: Entity,
  row: Values,
  record: Values,
): 'shared' | 'other' | 'unknown' {
  const [given = [], stored = []] = [row, record].map((values) =>
    (entity.sheet?.affiliation ?? []).flatMap((name) =>
      [values[name] ?? []].flat().map((value) => `${name}=${comparable(value)}`),
    ),
  );
  if (given.length === 0 || stored.length === 0) return 'unknown';
  return given.some((place) => stored.includes(place)) ? 'shared' : 'other';
}
