import {
  type Field,
  type NearTerm,
  SOUND_COLUMN,
  fold,
  isText,
  nearTerms,
  searchColumn,
} from 'makhbar/model';
import { permits, permitsField } from '../access/rights.ts';
import { FALSE, type Sql, and, identifier, or, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import type { Context } from '../types.ts';

const MAX_DEPTH = 2;

/** A condition on a search column of row `t`. `hasNames` says that person names are among its text. */
type TextTest = (column: Sql, hasNames: boolean) => Sql;

/** Whether row `t` holds every word, in any order, in text that the user may read. */
export function matchesSearch(ctx: Context, entity: Entity, text: string): Sql {
  const words = new Set(fold(text).split(/\s+/).filter(Boolean));
  return and([...words].map((word) => passes(ctx, entity, (column) => holds(column, word))));
}

/** Like `matchesSearch`, but forgives punctuation, a slip in a word, and a name's other spellings. */
export function matchesNear(ctx: Context, entity: Entity, text: string): Sql {
  const terms = nearTerms(text);
  if (terms.length === 0) return matchesSearch(ctx, entity, text);
  return and(
    terms.map((term) =>
      passes(ctx, entity, (column, hasNames) => holdsNearly(column, term, hasNames)),
    ),
  );
}

function holds(column: Sql, word: string): Sql {
  return sql`${column} like ${`%${word.replace(/[\\%_]/g, '\\$&')}%`}`;
}

/** The trigram indexes find the leads. `is true` keeps the long patterns away from the planner. */
function holdsNearly(column: Sql, { words, name }: NearTerm, hasNames: boolean): Sql {
  const asText = words.map(({ word, slip }) =>
    or([
      holds(column, word),
      slip ? sql`(${column} ~ ${slip.lead} and (${column} ~ ${slip.pattern}) is true)` : FALSE,
    ]),
  );
  if (!name || !hasNames) return and(asText);
  const sounds = holds(sql`t.${identifier(SOUND_COLUMN)}`, ` ${name.sound} `);
  return or([and(asText), and([sounds, sql`(${column} ~ ${name.pattern}) is true`])]);
}

/** Whether text that the user may read passes the test, in the row or in one that it is searched by. */
function passes(ctx: Context, entity: Entity, test: TextTest, depth = 0): Sql {
  const searched = entity.fields.filter((field) => field.search);
  const rights = new Set(searched.filter(isText).map((field) => field.readRight));
  const own = [...rights].map((readRight) =>
    and([
      test(
        sql`t.${identifier(searchColumn(readRight))}`,
        !readRight && searched.some((field) => field.personName),
      ),
      permitsField(ctx, entity, { readRight }),
    ]),
  );
  const through = (field: Field): Sql[] => {
    if (!field.reference || depth >= MAX_DEPTH) return [];
    const target = ctx.app.registry.entity(field.reference.entity);
    const found = and([passes(ctx, target, test, depth + 1), permits(ctx, target, 'read')]);
    const ids = sql`select t.id from ${identifier(target.name)} t where ${found}`;
    return [and([sql`t.${identifier(field.name)} in (${ids})`, permitsField(ctx, entity, field)])];
  };
  return or([...own, ...searched.flatMap(through)]);
}
