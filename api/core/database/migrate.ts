import { pathToFileURL } from 'node:url';
import knex, { type Knex } from 'knex';
import { TIME_ZONE } from 'makhbar/model';
import type pg from 'pg';
import { SetupError } from '../settings.ts';
import type { Engine } from './connect.ts';
import { MigrationError, explainUnknown } from './migrationError.ts';
import { type Migration, findMigration, knownMigrations, pendingAfter } from './migrationList.ts';
import { type CheckRows, type Finding, runCheck, sampleConversion } from './rowChecks.ts';

export type { CheckRows, RowCheck } from './rowChecks.ts';

/** Follows a run of migrations. */
export interface MigrationWatcher {
  onStart?(name: string): void;
  onEnd?(name: string): void;
  /** Rows have lost a value, as `--allow-loss` accepted. */
  onLoss?(finding: Finding): void;
  /** A few values before and after a conversion, in words. */
  onConversion?(samples: string[]): void;
}

/** Held by whichever process is bringing the database up to date. */
export const SETUP_LOCK = 7_202_601;

/** Runs the pending migrations in one transaction, and returns their names. */
export function migrate(
  engine: Engine,
  folder: string,
  watcher?: MigrationWatcher,
): Promise<string[]> {
  return withSetupLock(engine, async (connection) =>
    runMigrations(connection, await pendingIn(connection, folder), watcher),
  );
}

/** Works on one connection, while no other process may change the tables. */
export async function withSetupLock<Result>(
  engine: Engine,
  work: (connection: Knex) => Promise<Result>,
): Promise<Result> {
  const quiet = (): void => undefined;
  const connection = knex({
    client: 'pg',
    connection: { ...engine.config } as Knex.PgConnectionConfig,
    log: { warn: quiet, error: quiet },
    acquireConnectionTimeout: 3_600_000,
    pool: {
      min: 1,
      max: 1,
      afterCreate: (client: pg.Client, done: () => void) =>
        client.query(`set time zone '${TIME_ZONE}'; select pg_advisory_lock(${SETUP_LOCK})`, done),
    },
  });
  try {
    return await work(connection);
  } finally {
    await connection.destroy();
  }
}

/** Applies what is pending among `names`, in their order. By default, all that the database lacks. */
export async function applyMigrations(
  connection: Knex,
  folder: string,
  names?: string[],
): Promise<string[]> {
  return runMigrations(connection, await pendingIn(connection, folder, names));
}

/** Refuses a database that has taken a migration which the folder lacks. */
export async function pendingIn(
  connection: Knex,
  folder: string,
  names?: string[],
): Promise<Migration[]> {
  const done = await appliedTo(connection);
  const known = knownMigrations(folder);
  const unknown = [...done, ...(names ?? [])].filter((name) => !known.includes(name));
  if (unknown.length > 0) throw new SetupError(explainUnknown(unknown));
  if (!names) return pendingAfter(folder, done);
  return names.map((name) => ({ name, file: findMigration(folder, name)?.file ?? '' }));
}

export async function appliedTo(connection: Knex): Promise<string[]> {
  if (!(await connection.schema.hasTable('knex_migrations'))) return [];
  return connection('knex_migrations').orderBy('id').pluck('name');
}

/** Runs those of `migrations` that the database lacks, in one transaction. */
export async function runMigrations(
  connection: Knex,
  migrations: Migration[],
  watcher: MigrationWatcher = {},
): Promise<string[]> {
  const migrationSource: Knex.MigrationSource<Migration> = {
    getMigrations: () => Promise.resolve(migrations),
    getMigrationName: ({ name }) => name,
    getMigration: async (migration) => ({
      up: (transaction) => runOne(transaction, migration, watcher),
      down: () => Promise.reject(new Error('Migrations only go forward: restore a backup.')),
    }),
  };
  const options = { migrationSource, disableMigrationsListValidation: true };
  return (await connection.migrate.latest(options))[1];
}

async function runOne(
  transaction: Knex,
  { name, file }: Migration,
  watcher: MigrationWatcher,
): Promise<void> {
  // The migration goes on past a broken rule, so that one attempt names them all.
  const broken: Finding[] = [];
  const check: CheckRows = async (one) => {
    if (one.conversion && watcher.onConversion)
      watcher.onConversion(await sampleConversion(transaction, one.conversion));
    const finding = await runCheck(transaction, one);
    if (finding?.loss === 'accepted') watcher.onLoss?.(finding);
    else if (finding) broken.push(finding);
  };
  try {
    watcher.onStart?.(name);
    const { up } = await import(file.startsWith('data:') ? file : pathToFileURL(file).href);
    await up(transaction, check);
  } catch (error) {
    if (broken.length === 0) throw new MigrationError({ name, file }, error as Error);
  } finally {
    watcher.onEnd?.(name);
  }
  if (broken.length > 0) throw new MigrationError({ name, file }, broken);
}
