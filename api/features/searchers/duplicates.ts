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
  requirePrivilege,
  inTransaction,
  inTurns,
  joinSql,
  loadForWrite,
  or,
  permits,
  raw,
  sql,
} from 'makhbar/api';
import { LIKENESS, type Names, comparePeople } from 'makhbar/model';
import { searcherEntity } from '../../generated/entities/index.ts';
import { indexMissingNames, soundingLike } from './nameIndex.ts';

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
type Lead = Omit<Pair, 'same_establishment'> & { spelt_alike: boolean | null };

export interface DuplicateQuery {
  /** Only the pairs that hold this researcher. */
  searcher_id?: number;
  offset?: number;
  limit?: number;
}

export const PAIRS_PER_PAGE = 20;
const MAX_LOOKALIKES = 10;

const NAMES = raw('lastname_fr, firstname_fr, lastname_ar, firstname_ar');
const NOT_TOLD_APART = sql`(a.birthday <> b.birthday or a.born_in <> b.born_in or a.gender <> b.gender or a.orcid <> b.orcid) is not true`;

const SPELT_ALIKE = [sql`a.latin = b.latin`, sql`a.arabic = b.arabic`];
const SHARE_A_SOUND = sql`a.sound1 in (b.sound1, b.sound2) or a.sound2 in (b.sound1, b.sound2)`;

/**
 * What makes two names worth comparing. Joining on the birthday keeps the namesakes of a common
 * name from being paired at all.
 */
const BORN_TOGETHER = sql`a.birthday = b.birthday and a.id < b.id and ${or([SHARE_A_SOUND, ...SPELT_ALIKE])}`;
const IN_TWO_SCRIPTS = sql`a.sound = b.sound and a.latin is null and b.arabic is null`;

/** Pairs whose names are alike and whom nothing tells apart, the likeliest first. */
export async function findDuplicates(
  ctx: Context,
  { searcher_id, offset = 0, limit = PAIRS_PER_PAGE }: DuplicateQuery = {},
): Promise<{ total: number; pairs: Pair[] }> {
  requirePrivilege(ctx, 'searchers.merge');
  await indexMissingNames(ctx.db);
  const involved = searcher_id === undefined ? TRUE : sql`${searcher_id} in (a.id, b.id)`;
  const near =
    searcher_id === undefined
      ? TRUE
      : sql`k.searcher_id in (
    select n.searcher_id from name_key own join name_key n on n.latin = own.latin or n.arabic = own.arabic or n.sound = own.sound
    where own.searcher_id = ${searcher_id}
    union select id from searcher where birthday = (select birthday from searcher where id = ${searcher_id}))`;
  const people = sql`
    select t.id, case when t.birthday_presumed is not true then t.birthday end as birthday,
      date_part('year', t.birthday) as born_in, t.gender, t.orcid, k.latin, k.arabic, k.sound,
      split_part(k.sound, ' ', 1) as sound1, nullif(split_part(k.sound, ' ', 2), '') as sound2
    from searcher t join name_key k on k.searcher_id = t.id
    where ${and(['read', 'read_private', 'merge'].map((action) => permits(ctx, searcherEntity, action)))} and ${near}`;
  const pairsOn = (alike: Sql, among = sql`(${people})`): Sql => sql`
    select least(a.id, b.id) as searcher_id, greatest(a.id, b.id) as duplicate_id,
      coalesce(a.birthday = b.birthday, false) as same_birthday,
      coalesce(a.latin = b.latin, a.arabic = b.arabic) is null as across_scripts,
      ${or(SPELT_ALIKE)} as spelt_alike
    from ${among} a join ${among} b on ${alike} and a.id <> b.id
    where ${involved} and ${NOT_TOLD_APART}`;
  const confirmed = await confirmLeads(
    ctx,
    sql`with person as materialized (${people})
      ${joinSql(
        [BORN_TOGETHER, IN_TWO_SCRIPTS].map((alike) => pairsOn(alike, raw('person'))),
        ' union ',
      )}`,
  );
  const undated = SPELT_ALIKE.map((alike) => pairsOn(sql`${alike} and a.birthday is null`));
  const found = await ctx.db.row<{ total: number; pairs: Pair[] }>(
    sql`
    with alike as (
      select searcher_id, duplicate_id, same_birthday, across_scripts from (${joinSql(undated, ' union all ')}) undated
      union select * from json_to_recordset(${JSON.stringify(confirmed)})
        lead(searcher_id integer, duplicate_id integer, same_birthday boolean, across_scripts boolean)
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

async function confirmLeads({ db }: Context, query: Sql): Promise<Lead[]> {
  const leads = await db.rows<Lead>(query, { planEachTime: true });
  const ids = leads.flatMap(({ searcher_id, duplicate_id }) => [searcher_id, duplicate_id]);
  const people = await db.rows<Names & { id: number }>(
    sql`select id, ${NAMES} from searcher where id = any(${ids})`,
    { planEachTime: true },
  );
  const names = new Map(people.map((person) => [person.id, person]));
  const confirmed: Lead[] = [];
  for await (const lead of inTurns(leads)) {
    const [one = {}, other = {}] = [names.get(lead.searcher_id), names.get(lead.duplicate_id)];
    if (lead.spelt_alike || comparePeople(one, other) > LIKENESS.different) confirmed.push(lead);
  }
  return confirmed;
}

/** Those whose name is closest to this one. It compares public fields alone. */
export async function findLookalikes(ctx: Context, names: Names): Promise<number[]> {
  const { lastname_fr, firstname_fr, lastname_ar, firstname_ar } = names;
  const sounding = await soundingLike(ctx.db, [
    lastname_fr,
    firstname_fr,
    lastname_ar,
    firstname_ar,
  ]);
  const people = await ctx.db.rows<Names & { id: number }>(
    sql`select id, ${NAMES} from searcher t where ${permits(ctx, searcherEntity, 'read')} and ${sounding} order by id`,
    { planEachTime: true },
  );
  return people
    .map((person) => ({ id: person.id, likeness: comparePeople(names, person) }))
    .filter(({ likeness }) => likeness > LIKENESS.different)
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, MAX_LOOKALIKES)
    .map(({ id }) => id);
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
