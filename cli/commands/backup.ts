import { join } from 'node:path';
import { Command } from 'commander';
import type * as Model from 'makhbar/model';
import type * as Offline from '../../api/platform/backup/offline.ts';
import { PACKAGE_ROOT, loadCore, workspaceRoot } from '../workspace.ts';

export default new Command('backup')
  .description('write all records and files to one archive')
  .argument('[file]', 'the archive to create (default: a dated name in BACKUP_DIR)')
  .action(async (file?: string) => {
    // It loads no generated code, since the copy before an upgrade is taken while that is stale.
    const { core, offline, model } = await loadCore<{
      offline: typeof Offline;
      model: typeof Model;
    }>({
      offline: join(PACKAGE_ROOT, 'api/platform/backup/offline.ts'),
      model: join(PACKAGE_ROOT, 'model/index.ts'),
    });
    const { loadConfig } = await import('../../generator/config.ts');
    model.setSite((await loadConfig(workspaceRoot())).site);
    const { rows, files, missing, path, encrypted } = await offline.backUpOffline(
      core.readSettings(),
      file,
    );
    console.log(
      `Saved ${rows} rows and ${files} files${encrypted ? ', encrypted,' : ''} in ${path}`,
    );
    if (missing.length === 0) return;
    console.error(
      `${missing.length} files are missing from the file store, and from the archive. The first is ${missing[0]}.`,
    );
    process.exitCode = 1;
  });
