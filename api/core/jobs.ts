import { lastOfEach } from 'makhbar/model';
import PgBoss from 'pg-boss';
import { SETUP_LOCK } from './database/migrate.ts';
import { sql } from './database/sql.ts';
import { Runner } from './queue/runner.ts';
import { Worker } from './queue/worker.ts';
import { sweepJob } from './sweep.ts';
import { importJob } from './transfer/importJob.ts';
import type { App, Job, JobQueue, Registry } from './types.ts';

export { hasWorker } from './queue/presence.ts';
export { failureOfRun, unfinishedRuns } from './queue/runs.ts';

const DEFAULT_RETRIES = 5;
const RETRY_DELAY_SECONDS = 10;
const DEFAULT_TIMEOUT_SECONDS = 300;

export function jobsOf(registry: Registry): Job<never>[] {
  const own = registry.features.flatMap((feature) => feature.jobs ?? []);
  return lastOfEach([sweepJob, importJob, ...own], ({ name }) => name);
}

/** One pg-boss queue for each job. `app` is read only once a job runs. */
export async function openJobQueue(app: Omit<App, 'jobs'>): Promise<JobQueue> {
  const jobs = jobsOf(app.registry);
  const boss = new PgBoss({ db: app.db, supervise: false, schedule: false });
  const worker = new Worker(app as App, new Runner(app as App, boss, jobs), jobs);
  boss.on('error', (err) => app.log.error({ err }, 'job queue'));
  await underSetupLock(app, async () => {
    await boss.start();
    for (const { name } of jobs) await boss.createQueue(name);
  });

  return {
    async send(db, job, data, startAfter) {
      const id = await boss.send(job.name, data as object, {
        ...optionsOf(job),
        ...(startAfter && { startAfter }),
        db,
      });
      if (!id) throw new Error(`No feature lists the job "${job.name}".`);
      db.afterCommit(() => worker.wake(job.name));
      return id;
    },
    async retry(name, id, db = app.db) {
      await db.rows(sql`
        update pgboss.job set state = 'retry', start_after = now(), completed_on = null, retry_limit = greatest(retry_limit, retry_count + 1)
        where name = ${name} and id = ${id} and state in ('failed', 'retry')`);
      db.afterCommit(() => worker.wake(name));
    },
    work: () => worker.start(),
    drain: () => worker.drain(),
    async stop() {
      await worker.stop();
      await boss.stop({ graceful: false });
    },
  };
}

/** Processes that start together would deadlock while creating the queues' tables. */
function underSetupLock(
  { db, engine }: Pick<App, 'db' | 'engine'>,
  work: () => Promise<void>,
): Promise<void> {
  if (engine === 'embedded') return work();
  return db.transaction(async (holder) => {
    await holder.rows(sql`select pg_advisory_xact_lock(${SETUP_LOCK})`);
    await work();
  });
}

function optionsOf({
  retries = DEFAULT_RETRIES,
  timeoutSeconds = DEFAULT_TIMEOUT_SECONDS,
}: Job<never>): PgBoss.SendOptions {
  return {
    retryLimit: retries,
    retryDelay: RETRY_DELAY_SECONDS,
    retryBackoff: true,
    expireInSeconds: timeoutSeconds,
  };
}
