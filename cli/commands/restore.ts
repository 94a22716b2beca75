import { join } from 'node:path';
import { Command } from 'commander';
import type * as Restore from '../../api/platform/backup/restore.ts';
import type * as Verify from '../../api/platform/backup/verify.ts';
import { PACKAGE_ROOT, loadProduct, workspaceRoot } from '../workspace.ts';

export default new Command('restore')
  .description('load an archive into an empty installation')
  .argument('<file>', 'an archive made by `makhbar backup` or by the server')
  .option('--check', 'change nothing, and fail if the archive cannot be restored')
  .option('--identity <file>', 'the private key of an encrypted archive')
  .action(async (file: string, { check, identity }: { check?: boolean; identity?: string }) => {
    const product = await loadProduct<{ checks: typeof Verify; loader: typeof Restore }>({
      checks: join(PACKAGE_ROOT, 'api/platform/backup/verify.ts'),
      loader: join(PACKAGE_ROOT, 'api/platform/backup/restore.ts'),
    });
    const { knownMigrations, readSettings } = product.core;
    const root = workspaceRoot();
    if (check) {
      const manifest = await product.checks.verifyArchive(
        file,
        knownMigrations(join(root, 'migrations')),
        identity,
      );
      warnOf(manifest.missing);
      return console.log(
        `${file} is sound. Makhbar ${manifest.version} made it at ${manifest.created_at}.`,
      );
    }
    const settings = { ...readSettings(), logLevel: 'warn' };
    const { rows, files, missing } = await product.loader.restore(
      { root, settings, blueprint: product.blueprint },
      file,
      identity,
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
