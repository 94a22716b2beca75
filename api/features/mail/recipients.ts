import { type Db, sql } from 'makhbar/api';
import { ACTIVE } from '../../platform/accounts/public.ts';

/** How a researcher is reached: through their account, or else at the address of their record. */
export type Contact = { searcherId: number } & (
  { userId: number } | { userId: null; address: string; name: string }
);

/** Those with a disabled account, and those with no address, are left out. */
export function contactsOf(db: Db, searcherIds: readonly number[]): Promise<Contact[]> {
  return db.rows<Contact>(sql`
    select s.id as "searcherId", u.id as "userId", s.email as address,
      left(concat_ws(' ', coalesce(lastname_fr, lastname_ar), coalesce(firstname_fr, firstname_ar)), 255) as name
    from searcher s left join "user" u on u.searcher_id = s.id
    where s.id = any(${searcherIds}) and (u.status = ${ACTIVE} or (u.id is null and s.email is not null))
    order by s.id`);
}

export async function reachableAmong(db: Db, searcherIds: number[]): Promise<Set<number>> {
  return new Set((await contactsOf(db, searcherIds)).map(({ searcherId }) => searcherId));
}
