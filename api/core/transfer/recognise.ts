import { type AnyRecord, type Problems, type Values, fill } from 'makhbar/model';
import { withOwnPlace } from '../access/prospect.ts';
import type { Entity } from '../entity.ts';
import { inTurns } from '../turns.ts';
import type { Context } from '../types.ts';
import { type Draft, WHOLE_ROW } from './draft.ts';
import { listNumbers } from './finder.ts';
import { holdsPeople, keepStoredSplit } from './fullName.ts';
import { closest, differs, signaturesOf, traitsOf } from './identity.ts';
import { type Leads, leadFinder } from './leads.ts';
import { Names } from './names.ts';
import { reconcilePresumed } from './presumed.ts';
import { answerTo } from './question.ts';
import { matchPeople } from './samePerson.ts';
import { wasCreatedThen } from './sinceExport.ts';
import { texts } from './texts.ts';
import { askWhichRecord } from './whichRecord.ts';

interface Finding {
  record?: AnyRecord;
  /** The row identifies its record, so it is no duplicate of a row with the same values. */
  isNamed?: boolean;
  /** The records among which the user must choose. */
  doubts?: AnyRecord[];
  problems?: Problems;
}

/** Gives each draft of a batch the record that it stands for, or asks when that is unclear. */
export function recogniser(
  ctx: Context,
  entity: Entity,
  answers?: Values,
): (drafts: Draft[]) => Promise<void> {
  const findLeads = leadFinder(ctx, entity);
  const names = new Names();
  /** The first row of the file to stand for each record: by its id, or by a signature. */
  const claims = new Map<number | string, number>();

  async function ask(draft: Draft, doubts: AnyRecord[]): Promise<Finding> {
    const question = await askWhichRecord(ctx, entity, names, draft, doubts);
    const answer = answerTo(question, answers);
    draft.questions.push({ ...question, answer });
    if (!answer) return { problems: { [WHOLE_ROW]: question.message } };
    return { record: doubts.find(({ id }) => String(id) === answer) };
  }

  /**
   * A row that names no place is created in the user's own, so a second import looks for it there.
   * A person is the same wherever they work.
   */
  function asCreated(draft: Draft): Draft {
    if (draft.marks.id !== undefined || holdsPeople(entity)) return draft;
    return { ...draft, values: withOwnPlace(ctx, entity, draft.values) };
  }

  return async (drafts) => {
    const found = await findLeads(drafts.map(asCreated));
    for await (const [at, [sought, leads]] of inTurns(found.entries())) {
      const draft = drafts[at] as Draft;
      const namesakes = leads.namesakes.filter(({ id }) => !claims.has(id));
      const finding = choose(entity, sought, { ...leads, namesakes });
      const { record, isNamed, problems } = finding.doubts
        ? await ask(draft, finding.doubts)
        : finding;
      const marks = [
        ...(record ? [record.id] : []),
        ...(isNamed ? [] : signaturesOf(entity, sought.values)),
      ];
      const first = marks.map((mark) => claims.get(mark)).find((row) => row !== undefined);
      if (first === undefined) marks.forEach((mark) => claims.set(mark, draft.source.number));
      else draft.problems[WHOLE_ROW] ??= fill(texts.repeatsRow, { row: first });
      Object.assign(draft.problems, problems);
      draft.before = record;
      if (!record) continue;
      keepStoredSplit(draft, record);
      reconcilePresumed(entity, draft, record);
    }
  };
}

/** By number, then by unique key, then by name. */
function choose(
  entity: Entity,
  { values, marks }: Draft,
  { numbered, deleted, sameKey, namesakes }: Leads,
): Finding {
  const agreesWith = (record: Values): boolean =>
    !traitsOf(entity).some((trait) => differs(entity, trait, values, record));
  if (deleted && marks.version && agreesWith(deleted))
    return { problems: { [WHOLE_ROW]: fill(texts.deletedSince) } };
  // An id may be another installation's, or a line number, so a date, key or name must match too.
  if (numbered && marks.created_at) {
    if (wasCreatedThen(marks, numbered)) return { record: numbered, isNamed: true };
  } else if (numbered) {
    const isBorneOut = sameKey.length > 0 ? sameKey.includes(numbered) : agreesWith(numbered);
    if (isBorneOut) return { record: numbered, isNamed: true };
    return {
      problems: { id: fill(texts.otherRecord, { id: numbered.id, name: numbered.display }) },
    };
  }
  if (sameKey.length > 1) {
    const numbers = listNumbers(sameKey.map(({ id }) => id));
    return { problems: { [WHOLE_ROW]: fill(texts.severalRecords, { numbers }) } };
  }
  if (sameKey.length === 1) return { record: sameKey[0] };
  const { sure, doubtful } = holdsPeople(entity)
    ? matchPeople(entity, values, namesakes)
    : { sure: closest(entity, values, namesakes), doubtful: [] };
  if (sure.length === 1) return { record: sure[0] };
  const doubts = [...sure, ...doubtful];
  return doubts.length > 0 ? { doubts } : {};
}
