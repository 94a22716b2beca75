import { join } from 'node:path';
import {
  type AppOptions,
  type Db,
  type Engine,
  type FileStore,
  PoolDb,
  SetupError,
  applyMigrations,
  identifier,
  jobsOf,
  joinSql,
  knownMigrations,
  openApp,
  openEngine,
  openFileStore,
  sql,
  withSetupLock,
} from 'makhbar/api';
import { quoteName } from 'makhbar/model';
import { type Entry, readArchive } from './archive.ts';
import type { BackupReport } from './backUp.ts';
import { type Contents, type Manifest, type Table, parseEntryName } from './manifest.ts';
import { tablesOf } from './tables.ts';
import { clear, requireEmpty } from './target.ts';
import { verifyArchive } from './verify.ts';

const UNPREPARED = { planEachTime: true };

/**
 * Rebuilds the tables as they were when the archive was made, fills them, then migrates them to
 * this release, all in one transaction. A given `engine` is left open.
 */
export async function restore(
  options: AppOptions,
  path: string,
  keyFile?: string,
): Promise<BackupReport> {
  const folder = join(options.root, 'migrations');
  const manifest = await verifyArchive(path, knownMigrations(folder), keyFile);
  const engine = options.engine ?? (await openEngine(options.settings));
  const files = openFileStore(options.settings);
  try {
    const contents = await withSetupLock(engine, (connection) =>
      connection.transaction(async (transaction) => {
        const db = new PoolDb(await transaction.client.acquireConnection());
        await requireEmpty(db, options.blueprint.entities);
        await clear(db);
        await applyMigrations(transaction, folder, manifest.migrations);
        requireSameTables(manifest.tables, await tablesOf(db));
        const loaded = await withoutForeignKeys(db, () =>
          load(db, files, manifest, readArchive(path, keyFile)),
        );
        await applyMigrations(transaction, folder);
        await db.executeSql('analyze');
        return loaded;
      }),
    );
    await resumeJobs(options, engine, manifest);
    return { ...contents, missing: manifest.missing };
  } finally {
    if (!options.engine) await engine.close();
  }
}

function requireSameTables(archived: Table[], built: Table[]): void {
  const [these = [], those = []] = [archived, built].map((tables) =>
    tables.flatMap(({ name, columns }) => columns.map((column) => `${name}.${column}`)),
  );
  const odd =
    these.find((name) => !those.includes(name)) ?? those.find((name) => !these.includes(name));
  if (odd)
    throw new SetupError(
      `The archive and this release's migrations disagree about ${odd}. Restore it with the schemas that made it.`,
    );
}

/** Tables refer to one another in circles. Putting the keys back checks every link. */
async function withoutForeignKeys<Result>(db: Db, work: () => Promise<Result>): Promise<Result> {
  const keys = await db.rows<{ drop: string; add: string }>(sql`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
    from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace order by oid`);
  await db.executeSql(keys.map(({ drop }) => drop).join(';'));
  const result = await work();
  await db.executeSql(keys.map(({ add }) => add).join(';'));
  return result;
}

async function load(
  db: Db,
  files: FileStore,
  { tables }: Manifest,
  entries: AsyncIterable<Entry>,
): Promise<Contents> {
  const contents = { rows: 0, files: 0 };
  // A migration may have put rows there, which the archive holds too.
  await db.executeSql(`truncate ${tables.map(({ name }) => quoteName(name)).join(', ')}`);
  for await (const { name, content } of entries) {
    const { table: tableName, key } = parseEntryName(name);
    const table = tables.find((listed) => listed.name === tableName);
    if (table) contents.rows += await insertPage(db, table, content.toString());
    if (!key) continue;
    await files.put(key, content);
    contents.files++;
  }
  for (const { name, last_id: lastId } of tables.filter((table) => table.last_id !== null)) {
    await db.rows(sql`select setval(pg_get_serial_sequence(${quoteName(name)}, 'id'), ${lastId})`);
  }
  return contents;
}

async function insertPage(db: Db, { name, columns }: Table, json: string): Promise<number> {
  const names = joinSql(columns.map(identifier));
  const rows = await db.rows(
    sql`insert into ${identifier(name)} (${names})
      select ${names} from json_populate_recordset(null::${identifier(name)}, ${json}) returning 1`,
    UNPREPARED,
  );
  return rows.length;
}

async function resumeJobs(options: AppOptions, engine: Engine, { jobs }: Manifest): Promise<void> {
  const app = await openApp({ ...options, engine: { ...engine, close: () => Promise.resolve() } });
  try {
    for (const { name, data, start_after: startAfter } of jobs) {
      const job = jobsOf(app.registry).find((known) => known.name === name);
      if (job) await app.jobs.send(app.db, job, data as never, new Date(startAfter));
    }
  } finally {
    await app.close();
  }
}
