import { type SheetRules, findField, isComparable } from 'makhbar/model';
import type { DeclaredEntity } from '../project.ts';

export function buildSheet({ schema, declared, place }: DeclaredEntity): SheetRules | undefined {
  const sheet = schema['x-sheet'];
  const at = place.at('x-sheet');
  const fields = declared.map(({ field }) => field);
  const namesOf = (some: typeof fields): string[] =>
    some.flatMap(({ name, pair }) => (pair ? [pair, name] : name));
  sheet?.identity?.forEach((name, index) =>
    at.at('identity', index).expect('field', name, namesOf(fields.filter(isComparable))),
  );
  sheet?.affiliation?.forEach((name, index) =>
    at.at('affiliation', index).expect(
      'field',
      name,
      fields.map((field) => field.name),
    ),
  );
  const ofKind = (kind: string): string[] => namesOf(fields.filter((field) => field.kind === kind));
  for (const [date, flag] of Object.entries(sheet?.presumed ?? {})) {
    at.at('presumed', date).expect('field', date, ofKind('date'));
    at.at('presumed', date).expect('field', flag, ofKind('boolean'));
  }
  for (const name of Object.keys(sheet?.headings ?? {}))
    at.at('headings', name).expect('field', name, namesOf(fields));
  for (const [name, codes] of Object.entries(sheet?.codes ?? {})) {
    if (!at.at('codes', name).expect('field', name, namesOf(fields))) continue;
    const values = findField({ fields }, name)?.enumeration?.values.map(({ value }) => value);
    for (const [code, value] of Object.entries(codes)) {
      if (!values?.includes(value))
        at.at('codes', name, code).report(
          `${JSON.stringify(value)} is not a choice of "${name}".`,
          'Use a value of its enumeration.',
        );
    }
  }
  return sheet;
}
