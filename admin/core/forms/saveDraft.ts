import { type AnyRecord, type EntityModel, type Values, mergeEdits } from 'makhbar/model';
import { callJson } from '../data/api.ts';
import { type SentEdit, resendEdit, sendEdit } from '../data/edits.ts';
import { detailsOf } from '../data/http.ts';
import { KEY_HEADER, newWriteKey } from '../data/writeKeys.ts';
import type { ConflictProps } from './Conflict.tsx';
import { type Draft, differences } from './useDraft.ts';

/** The saved record, or else both edits joined, for the user to look at before saving again. */
export type SaveOutcome =
  { saved: AnyRecord; isUnchanged?: boolean } | { conflict: ConflictProps; merged: Values };

/** Creates a record, or sends what changed in one with the version that the draft started from. */
export async function saveDraft(
  model: EntityModel,
  draft: Draft,
  values: Values,
): Promise<SaveOutcome> {
  const start = draft.origin().base as AnyRecord | undefined;
  if (!start) return { saved: await create(model, draft, values) };
  const path = `${model.resource}/${start.id}`;
  const keep = (unanswered?: SentEdit): void => draft.amend({ unanswered });
  const lost = draft.origin().unanswered;
  const resent = lost && (await resendEdit(path, lost, keep));
  const base = resent ? { ...start, ...lost.body, version: resent.version } : start;
  draft.amend({ base });
  const changes = differences(values, base);
  if (Object.keys(changes).length === 0) return { saved: resent ?? base, isUnchanged: !resent };
  try {
    return { saved: await sendEdit(path, { ...changes, version: base.version }, keep) };
  } catch (error) {
    if (detailsOf(error).code !== 'stale_version') throw error;
  }
  const newer = await callJson<AnyRecord>('GET', path);
  const theirs = differences(newer, base);
  const fields = model.fields.filter(({ name, hidden }) => name in theirs && !hidden);
  const edits = { base, mine: { ...base, ...changes }, theirs: newer };
  const { values: joined, clashes } = mergeEdits(model.fields, edits);
  const merged = { ...newer, ...joined };
  draft.amend({ base: newer });
  return { conflict: { fields, newer, clashes }, merged };
}

async function create({ resource }: EntityModel, draft: Draft, values: Values): Promise<AnyRecord> {
  try {
    return await callJson('POST', resource, values, { [KEY_HEADER]: draft.origin().writeKey });
  } catch (error) {
    // The user has been told that the first try was saved, so another is deliberate.
    if (detailsOf(error).code === 'key_reused') draft.amend({ writeKey: newWriteKey() });
    throw error;
  }
}
