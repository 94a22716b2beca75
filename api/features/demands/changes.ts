import { isDeepStrictEqual } from 'node:util';
import { LabelSchema, type Static, Type } from 'makhbar/api';
import { type Content, type Entry, EntrySchema } from './frozen.ts';

export const ChangeSchema = Type.Object({
  part: LabelSchema,
  label: LabelSchema,
  before: Type.Optional(EntrySchema),
  after: Type.Optional(EntrySchema),
});

export type Change = Static<typeof ChangeSchema>;

/** What was added, altered or removed between two submissions. */
export function changesBetween(earlier: Content, later: Content): Change[] {
  const [before, after] = [placed(earlier), placed(later)];
  return [...new Map([...before, ...after])]
    .map(([key, { part, entry }]) => ({
      part,
      label: entry.label,
      before: before.get(key)?.entry,
      after: after.get(key)?.entry,
    }))
    .filter((change) => !isDeepStrictEqual(change.before, change.after));
}

function placed({ parts }: Content): Map<string, { part: Change['part']; entry: Entry }> {
  return new Map(
    parts.flatMap(({ title, entries }) =>
      entries.map((entry) => [entry.key, { part: title, entry }]),
    ),
  );
}
