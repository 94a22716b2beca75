import {
  type Context,
  asSystem,
  audit,
  coreTexts,
  deleteRecord,
  forbidden,
  inTransaction,
  invalidField,
  loadForWrite,
  lockRecords,
  refused,
  requirePrivilege,
  requireVersion,
  rolledBack,
  sql,
  updateRecord,
} from 'makhbar/api';
import { type AnyRecord, findField, joinLabels } from 'makhbar/model';
import type { SearcherRecord } from '../../../model/generated/entities/searcher.ts';
import {
  councilSessionEntity,
  demandEntity,
  membershipEntity,
  projectAmendmentEntity,
  projectEntity,
  searcherEntity,
} from '../../generated/entities/index.ts';
import { isUnbounded } from '../../platform/accounts/public.ts';
import { moveNotes } from '../../platform/notes/public.ts';
import { type MergedAccount, accountsOf, settleAccounts } from './mergeAccounts.ts';
import { mergeValues } from './mergeValues.ts';
import { type MovedLinks, lockLinking, lockListing, moveLinks } from './moveLinks.ts';
import { texts } from './texts.ts';

export interface MergeRequest {
  duplicate_id: number;
  /** The fields in which the duplicate's value wins. */
  take?: string[];
  /** The account that stays, when each record has one. */
  account_id?: number;
  version?: number;
  duplicate_version?: number;
}

export interface Merge {
  record: SearcherRecord;
  links: MovedLinks[];
  accounts: MergedAccount[];
}

/** In the lock order. A write to one of these may go on to lock a researcher. */
const LOCKED_BEFORE_PEOPLE = [
  demandEntity,
  councilSessionEntity,
  projectEntity,
  projectAmendmentEntity,
  membershipEntity,
];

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
  return rolledBack(outer, (ctx) => carryOut(ctx, id, request));
}

async function carryOut(
  ctx: Context,
  id: number,
  { duplicate_id, take = [], account_id, version, duplicate_version }: MergeRequest,
): Promise<Merge> {
  requirePrivilege(ctx, 'searchers.merge');
  if (duplicate_id === id) throw invalidField('duplicate_id', texts.sameRecord);
  if (take.some((name) => !findField(searcherEntity, name)))
    throw invalidField('take', coreTexts.unknownField);
  // A merge hands over a record's roles, so nobody makes their own.
  if ([id, duplicate_id].includes(Number(ctx.user.self.searcher)) && !isUnbounded(ctx))
    throw refused('own_record', texts.ownMerge);
  // Merges of different people still meet in the works that they share, so all take turns.
  await ctx.db.rows(sql`select pg_advisory_xact_lock(hashtext('merge researchers'))`);
  await lockLinking(ctx, searcherEntity, duplicate_id, LOCKED_BEFORE_PEOPLE);
  await lockRecords(ctx, searcherEntity, [id, duplicate_id]);
  const kept = await loadForMerge(ctx, id, version);
  const duplicate = await loadForMerge(ctx, duplicate_id, duplicate_version);
  await lockListing(ctx, searcherEntity, duplicate_id);
  // This lock also holds back new links to the duplicate, which its deletion would take along.
  await ctx.db.rows(sql`select from searcher where id = ${duplicate_id} for update`);
  const accounts = await accountsOf(ctx, [id, duplicate_id], account_id);
  const system = asSystem(ctx);

  await ctx.db.rows(sql`delete from name_key where searcher_id = ${duplicate_id}`);
  const links = await moveLinks(system, searcherEntity, duplicate_id, id);
  const values = mergeValues(searcherEntity.fields, kept, duplicate, take);
  if (links.some(({ blocked }) => blocked > 0))
    return { record: { ...kept, ...values } as unknown as SearcherRecord, links, accounts };

  await settleAccounts(system, accounts, id);
  await moveNotes(ctx, searcherEntity, duplicate_id, id);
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
      display: { from: duplicate.display, to: record.display },
      duplicate: { from: { id: duplicate_id, name: duplicate.display.fr }, to: id },
      links: { from: null, to: moved },
    },
  });
  return { record: { ...record, allowed: undefined }, links, accounts };
}

async function loadForMerge(ctx: Context, id: number, version?: number): Promise<AnyRecord> {
  const { record, rights } = await loadForWrite(ctx, searcherEntity, id, 'merge');
  if (!rights.includes('read_private')) throw forbidden();
  requireVersion({ version }, record);
  return record;
}
