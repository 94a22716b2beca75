import { createReadStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import {
  BinarySchema,
  type Context,
  DoneSchema,
  Type,
  audit,
  defineRoute,
  enqueue,
  inTransaction,
  notFound,
  nullable,
  offerDownload,
  sql,
} from 'makhbar/api';
import { type Backup, BackupSchema, backupFolder, listBackups } from './folder.ts';
import { backupJob } from './jobs.ts';
import { MissingFileSchema, backupState, latestRun, missingFiles } from './state.ts';

const NameParams = Type.Object({ name: Type.String({ maxLength: 80 }) });

export const backupRoutes = [
  defineRoute({
    method: 'GET',
    url: '/backups',
    operationId: 'listBackups',
    summary: 'List the archives that the server keeps',
    tag: 'system',
    access: { privilege: 'backups.read' },
    response: Type.Object({
      running: Type.Boolean(),
      error: nullable(Type.String({ description: 'Why the latest backup failed.' })),
      archives: Type.Array(BackupSchema),
      missing_files: Type.Array(MissingFileSchema, {
        description:
          'The first files that the latest backup lacked, for those who may download it.',
      }),
    }),
    handler: async ({ ctx }) => ({
      ...(await backupState(ctx)),
      missing_files: await missingFiles(ctx),
    }),
  }),
  defineRoute({
    method: 'POST',
    url: '/backups',
    operationId: 'startBackup',
    summary: 'Start a backup, unless one is under way',
    tag: 'system',
    access: { privilege: 'backups.create' },
    status: 202,
    response: DoneSchema,
    handler: ({ ctx: outer }) =>
      inTransaction(outer, async (ctx) => {
        await ctx.db.rows(sql`select pg_advisory_xact_lock(hashtext(${backupJob.name}))`);
        const run = await latestRun(ctx, [backupJob]);
        if (run?.running) return { done: false };
        // A failed run that waits for its second try gets it now.
        if (run?.state === 'retry') await ctx.app.jobs.retry(backupJob.name, run.id, ctx.db);
        else await enqueue(ctx, backupJob, {});
        await audit(ctx, { event: 'add', action: 'backup' });
        return { done: false };
      }),
  }),
  defineRoute({
    method: 'GET',
    url: '/backups/:name',
    operationId: 'downloadBackup',
    summary: 'Download an archive',
    tag: 'system',
    access: { privilege: 'backups.download' },
    params: NameParams,
    produces: ['application/gzip', 'application/octet-stream'],
    response: BinarySchema,
    async handler({ ctx, params, reply }) {
      const { name, size, path } = await findStoredBackup(ctx, params.name, 'display');
      const type = name.endsWith('.age') ? 'application/octet-stream' : 'application/gzip';
      offerDownload(reply.header('content-length', size), name, type);
      return createReadStream(path);
    },
  }),
  defineRoute({
    method: 'DELETE',
    url: '/backups/:name',
    operationId: 'deleteBackup',
    summary: 'Delete an archive',
    tag: 'system',
    access: { privilege: 'backups.delete' },
    params: NameParams,
    response: DoneSchema,
    async handler({ ctx, params }) {
      await rm((await findStoredBackup(ctx, params.name, 'delete')).path);
      return { done: true };
    },
  }),
];

/** Only a name listed in the backup folder becomes a path, and the log says who took it. */
async function findStoredBackup(
  ctx: Context,
  name: string,
  event: 'display' | 'delete',
): Promise<Backup & { path: string }> {
  const backup = (await listBackups(ctx.app.settings)).find((archive) => archive.name === name);
  if (!backup) throw notFound();
  await audit(ctx, {
    event,
    action: 'backup',
    changes: { name: { from: name, to: event === 'delete' ? null : name } },
  });
  return { ...backup, path: join(backupFolder(ctx.app.settings), name) };
}
