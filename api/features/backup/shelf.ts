// The archives that the server keeps. The folder is the only record of them.
import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { type App, type Settings, type Static, Type, component } from 'makhbar/api';
import { type BackupReport, backUp } from './backUp.ts';

export const BackupSchema = component(
  'Backup',
  Type.Object({
    name: Type.String(),
    size: Type.Number(),
    created_at: Type.String({ format: 'date-time' }),
    scheduled: Type.Boolean(),
  }),
);

export type Backup = Static<typeof BackupSchema>;

const NAME = /^makhbar-\d{8}T\d{9}Z(-daily)?\.tar\.gz$/;

export function backupFolder({ env, dataDir }: Settings): string {
  return resolve(env.BACKUP_DIR || join(dataDir, 'backups'));
}

/** A free place on the shelf. Names sort by age. */
export async function newBackupPath(settings: Settings, scheduled = false): Promise<string> {
  await mkdir(backupFolder(settings), { recursive: true });
  const stamp = new Date().toISOString().replace(/[-:.]/g, '');
  return join(backupFolder(settings), `makhbar-${stamp}${scheduled ? '-daily' : ''}.tar.gz`);
}

/** Newest first. */
export async function listBackups(settings: Settings): Promise<Backup[]> {
  const folder = backupFolder(settings);
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw error;
  });
  return Promise.all(
    names
      .filter((name) => NAME.test(name))
      .sort()
      .reverse()
      .map(async (name) => {
        const { size, mtime } = await stat(join(folder, name));
        return { name, size, created_at: mtime.toISOString(), scheduled: name.includes('-daily') };
      }),
  );
}

export async function shelveBackup(app: App, scheduled: boolean): Promise<BackupReport> {
  const report = await backUp(app, await newBackupPath(app.settings, scheduled));
  if (report.missing.length > 0)
    app.log.warn({ keys: report.missing }, 'files missing from the backup');
  return report;
}

/** Only daily archives expire. One that somebody asked for stays until somebody deletes it. */
export async function pruneBackups(settings: Settings, keep: number): Promise<void> {
  const daily = (await listBackups(settings)).filter(({ scheduled }) => scheduled);
  for (const { name } of daily.slice(Math.max(keep, 1)))
    await rm(join(backupFolder(settings), name));
}
