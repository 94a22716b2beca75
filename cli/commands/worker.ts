import { Command } from 'commander';

export default new Command('worker')
  .description('migrate, then run the jobs and schedules, and serve nothing')
  .action(async () => (await import('../work.ts')).work());
