import { setTimeout } from 'node:timers/promises';
import { sql } from 'makhbar/api';
import { vi } from 'vitest';
import { PoolDb } from '../../api/core/database/db.ts';

const LOCKS_ROWS = /for (no key )?update/;

/** PostgreSQL's own count, which a retry does not hide. A victim reports before it answers. */
export async function deadlocksIn({ db }) {
  const counts = await db.row(
    sql`select deadlocks from pg_stat_database where datname = current_database()`,
  );
  return counts.deadlocks;
}

/**
 * Runs `first` until it has locked a row, of `table` if one is given. `second` then runs until it
 * ends or waits for a lock, and `first` goes on: two opposite orders deadlock every time.
 */
export async function interleave(app, first, second, table = '') {
  const { rows } = PoolDb.prototype;
  const isAwaited = (text) => LOCKS_ROWS.test(text) && new RegExp(`from "?${table}\\b`).test(text);
  let other;
  const spy = vi
    .spyOn(PoolDb.prototype, 'rows')
    .mockImplementation(async function (query, options) {
      const result = await rows.call(this, query, options);
      if (other || result.length === 0 || !isAwaited(query.compile().text)) return result;
      other = Promise.resolve().then(second);
      await untilBlocked(app, other);
      return result;
    });
  try {
    const result = await first();
    if (!other) throw new Error(`It locked no row: ${JSON.stringify(result?.body)}`);
    return [result, await other];
  } finally {
    spy.mockRestore();
  }
}

/** Waits until the work has ended, or some statement waits for a lock. */
export async function untilBlocked({ db }, work) {
  let hasEnded = false;
  void Promise.allSettled([work]).then(() => (hasEnded = true));
  const waiter = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  while (!hasEnded && !(await db.row(waiter))) await setTimeout(10);
}
