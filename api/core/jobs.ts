import { TIME_ZONE } from 'makhbar/model';
import PgBoss from 'pg-boss';
import { systemContext } from './context.ts';
import { SETUP_LOCK } from './database/migrate.ts';
import { sql } from './database/sql.ts';
import { sweepJob } from './sweep.ts';
import { importJob } from './transfer/importJob.ts';
import type { App, Job, JobQueue, Registry } from './types.ts';

const DEFAULT_RETRIES = 5;
const RETRY_DELAY_SECONDS = 10;
const DEFAULT_TIMEOUT_SECONDS = 300;
const POLL_SECONDS = 3;

export function jobsOf(registry: Registry): Job<never>[] {
  return [sweepJob, importJob, ...registry.features.flatMap((feature) => feature.jobs ?? [])];
}

/** One pg-boss queue for each job. `app` is read only once a job runs. */
export async function openJobQueue(app: Omit<App, 'jobs'>): Promise<JobQueue> {
  const jobs = jobsOf(app.registry);
  const boss = new PgBoss({ db: app.db, supervise: false, schedule: false });
  const workerBoss = new PgBoss({ db: app.db, migrate: false, maintenanceIntervalSeconds: 30 });
  const workers = new Map<string, string>();
  for (const one of [boss, workerBoss])
    one.on('error', (err) => app.log.error({ err }, 'job queue'));
  await inTurn(app, async () => {
    await boss.start();
    for (const { name } of jobs) await boss.createQueue(name);
  });

  async function run(
    job: Job<never>,
    { id, data, retryCount, retryLimit }: PgBoss.JobWithMetadata,
  ): Promise<unknown> {
    try {
      return await job.run(systemContext(app as App), (data ?? {}) as never, {
        id,
        isLast: retryCount >= retryLimit,
      });
    } catch (err) {
      app.log.warn({ err, job: job.name, id }, 'job failed');
      throw err;
    }
  }

  function wake(name: string): void {
    const worker = workers.get(name);
    if (worker) workerBoss.notifyWorker(worker);
  }

  async function runNext(job: Job<never>): Promise<boolean> {
    const [due] = await boss.fetch<object>(job.name, { includeMetadata: true });
    if (!due) return false;
    await run(job, due).then(
      (output) => boss.complete(job.name, due.id, output as object),
      (error: Error) => boss.fail(job.name, due.id, error),
    );
    return true;
  }

  return {
    async send(db, job, data, startAfter) {
      const id = await boss.send(job.name, data as object, {
        ...optionsOf(job),
        ...(startAfter && { startAfter }),
        db,
      });
      if (!id) throw new Error(`No feature lists the job "${job.name}".`);
      db.afterCommit(() => wake(job.name));
      return id;
    },
    async retry(name, id) {
      await app.db.rows(sql`
        update pgboss.job set state = 'retry', start_after = now(), completed_on = null, retry_limit = greatest(retry_limit, retry_count + 1)
        where name = ${name} and id = ${id} and state in ('failed', 'retry')`);
      wake(name);
    },
    async work() {
      await workerBoss.start();
      for (const job of jobs) {
        if (job.schedule)
          await workerBoss.schedule(
            job.name,
            job.schedule,
            {},
            { ...optionsOf(job), tz: TIME_ZONE },
          );
        const options = { includeMetadata: true, pollingIntervalSeconds: POLL_SECONDS } as const;
        const worker = await workerBoss.work<object>(job.name, options, ([due]) => {
          // There may be more: look again as soon as this one ends.
          wake(job.name);
          return due ? run(job, due) : Promise.resolve();
        });
        workers.set(job.name, worker);
      }
    },
    async drain() {
      for (let ran = true; ran;) {
        ran = false;
        for (const job of jobs) while (await runNext(job)) ran = true;
      }
    },
    async stop() {
      if (workers.size > 0) await workerBoss.stop({ timeout: 20_000 });
      await boss.stop({ graceful: false });
    },
  };
}

/** Processes that start together would deadlock while creating the queues' tables. */
function inTurn(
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
