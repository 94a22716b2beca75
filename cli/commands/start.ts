import { Command } from 'commander';

export default new Command('start')
  .description('migrate, then serve the API and the interface on one port')
  .option('--demo', 'fill an empty database with the demo')
  .option('--trial', 'like --demo, unless DATABASE_URL is set')
  .option('--no-interface', 'serve the API alone')
  .option('--no-jobs', 'leave the jobs and schedules to `makhbar worker`')
  .action(async (options) => (await import('../serve.ts')).serve(options));
