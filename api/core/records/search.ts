import {
  type Field,
  type NearTerm,
  type Slip,
  SOUND_COLUMN,
  fold,
  isText,
  nearTerms,
  searchColumn,
  site,
} from 'makhbar/model';
import { permits, permitsField } from '../access/rights.ts';
import { FALSE, type Sql, and, identifier, or, raw, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import type { Context } from '../types.ts';
import { translationOf } from './expressions.ts';

const MAX_DEPTH = 2;
const TRIGRAM = 3;

/** A condition on a search column of row `t`. `hasNames` says that person names are among its text. */
type TextTest = (column: Sql, hasNames: boolean) => Sql;

/** Whether row `t` holds every word, in any order, in text that the user may read. */
export function matchesSearch(ctx: Context, entity: Entity, text: string): Sql {
  const words = new Set(fold(text).split(/\s+/).filter(Boolean));
  return and([...words].map((word) => passes(ctx, entity, (column) => holds(column, word))));
}

/**
 * Like `matchesSearch`, but forgives punctuation, a slip in a word, and a name's other spellings.
 * A search of many entities makes its `terms` once.
 */
export function matchesNear(
  ctx: Context,
  entity: Entity,
  text: string,
  terms = nearTerms(text),
): Sql {
  if (terms.length === 0) return matchesSearch(ctx, entity, text);
  return and(
    terms.map((term) =>
      passes(ctx, entity, (column, hasNames) => holdsNearly(column, term, hasNames), {
        isCostly: true,
      }),
    ),
  );
}

function holds(column: Sql, word: string): Sql {
  const test = sql`${column} like ${`%${word.replace(/[\\%_]/g, '\\$&')}%`}`;
  // The index knows nothing of a shorter word, and would be read whole. `is true` hides it, and keeps the estimate.
  return word.length < TRIGRAM ? sql`(${test}) is true` : test;
}

function holdsNearly(column: Sql, { words, name }: NearTerm, hasNames: boolean): Sql {
  const asText = words.map(({ word, slip }) =>
    or([holds(column, word), slip ? holdsSlip(column, slip) : FALSE]),
  );
  if (!name || !hasNames) return and(asText);
  const sounds = holds(sql`t.${identifier(SOUND_COLUMN)}`, ` ${name.sound} `);
  return or([and(asText), and([sounds, unestimated(sql`${column} ~ ${name.pattern}`)])]);
}

/**
 * The trigram index finds the lead, which the subquery keeps from the planner's estimates.
 * The sieves spare most rows the regular expressions, which are many times slower.
 */
function holdsSlip(column: Sql, { sieves, lead, pattern }: Slip): Sql {
  return and([
    ...sieves.map((sieve) => unestimated(sql`${column} like any(${sieve}::text[])`)),
    sql`${column} ~ (select ${lead}::text)`,
    unestimated(sql`${column} ~ ${pattern}`),
  ]);
}

/** To estimate a pattern, the planner tries it on a hundred values. It does not look inside this. */
function unestimated(condition: Sql): Sql {
  return sql`coalesce(${condition}, false)`;
}

/** Whether text that the user may read passes the test, in the row or in one that it is searched by. */
function passes(
  ctx: Context,
  entity: Entity,
  test: TextTest,
  { isCostly = false, depth = 0 } = {},
): Sql {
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
  const translated = (field: Field): Sql[] => {
    const english = site.languages.includes('en') && translationOf(entity, field);
    if (!english) return [];
    const text = raw(`fold(coalesce(${english}, ''))`);
    return [and([test(text, false), permitsField(ctx, entity, field)])];
  };
  const through = (field: Field): Sql[] => {
    if (!field.reference || depth >= MAX_DEPTH) return [];
    const target = ctx.app.registry.entity(field.reference.entity);
    const found = and([
      passes(ctx, target, test, { isCostly, depth: depth + 1 }),
      permits(ctx, target, 'read'),
    ]);
    const [link, table] = [identifier(field.name), identifier(target.name)];
    // Beside text of its own, each row is read anyway, and its one target is cheaper to test than all.
    const isFound =
      isCostly && own.length > 0
        ? sql`(select ${found} from (select t.${link} as "?link") link join ${table} t on t.id = link."?link")`
        : sql`t.${link} in (select t.id from ${table} t where ${found})`;
    return [and([isFound, permitsField(ctx, entity, field)])];
  };
  return or([...own, ...searched.flatMap(translated), ...searched.flatMap(through)]);
}
