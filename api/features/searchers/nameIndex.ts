import { type Db, type Sql, sql } from 'makhbar/api';
import { type Names, nameKeys, soundKeyOf } from 'makhbar/model';

/** Few enough to leave other requests their turn. */
const KEYS_AT_ONCE = 500;

export async function forgetNameKeys(db: Db, searcherId: number): Promise<void> {
  await db.rows(sql`delete from name_key where searcher_id = ${searcherId}`);
}

/**
 * A condition on researcher `t`: their family or given name sounds like one of these, in either
 * script. It finds the few who are worth comparing with `compareNames` or `comparePeople`.
 */
export async function soundingLike(db: Db, names: (string | null | undefined)[]): Promise<Sql> {
  await indexMissingNames(db);
  const sounds = [...new Set(names.filter(Boolean).map(soundKeyOf))];
  return sql`t.id in (select searcher_id from name_key
    where split_part(sound, ' ', 1) = any(${sounds}) or split_part(sound, ' ', 2) = any(${sounds}))`;
}

/** Keys are made when first needed, which keeps creating and importing quick. */
export async function indexMissingNames(db: Db): Promise<void> {
  const missing = await db.rows<Names & { id: number }>(
    sql`
    select id, lastname_fr, firstname_fr, lastname_ar, firstname_ar from searcher s
    where not exists (select from name_key where searcher_id = s.id) order by id`,
    { planEachTime: true },
  );
  for (let at = 0; at < missing.length; at += KEYS_AT_ONCE)
    await storeKeys(db, missing.slice(at, at + KEYS_AT_ONCE));
}

async function storeKeys(db: Db, people: (Names & { id: number })[]): Promise<void> {
  const rows = people.map((person) => ({ searcher_id: person.id, ...nameKeys(person) }));
  await db.rows(sql`
    insert into name_key (searcher_id, latin, arabic, sound)
    select searcher_id, latin, arabic, sound
    from json_populate_recordset(null::name_key, ${JSON.stringify(rows)}) k
    where exists (select from searcher where id = k.searcher_id for key share)
    on conflict (searcher_id) do update set latin = excluded.latin, arabic = excluded.arabic, sound = excluded.sound`);
}
