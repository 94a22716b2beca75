import {
  type Context,
  type Entity,
  type Hit,
  HitSchema,
  type Sql,
  type Static,
  Type,
  and,
  component,
  displaysOf,
  hitsOf,
  holds,
  identifier,
  joinSql,
  matchesNear,
  matchesSearch,
  permits,
  raw,
  recordGroup,
  sql,
} from 'makhbar/api';
import { fieldsNamed, fold, isText, nearTerms } from 'makhbar/model';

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
/** The ids of the readable records that match. */
type Candidates = Map<Entity, number[]>;

export const MIN_LENGTH = 2;
const HITS_PER_GROUP = 6;
/** Ranking reads each candidate's name, so a very common word ranks only this many. */
const MAX_CANDIDATES = 500;
/** Saves round trips, and leaves the database a few statements to run side by side. */
const ENTITIES_PER_STATEMENT = 8;
/** Below every level of `rankOf`. */
const NEAR_RANK = 5;

/** Every searchable entity that the user may read, the group with the best match first. */
export async function searchEverything(ctx: Context, text: string): Promise<SearchGroup[]> {
  const phrase = fold(text).trim().replace(/\s+/g, ' ');
  if (phrase.length < MIN_LENGTH) return [];
  const entities = ctx.app.registry.entities.filter((one) => isSearchable(ctx, one));
  const exact = await findCandidates(ctx, entities, (entity) => matchesSearch(ctx, entity, phrase));
  const isFull = (entity: Entity): boolean => (exact.get(entity)?.length ?? 0) >= HITS_PER_GROUP;
  const isPerson = (entity: Entity): boolean => entity.fields.some((one) => one.personName);
  const isFullName = (entity: Entity): boolean =>
    isPerson(entity) && phrase.includes(' ') && Boolean(exact.get(entity)?.length);
  // Words that fill a group or name a person are no typing mistake, but a name has other spellings.
  const isWellSpelt = entities.some((entity) => isFull(entity) || isFullName(entity));
  const further = entities.filter(
    (entity) => !isFull(entity) && (!isWellSpelt || isPerson(entity)),
  );
  const terms = nearTerms(phrase);
  const isOnlyNear = (entity: Entity): Sql =>
    and([
      matchesNear(ctx, entity, phrase, terms),
      sql`t.id <> all(${exact.get(entity)}::integer[])`,
    ]);
  const describe = (found: Candidates, near: boolean): Promise<RankedHit[][]> =>
    Promise.all(
      entities.map((entity) => rankedHits(ctx, entity, found.get(entity) ?? [], { phrase, near })),
    );
  const [exactHits, nearHits] = await Promise.all([
    describe(exact, false),
    findCandidates(ctx, further, isOnlyNear).then((found) => describe(found, true)),
  ]);
  const groups = entities.map((entity, at) =>
    groupOf(entity, exactHits[at] ?? [], nearHits[at] ?? []),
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

function isSearchable(ctx: Context, { operations, resource, fields, unsearched }: Entity): boolean {
  return (
    !unsearched &&
    operations.includes('read') &&
    holds(ctx, `${resource}.read`) &&
    fields.some((field) => field.search && isText(field))
  );
}

/** Most entities match nothing, so only ids are asked for: a hit's description is slow to plan. */
async function findCandidates(
  ctx: Context,
  entities: Entity[],
  matches: (entity: Entity) => Sql,
): Promise<Candidates> {
  const idsOf = (entity: Entity): Sql => {
    const where = and([permits(ctx, entity, 'read'), matches(entity)]);
    return sql`array(select t.id from ${identifier(entity.name)} t where ${where} limit ${MAX_CANDIDATES + 1}) as ${identifier(entity.name)}`;
  };
  const statements: Sql[] = [];
  for (let at = 0; at < entities.length; at += ENTITIES_PER_STATEMENT)
    statements.push(
      sql`select ${joinSql(entities.slice(at, at + ENTITIES_PER_STATEMENT).map(idsOf))}`,
    );
  const rows = await Promise.all(
    statements.map((one) => ctx.db.row<Record<string, number[]>>(one, { planEachTime: true })),
  );
  const ids = new Map(rows.flatMap((row) => Object.entries(row ?? {})));
  return new Map(entities.map((entity) => [entity, ids.get(entity.name) ?? []]));
}

async function rankedHits(
  ctx: Context,
  entity: Entity,
  ids: number[],
  { phrase, near }: { phrase: string; near: boolean },
): Promise<RankedHit[]> {
  if (ids.length === 0) return [];
  // A record named after another, as a loan is after its book, ranks below that other.
  const display = entity.display.filter((name) => !fieldsNamed(entity, name)[0]?.reference);
  const ranks = displaysOf(ctx.app.registry, { ...entity, display }).map(([, shown]) => {
    const name = raw(`fold(${display.length > 0 ? shown : "''"})`);
    return near ? sql`${name} <-> ${phrase}` : rankOf(name, phrase);
  });
  const order = raw('t."?rank", t.id');
  const rows = sql`
    select t.* from (
      select t.*, least(${joinSql(ranks)}) as "?rank", count(*) over () as "?total"
      from ${identifier(entity.name)} t where t.id = any(${ids}::integer[])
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
