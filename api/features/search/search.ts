import {
  type Context,
  component,
  type Entity,
  LabelSchema,
  type Sql,
  type Static,
  Type,
  displayOf,
  holds,
  identifier,
  joinSql,
  permits,
  raw,
  sql,
  valueOf,
  whereOf,
} from 'makhbar/api';
import { fieldsNamed, fold, isText } from 'makhbar/model';
import { nameOf, namedRecord, recordGroup } from './names.ts';

const HitSchema = Type.Object({ ...namedRecord, context: Type.Array(LabelSchema) });

export const SearchGroupSchema = component(
  'SearchGroup',
  Type.Object({
    ...recordGroup,
    more: Type.Boolean({ description: 'There are more matches than `total`.' }),
    hits: Type.Array(HitSchema),
  }),
);

type SearchGroup = Static<typeof SearchGroupSchema>;

export const MIN_LENGTH = 2;
const CONTEXT_NAMES = 2;
const HITS_PER_GROUP = 6;
/** Ranking reads each candidate's name, so a very common word ranks only this many. */
const MAX_CANDIDATES = 500;

/** Every searchable entity that the user may read, the group with the best match first. */
export async function searchEverything(ctx: Context, text: string): Promise<SearchGroup[]> {
  const phrase = fold(text).trim().replace(/\s+/g, ' ');
  if (phrase.length < MIN_LENGTH) return [];
  const entities = ctx.app.registry.entities.filter((one) => isSearchable(ctx, one));
  const found = await Promise.all(entities.map((entity) => rankedHits(ctx, entity, phrase)));
  const groups = entities.flatMap(({ resource, plural: label }, index) => {
    const hits = found[index] ?? [];
    return hits.slice(0, 1).map(({ total, rank }) => ({
      resource,
      label,
      total: Math.min(total, MAX_CANDIDATES),
      more: total > MAX_CANDIDATES,
      rank,
      hits,
    }));
  });
  return groups.sort((a, b) => a.rank - b.rank || b.total - a.total);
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
): Promise<(Static<typeof HitSchema> & { rank: number; total: number })[]> {
  // A record named after another, as a contract is after its expert, ranks below that other.
  const display = entity.display.filter((name) => !fieldsNamed(entity, name)[0]?.reference);
  const ranks = (['fr', 'ar'] as const).map((language) =>
    rankOf(
      raw(
        `fold(${display.length > 0 ? displayOf(ctx.app.registry, { ...entity, display }, language) : "''"})`,
      ),
      phrase,
    ),
  );
  return ctx.db.rows(
    sql`
    select t.id, t."?rank" as rank, t."?total" as total, ${nameOf(ctx, entity)} as display, ${contextOf(ctx, entity)} as context
    from (
      select t.*, least(${joinSql(ranks)}) as "?rank", count(*) over () as "?total"
      from (select t.* from ${identifier(entity.name)} t where ${whereOf(ctx, entity, { q: phrase })} limit ${MAX_CANDIDATES + 1}) t
      order by "?rank", t.id limit ${HITS_PER_GROUP}
    ) t order by rank, t.id`,
    { planEachTime: true },
  );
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

/** What tells namesakes apart: the records that the entity's list shows beside the name. */
function contextOf(ctx: Context, entity: Entity): Sql {
  const columns = entity.columns.flatMap((name) => fieldsNamed(entity, name));
  const names = columns.flatMap((field) => {
    const { name, reference, readRight, computed } = field;
    if (!reference || readRight || computed || entity.display.includes(name)) return [];
    const target = ctx.app.registry.entity(reference.entity);
    const id = raw(
      field.kind === 'references' ? `(${valueOf(entity, field)})[1]` : valueOf(entity, field),
    );
    const readable = sql`select t.id, ${nameOf(ctx, target)} as name from ${identifier(target.name)} t where ${permits(ctx, target, 'read')}`;
    return [sql`(select c.name::jsonb from (${readable}) c where c.id = ${id})`];
  });
  return sql`to_json((array_remove(array[${joinSql(names)}]::jsonb[], null))[1:${CONTEXT_NAMES}::integer])`;
}
