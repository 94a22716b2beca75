import { Command } from 'commander';
import { withApp } from '../workspace.ts';

export default new Command('migrate')
  .description('bring the database up to date')
  .action(() => withApp(() => console.log('The database is up to date.')));
