// A winner may give the award up until money moves. The decision and its letter stay on record.
import {
  type Entity,
  type Sql,
  asSystem,
  defineHooks,
  deleteRecord,
  findRecords,
  lockRecord,
  refused,
  sql,
} from 'makhbar/api';
import { fill } from 'makhbar/model';
import {
  contractEntity,
  demandEntity,
  manifestationEntity,
  mixedTeamEntity,
  projectEntity,
} from '../../generated/entities/index.ts';
import { TYPE } from '../campaigns/public.ts';
import { DECISION, campaignOf, holderOf } from '../demands/public.ts';
import { notify } from '../messages/public.ts';
import { markReleased } from './items.ts';
import { lockToMakeWay } from './locks.ts';
import { offerFreedPlace } from './reserve.ts';
import { texts } from './texts.ts';

/** A laboratory or an expert's contract is ended in the registry instead. */
const KINDS: number[] = [
  TYPE.project,
  TYPE.thematic,
  TYPE.mixedTeam,
  TYPE.manifestation,
  TYPE.other,
];

const CREATED: ['project_id' | 'mixed_team_id' | 'manifestation_id', Entity][] = [
  ['project_id', projectEntity],
  ['mixed_team_id', mixedTeamEntity],
  ['manifestation_id', manifestationEntity],
];

export const renunciationHooks = defineHooks(demandEntity, {
  restrict: ({ action }): Sql | undefined =>
    action === 'renounce'
      ? sql`coalesce(t.decision = ${DECISION.accepted}, false) and t.type = any(${KINDS})
        and t.campaign_id in (select id from campaign where council)`
      : undefined,

  beforeWrite({ values, step }) {
    if (step !== 'renounce') return;
    Object.assign(values, { withdrawn: true, decision: null, granted_amount: null });
    for (const [field] of CREATED) values[field] = null;
  },

  guards: {
    async unspent({ ctx, record }) {
      const isAward = record.decision === DECISION.accepted && KINDS.includes(record.type);
      if (!isAward || !(await campaignOf(ctx, record)).council)
        throw refused('wrong_state', texts.noAward);
      await lockToMakeWay(ctx, record);
      for (const { id } of await findRecords(asSystem(ctx), contractEntity, {
        demand_id: record.id,
      })) {
        await lockRecord(ctx, contractEntity, id);
        if (await ctx.db.row(sql`select from budget_entry where contract_id = ${id} limit 1`))
          throw refused('spent', texts.spent);
      }
    },
  },

  effects: {
    async renounce({ ctx: outer, record, before }) {
      const ctx = asSystem(outer);
      for (const { id } of await findRecords(ctx, contractEntity, { demand_id: record.id }))
        await deleteRecord(ctx, contractEntity, id);
      for (const [field, entity] of CREATED) {
        const id = before[field];
        if (id !== null) await deleteRecord(ctx, entity, id);
      }
      await markReleased(ctx, record.id, 'renounced');
      await notify(ctx, {
        searcherIds: [...new Set([holderOf(record), ...record.people])],
        title: fill(texts.renounced, { title: record.display }),
        mail: true,
      });
      await offerFreedPlace(ctx, record);
    },
  },
});
