import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import knex, { type Knex } from 'knex';
import { TIME_ZONE } from 'makhbar/model';
import type pg from 'pg';
import { SetupError } from '../settings.ts';
import type { Engine } from './connect.ts';

/** Held by whichever process is bringing the database up to date. */
export const SETUP_LOCK = 7_202_601;

/** Runs the pending migrations in one transaction, and returns their names. */
export function migrate(engine: Engine, folder: string): Promise<string[]> {
  return withSetupLock(engine, (connection) => applyMigrations(connection, folder));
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

/** Applies what is pending among `names`, which are all of the folder's migrations by default. */
export async function applyMigrations(
  connection: Knex,
  folder: string,
  names = migrationsIn(folder),
): Promise<string[]> {
  try {
    const [, applied] = await connection.migrate.latest({
      migrationSource: sourceOf(folder, names),
    });
    return applied;
  } catch (error) {
    const reason = (error as Error).message.split(' - ').at(-1);
    throw new SetupError(`A migration failed, and the database is unchanged: ${reason}`, {
      cause: error,
    });
  }
}

export function migrationsIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((file) => /^\d+_.*\.ts$/.test(file))
    .map((file) => file.replace(/\.ts$/, ''))
    .sort();
}

function sourceOf(folder: string, names: string[]): Knex.MigrationSource<string> {
  return {
    getMigrations: () => Promise.resolve(names),
    getMigrationName: (name) => name,
    getMigration: async (name) => ({
      up: (await import(pathToFileURL(join(folder, `${name}.ts`)).href)).up,
      down: () => Promise.reject(new Error('Migrations only go forward: restore a backup.')),
    }),
  };
}
