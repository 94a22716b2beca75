import { type AnyRecord, type Problems, type Values, checkRecord, isEmpty } from 'makhbar/model';
import { demand } from '../access/rights.ts';
import { forgetPrincipals } from '../access/sessions.ts';
import { inTransaction } from '../context.ts';
import { identifier, sql } from '../database/sql.ts';
import { withoutQueries } from '../database/withoutQueries.ts';
import type { Entity } from '../entity.ts';
import { attachFiles } from '../files/links.ts';
import { auditMany, changesOf } from '../records/audit.ts';
import { merge } from '../records/input.ts';
import { readRightsOf, selectionOf } from '../records/select.ts';
import { insertRows } from '../records/store.ts';
import { requireCreateRights } from '../records/write.ts';
import type { Context } from '../types.ts';

/**
 * What `createRecord` does for one record, in a few statements for many: hooks, rules, rights and
 * audit. Inputs have been through `readInput`, and their references lead to readable records.
 * A row that breaks a rule comes back as its problems; any other refusal undoes the whole batch.
 */
export async function createMany(
  outer: Context,
  entity: Entity,
  inputs: Values[],
): Promise<({ record: AnyRecord } | { problems: Problems })[]> {
  demand(outer, `${entity.resource}.create`);
  const hooks = outer.app.registry.hooks(entity);
  return inTransaction(outer, async (ctx) => {
    const offline = { ...ctx, db: withoutQueries(ctx.db) };
    const rows: { input: Values; after: Values; problems: Problems }[] = [];
    for (const input of inputs) {
      const values = merge(entity, input);
      for (const hook of hooks) await hook.beforeWrite?.({ ctx: offline, values });
      const after = hooks.some((hook) => hook.beforeWrite) ? merge(entity, values) : values;
      rows.push({
        input,
        after,
        problems: { ...(await attachFiles(offline, entity, after)), ...checkRecord(entity, after) },
      });
    }
    const sound = rows.filter(({ problems }) => Object.keys(problems).length === 0);
    const ids = await insertRows(
      ctx.db,
      entity,
      sound.map(({ after }) => after),
    );

    const actions = new Set([
      'create',
      ...readRightsOf(entity),
      ...entity.fields.flatMap(({ writeRight }) => writeRight ?? []),
    ]);
    const { columns, read } = selectionOf(ctx, entity, [...actions]);
    const stored = await ctx.db.rows(
      sql`select ${columns} from ${identifier(entity.name)} t where t.id = any(${ids}::integer[]) order by t.id`,
      { planEachTime: true },
    );
    const created = new Map(
      sound.map((row, index) => {
        const loaded = read(stored[index] ?? {});
        requireCreateRights(ctx, entity, loaded, row.input);
        return [
          row,
          {
            record: loaded.record,
            changed: Object.keys(row.after).filter((name) => !isEmpty(row.after[name])),
          },
        ];
      }),
    );
    await auditMany(
      ctx,
      [...created.values()].map(({ record, changed }) => ({
        event: 'add',
        entity,
        record,
        changes: changesOf(changed, undefined, record),
      })),
    );
    if (hooks.some((hook) => hook.affectsAccess)) forgetPrincipals(ctx);
    for (const write of created.values())
      for (const hook of hooks) await hook.afterWrite?.({ ctx: offline, ...write });
    return rows.map((row) => created.get(row) ?? row);
  });
}
