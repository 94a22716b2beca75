import { setTimeout } from 'node:timers/promises';
import type { App, Settings } from 'makhbar/api';
import { UsageError, loadProduct, openWorkspace, warnOfStaleCode } from './workspace.ts';

/** A little more than the queue gives its running jobs. */
const CLOSE_MS = 22_000;

/** Runs the jobs and schedules until a signal comes. */
export async function work(): Promise<void> {
  const product = await loadProduct();
  const { readSettings, startFeatures } = product.core;
  requireDatabaseServer(readSettings());
  await warnOfStaleCode(product);
  const app = await openWorkspace(product);
  await startFeatures(app);
  await app.jobs.work();
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void closeInTime(app).finally(() => process.exit()));
  }
  console.log('The worker is ready.');
}

/** An abandoned job keeps its connection, which closing would wait for. A server rolls its work back. */
export function closeInTime(app: App): Promise<void> {
  return app.engine === 'server' ? Promise.race([app.close(), setTimeout(CLOSE_MS)]) : app.close();
}

export function requireDatabaseServer({ databaseUrl }: Settings): void {
  if (!databaseUrl)
    throw new UsageError(
      'Jobs cannot run apart on the embedded database, which admits one process. Set DATABASE_URL.',
    );
}
