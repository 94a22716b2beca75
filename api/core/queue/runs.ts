import type { Db } from '../database/db.ts';
import { type Sql, sql } from '../database/sql.ts';
import type { Context, Job } from '../types.ts';

/** Long enough for a daily job's last run to be always on screen. */
const SUCCESS_DAYS = 2;
/** A failure stays until somebody retries or dismisses it, within this limit. */
const FAILURE_DAYS = 365;

/** The runs of these jobs that wait or are under way, as a subquery with `id`, `state` and `data`. */
export function unfinishedRuns(...jobs: Pick<Job<never>, 'name'>[]): Sql {
  return sql`(select id, state, data from pgboss.job
    where name = any(${jobs.map(({ name }) => name)}) and state < 'completed')`;
}

/** Why a row of `pgboss.job` failed, in the reader's language where the cause has one. */
export function failureOfRun({ language }: Context): Sql {
  return sql`case when state in ('failed', 'retry', 'cancelled') then left(coalesce(
    output #>> array['label', ${language}], output ->> 'message', output #>> '{value,message}'), 500) end`;
}

export async function forgetOldRuns(db: Db): Promise<void> {
  for (const table of [sql`pgboss.job`, sql`pgboss.archive`]) {
    await db.rows(sql`
      delete from ${table} where coalesce(completed_on, start_after) < now() - make_interval(days =>
        case when state in ('completed', 'cancelled') then ${SUCCESS_DAYS}::integer else ${FAILURE_DAYS} end)`);
  }
}
