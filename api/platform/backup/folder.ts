// The archives that the server keeps. The folder is the only record of them.
import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { type Settings, type Static, Type, component, unlessMissing } from 'makhbar/api';
import { type BackupReport, backUp } from './backUp.ts';
import { recipientsOf } from './encryption.ts';

export const BackupSchema = component(
  'Backup',
  Type.Object({
    name: Type.String(),
    size: Type.Number(),
    created_at: Type.String({ format: 'date-time' }),
    scheduled: Type.Boolean(),
    missing: Type.Integer({ description: 'How many files it lacks.' }),
  }),
);

export type Backup = Static<typeof BackupSchema>;

const NAME = /^makhbar-\d{8}T\d{9}Z(-daily)?(?:-missing-(?<missing>\d+))?\.tar\.gz(\.age)?$/;
/** An archive that is being written, and the job's run that writes it, if one does. */
const DRAFT = /^makhbar-\d{8}T\d{9}Z(-daily)?\.(tar\.gz\.part|draft(-(?<run>[\w-]+))?(\.part)?)$/;
const ABANDONED_MS = 3_600_000;

export function backupFolder({ env, dataDir }: Settings): string {
  return resolve(env.BACKUP_DIR || join(dataDir, 'backups'));
}

/** Newest first. */
export async function listBackups(settings: Settings): Promise<Backup[]> {
  return (await filesNamed(settings, NAME)).map(({ name, size, mtime }) => ({
    name,
    size,
    created_at: mtime.toISOString(),
    scheduled: name.includes('-daily'),
    missing: Number(NAME.exec(name)?.groups?.missing ?? 0),
  }));
}

/** Names sort by age, and an incomplete archive says so wherever it is copied. */
export async function storeBackup(
  source: Parameters<typeof backUp>[0],
  scheduled: boolean,
  runId?: string,
): Promise<BackupReport & { path: string }> {
  const folder = backupFolder(source.settings);
  await mkdir(folder, { recursive: true });
  const stamp = new Date().toISOString().replace(/[-:.]/g, '');
  const stem = join(folder, `makhbar-${stamp}${scheduled ? '-daily' : ''}`);
  const draft = `${stem}.draft${runId ? `-${runId}` : ''}`;
  const report = await backUp(source, draft);
  const { length } = report.missing;
  const extension = recipientsOf(source.settings).length > 0 ? 'tar.gz.age' : 'tar.gz';
  const path = `${stem}${length > 0 ? `-missing-${length}` : ''}.${extension}`;
  await rename(draft, path);
  return { ...report, path };
}

/**
 * Keeps this many complete daily archives, and drops the daily ones that are older. One that
 * somebody asked for stays until somebody deletes it.
 */
export async function pruneBackups(settings: Settings, keep: number): Promise<void> {
  const daily = (await listBackups(settings)).filter(({ scheduled }) => scheduled);
  const oldestKept = daily.filter(({ missing }) => missing === 0)[Math.max(keep, 1) - 1];
  if (!oldestKept) return;
  for (const { name } of daily.slice(daily.indexOf(oldestKept) + 1))
    await rm(join(backupFolder(settings), name), { force: true });
}

/** Removes the drafts of runs that have ended, and those that a command stopped writing long ago. */
export async function removeDrafts(
  settings: Settings,
  isActive: (runId: string) => Promise<boolean>,
): Promise<void> {
  for (const { name, mtime } of await filesNamed(settings, DRAFT)) {
    const runId = DRAFT.exec(name)?.groups?.run;
    const isInUse = runId ? await isActive(runId) : Date.now() - mtime.getTime() < ABANDONED_MS;
    if (!isInUse) await rm(join(backupFolder(settings), name), { force: true });
  }
}

/** Another process may rename or remove a file between the listing and the look at it. */
async function filesNamed(
  settings: Settings,
  pattern: RegExp,
): Promise<{ name: string; size: number; mtime: Date }[]> {
  const folder = backupFolder(settings);
  const names = (await readdir(folder).catch(unlessMissing)) ?? [];
  const files = [];
  for (const name of names
    .filter((one) => pattern.test(one))
    .sort()
    .reverse()) {
    const found = await stat(join(folder, name)).catch(unlessMissing);
    if (found) files.push({ name, size: found.size, mtime: found.mtime });
  }
  return files;
}
