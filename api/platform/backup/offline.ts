import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  PoolDb,
  type Settings,
  SetupError,
  createPool,
  openEngine,
  openFileStore,
} from 'makhbar/api';
import { type BackupReport, backUp } from './backUp.ts';
import { recipientsOf } from './encryption.ts';
import { storeBackup } from './folder.ts';

/** Backs a database up as it is, without migrating it: this is the copy taken before an upgrade. */
export async function backUpOffline(
  settings: Settings,
  given?: string,
): Promise<BackupReport & { path: string; encrypted: boolean }> {
  if (given && existsSync(given))
    throw new SetupError(`${given} exists. Give the name of a new file.`);
  if (given && !existsSync(dirname(given)))
    throw new SetupError(`There is no folder ${dirname(given)}.`);
  if (!settings.databaseUrl && !existsSync(settings.dataDir))
    throw new SetupError(
      `There is no installation in ${settings.dataDir}. Set DATA_DIR or DATABASE_URL.`,
    );
  const engine = await openEngine(settings);
  const pool = createPool(engine, () => undefined);
  try {
    const source = { db: new PoolDb(pool), files: openFileStore(settings), settings };
    const encrypted = recipientsOf(settings).length > 0;
    if (!given) return { ...(await storeBackup(source, false)), encrypted };
    return { ...(await backUp(source, given)), path: given, encrypted };
  } finally {
    await pool.end();
    await engine.close();
  }
}
