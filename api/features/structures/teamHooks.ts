import { type Context, type Sql, defineHooks, raw, refused, sql } from 'makhbar/api';
import { today } from 'makhbar/model';
import { achievementEntity, membershipEntity, teamEntity } from '../../generated/entities/index.ts';
import { POSITION } from './positions.ts';
import { texts } from './texts.ts';

const COUNTED_ON = raw(`(${achievementEntity.computed.counted_on?.replaceAll('{row}', 'a')})`);

export const teamHooks = defineHooks(teamEntity, {
  affectsAccess: true,
  async beforeDelete({ ctx, record }) {
    const count = await countActivities(ctx, sql`m.team_id = ${record.id}`);
    if (count > 0) throw refused('in_use', texts.teamHasActivities, { count });
  },
});

export const membershipHooks = defineHooks(membershipEntity, {
  affectsAccess: true,
  beforeWrite({ values }) {
    if (values.position === POSITION.former) values.end_date ??= today();
  },
  async beforeDelete({ ctx, record }) {
    if (ctx.system) return;
    const count = await countActivities(ctx, sql`m.id = ${record.id}`);
    if (count > 0) throw refused('in_use', texts.memberHasActivities, { count });
  },
});

/** The achievements that people signed during these memberships `m`. */
async function countActivities({ db }: Context, memberships: Sql): Promise<number> {
  const found = await db.row<{ count: number }>(sql`
    select count(distinct a.id) from membership m
    join achievement__owners o on o.searcher_id = m.searcher_id join achievement a on a.id = o.owner_id
    where ${memberships} and daterange(m.start_date, m.end_date, '[]') @> ${COUNTED_ON}`);
  return found?.count ?? 0;
}
