import { type AnyRecord, MAX_INTEGER, type Problems, type Values, fill } from 'makhbar/model';
import type { Entity } from '../entity.ts';
import type { Context } from '../types.ts';
import { namesakeFinder, sharingKeys } from './candidates.ts';
import { type Draft, WHOLE_ROW } from './draft.ts';
import { listNumbers } from './finder.ts';
import { closest, differs, filledKeys, signaturesOf, traitsOf } from './identity.ts';
import { loadMany } from './loadMany.ts';
import { recallDeleted, wasCreatedThen } from './sinceExport.ts';
import { texts } from './texts.ts';

interface Leads {
  numbered?: AnyRecord;
  /** The last values of the deleted record that had the row's number. */
  deleted?: Values;
  sameKey: AnyRecord[];
  namesakes: AnyRecord[];
}

/** Gives each draft of a batch the record that it stands for, or says why that is unclear. */
export function recogniser(ctx: Context, entity: Entity): (drafts: Draft[]) => Promise<void> {
  const findNamesakes = namesakeFinder(ctx, entity);
  /** The first row of the file to stand for each record: by its id, or by a signature. */
  const claims = new Map<number | string, number>();

  return async (drafts) => {
    const byKey = await sharingKeys(
      ctx,
      entity,
      drafts.map(({ values }) => values),
    );
    const byName = await findNamesakes(
      drafts.map(({ values }) => (filledKeys(entity, values).length > 0 ? {} : values)),
    );
    const numbers = drafts
      .map(({ marks }) => Number(marks.id))
      .filter((id) => Number.isInteger(id) && Math.abs(id) <= MAX_INTEGER);
    const ids = [...new Set([numbers, ...byKey.values(), ...byName.values()].flat())];
    const records = new Map(
      (await loadMany(ctx, entity, ids)).map((record) => [record.id, record as AnyRecord]),
    );
    const deleted = await recallDeleted(
      ctx,
      entity,
      numbers.filter((id) => !records.has(id)),
    );
    const among = (found: number[] = []): AnyRecord[] =>
      found.flatMap((id) => records.get(id) ?? []);

    for (const [place, draft] of drafts.entries()) {
      const namesakes = among(byName.get(place)).filter(({ id }) => !claims.has(id));
      const { record, isSure, problems } = choose(entity, draft, {
        numbered: records.get(Number(draft.marks.id)),
        deleted: deleted.get(Number(draft.marks.id)),
        sameKey: among(byKey.get(place)),
        namesakes,
      });
      const marks = [
        ...(record ? [record.id] : []),
        ...(isSure ? [] : signaturesOf(entity, draft.values)),
      ];
      const first = marks.map((mark) => claims.get(mark)).find((row) => row !== undefined);
      if (first === undefined) marks.forEach((mark) => claims.set(mark, draft.source.number));
      else draft.problems[WHOLE_ROW] ??= fill(texts.repeatsRow, { row: first });
      Object.assign(draft.problems, problems);
      draft.before = record;
    }
  };
}

/** By number, then by unique key, then by name. */
function choose(
  entity: Entity,
  { values, marks }: Draft,
  { numbered, deleted, sameKey, namesakes }: Leads,
): { record?: AnyRecord; isSure?: boolean; problems?: Problems } {
  const agreesWith = (record: Values): boolean =>
    !traitsOf(entity).some((trait) => differs(trait, values, record));
  if (deleted && marks.version && agreesWith(deleted))
    return { problems: { [WHOLE_ROW]: fill(texts.deletedSince) } };
  // A number may be another installation's, or a line count, so it needs something to bear it out.
  if (numbered && marks.created_at) {
    if (wasCreatedThen(marks, numbered)) return { record: numbered, isSure: true };
  } else if (numbered) {
    const isBorneOut = sameKey.length > 0 ? sameKey.includes(numbered) : agreesWith(numbered);
    if (isBorneOut) return { record: numbered, isSure: true };
    return {
      problems: { id: fill(texts.otherRecord, { id: numbered.id, name: numbered.display }) },
    };
  }
  const matches = sameKey.length > 0 ? sameKey : closest(entity, values, namesakes);
  if (matches.length <= 1) return { record: matches[0] };
  return {
    problems: {
      [WHOLE_ROW]: fill(texts.severalRecords, {
        numbers: listNumbers(matches.map(({ id }) => id)),
      }),
    },
  };
}
