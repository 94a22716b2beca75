import { basename } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { App, Context, ImportReport } from 'makhbar/api';
import { LANGUAGES, type Language } from 'makhbar/model';
import { readTableFile } from '../tableFile.ts';
import { type Product, loadProduct, withApp } from '../workspace.ts';

interface Options {
  dryRun?: boolean;
  skipErrors?: boolean;
  clearEmpty?: boolean;
  encoding?: string;
  sheet?: string;
  map?: Record<string, string>;
  answer?: Record<string, string>;
  as?: string;
  language: Language;
  json?: boolean;
}

export default new Command('import')
  .description('import a CSV file or a workbook (xlsx, xls, ods)')
  .argument('<resource>', 'as in its address, such as users')
  .argument('<file>')
  .option('--dry-run', 'report what would happen, and save nothing')
  .option('--skip-errors', 'save the good rows even when others are refused')
  .option('--clear-empty', 'let an empty cell clear its field')
  .option('--encoding <name>', 'of a CSV file, such as windows-1256')
  .option('--sheet <name>', 'of a workbook; by default the first with known headings')
  .option('--map <heading=field>', 'send a column to a field, or to none; repeatable', addMapping)
  .option(
    '--answer <key=choice>',
    'answer a question, or all others with *; repeatable',
    addMapping,
  )
  .option('--as <username>', 'act with the rights of this account, and log its name')
  .addOption(new Option('--language <code>', 'of the messages').choices(LANGUAGES).default('en'))
  .option('--json', 'print the report as the API returns it')
  .action(async (resource: string, path: string, options: Options) => {
    const product = await loadProduct();
    await withApp(product, async (app) => {
      const report = await run(product, app, resource, path, options);
      console.log(options.json ? JSON.stringify(report, null, 2) : describe(report));
      if (report.refused > 0 && !options.skipErrors) process.exitCode = 1;
    });
  });

async function run(
  product: Product,
  app: App,
  resource: string,
  path: string,
  options: Options,
): Promise<ImportReport> {
  const { SetupError, importFile, isImportable, prepareImport } = product.core;
  const entities = app.registry.entities.filter(isImportable);
  const entity = entities.find((candidate) => candidate.resource === resource);
  if (!entity)
    throw new SetupError(
      `"${resource}" cannot be imported. Choose from: ${entities.map((one) => one.resource).join(', ')}.`,
    );
  const content = await readTableFile(path);

  const ctx = await contextOf(product, app, options);
  const {
    dryRun,
    skipErrors,
    clearEmpty,
    encoding,
    sheet,
    map: columns,
    answer: answers,
  } = options;
  const plan = await prepareImport(
    ctx,
    entity,
    { name: basename(path), content },
    { dryRun, skipErrors, clearEmpty, encoding, sheet, columns, answers },
  );
  if (plan.options.encoding)
    console.error(`Read as ${plan.options.encoding}; --encoding chooses another.`);
  return importFile(ctx, entity, content, plan, (done) => {
    if (process.stderr.isTTY) process.stderr.write(`${done} / ${plan.total}\r`);
  });
}

/** Whoever runs the command holds every right, but is held to the rules of a form. */
async function contextOf(
  { core }: Product,
  app: App,
  { as: username, language }: Options,
): Promise<Context> {
  const { SetupError, VISITOR, loadPrincipal, sql } = core;
  const { db } = app;
  if (!username)
    return { app, db, language, user: { ...VISITOR, name: 'makhbar import', superAdmin: true } };
  const account = await db.row<{ id: number }>(
    sql`select id from "user" where fold(username) = fold(${username})`,
  );
  const user = account && (await loadPrincipal(app, db, account.id));
  if (!user) throw new SetupError(`There is no active account "${username}".`);
  return { app, db, language, user };
}

function describe({
  saved,
  created,
  updated,
  unchanged,
  refused,
  errors,
  notes = [],
  questions = [],
  ignored_columns: ignored,
}: ImportReport): string {
  return [
    ...[...notes, ...errors].map(
      ({ row, column, message }) => `Row ${row}${column ? `, ${column}` : ''}: ${message}`,
    ),
    ...questions.flatMap(({ key, row, choices, answer }) =>
      choices.map(
        ({ value, label }) =>
          `Row ${row}, --answer ${key}=${value}: ${label}${value === answer ? ' (taken)' : ''}`,
      ),
    ),
    ...(ignored.length > 0 ? [`Columns left out: ${ignored.join(', ')}.`] : []),
    `${created} created, ${updated} updated, ${unchanged} unchanged, ${refused} refused.`,
    ...(saved ? [] : ['Nothing was saved.']),
  ].join('\n');
}

function addMapping(mapping: string, earlier: Options['map']): Options['map'] {
  const [, heading, field = ''] = /^(.+)=([\w+.]*)$/.exec(mapping) ?? [];
  if (!heading) throw new InvalidArgumentError('Write it as "Libellé=name_fr", or "7=new".');
  return { ...earlier, [heading]: field };
}
