import { join } from 'node:path';
import { Command } from 'commander';
import { loadBlueprint, workspaceRoot } from '../workspace.ts';

export default new Command('restore')
  .description('load an archive into an empty installation')
  .argument('<file>', 'an archive made by `makhbar backup` or by the server')
  .option('--check', 'change nothing, and fail if the archive cannot be restored')
  .action(async (file: string, { check }: { check?: boolean }) => {
    const { migrationsIn, readSettings } = await import('makhbar/api');
    const root = workspaceRoot();
    if (check) {
      const { verifyArchive } = await import('../../api/features/backup/verify.ts');
      const manifest = await verifyArchive(file, migrationsIn(join(root, 'migrations')));
      warnOf(manifest.missing);
      return console.log(
        `${file} is sound. Makhbar ${manifest.version} made it at ${manifest.created_at}.`,
      );
    }
    const { restore } = await import('../../api/features/backup/restore.ts');
    const settings = { ...readSettings(), logLevel: 'warn' };
    const { rows, files, missing } = await restore(
      { root, settings, blueprint: await loadBlueprint(root) },
      file,
    );
    console.log(`Restored ${rows} rows and ${files} files.`);
    warnOf(missing);
  });

function warnOf(missing: string[]): void {
  if (missing.length === 0) return;
  console.error(
    `The archive lacks ${missing.length} files that its records name. The first is ${missing[0]}.`,
  );
}
