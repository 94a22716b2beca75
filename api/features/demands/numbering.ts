import { type Context, sql } from 'makhbar/api';
import { today } from 'makhbar/model';

const DIGITS = 5;

/**
 * The next number of an agency's year, such as ATRST-2026-00012, or ATRST-2026-D00003 for a
 * decision. The counter moves with the transaction, so a series has no gap.
 */
export async function nextNumber(
  { db }: Context,
  agencyId: number,
  mark: '' | 'D' = '',
): Promise<string> {
  const drawn = await db.row<{ series: string; last: number }>(sql`
    insert into document_counter (series, last)
    select code || ${`-${today().slice(0, 4)}-${mark}`}, 1 from agency where id = ${agencyId}
    on conflict (fold(series)) do update set last = document_counter.last + 1
    returning series, last`);
  return `${drawn?.series}${String(drawn?.last).padStart(DIGITS, '0')}`;
}
