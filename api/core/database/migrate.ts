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
export async function migrate(engine: Engine, folder: string): Promise<string[]> {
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
    const [, names] = await connection.migrate.latest({ migrationSource: sourceOf(folder) });
    return names;
  } catch (error) {
    const reason = (error as Error).message.split(' - ').at(-1);
    throw new SetupError(`A migration failed, and the database is unchanged: ${reason}`, {
      cause: error,
    });
  } finally {
    await connection.destroy();
  }
}

function sourceOf(folder: string): Knex.MigrationSource<string> {
  return {
    getMigrations: () =>
      Promise.resolve(
        readdirSync(folder)
          .filter((file) => /^\d+_.*\.ts$/.test(file))
          .sort(),
      ),
    getMigrationName: (file) => file.replace(/\.ts$/, ''),
    getMigration: async (file) => ({
      up: (await import(pathToFileURL(join(folder, file)).href)).up,
      down: () => Promise.reject(new Error('Migrations only go forward: restore a backup.')),
    }),
  };
}
