// `migrate --dry-run`.
import { setSite } from 'makhbar/model';
import { type Engine, openEngine } from '../../api/core/database/connect.ts';
import { createPglite, embed, isUncreated } from '../../api/core/database/embedded.ts';
import type { Migration } from '../../api/core/database/migrationList.ts';
import type { Settings } from '../../api/core/settings.ts';
import { readHistories } from '../../generator/database/history.ts';
import { readWorkspace } from '../../generator/schemas.ts';
import { draftsAmong } from './replay.ts';
import { tryMigrations } from './trial.ts';

type Print = (line: string) => void;

export async function dryRun(root: string, settings: Settings, print: Print): Promise<void> {
  const engine = isUncreated(settings) ? embed(await createPglite()) : await openEngine(settings);
  await rehearse(root, engine, print).finally(engine.close);
}

/** Prints the SQL and the rows at risk. It throws what `migrate` would. */
export async function rehearse(root: string, engine: Engine, print: Print): Promise<void> {
  const { sql, conversions, losses, failure } = await tryMigrations(
    root,
    engine,
    await draftsOf(root),
  );
  if (sql.length === 0) return print('-- No migration is pending.');
  sql.forEach((line) => print(line));
  if (!failure && losses.length === 0)
    print('-- No row breaks a new rule, or loses a value to a generated step.');
  if (conversions.length > 0)
    print('-- Check these conversions, since a wrong result stops nothing:');
  for (const sample of conversions) print(`--   ${sample}`);
  for (const loss of losses) print(`-- At risk: ${loss}`);
  print('-- This was a dry run. Nothing was changed.');
  if (failure) throw failure;
}

/** What `generate` would write if every loss were allowed, so that it can be weighed first. */
async function draftsOf(root: string): Promise<Migration[]> {
  const schemas = await readWorkspace(root);
  // Migrations read dates in the site's time zone.
  setSite(schemas.config.site);
  return draftsAmong(schemas.planMigrations(), readHistories(schemas.layers));
}
