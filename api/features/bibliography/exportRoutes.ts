import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import {
  BinarySchema,
  type Context,
  IdParams,
  ListParameters,
  type ListQuery,
  Type,
  and,
  defineRoute,
  getRecord,
  offerDownload,
  parseListQuery,
  selectRecords,
  sql,
} from 'makhbar/api';
import type { AchievementRecord } from '../../../model/generated/entities/achievement.ts';
import { achievementEntity, searcherEntity } from '../../generated/entities/index.ts';
import { STATUS } from '../achievements/public.ts';
import { PUBLICATION_TYPES } from './types.ts';
import { writeBibtex } from './writeBibtex.ts';

const MEDIA_TYPE = 'application/x-bibtex';
const BATCH = 500;

const download = {
  method: 'GET',
  tag: 'achievements',
  access: { privilege: 'achievements.read' },
  produces: [MEDIA_TYPE] as string[],
  response: BinarySchema,
} as const;

export const exportRoutes = [
  defineRoute({
    ...download,
    url: '/achievements/bibtex',
    operationId: 'exportAchievementsAsBibtex',
    heavy: true,
    summary: 'The publications that match a filter, as BibTeX',
    query: Type.Pick(ListParameters, ['filter']),
    handler: ({ ctx, query, reply }) =>
      sendBibtex(ctx, reply, { filter: parseListQuery(query).filter }),
  }),
  defineRoute({
    ...download,
    url: '/searchers/:id/bibtex',
    operationId: 'exportSearcherAsBibtex',
    heavy: true,
    summary: 'A researcher’s publications, except refused ones, as BibTeX',
    params: IdParams,
    async handler({ ctx, params, reply }) {
      const { id } = await getRecord(ctx, searcherEntity, params.id);
      const where = sql`t.status <> ${STATUS.refused}`;
      return sendBibtex(ctx, reply, { filter: { searcher_id: id }, where });
    },
  }),
];

async function sendBibtex(
  ctx: Context,
  reply: FastifyReply,
  { filter, where }: ListQuery,
): Promise<Readable> {
  const batchAfter = (id: number): Promise<AchievementRecord[]> =>
    selectRecords(ctx, achievementEntity, {
      filter,
      where: and([where, sql`t.id > ${id} and t.type = any(${PUBLICATION_TYPES}::integer[])`]),
      sort: ['id', 'ASC'],
      limit: BATCH,
    });
  // Read before the headers leave, so that a bad filter is still answered as an error.
  let batch = await batchAfter(0);
  async function* entries(): AsyncIterable<string> {
    for (; batch.length > 0; batch = await batchAfter(batch.at(-1)?.id ?? 0))
      yield batch.map(writeBibtex).join('');
  }
  offerDownload(reply, 'publications.bib', `${MEDIA_TYPE}; charset=utf-8`);
  return Readable.from(entries());
}
