import { type Field, fold, isText, quoteName, searchColumn } from 'makhbar/model';
import { permits, permitsField } from '../access/rights.ts';
import { type Sql, and, or, raw, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import type { Context } from '../types.ts';

const MAX_DEPTH = 2;

/** Whether row `t` holds every word, in any order, in text that the user may read. */
export function matchesSearch(ctx: Context, entity: Entity, text: string): Sql {
  const words = new Set(fold(text).split(/\s+/).filter(Boolean));
  return and(
    [...words].map((word) => holdsWord(ctx, entity, `%${word.replace(/[\\%_]/g, '\\$&')}%`, 0)),
  );
}

function holdsWord(ctx: Context, entity: Entity, pattern: string, depth: number): Sql {
  const searched = entity.fields.filter((field) => field.search);
  const rights = new Set(searched.filter(isText).map((field) => field.readRight));
  const own = [...rights].map((readRight) =>
    and([
      sql`t.${raw(quoteName(searchColumn(readRight)))} like ${pattern}`,
      permitsField(ctx, entity, { readRight }),
    ]),
  );
  const through = (field: Field): Sql[] => {
    if (!field.reference || depth >= MAX_DEPTH) return [];
    const target = ctx.app.registry.entity(field.reference.entity);
    const found = and([holdsWord(ctx, target, pattern, depth + 1), permits(ctx, target, 'read')]);
    const ids = sql`select t.id from ${raw(quoteName(target.name))} t where ${found}`;
    return [
      and([sql`t.${raw(quoteName(field.name))} in (${ids})`, permitsField(ctx, entity, field)]),
    ];
  };
  return or([...own, ...searched.flatMap(through)]);
}
