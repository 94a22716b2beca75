import { type Context, type Db, asSystem, findRecord, sql } from 'makhbar/api';
import type { SearcherRecord } from '../../../model/generated/entities/searcher.ts';
import { searcherEntity } from '../../generated/entities/index.ts';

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
