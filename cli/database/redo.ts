import { openEngine } from '../../api/core/database/connect.ts';
import { isUncreated } from '../../api/core/database/embedded.ts';
import { appliedTo, withSetupLock } from '../../api/core/database/migrate.ts';
import { readSettings } from '../../api/core/settings.ts';
import { loadConfig } from '../../generator/config.ts';
import { readHistories, recordedName } from '../../generator/database/history.ts';
import { layersOf } from '../../generator/layers.ts';
import { UsageError } from '../workspace.ts';

/** The paths of a generated migration, by default the last, and of the generated ones after it. */
export async function migrationsToRedo(root: string, name?: string): Promise<string[]> {
  const histories = readHistories(layersOf(root, await loadConfig(root)));
  const generated = histories
    .filter(({ layer }) => !layer.installed)
    .flatMap(({ layer, migrations }) =>
      migrations
        .filter(({ isGenerated }) => isGenerated)
        .map((one) => ({ ...one, layer, name: recordedName(layer, one.path) })),
    );
  const first = generated.findLast(
    (one) => name === undefined || [one.name, one.path, `${one.name}.ts`].includes(name),
  );
  if (!first)
    throw new UsageError(`This workspace has no generated migration${name ? ` ${name}` : ''}.`);
  const chosen = generated
    .slice(generated.indexOf(first))
    .filter(({ layer }) => layer === first.layer);
  const applied = await appliedHere();
  for (const one of chosen) {
    if (applied.includes(one.name))
      throw new UsageError(
        `The database has taken ${one.name}, so it must stay. Run \`npx makhbar generate\`, which adds a migration.`,
      );
    if (!one.record)
      throw new UsageError(
        `${one.path} does not say what it changed. If no database has taken it, delete it and run \`npx makhbar generate --repair\`.`,
      );
  }
  return chosen.map(({ path }) => path);
}

async function appliedHere(): Promise<string[]> {
  const settings = readSettings();
  if (isUncreated(settings)) return [];
  const engine = await openEngine(settings).catch((error: Error) => {
    if (!settings.databaseUrl) throw error;
    console.error(`${error.message} It was not asked which migrations it has taken.`);
  });
  return engine ? withSetupLock(engine, appliedTo).finally(engine.close) : [];
}
