import { type AnyRecord, type Label, type Values, isEmpty } from 'makhbar/model';
import { cachePerApp } from '../cache.ts';
import { type Sql, raw, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import type { Context } from '../types.ts';

/** The values of the `log_event` enumeration. */
export const EVENTS = { login: 0, logout: 1, display: 2, add: 3, edit: 4, delete: 5 } as const;

export type Changes = Record<string, { from: unknown; to: unknown }>;

export interface AuditEntry {
  event: keyof typeof EVENTS;
  entity?: Entity;
  record?: { id: number; display: Label };
  /** A workflow step, or another named operation such as `merge` or `export`. */
  action?: string;
  changes?: Changes;
}

const VIEW_REPEAT_MS = 600_000;
const recentViews = cachePerApp<true>({ max: 50_000, ttl: VIEW_REPEAT_MS });

export async function audit(ctx: Context, entries: AuditEntry | AuditEntry[]): Promise<void> {
  const rows = [entries].flat().map(({ event, entity, record, action, changes }) => ({
    event: EVENTS[event],
    entity: entity?.name,
    id: record?.id,
    subject: record?.display.fr,
    action,
    changes,
  }));
  const columns = raw(
    'event integer, entity text, id integer, subject text, action text, changes jsonb',
  );
  await ctx.db.rows(
    logging(ctx, sql`select * from jsonb_to_recordset(${JSON.stringify(rows)}) given(${columns})`),
    { mayLag: rows.every(({ event }) => event === EVENTS.display) },
  );
}

/** Logs the rows of `entries` as the user's: event, entity, record id, subject, action and changes. */
export function logging({ user, ip }: Context, entries: Sql): Sql {
  return sql`
    insert into audit_entry (event, entity, record_id, subject, action, changes, user_id, actor, ip)
    select event, entity, record_id, left(subject, 255), action, changes, ${user.id}, ${user.name || null}, left(${ip}, 255)
    from (${entries}) entry(event, entity, record_id, subject, action, changes)`;
}

/**
 * Logs who saw other people's private fields: once in ten minutes for the same records. `shown` lists
 * the fields that they get, when they do not get them all.
 */
export async function auditPrivateView(
  ctx: Context,
  entity: Entity,
  records: AnyRecord[],
  shown?: string[],
): Promise<void> {
  if (ctx.system) return;
  const fields = entity.fields.filter(
    ({ name, readRight }) => readRight === 'read_private' && (shown?.includes(name) ?? true),
  );
  const seen = records.filter(
    (record) =>
      record.id !== ctx.user.self[entity.name] && fields.some(({ name }) => !isEmpty(record[name])),
  );
  if (seen.length === 0) return;
  const recent = recentViews(ctx.app);
  const keyOf = ({ id }: AnyRecord): string => `${ctx.user.id} ${entity.name} ${id}`;
  const fresh = seen.filter((record) => !recent.has(keyOf(record)));
  if (fresh.length === 0) return;
  const which =
    fresh.length === 1
      ? { record: fresh[0] }
      : { changes: { id: { from: null, to: fresh.map(({ id }) => id) } } };
  await audit(ctx, { event: 'display', entity, action: 'read_private', ...which });
  ctx.db.afterCommit(() => fresh.forEach((record) => recent.set(keyOf(record), true)));
}

export function changesOf(names: string[], before?: Values, after?: Values): Changes {
  const changes: Changes = {};
  for (const name of names)
    changes[name] = { from: before?.[name] ?? null, to: after?.[name] ?? null };
  return changes;
}
