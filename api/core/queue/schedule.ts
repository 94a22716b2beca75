// pg-boss starts a job only in its very minute. Here, `updated_on` says when a schedule was last
// served, so a time that passed while no process ran is made up for, once.
import cron from 'cron-parser';
import { TIME_ZONE } from 'makhbar/model';
import { systemContext } from '../context.ts';
import { sql } from '../database/sql.ts';
import { inTurns } from '../turns.ts';
import type { App, Job } from '../types.ts';
import { unfinishedRuns } from './runs.ts';

/** A new schedule does not make up for times before it was registered. */
export async function registerSchedules({ db }: App, jobs: Job<never>[]): Promise<void> {
  for (const { name, schedule } of jobs) {
    if (!schedule) continue;
    cron.parseExpression(schedule); // A wrong expression stops the start.
    await db.rows(sql`
      insert into pgboss.schedule (name, cron, timezone) values (${name}, ${schedule}, ${TIME_ZONE})
      on conflict (name) do update set cron = excluded.cron, timezone = excluded.timezone`);
  }
}

export async function queueScheduled(app: App, jobs: Job<never>[]): Promise<void> {
  const schedules = await app.db.rows<{ name: string; updated_on: string; now: string }>(
    sql`select name, updated_on, now() from pgboss.schedule`,
  );
  for await (const { name, updated_on: served, now } of inTurns(schedules)) {
    const job = jobs.find((known) => known.name === name);
    if (!job?.schedule) continue;
    const options = { tz: TIME_ZONE, currentDate: new Date(now) };
    const due = cron.parseExpression(job.schedule, options).prev().toDate();
    if (due <= new Date(served)) continue;
    await app.db.transaction(async (db) => {
      const isOurs = await db.row(sql`
        update pgboss.schedule set updated_on = now() where name = ${name} and updated_on < ${due} returning name`);
      if (isOurs) await app.jobs.send(db, job, {} as never);
    });
  }
}

/** Queues the jobs that say they are due. Two processes may each queue a run. */
export async function queueDue(app: App, jobs: Job<never>[]): Promise<void> {
  for (const job of jobs) {
    if (!job.isDue || (await app.db.row(sql`select from ${unfinishedRuns(job)} run limit 1`)))
      continue;
    if (await job.isDue(systemContext(app))) await app.jobs.send(app.db, job, {} as never);
  }
}
