import { buffer } from 'node:stream/consumers';
import { type Label, type Language, fill, inLanguage } from 'makhbar/model';
import { loadPrincipal } from '../access/principal.ts';
import { cachePerApp } from '../cache.ts';
import { inLongTransaction, inTransaction } from '../context.ts';
import { retryDeadlock } from '../database/deadlocks.ts';
import { type Sql, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import { AppError, forbidden, notFound, refused } from '../errors.ts';
import { defineJob, enqueue } from '../feature.ts';
import { storeFile } from '../files/upload.ts';
import { unfinishedRuns } from '../queue/runs.ts';
import type { App, Context } from '../types.ts';
import { type ImportPlan, importFile } from './importFile.ts';
import { afterOtherImports } from './importLock.ts';
import type { ImportJob } from './schemas.ts';
import { texts } from './texts.ts';

interface ImportOrder {
  id: number;
  entity: string;
  file: string;
  plan: ImportPlan;
  userId: number;
  limit?: string[];
  language: Language;
  ip?: string;
}

const TIMEOUT_SECONDS = 2 * 3600;
const KEPT_DAYS = 2;
/** Progress on the embedded database, which takes no other write until the import ends. */
const rowsDone = cachePerApp<number>({ max: 10, ttl: TIMEOUT_SECONDS * 1000 });

export const importJob = defineJob<ImportOrder>({
  name: 'import',
  label: { fr: 'Import d’un fichier', ar: 'استيراد ملف', en: 'Import of a file' },
  retries: 0,
  timeoutSeconds: TIMEOUT_SECONDS,
  async run({ app, db }, { id, entity, file, plan, userId, limit, language, ip }) {
    const set = async (assignments: Sql, through = db): Promise<void> => {
      await through.rows(
        sql`update import_run set ${assignments}, updated_at = now() where id = ${id}`,
      );
    };
    const onProgress = async (done: number): Promise<void> => {
      if (app.engine === 'server') await set(sql`done = ${done}`);
      else rowsDone(app).set(String(id), done);
    };
    const run = await db.row<{ report: unknown; failure: unknown }>(
      sql`select report, failure from import_run where id = ${id}`,
    );
    if (run?.report) return;
    // Its author was told that it failed, and may have sent the file again.
    if (!run || run.failure) throw refused('import_ended', texts.interrupted);
    try {
      await set(sql`done = 0`);
      const user = await loadPrincipal(app, db, userId);
      if (!user) throw forbidden();
      const content = await buffer(await app.files.get(file));
      const target = app.registry.entity(entity);
      // The report commits with the rows, so a run that has none has saved nothing.
      const attempt = (): Promise<void> =>
        inLongTransaction({ app, db, user: { ...user, limit }, language, ip }, async (ctx) => {
          const report = await importFile(ctx, target, content, plan, onProgress);
          await set(sql`done = total, report = ${JSON.stringify(report)}`, ctx.db);
        });
      await afterOtherImports(app, target, () => retryDeadlock(app.log, attempt));
    } catch (error) {
      if (!(error instanceof AppError) || error.status >= 500) throw error;
      await set(sql`failure = ${JSON.stringify(error.label)}`);
    }
    await discardFile(app, file);
  },
  async recover({ app, db }): Promise<void> {
    await db.rows(sql`
      update import_run set failure = ${JSON.stringify(fill(texts.interrupted))}, updated_at = now()
      where report is null and failure is null and not exists (
        select from ${unfinishedRuns(importJob)} run where data ->> 'id' = import_run.id::text)`);
    const left = await db.rows<{ key: string }>(sql`
      select key from stored_file where key in (
        select data ->> 'file' from pgboss.job where name = ${importJob.name} and state = 'failed')`);
    for (const { key } of left) await discardFile(app, key);
  },
});

async function discardFile({ db, files }: App, key: string): Promise<void> {
  await db.rows(sql`delete from stored_file where key = ${key}`);
  await files.remove(key);
}

/** The job acts with the rights that the user holds when it runs. */
export async function queueImport(
  outer: Context,
  entity: Entity,
  content: Buffer,
  plan: ImportPlan,
): Promise<ImportJob> {
  const { user, language, ip } = outer;
  const file = await storeFile(outer, { name: plan.name, content }, 'application/octet-stream');
  return inTransaction(outer, async (ctx) => {
    await ctx.db.rows(
      sql`delete from import_run where created_at < now() - make_interval(days => ${KEPT_DAYS})`,
    );
    const run = await ctx.db.row<{ id: number }>(
      sql`insert into import_run (user_id, total) values (${user.id}, ${plan.total}) returning id`,
    );
    const id = Number(run?.id);
    await enqueue(ctx, importJob, {
      id,
      entity: entity.name,
      file: file.id,
      plan,
      userId: Number(user.id),
      limit: user.limit,
      language,
      ip,
    });
    return { id, state: 'queued', done: 0, total: plan.total };
  });
}

/** An import is known to its author alone. */
export async function followImport(
  { app, db, user, language }: Context,
  id: number,
): Promise<ImportJob> {
  const run = await db.row<{
    done: number | null;
    total: number;
    report: ImportJob['report'] | null;
    failure: Label | null;
  }>(sql`
    select done, total, report, failure from import_run where id = ${id} and user_id = ${user.id}`);
  if (!run) throw notFound();
  const progress = {
    id,
    done: Math.max(run.done ?? 0, rowsDone(app).get(String(id)) ?? 0),
    total: run.total,
  };
  if (run.report) return { ...progress, state: 'done', report: run.report };
  const { failure } = run;
  if (failure) return { ...progress, state: 'failed', message: inLanguage(failure, language) };
  return { ...progress, state: run.done === null ? 'queued' : 'running' };
}
