import { buildProject } from './build/index.ts';
import { type LoadedConfig, loadConfig } from './config.ts';
import { planMigrations } from './database/plan.ts';
import { type TablePlan, planTables } from './database/tables.ts';
import { type Fault, SchemaError } from './faults.ts';
import type { Files } from './files.ts';
import { type Drafts, type Layer, layersOf } from './layers.ts';
import { loadSources } from './load.ts';
import type { Project } from './project.ts';
import { strayChoices, warningsOf } from './warnings.ts';

/** A workspace's schemas, read and checked. It loads no emitter, so that `start` can afford it. */
export interface Schemas {
  config: LoadedConfig;
  layers: Layer[];
  project: Project;
  tables: TablePlan[];
  /** What has been reported to the schemas' places since they were read. */
  faults: Fault[];
  /** The new migrations, and the snapshots. It reports the losses that are not allowed. */
  planMigrations(allowLoss?: string[], discard?: string[]): Files;
}

/** It warns before it throws, since an ignored file may be the cause of a fault. */
export async function readWorkspace(
  root: string,
  warn?: (message: string) => void,
  drafts?: Drafts,
): Promise<Schemas> {
  const faults: Fault[] = [];
  const config = await loadConfig(root);
  const layers = layersOf(root, config, drafts);
  const languages = config.site?.languages;
  const build = (some: Layer[]): Project => buildProject(loadSources(some, faults, languages));
  const sources = loadSources(layers, faults, languages);
  if (warn) warningsOf(sources).forEach((message) => warn(message));
  const project = buildProject(sources);
  if (warn) strayChoices(project).forEach((message) => warn(message));
  const tables = planTables(project);
  if (faults.length > 0) throw new SchemaError(faults);

  const tablesUpTo = (layer: Layer): TablePlan[] =>
    layer === layers.at(-1)
      ? tables
      : planTables(build(layers.slice(0, layers.indexOf(layer) + 1)));
  return {
    config,
    layers,
    project,
    tables,
    faults,
    planMigrations: (allowLoss = [], discard) =>
      planMigrations(layers, tablesUpTo, allowLoss, faults, { discard, languages }),
  };
}
