import {
  type Context,
  component,
  type Entity,
  type Hit,
  HitSchema,
  type Sql,
  type Static,
  Type,
  and,
  displayOf,
  hitsOf,
  holds,
  identifier,
  joinSql,
  matchesText,
  permits,
  raw,
  sql,
} from 'makhbar/api';
import { fieldsNamed, fold, isText } from 'makhbar/model';
import { recordGroup } from './names.ts';

export const SearchGroupSchema = component(
  'SearchGroup',
  Type.Object({
    ...recordGroup,
    more: Type.Boolean({ description: 'There are more matches than `total`.' }),
    hits: Type.Array(HitSchema),
  }),
);

type SearchGroup = Static<typeof SearchGroupSchema>;
type RankedHit = Hit & { rank: number; total: number };

export const MIN_LENGTH = 2;
const HITS_PER_GROUP = 6;
/** Ranking reads each candidate's name, so a very common word ranks only this many. */
const MAX_CANDIDATES = 500;
/** Below every level of `rankOf`. */
const NEAR_RANK = 5;

/** Every searchable entity that the user may read, the group with the best match first. */
export async function searchEverything(ctx: Context, text: string): Promise<SearchGroup[]> {
  const phrase = fold(text).trim().replace(/\s+/g, ' ');
  if (phrase.length < MIN_LENGTH) return [];
  const entities = ctx.app.registry.entities.filter((one) => isSearchable(ctx, one));
  const exact = await Promise.all(entities.map((entity) => rankedHits(ctx, entity, phrase, false)));
  // Words that fill a group are no typing mistake, but a name still has other spellings.
  const isWellSpelt = exact.some((hits) => hits.length === HITS_PER_GROUP);
  const groups = await Promise.all(
    entities.map(async (entity, index) => {
      const own = exact[index] ?? [];
      const looksFurther =
        own.length < HITS_PER_GROUP &&
        (!isWellSpelt || entity.fields.some((one) => one.personName));
      const near = looksFurther ? await rankedHits(ctx, entity, phrase, true) : [];
      return groupOf(entity, own, near);
    }),
  );
  return groups.flat().sort((a, b) => a.rank - b.rank || b.total - a.total);
}

function groupOf(
  { resource, plural: label }: Entity,
  exact: RankedHit[],
  near: RankedHit[],
): (SearchGroup & { rank: number })[] {
  const hits = [...exact, ...near].slice(0, HITS_PER_GROUP);
  const total = (exact[0]?.total ?? 0) + (near[0]?.total ?? 0);
  return hits.slice(0, 1).map(({ rank }) => ({
    resource,
    label,
    total: Math.min(total, MAX_CANDIDATES),
    more: total > MAX_CANDIDATES,
    rank: exact.length > 0 ? rank : NEAR_RANK + rank,
    hits,
  }));
}

function isSearchable(ctx: Context, { operations, resource, fields }: Entity): boolean {
  return (
    operations.includes('read') &&
    holds(ctx, `${resource}.read`) &&
    fields.some((field) => field.search && isText(field))
  );
}

function rankedHits(
  ctx: Context,
  entity: Entity,
  phrase: string,
  near: boolean,
): Promise<RankedHit[]> {
  // A record named after another, as a contract is after its expert, ranks below that other.
  const display = entity.display.filter((name) => !fieldsNamed(entity, name)[0]?.reference);
  const ranks = (['fr', 'ar'] as const).map((language) => {
    const name = raw(
      `fold(${display.length > 0 ? displayOf(ctx.app.registry, { ...entity, display }, language) : "''"})`,
    );
    return near ? sql`${name} <-> ${phrase}` : rankOf(name, phrase);
  });
  const where = and([permits(ctx, entity, 'read'), matchesText(ctx, entity, phrase, near)]);
  const order = raw('t."?rank", t.id');
  const rows = sql`
    select t.* from (
      select t.*, least(${joinSql(ranks)}) as "?rank", count(*) over () as "?total"
      from (select t.* from ${identifier(entity.name)} t where ${where} limit ${MAX_CANDIDATES + 1}) t
    ) t order by ${order} limit ${HITS_PER_GROUP}`;
  const more = raw('t."?rank" as rank, t."?total" as total');
  return hitsOf<Omit<RankedHit, keyof Hit>>(ctx, entity, { rows, order, near, more });
}

/** From the best: the whole name, whole words, the start of words, inside a word, another field. */
function rankOf(name: Sql, phrase: string): Sql {
  const words = phrase.split(' ');
  const holdsAll = (parts: string[]): Sql =>
    sql`(select bool_and(strpos(' ' || n || ' ', part) > 0) from unnest(${parts}::text[]) part)`;
  return sql`(select case when n = ${phrase} then 0
    when ${holdsAll(words.map((word) => ` ${word} `))} then 1
    when ${holdsAll(words.map((word) => ` ${word}`))} then 2
    when ${holdsAll(words)} then 3 else 4 end from ${name} n)`;
}
