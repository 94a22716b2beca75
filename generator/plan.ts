import { buildProject } from './build/index.ts';
import { diff } from './database/diff.ts';
import { reportLosses } from './database/losses.ts';
import { planTables, snapshotOf } from './database/tables.ts';
import { emitAdmin } from './emit/admin.ts';
import { emitApi } from './emit/api.ts';
import { emitDiagrams } from './emit/diagrams.ts';
import { emitMigration } from './emit/migration.ts';
import { emitModel } from './emit/model.ts';
import { type Fault, Place, SchemaError } from './faults.ts';
import { type Files, listFiles, readText } from './files.ts';
import { formatted } from './format.ts';
import { loadSources } from './load.ts';

const SNAPSHOT = 'migrations/snapshot.json';

/** Every file that a workspace's schemas lead to. Throws all their faults at once. */
export async function planFiles(root: string, allowLoss: string[] = []): Promise<Files> {
  const faults: Fault[] = [];
  const project = buildProject(loadSources(root, faults));
  const tables = planTables(project);
  if (faults.length > 0) throw new SchemaError(faults);

  const changes = diff(JSON.parse(readText(root, SNAPSHOT) ?? '{}'), tables);
  reportLosses(changes, tables, allowLoss, new Place(faults, SNAPSHOT));
  if (faults.length > 0) throw new SchemaError(faults);

  const features = [...listFiles(root, 'api/features'), ...listFiles(root, 'admin/features')];
  return {
    ...(await formatted(root, {
      ...(await emitModel(project)),
      ...emitApi(project, features),
      ...emitAdmin(project, features),
    })),
    ...emitDiagrams(project),
    ...emitMigration(changes, listFiles(root, 'migrations', '.ts')),
    [SNAPSHOT]: `${JSON.stringify(snapshotOf(tables), null, 2)}\n`,
  };
}
