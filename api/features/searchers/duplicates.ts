import {
  type Context,
  component,
  IdSchema,
  type Sql,
  type Static,
  TRUE,
  Type,
  and,
  audit,
  demand,
  inTransaction,
  joinSql,
  loadForWrite,
  permits,
  sql,
} from 'makhbar/api';
import { type Names, nameKeys } from 'makhbar/model';
import { searcherEntity } from '../../generated/entities/index.ts';
import { indexMissingNames } from './nameIndex.ts';

export const PairSchema = component(
  'DuplicatePair',
  Type.Object({
    searcher_id: IdSchema,
    duplicate_id: IdSchema,
    same_birthday: Type.Boolean(),
    same_establishment: Type.Boolean(),
    across_scripts: Type.Boolean(),
  }),
);

type Pair = Static<typeof PairSchema>;

export interface DuplicateQuery {
  /** Only the pairs that hold this researcher. */
  searcher_id?: number;
  offset?: number;
  limit?: number;
}

export const PAIRS_PER_PAGE = 20;
const MAX_LOOKALIKES = 10;

/** Joining on the birthday too keeps the namesakes of a common name from being paired at all. */
const ALIKE = [
  ...[sql`a.latin = b.latin`, sql`a.arabic = b.arabic`].flatMap((sameName) => [
    sql`${sameName} and a.birthday = b.birthday`,
    sql`${sameName} and a.birthday is null`,
  ]),
  sql`a.sound = b.sound and a.latin is null and b.arabic is null`,
];

/** Pairs whose names are alike and whom nothing tells apart, the likeliest first. */
export async function findDuplicates(
  ctx: Context,
  { searcher_id, offset = 0, limit = PAIRS_PER_PAGE }: DuplicateQuery = {},
): Promise<{ total: number; pairs: Pair[] }> {
  demand(ctx, 'searchers.merge');
  await indexMissingNames(ctx.db);
  const involved = searcher_id === undefined ? TRUE : sql`${searcher_id} in (a.id, b.id)`;
  const near =
    searcher_id === undefined
      ? TRUE
      : sql`k.searcher_id in (
    select n.searcher_id from name_key own join name_key n on n.latin = own.latin or n.arabic = own.arabic or n.sound = own.sound
    where own.searcher_id = ${searcher_id})`;
  const pairsOn = (alike: Sql): Sql => sql`
    select least(a.id, b.id) as searcher_id, greatest(a.id, b.id) as duplicate_id,
      coalesce(a.birthday = b.birthday, false) as same_birthday,
      (a.latin = b.latin or a.arabic = b.arabic) is not true as across_scripts
    from person a join person b on ${alike} and a.id <> b.id
    where ${involved} and (a.birthday <> b.birthday or a.gender <> b.gender or a.orcid <> b.orcid) is not true`;
  const found = await ctx.db.row<{ total: number; pairs: Pair[] }>(
    sql`
    with person as materialized (
      select t.id, t.birthday, t.gender, t.orcid, k.latin, k.arabic, k.sound from searcher t join name_key k on k.searcher_id = t.id
      where ${and(['read', 'read_private', 'merge'].map((action) => permits(ctx, searcherEntity, action)))} and ${near}
    ), alike as (
      ${joinSql(ALIKE.map(pairsOn), ' union ')}
    ), pair as (
      select p.*, exists (
        select from searcher__establishments x join searcher__establishments y using (target_id)
        where x.owner_id = p.searcher_id and y.owner_id = p.duplicate_id) as same_establishment
      from alike p where not exists (
        select from namesake n where least(n.searcher_id, n.other_id) = p.searcher_id and greatest(n.searcher_id, n.other_id) = p.duplicate_id)
    )
    select (select count(*) from pair) as total, (select coalesce(json_agg(page), '[]') from (
      select * from pair order by same_birthday desc, same_establishment desc, across_scripts, searcher_id, duplicate_id
      limit ${limit} offset ${offset}) page) as pairs`,
    { planEachTime: true },
  );
  return found ?? { total: 0, pairs: [] };
}

/** Who already bears a name like this one. It compares public fields alone. */
export async function findLookalikes(ctx: Context, names: Names): Promise<number[]> {
  await indexMissingNames(ctx.db);
  const { latin, arabic, sound } = nameKeys(names);
  const rows = await ctx.db.rows<{ id: number }>(sql`
    select t.id from searcher t join name_key k on k.searcher_id = t.id
    where ${permits(ctx, searcherEntity, 'read')} and (k.latin = ${latin} or k.arabic = ${arabic}
      or k.sound = ${sound} and (k.latin is null or ${latin === null}) and (k.arabic is null or ${arabic === null}))
    order by t.id limit ${MAX_LOOKALIKES}`);
  return rows.map(({ id }) => id);
}

export function declareNamesakes(outer: Context, id: number, otherId: number): Promise<void> {
  const [first, second] = [Math.min(id, otherId), Math.max(id, otherId)];
  return inTransaction(outer, async (ctx) => {
    const { record } = await loadForWrite(ctx, searcherEntity, first, 'merge');
    await loadForWrite(ctx, searcherEntity, second, 'merge');
    await ctx.db.rows(
      sql`insert into namesake (searcher_id, other_id) values (${first}, ${second}) on conflict do nothing`,
    );
    await audit(ctx, {
      event: 'add',
      entity: ctx.app.registry.entity('namesake'),
      record,
      changes: { other_id: { from: null, to: second } },
    });
  });
}
