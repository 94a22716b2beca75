import { buffer } from 'node:stream/consumers';
import {
  type Db,
  type FileStore,
  SETUP_LOCK,
  type Settings,
  SetupError,
  VERSION,
  identifier,
  joinSql,
  raw,
  sql,
  unlessMissing,
} from 'makhbar/api';
import { type AddEntry, writeArchive } from './archive.ts';
import { recipientsOf } from './encryption.ts';
import {
  type Contents,
  FORMAT,
  MANIFEST,
  type Manifest,
  type Table,
  fileEntry,
  rowsEntry,
} from './manifest.ts';
import { hasTable, tablesOf } from './tables.ts';

export interface BackupReport extends Contents {
  /** Files that the database names and the store no longer holds. */
  missing: string[];
}

const PAGE_ROWS = 500;

/** Writes the records as they stand at one instant, then the files that they name. */
export function backUp(
  { db, files, settings }: { db: Db; files: FileStore; settings: Settings },
  path: string,
): Promise<BackupReport> {
  const fill = async (add: AddEntry): Promise<BackupReport> => {
    const { rows, keys } = await db.transaction((snapshot) => addRecords(snapshot, add));
    // A stored file never changes, so copying it needs no transaction.
    const missing: string[] = [];
    for (const key of keys) {
      const content = await files.get(key).catch(unlessMissing);
      if (content) await add(fileEntry(key), await buffer(content));
      else missing.push(key);
    }
    return { rows, files: keys.length - missing.length, missing: await stillNamed(db, missing) };
  };
  return writeArchive(path, fill, recipientsOf(settings));
}

/** A file that was swept away while the backup ran is not lost. */
async function stillNamed(db: Db, keys: string[]): Promise<string[]> {
  if (keys.length === 0) return [];
  const named = await db.rows<{ key: string }>(
    sql`select distinct key from stored_file where key = any(${keys}) order by key`,
  );
  return named.map(({ key }) => key);
}

async function addRecords(db: Db, add: AddEntry): Promise<{ rows: number; keys: string[] }> {
  await db.executeSql('set transaction isolation level repeatable read, read only');
  await db.rows(sql`select pg_advisory_xact_lock_shared(${SETUP_LOCK})`);
  const manifest = await describe(db);
  await add(MANIFEST, JSON.stringify(manifest, null, 2));
  let rows = 0;
  for (const table of manifest.tables) rows += await addTable(db, table, add);
  const stored = await db.rows<{ key: string }>(
    sql`select distinct key from stored_file order by key`,
  );
  return { rows, keys: stored.map(({ key }) => key) };
}

async function describe(db: Db): Promise<Manifest> {
  if (!(await hasTable(db, 'stored_file')))
    throw new SetupError('This database holds no installation. Check DATABASE_URL or DATA_DIR.');
  const migrations = await db.rows<{ name: string }>(
    sql`select name from knex_migrations order by id`,
  );
  return {
    format: FORMAT,
    version: VERSION,
    created_at: new Date().toISOString(),
    migrations: migrations.map(({ name }) => name),
    tables: await tablesOf(db),
    jobs: await db.rows(sql`
      select name, coalesce(data, '{}') as data, start_after from pgboss.job
      where state in ('created', 'retry') order by created_on`),
  };
}

/** PostgreSQL writes the JSON and reads it back, so no amount or instant passes through a float. */
async function addTable(db: Db, { name, columns }: Table, add: AddEntry): Promise<number> {
  const unprepared = { planEachTime: true };
  const source = sql`select ${joinSql(columns.map(identifier))} from ${identifier(name)}`;
  await db.rows(
    sql`declare pages no scroll cursor for select row_to_json("row:")::text as json from (${source}) "row:"`,
    unprepared,
  );
  let count = 0;
  for (let page = 1; ; page++) {
    const rows = await db.rows<{ json: string }>(raw(`fetch ${PAGE_ROWS} from pages`), unprepared);
    if (rows.length === 0) break;
    await add(rowsEntry(name, page), `[${rows.map(({ json }) => json).join(',\n')}]\n`);
    count += rows.length;
  }
  await db.executeSql('close pages');
  return count;
}
