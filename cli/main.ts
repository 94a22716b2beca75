import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Command } from 'commander';

const program = new Command('makhbar')
  .description('Research administration, generated from JSON Schemas')
  .version(createRequire(import.meta.url)('../package.json').version)
  .showHelpAfterError();

// A command loads what it needs only when it runs, so that `generate` works on broken output.
for (const file of readdirSync(new URL('commands', import.meta.url)).sort()) {
  program.addCommand((await import(`./commands/${file}`)).default);
}

try {
  await program.parseAsync();
} catch (error) {
  const isExpected =
    error instanceof Error &&
    ['SetupError', 'SchemaError', 'AppError'].includes(error.constructor.name);
  console.error(isExpected ? error.message : error);
  process.exit(1);
}
