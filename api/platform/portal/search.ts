import { type Context, FALSE, type Sql, and, identifier, joinSql, raw, sql } from 'makhbar/api';
import { type Field, fold, isText, quoteName, searchColumn } from 'makhbar/model';
import { type PublicEntity, isPublic, publicEntities, publicFields } from './read.ts';

const MAX_WORDS = 8;
/** A shorter word has no trigram to look up, and is part of too many names. */
const MIN_NAME_LENGTH = 3;

/** Whether each word is in row `t`'s public searchable fields, or in the name of a public person that it lists. */
export async function holdsWords(ctx: Context, entity: PublicEntity, text: string): Promise<Sql> {
  // A DOI is often pasted as a link.
  const typed = fold(text).replace(/https?:\/\/[^/\s]+\//g, '');
  const words = [...new Set(typed.match(/[\p{L}\p{N}]+/gu))].slice(0, MAX_WORDS);
  if (text !== '' && words.length === 0) return FALSE;
  const conditions: Sql[] = [];
  for (const word of words) {
    const own = holds(entity, publicFields(entity), word);
    const named = word.length < MIN_NAME_LENGTH ? [] : await namingPeople(ctx, entity, word);
    // An `or` would keep the planner from the index on either side.
    const ids = [sql`select t.id from ${identifier(entity.name)} t where ${own}`, ...named];
    conditions.push(named.length === 0 ? own : sql`t.id in (${joinSql(ids, ' union all ')})`);
  }
  return and(conditions);
}

/** Queries for the ids of the records that list a public person whose name holds the word. */
async function namingPeople(ctx: Context, entity: PublicEntity, word: string): Promise<Sql[]> {
  const queries: Sql[] = [];
  for (const target of publicEntities(ctx)) {
    const names = publicFields(target).filter(({ personName }) => personName);
    const links = entity.publication.links.filter((link) => link.target === target.name);
    if (names.length === 0 || links.length === 0) continue;
    const people = await ctx.db.rows<{ id: number }>(
      sql`select t.id from ${identifier(target.name)} t where ${and([isPublic(ctx, target), holds(target, names, word)])}`,
      { planEachTime: true },
    );
    if (people.length === 0) continue;
    const ids = people.map(({ id }) => id);
    for (const { pairs } of links)
      queries.push(
        sql`select p.source from (${raw(pairs)}) p(source, target) where p.target = any(${ids}::integer[])`,
      );
  }
  return queries;
}

/** Whether the word is in those of these fields of row `t` that are searchable. */
function holds(entity: PublicEntity, fields: Field[], word: string): Sql {
  const open = fields.filter(isIndexed);
  if (open.length === 0) return FALSE;
  // The indexed column finds the candidates. It may also hold fields that are not public.
  const texts = [sql`t.${identifier(searchColumn())}`];
  if (entity.fields.filter(isIndexed).length > open.length)
    texts.push(
      raw(`fold(concat_ws(' ', ${open.map(({ name }) => `t.${quoteName(name)}`).join()}))`),
    );
  return and(texts.map((column) => sql`${column} like ${`%${word}%`}`));
}

function isIndexed(field: Field): boolean {
  return Boolean(field.search) && isText(field) && !field.readRight;
}
