import { isDeepStrictEqual } from 'node:util';
import { LabelSchema, type Static, Type } from 'makhbar/api';
import { type Label, fill, formatNumber, mapLanguages } from 'makhbar/model';
import { achievementTypesCatalogue } from '../../../model/generated/catalogues/achievement_types.ts';
import type { SubmissionRecord } from '../../../model/generated/entities/submission.ts';
import type { ScoreLine } from '../scoring/public.ts';
import {
  type Activity,
  type Entry,
  EntrySchema,
  type Part,
  activityOf,
  contentOf,
} from './frozen.ts';
import { texts } from './texts.ts';

export const ChangeSchema = Type.Object({
  part: LabelSchema,
  label: LabelSchema,
  before: Type.Optional(EntrySchema),
  after: Type.Optional(EntrySchema),
});

export type Change = Static<typeof ChangeSchema>;

const TYPE_NAMES = new Map(achievementTypesCatalogue.map(({ code, label }) => [code, label]));

/** What was added, altered or removed between two submissions, a report's activities included. */
export function changesBetween(earlier: SubmissionRecord, later: SubmissionRecord): Change[] {
  const [before, after] = [placed(earlier, later), placed(later, earlier)];
  return [...new Map([...before, ...after])]
    .map(([key, { part, entry }]) => ({
      part,
      label: entry.label,
      before: before.get(key)?.entry,
      after: after.get(key)?.entry,
    }))
    .filter((change) => !isDeepStrictEqual(valueOf(change.before), valueOf(change.after)));
}

/**
 * A label may hold a title that changed, which is no change of this entry.
 * Nor is English, which a copy may have been frozen without.
 */
function valueOf(entry?: Entry): unknown {
  if (!entry) return undefined;
  const words = ({ fr, ar }: Label): string[] => [fr, ar];
  const { text, table, files } = entry;
  const cells = table && [table.columns, ...table.rows].map((row) => row.map(words));
  return [text && words(text), cells, files];
}

function placed(
  submission: SubmissionRecord,
  other: SubmissionRecord,
): Map<string, { part: Label; entry: Entry }> {
  const activity = activityOf(submission);
  const scored = activity ? [...scoreParts(activity), proofPart(activity, activityOf(other))] : [];
  return new Map(
    [...contentOf(submission).parts, ...scored].flatMap(({ title, entries }) =>
      entries.map((entry) => [entry.key, { part: title, entry }]),
    ),
  );
}

/** The laboratory's total and its own activities, then each team's. */
function scoreParts({ sheet }: Activity): Part[] {
  const partOf = (title: Label, team: number | null, total: number): Part => ({
    title,
    entries: [
      { key: `points.${team ?? 'all'}`, label: fill(texts.totalPoints), text: figure(total) },
      ...sheet.lines.filter(({ team_id }) => team_id === team).map(entryOf),
    ],
  });
  return [
    partOf(fill(texts.activities), null, sheet.total),
    ...sheet.teams.map(({ id, name, total }) => partOf(fill(texts.teamNamed, { name }), id, total)),
  ];
}

function entryOf({ key, type, title, year, score }: ScoreLine): Entry {
  return {
    key: `activity.${key}`,
    label: TYPE_NAMES.get(type) ?? fill(texts.activities),
    text: fill(texts.scored, { title, year: String(year), score: figure(score) }),
  };
}

/** Only for the works of both copies: one that came or went has its own line already. */
function proofPart({ sheet, evidence }: Activity, other: Activity | null): Part {
  const titles = new Map(sheet.lines.map((line) => [line.achievement_id, line.title]));
  const entries = Object.entries(evidence)
    .filter(([id]) => other && id in other.evidence)
    .flatMap(([id, { details, files }]) =>
      [...details, { key: 'files', label: fill(texts.proofs), files }].map((entry) => ({
        ...entry,
        key: `proof.${id}.${entry.key}`,
        label: fill(texts.proofOf, { title: titles.get(Number(id)) ?? '', field: entry.label }),
      })),
    );
  return { title: fill(texts.proofs), entries };
}

function figure(points: number): Label {
  return mapLanguages((language) => formatNumber(points, language));
}
