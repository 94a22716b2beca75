import {
  type Context,
  asSystem,
  audit,
  coreTexts,
  deleteRecord,
  demand,
  forbidden,
  inTransaction,
  invalidField,
  loadForWrite,
  refused,
  sql,
  updateRecord,
} from 'makhbar/api';
import { type AnyRecord, findField, joinLabels } from 'makhbar/model';
import type { SearcherRecord } from '../../../model/generated/entities/searcher.ts';
import { searcherEntity } from '../../generated/entities/index.ts';
import { mergeValues } from './mergeValues.ts';
import { type MovedLinks, moveLinks } from './moveLinks.ts';
import { texts } from './texts.ts';

export interface MergeRequest {
  duplicate_id: number;
  /** The fields in which the duplicate's value wins. */
  take?: string[];
}

export interface Merge {
  record: SearcherRecord;
  links: MovedLinks[];
}

/** Carries a preview's result out of the transaction that it undoes. */
class Previewed extends Error {
  constructor(readonly merge: Merge) {
    super('Rolled back after a preview.');
  }
}

export function mergeSearchers(outer: Context, id: number, request: MergeRequest): Promise<Merge> {
  return inTransaction(outer, async (ctx) => {
    const merge = await carryOut(ctx, id, request);
    const blocked = merge.links.filter((link) => link.blocked > 0);
    if (blocked.length === 0) return merge;
    throw refused('merge_blocked', texts.mergeBlocked, {
      blockers: joinLabels(blocked.map(({ label }) => label)),
    });
  });
}

/** The merge itself, undone: a preview cannot differ from what follows it. */
export function previewMerge(outer: Context, id: number, request: MergeRequest): Promise<Merge> {
  return inTransaction(outer, async (ctx) => {
    throw new Previewed(await carryOut(ctx, id, request));
  }).catch((error: unknown) => {
    if (error instanceof Previewed) return error.merge;
    throw error;
  });
}

async function carryOut(
  ctx: Context,
  id: number,
  { duplicate_id, take = [] }: MergeRequest,
): Promise<Merge> {
  demand(ctx, 'searchers.merge');
  if (duplicate_id === id) throw invalidField('duplicate_id', texts.sameRecord);
  if (take.some((name) => !findField(searcherEntity, name)))
    throw invalidField('take', coreTexts.unknownField);
  // Locked in the order of their ids, so that two opposite merges take turns.
  const first = await loadForMerge(ctx, Math.min(id, duplicate_id));
  const second = await loadForMerge(ctx, Math.max(id, duplicate_id));
  const [kept, duplicate] = first.id === id ? [first, second] : [second, first];
  const system = asSystem(ctx);

  await ctx.db.rows(sql`delete from name_key where searcher_id = ${duplicate_id}`);
  const links = await moveLinks(system, searcherEntity, duplicate_id, id);
  const values = mergeValues(searcherEntity.fields, kept, duplicate, take);
  if (links.some(({ blocked }) => blocked > 0))
    return { record: { ...kept, ...values } as unknown as SearcherRecord, links };

  await deleteRecord(system, searcherEntity, duplicate_id);
  const record = await updateRecord(system, searcherEntity, id, values);
  const moved = links.map((link) => ({
    ...link,
    label: link.label.fr,
    field_label: link.field_label.fr,
  }));
  await audit(ctx, {
    event: 'edit',
    entity: searcherEntity,
    record,
    action: 'merge',
    changes: {
      duplicate: { from: { id: duplicate_id, name: duplicate.display.fr }, to: id },
      links: { from: null, to: moved },
    },
  });
  return { record: { ...record, allowed: undefined }, links };
}

async function loadForMerge(ctx: Context, id: number): Promise<AnyRecord> {
  const { record, rights } = await loadForWrite(ctx, searcherEntity, id, 'merge');
  if (!rights.includes('read_private')) throw forbidden();
  return record;
}
