import {
  type Context,
  EVENTS,
  type Entity,
  type Sql,
  asSystem,
  audit,
  forbidden,
  getRecord,
  identifier,
  linksTo,
  or,
  sql,
} from 'makhbar/api';
import type { BaseRecord, Values } from 'makhbar/model';
import { auditEntryEntity, searcherEntity, userEntity } from '../../generated/entities/index.ts';
import { readable } from './reading.ts';

export interface PersonalData {
  exported_at: string;
  account: BaseRecord;
  searcher: BaseRecord | null;
  /** By resource: the records that name this person, as far as they may read them. */
  records: Record<string, BaseRecord[]>;
  activity: Values[];
}

/** What is held about the user. The schemas say where to look, so a new entity is covered at once. */
export async function personalData(ctx: Context): Promise<PersonalData> {
  const { id, self, limit } = ctx.user;
  if (id === null || limit) throw forbidden();
  const account = await getRecord(asSystem(ctx), userEntity, id);
  const searcher =
    self.searcher === undefined
      ? null
      : await getRecord(asSystem(ctx), searcherEntity, self.searcher);
  const records: PersonalData['records'] = {};
  for (const entity of ctx.app.registry.entities) {
    if (!entity.operations.includes('read') || entity === auditEntryEntity || entity === userEntity)
      continue;
    const where = or([naming(ctx, entity, userEntity), naming(ctx, entity, searcherEntity)]);
    const found = await readable(ctx, entity, { where, sort: ['id', 'ASC'] });
    if (found.length > 0) records[entity.resource] = found;
  }
  await audit(ctx, {
    event: 'display',
    entity: userEntity,
    record: account,
    action: 'export_personal_data',
  });
  return {
    exported_at: new Date().toISOString(),
    account,
    searcher,
    records,
    activity: await activityOf(ctx),
  };
}

/** Whether row `t` of the entity refers to the user's own record of `target`. */
function naming({ app, user }: Context, entity: Entity, target: Entity): Sql {
  const own = user.self[target.name];
  const links = linksTo(app.registry, target).filter(
    (link) => link.entity === entity && own !== undefined,
  );
  return or(
    links.map(
      ({ table, column, owner }) =>
        sql`t.id in (select ${identifier(owner)} from ${identifier(table)} where ${identifier(column)} = ${own})`,
    ),
  );
}

/** Without the changes themselves, which are other people's data. */
async function activityOf({ db, user }: Context): Promise<Values[]> {
  const entries = await db.rows<Values & { event: number }>(sql`
    select created_at as at, event, action, entity, record_id, ip from audit_entry where user_id = ${user.id} order by id`);
  const events = new Map<number, string>(
    Object.entries(EVENTS).map(([name, code]) => [code, name]),
  );
  return entries.map((entry) => ({ ...entry, event: events.get(entry.event) }));
}
