import { join } from 'node:path';
import { setSite } from 'makhbar/model';
import { pino } from 'pino';
import { type Engine, openEngine } from './database/connect.ts';
import type { Db } from './database/db.ts';
import { migrate } from './database/migrate.ts';
import { openShares } from './database/shares.ts';
import { openFileStore } from './files/openStore.ts';
import { install } from './install.ts';
import { openJobQueue } from './jobs.ts';
import { checkGuards, createRegistry } from './registry.ts';
import type { Settings } from './settings.ts';
import type { App, Blueprint, JobQueue } from './types.ts';

export interface AppOptions {
  root: string;
  blueprint: Blueprint;
  settings: Settings;
  /** A database that is already open, instead of the one that the settings name. */
  engine?: Engine;
  /** Looks at the migrated database before anything is written to it, and may refuse it. */
  inspect?: (db: Db) => Promise<void>;
}

/** Opens the database and brings it up to date. Nothing listens or works yet. */
export async function openApp({
  root,
  blueprint,
  settings,
  engine: given,
  inspect,
}: AppOptions): Promise<App> {
  setSite(blueprint.site);
  const registry = createRegistry(blueprint);
  checkGuards(registry);
  const log = pino({ level: settings.logLevel });
  const engine = given ?? (await openEngine(settings));
  const connections = openShares(engine, settings, (err) =>
    log.warn({ err }, 'database connection lost'),
  );
  const app: Omit<App, 'jobs'> & { jobs?: JobQueue } = {
    root,
    settings,
    registry,
    log,
    engine: engine.kind,
    db: connections.shares.background,
    shares: connections.shares,
    files: openFileStore(settings),
    async close() {
      await app.jobs?.stop();
      await connections.close();
      await engine.close();
    },
  };
  try {
    const losses: string[] = [];
    const applied = await migrate(engine, join(root, 'migrations'), {
      onLoss: ({ rule, count }) => losses.push(`${rule}: ${count} row(s)`),
    });
    if (applied.length > 0) log.info({ applied }, 'database migrated');
    if (losses.length > 0) log.warn({ losses }, 'data removed, as --allow-loss accepted');
    await inspect?.(app.db);
    await install(app.db, registry);
    return Object.assign(app, { jobs: await openJobQueue(app) });
  } catch (error) {
    await app.close();
    throw error;
  }
}
