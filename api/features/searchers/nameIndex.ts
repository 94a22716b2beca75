import { type Db, sql } from 'makhbar/api';
import { type Names, nameKeys } from './nameKeys.ts';

export async function forgetNameKeys(db: Db, searcherId: number): Promise<void> {
  await db.rows(sql`delete from name_key where searcher_id = ${searcherId}`);
}

async function indexNames(db: Db, people: (Names & { id: number })[]): Promise<void> {
  if (people.length === 0) return;
  const rows = people.map((person) => ({ searcher_id: person.id, ...nameKeys(person) }));
  await db.rows(sql`
    insert into name_key (searcher_id, latin, arabic, sound)
    select searcher_id, latin, arabic, sound
    from json_populate_recordset(null::name_key, ${JSON.stringify(rows)})
    on conflict (searcher_id) do update set latin = excluded.latin, arabic = excluded.arabic, sound = excluded.sound`);
}

/** Keys are made when first needed, which keeps creating and importing quick. */
export async function indexMissingNames(db: Db): Promise<void> {
  const missing = await db.rows<Names & { id: number }>(
    sql`
    select id, lastname_fr, firstname_fr, lastname_ar, firstname_ar from searcher s
    where not exists (select from name_key where searcher_id = s.id) order by id`,
    { planEachTime: true },
  );
  await indexNames(db, missing);
}
