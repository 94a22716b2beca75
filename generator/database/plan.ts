import { isDeepStrictEqual } from 'node:util';
import { LANGUAGES, type Language } from 'makhbar/model';
import { emitMigration, withBackfills } from '../emit/migration.ts';
import { type Fault, Place } from '../faults.ts';
import { type Files, json } from '../files.ts';
import type { Layer } from '../layers.ts';
import { diff } from './diff.ts';
import { additionsFrom, entriesOf } from './entries.ts';
import { readHistories, versionOf } from './history.ts';
import { additionsOf, reportClashes, withAdditions } from './layered.ts';
import { reportLosses } from './losses.ts';
import { editsBetween } from './record.ts';
import type { Snapshot } from './snapshot.ts';
import { stepsOf } from './steps.ts';
import { type TablePlan, snapshotOf } from './tables.ts';

export interface MigrationOptions {
  /** The paths of the migrations that are being made again. */
  discard?: string[];
  languages?: readonly Language[];
}

/** The next migration and the snapshot of each layer that is not installed. */
export function planMigrations(
  layers: Layer[],
  tablesUpTo: (layer: Layer) => TablePlan[],
  allowLoss: string[],
  faults: Fault[],
  { discard, languages = LANGUAGES }: MigrationOptions = {},
): Files {
  const files: Files = {};
  let base: Snapshot = {};
  /** The last migration of each earlier layer. */
  const versions: Record<string, string> = {};
  for (const history of readHistories(layers, discard)) {
    const { layer, entries, snapshotFile, modulesFile } = history;
    const additions = additionsFrom(entries);
    const paths = history.migrations.map(({ path }) => path);
    if (layer.installed) {
      base = withAdditions(base, additions);
    } else {
      const place = new Place(faults, snapshotFile);
      const moved = !isDeepStrictEqual(history.restsOn, versions);
      const before = withAdditions(base, additions, moved);
      const tables = tablesUpTo(layer).map((plan) => asRecorded(plan, before));
      const changes = diff(before, tables);
      reportClashes(base, additions, place);
      reportLosses(changes, tables, allowLoss, place);
      const after = snapshotOf(tables);
      const own = additionsOf(base, after);
      const isModule = layer.name !== 'workspace';
      const onModules = layer !== layers[0];
      const migration = emitMigration(layer, paths, {
        tables: changes.map(({ table }) => table),
        steps: stepsOf(changes, { after, allowLoss, languages, isModule }),
        record: { onModules, moved, edits: editsBetween(entries, entriesOf(own)) },
      });
      Object.assign(files, withBackfills(history.migrations, tables), migration);
      files[snapshotFile] = json(own);
      if (onModules) files[modulesFile] = json(versions);
      paths.push(...Object.keys(migration));
      base = after;
    }
    versions[layer.name] = versionOf(paths);
  }
  return files;
}

/** The table as the snapshot will have it. A column that never said what it holds is not migrated for that alone. */
function asRecorded(plan: TablePlan, before: Snapshot): TablePlan {
  const columns = Object.entries(plan.table.columns).map(([name, column]) => {
    const old = before[plan.name]?.columns[name];
    const isUntold = old?.type === 'jsonb' && !old.holds && old.default === column.default;
    const holds = isUntold ? undefined : column.holds;
    return [name, { ...column, holds, converted: plan.columns[name]?.convert }];
  });
  return { ...plan, table: { ...plan.table, columns: Object.fromEntries(columns) } };
}
