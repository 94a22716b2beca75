// What `generate` can only learn from a database: whether the migrations run and lead to the
// snapshot, and whether the SQL in the schemas fits the tables.
import { MigrationError } from '../../api/core/database/migrationError.ts';
import { conversionOf } from '../../generator/database/alterColumn.ts';
import { parseKey } from '../../generator/database/entries.ts';
import { type History, readHistories, recordedName } from '../../generator/database/history.ts';
import { createTable } from '../../generator/database/statements.ts';
import { Place } from '../../generator/faults.ts';
import { type Files, readText } from '../../generator/files.ts';
import type { Schemas } from '../../generator/schemas.ts';
import { digestOf, recall, remember } from '../cache.ts';
import type { Replay } from './replay.ts';
import { schemaQueries, tryQueries } from './schemaSql.ts';

const PASSED = 'migrations.txt';

/** Reports to `schemas.faults`. `planned` holds the files that are about to be written. */
export async function verifyMigrations(
  root: string,
  schemas: Schemas,
  planned: Files,
  discard?: string[],
): Promise<void> {
  const histories = readHistories(schemas.layers, discard);
  const queries = schemaQueries(schemas.project);
  const written = histories.filter(({ layer }) => !layer.installed);
  const isBare = written.every(({ migrations, entries }) => migrations.length + entries.size === 0);
  const hasDraft = Object.keys(planned).some((path) => path.endsWith('.ts'));
  const hasOwnSql = queries.some(({ place }) =>
    [place, ...place.origins.values()].some(({ file }) => !file.startsWith('node_modules/')),
  );
  if (isBare && !hasDraft && !hasOwnSql) return;

  // A refused change may come of a snapshot that is wrong, so that much is still checked.
  const isRefused = schemas.faults.length > 0;
  // The files as they will be once written, so that the next run finds the same digest.
  const files = new Map([
    ...histories.flatMap((one) => filesOf(root, one)),
    ...Object.entries(isRefused ? {} : planned).filter(([path]) => !path.endsWith('modules.json')),
  ]);
  const digests = [digestOf([...files].sort()), digestOf(queries.map(({ text }) => text))];
  if (recall(root, PASSED, digests.slice(0, isRefused ? 1 : 2).join())) return;

  const { draftsAmong, withReplay } = await import('./replay.ts');
  try {
    await withReplay(root, histories, async (replay) => {
      reportDifferences(replay, written, schemas);
      if (schemas.faults.length > 0) return;
      const failure = await replay
        .run(draftsAmong(planned, histories))
        .then(() => undefined, asMigrationError);
      if (failure) await imitateTables(replay, schemas);
      await tryQueries(replay.query, queries);
      if (failure && schemas.faults.length === 0) reportDraft(failure, schemas);
    });
  } catch (error) {
    reportWritten(asMigrationError(error), written, schemas);
  }
  if (schemas.faults.length === 0) remember(root, PASSED, digests.join());
}

function filesOf(root: string, { layer, migrations, snapshotFile }: History): [string, unknown][] {
  if (layer.installed) return [[layer.name, migrations.map(({ text }) => text)]];
  return [
    ...migrations.map(({ path, text }): [string, string] => [path, text]),
    [snapshotFile, readText(root, snapshotFile)],
  ];
}

function asMigrationError(error: unknown): MigrationError {
  if (error instanceof MigrationError) return error;
  throw error;
}

function reportDifferences({ differences }: Replay, written: History[], { faults }: Schemas): void {
  const key = differences[0]?.key;
  if (!key) return;
  // The other faults were judged against this snapshot.
  faults.length = 0;
  const history = written.findLast(({ entries }) => entries.has(key)) ?? written.at(-1);
  const lines = differences.map(({ key: name, problem }) => `\n    ${name} ${problem}`).join('');
  new Place(faults, history?.snapshotFile ?? '')
    .at(parseKey(key).table)
    .report(
      `The migrations do not lead to this snapshot. After them:${lines}\n  A migration was deleted or edited, or lost in a merge.`,
      'Bring it back, or run `npx makhbar generate --repair` to write what is missing.',
    );
}

/** A condition in a schema may be what stopped the new migration, and only tables can tell. */
async function imitateTables({ query }: Replay, { tables }: Schemas): Promise<void> {
  for (const { name, table } of tables)
    await query(createTable(name, table).replace('create table', 'create temporary table'));
}

function reportDraft(failure: MigrationError, { tables, faults }: Schemas): void {
  const { migration, reason, script } = failure;
  const fault = `The new migration fails on an empty database: ${reason}.`;
  // A check of the rows follows each conversion, so a script holds one at most.
  for (const { name: table, columns } of tables)
    for (const [name, { column, convert, place }] of Object.entries(columns))
      if (convert && script.includes(conversionOf(table, name, column.type, convert)))
        return place.at('x-convert').report(fault, 'Check this SQL.');
  new Place(faults, migration).report(fault, 'Change the schema, or add a migration before it.');
}

function reportWritten(
  { migration, reason }: MigrationError,
  written: History[],
  { faults }: Schemas,
): void {
  const own = written
    .flatMap(({ layer, migrations }) => migrations.map((one) => ({ ...one, layer })))
    .find(({ layer, path }) => recordedName(layer, path) === migration);
  if (own?.isGenerated) {
    return new Place(faults, own.path).report(
      `This migration fails on an empty database: ${reason}.`,
      `If two branches changed the same thing, run \`npx makhbar generate --redo ${migration}\`.`,
    );
  }
  // It may need what only the real database has, such as an extension or a role.
  console.error(
    `The migrations and the schemas' SQL were not checked: ${migration} fails on an empty embedded database (${reason}).`,
  );
}
