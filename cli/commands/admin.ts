import { text } from 'node:stream/consumers';
import { Command } from 'commander';
import type * as Administrator from '../../api/features/accounts/firstAdministrator.ts';
import type * as Password from '../../api/features/accounts/password.ts';
import { importOwn, withApp } from '../workspace.ts';

interface Options {
  email?: string;
  name?: string;
  passwordStdin?: boolean;
}

export default new Command('admin')
  .description('create a super-administrator, or reset the password and two-step sign-in of one')
  .argument('[username]', '6 to 16 letters, digits or underscores', 'superadmin')
  .option('--email <address>', 'required for a new account')
  .option('--name <name>', 'the name shown on screens')
  .option(
    '--password-stdin',
    'read the password from standard input, instead of printing a random one',
  )
  .action(async (username: string, { email, name, passwordStdin }: Options) => {
    const { systemContext } = await import('makhbar/api');
    const { ensureAdministrator } = await importOwn<typeof Administrator>(
      'api/features/accounts/firstAdministrator.ts',
    );
    const { randomPassword } = await importOwn<typeof Password>(
      'api/features/accounts/password.ts',
    );
    const given = passwordStdin ? (await text(process.stdin)).replace(/\r?\n$/, '') : undefined;
    await withApp(async (app) => {
      const ctx = systemContext(app);
      const password = given ?? (await randomPassword(ctx));
      const outcome = await ensureAdministrator(ctx, { username, password, email, name });
      console.log(`The super-administrator "${username}" is ${outcome}.`);
      if (given === undefined) console.log(`Password: ${password}`);
    });
  });
