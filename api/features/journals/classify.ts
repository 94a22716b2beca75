import {
  type Context,
  IdParams,
  createRecord,
  defineRoute,
  findRecord,
  getRecord,
  inTransaction,
  inputOf,
  invalidField,
  lockRecord,
  recordOf,
  requireVersion,
  updateRecord,
} from 'makhbar/api';
import { type Input, ruleTexts } from 'makhbar/model';
import type { JournalRankingRecord } from '../../../model/generated/entities/journal_ranking.ts';
import { journalEntity, journalRankingEntity } from '../../generated/entities/index.ts';

export const classifyRoute = defineRoute({
  method: 'POST',
  url: '/journals/:id/classify',
  operationId: 'classifyJournal',
  summary: 'Give a journal its class in an edition, which lists a proposed journal',
  description: '`version` is the journal’s.',
  tag: 'journals',
  access: { privilege: 'journal-rankings.create' },
  params: IdParams,
  body: inputOf(journalRankingEntity, {
    name: 'classify',
    fields: ['edition_id', 'category', 'class', 'predatory'],
  }),
  response: recordOf(journalRankingEntity),
  handler: ({ ctx, params, body }) =>
    inTransaction(ctx, (inner) => classify(inner, params.id, body)),
});

async function classify(
  ctx: Context,
  id: number,
  { version, ...ranking }: Input<JournalRankingRecord>,
): Promise<JournalRankingRecord> {
  const { edition_id } = ranking;
  if (edition_id === undefined) throw invalidField('edition_id', ruleTexts.required);
  await lockRecord(ctx, journalEntity, id);
  requireVersion({ version }, await getRecord(ctx, journalEntity, id));
  const earlier = await findRecord(ctx, journalRankingEntity, { journal_id: id, edition_id });
  return earlier
    ? updateRecord(ctx, journalRankingEntity, earlier.id, ranking)
    : createRecord(ctx, journalRankingEntity, { ...ranking, journal_id: id });
}
