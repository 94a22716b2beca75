// Where a council decides, no officer does alone, and a demand's own steps keep the agenda true.
import {
  type Context,
  type Sql,
  asSystem,
  countRecords,
  defineHooks,
  deleteRecord,
  findRecord,
  getRecord,
  invalidField,
  refused,
  sql,
  takeTransition,
  updateRecord,
} from 'makhbar/api';
import type { CouncilItemRecord } from '../../../model/generated/entities/council_item.ts';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import type { ReservePlaceRecord } from '../../../model/generated/entities/reserve_place.ts';
import {
  campaignEntity,
  councilItemEntity,
  councilSessionEntity,
  demandEntity,
  reservePlaceEntity,
} from '../../generated/entities/index.ts';
import { campaignOf } from '../demands/public.ts';
import { markReleased } from './items.ts';
import { lockToMakeWay } from './locks.ts';
import { offerFreedPlace } from './reserve.ts';
import { holdOpen } from './sessions.ts';
import { texts } from './texts.ts';

type Step = { ctx: Context; record: DemandRecord };

export const councilOptionHooks = defineHooks(campaignEntity, {
  async afterWrite({ ctx, record, before }) {
    if (!before?.council || record.council) return;
    const filter = { campaign_id: record.id };
    if (await countRecords(asSystem(ctx), councilSessionEntity, { filter }))
      throw invalidField('council', texts.hasSessions);
  },
});

export const deliberatedHooks = defineHooks(demandEntity, {
  restrict: ({ action }): Sql | undefined =>
    action === 'accept' || action === 'refuse'
      ? sql`t.campaign_id not in (select id from campaign where council)`
      : undefined,
  guards: {
    async no_council({ ctx, record }) {
      if (!ctx.system && (await campaignOf(ctx, record)).council)
        throw refused('council_decides', texts.councilDecides);
    },
    async undeliberated({ ctx, record }) {
      const item = await itemOf(ctx, record);
      if (item) await holdOpen(asSystem(ctx), item.session_id);
      if (await placeOf(ctx, record)) throw refused('on_reserve', texts.onReserve);
    },
  },
  effects: {
    async reopen_review({ ctx, record }) {
      const item = await itemOf(ctx, record);
      if (item) await deleteRecord(asSystem(ctx), councilItemEntity, item.id);
    },
    withdraw: leaveCouncil,
  },
});

async function leaveCouncil({ ctx: outer, record }: Step): Promise<void> {
  const ctx = asSystem(outer);
  const item = await itemOf(ctx, record);
  if (item) {
    const { status } = await getRecord(ctx, councilSessionEntity, item.session_id);
    // An adopted decision stays in the minutes, and the release offers its place.
    const verdict = status === 'open' ? null : item.verdict;
    await updateRecord(ctx, councilItemEntity, item.id, { status: 'withdrawn', verdict });
  }
  const place = await placeOf(ctx, record);
  if (!place) return;
  if (place.status === 'offered') await lockToMakeWay(ctx, record);
  await takeTransition(ctx, reservePlaceEntity, place.id, 'leave');
  await markReleased(ctx, record.id, 'withdrawn');
  if (place.status === 'offered') await offerFreedPlace(ctx, record);
}

function itemOf(ctx: Context, { id }: DemandRecord): Promise<CouncilItemRecord | undefined> {
  return findRecord(asSystem(ctx), councilItemEntity, { demand_id: id, status: 'provisional' });
}

function placeOf(ctx: Context, { id }: DemandRecord): Promise<ReservePlaceRecord | undefined> {
  const filter = { demand_id: id, status: ['waiting', 'offered'] };
  return findRecord(asSystem(ctx), reservePlaceEntity, filter);
}
