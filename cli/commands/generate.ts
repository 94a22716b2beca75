import { Command } from 'commander';
import { loadBlueprint, workspaceRoot } from '../workspace.ts';

export default new Command('generate')
  .description('turn the schemas into code, OpenAPI and one new migration')
  .option('--check', 'write nothing, and fail if anything is stale')
  .option('--allow-loss <names...>', 'tables or table.column whose data may be lost')
  .action(async (options: { check?: boolean; allowLoss?: string[] }) => {
    const { generate } = await import('../../generator/generate.ts');
    const root = workspaceRoot();
    const describe = async (): Promise<object> =>
      (await import('makhbar/api')).describeApi(await loadBlueprint(root));
    const stale = await generate(root, { ...options, describe });
    if (stale.length === 0) return console.log('Generated files are up to date.');
    if (!options.check) return console.log(`Updated ${stale.length} generated file(s).`);
    console.error(['Stale; run `npm run generate`:', ...stale].join('\n  '));
    process.exitCode = 1;
  });
