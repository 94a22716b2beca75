import { type Context, type Db, asSystem, findRecord, sql } from 'makhbar/api';
import type { RegistrationRecord } from '../../../model/generated/entities/registration.ts';
import type { SearcherRecord } from '../../../model/generated/entities/searcher.ts';
import { searcherEntity } from '../../generated/entities/index.ts';

export interface Namesake {
  id: number;
  /** The birthdays agree; or the record has none, and the establishments agree. */
  likely: boolean;
  has_account: boolean;
}

const MAX_NAMESAKES = 20;

/** `cs.univ.example` and `univ.example` own `amel@cs.univ.example`; `niv.example` does not. */
export function domainsOf(email: string): string[] {
  const labels = email.slice(email.lastIndexOf('@') + 1).split('.');
  return labels.slice(0, -1).map((_, index) => labels.slice(index).join('.'));
}

/** The establishment that lists the closest domain of this address. */
export async function establishmentOf(db: Db, email: string): Promise<number | undefined> {
  const owner = await db.row<{ owner_id: number }>(sql`
    select owner_id from establishment__email_domains where domain = any(${domainsOf(email)})
    order by length(domain) desc, owner_id limit 1`);
  return owner?.owner_id;
}

/** Exact, unlike a search: an address that merely looks like another proves nothing about it. */
export function searcherWith(ctx: Context, email: string): Promise<SearcherRecord | undefined> {
  return findRecord(asSystem(ctx), searcherEntity, { email });
}

export async function hasAccount(db: Db, email: string): Promise<boolean> {
  const found = await db.row(sql`
    select from "user" where fold(email) = fold(${email})
    union all select from "user" u join searcher s on s.id = u.searcher_id where fold(s.email) = fold(${email})`);
  return found !== undefined;
}

/** Researchers of the same name in either script, in either order, however it is spaced. */
export function namesakesOf(db: Db, applicant: RegistrationRecord): Promise<Namesake[]> {
  const { lastname_fr, firstname_fr, lastname_ar, firstname_ar, birthday, establishment_id } =
    applicant;
  const spellings = [
    [lastname_fr, firstname_fr],
    [lastname_ar, firstname_ar],
  ].flatMap(([last, first]) => (last && first ? [last + first, first + last] : []));
  return db.rows<Namesake>(sql`
    with spelling as (select translate(fold(name), ' -''', '') as name from unnest(${spellings}::text[]) name)
    select s.id, exists (select from "user" where searcher_id = s.id) as has_account,
      coalesce(s.birthday = ${birthday}, exists (select from searcher__establishments where owner_id = s.id and target_id = ${establishment_id})) as likely
    from searcher s
    where translate(fold(lastname_fr || firstname_fr), ' -''', '') in (select name from spelling)
      or translate(fold(lastname_ar || firstname_ar), ' -''', '') in (select name from spelling)
    order by likely desc, s.id limit ${MAX_NAMESAKES}`);
}
