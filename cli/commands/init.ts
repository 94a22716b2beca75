import { Command } from 'commander';

export default new Command('init')
  .description('lay out a workspace: your own copy of the schemas, migrations and features')
  .argument('<dir>', 'the folder to create or fill')
  .option('--no-install', 'leave `npm install` to you')
  .action(async (dir: string, options: { install: boolean }) =>
    (await import('../init.ts')).init(dir, options),
  );
