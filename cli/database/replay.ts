// Runs a workspace's migrations on an empty database in memory, to see where they lead.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { PGlite } from '@electric-sql/pglite';
import { transformSync } from 'esbuild';
import { createPglite, embed } from '../../api/core/database/embedded.ts';
import { runMigrations, withSetupLock } from '../../api/core/database/migrate.ts';
import { type Migration, pendingAfter } from '../../api/core/database/migrationList.ts';
import { type Entries, entriesOf, parseKey } from '../../generator/database/entries.ts';
import { type History, recordedName, snapshotAfter } from '../../generator/database/history.ts';
import type { Derived } from '../../generator/database/snapshot.ts';
import { addDerived, dropDerived } from '../../generator/database/statements.ts';
import type { Files } from '../../generator/files.ts';
import { digestOf, recall, remember } from '../cache.ts';
import { type Difference, type Query, differencesOf, readStructure } from './structure.ts';

export interface Replay {
  query: Query;
  run(migrations: Migration[]): Promise<unknown>;
  /** The structure that the migrations gave. */
  found: Entries;
  /** Where that is not what the snapshots say. */
  differences: Difference[];
}

const IMAGE = 'modules.tar';

export async function withReplay<Result>(
  root: string,
  histories: History[],
  work: (replay: Replay) => Promise<Result>,
): Promise<Result> {
  const { installed, own } = listMigrations(root, histories);
  const pglite = await openImage(root, histories, installed);
  const query: Query = (text) => pglite.query(text);
  const expected = entriesOf(snapshotAfter(histories));
  const read = (): Promise<Entries> => readStructure(query, expected);
  try {
    return await withSetupLock(embed(pglite), async (connection) => {
      const run = (migrations: Migration[]): Promise<unknown> =>
        runMigrations(connection, migrations);
      const ofModules = await read();
      // A migration written by hand may add what it likes, and change an index or a constraint.
      const byHand = new Set<string>();
      for (const { isGenerated, ...migration } of own) {
        const before = isGenerated ? undefined : await read();
        await run([migration]);
        if (before) changedKeys(before, await read()).forEach((key) => byHand.add(key));
      }
      const found = await read();
      const written = histories.filter(({ layer }) => !layer.installed);
      const isOwn = (key: string): boolean => written.some(({ entries }) => entries.has(key));
      const checked = new Map([...expected].filter(([key]) => isOwn(key)));
      const remade = await afterRemaking(pglite, checked, read);
      const isStray = (key: string): boolean =>
        !expected.has(key) &&
        !ofModules.has(key) &&
        (!parseKey(key).part || expected.has(parseKey(key).table));
      const differences = [
        ...differencesOf(checked, found),
        ...changedKeys(found, remade)
          .filter((key) => found.has(key) && checked.has(key) && parseKey(key).part === 'derived')
          .map((key) => ({ key, problem: 'is defined otherwise' })),
        ...[...found.keys()].filter(isStray).map((key) => ({ key, problem: 'is unexpected' })),
      ].filter(({ key }) => !byHand.has(key));
      return work({ query, run, found, differences });
    });
  } finally {
    await pglite.close();
  }
}

/** The new migrations among planned files, which can run before they are written. */
export function draftsAmong(files: Files, histories: History[]): Migration[] {
  return histories.flatMap(({ layer, migrations }) =>
    Object.entries(files)
      .filter(
        ([path]) => !layer.installed && new RegExp(`^${layer.migrations}/\\d+_.*\\.ts$`).test(path),
      )
      .filter(([path]) => !migrations.some((written) => written.path === path))
      .map(([path, text]) => ({
        name: recordedName(layer, path),
        file: `data:text/javascript,${encodeURIComponent(transformSync(text, { loader: 'ts' }).code)}`,
      })),
  );
}

/** In the order in which a new database takes them. */
function listMigrations(
  root: string,
  histories: History[],
): { installed: Migration[]; own: (Migration & { isGenerated: boolean })[] } {
  const modules = histories.map(({ layer }) => layer.name).filter((name) => name !== 'workspace');
  const written = new Map(
    histories.flatMap(({ layer, migrations }) =>
      migrations.map((one) => [recordedName(layer, one.path), { ...one, layer }] as const),
    ),
  );
  const all = pendingAfter(join(root, 'migrations'), [], modules).flatMap((migration) => {
    const { layer, isGenerated = false } = written.get(migration.name) ?? {};
    return layer ? { ...migration, isGenerated, isInstalled: layer.installed } : [];
  });
  return {
    installed: all.filter(({ isInstalled }) => isInstalled),
    own: all.filter(({ isInstalled }) => !isInstalled),
  };
}

/** Creating a database and the modules' tables takes seconds, and loading a copy of it does not. */
async function openImage(
  root: string,
  histories: History[],
  installed: Migration[],
): Promise<PGlite> {
  const { dependencies } = createRequire(import.meta.url)('../../package.json');
  const texts = histories.map(({ layer, migrations }) => layer.installed && migrations);
  const digest = digestOf([dependencies['@electric-sql/pglite'], texts.filter(Boolean)]);
  const image = recall(root, IMAGE, digest);
  const loadDataDir = image && new Blob([new Uint8Array(image)]);
  const pglite = await createPglite({ loadDataDir });
  if (image) return pglite;
  await withSetupLock(embed(pglite), (connection) => runMigrations(connection, installed));
  await pglite.exec('checkpoint');
  const dump = await pglite.dumpDataDir('none');
  remember(root, IMAGE, digest, Buffer.from(await dump.arrayBuffer()));
  return pglite;
}

/** PostgreSQL rewrites a definition, so it can only be compared with what the snapshot's own gives. */
async function afterRemaking(
  pglite: PGlite,
  entries: Entries,
  read: () => Promise<Entries>,
): Promise<Entries> {
  const blocks = [...entries].flatMap(([key, entry]) => {
    const { table, part, name } = parseKey(key);
    if (part !== 'derived' || entry.unknown) return [];
    const derived = entry as unknown as Derived;
    // The name of a plain index already says all of it.
    if (derived.kind === 'index' && !derived.definition.startsWith('unique')) return [];
    const statements = [dropDerived(table, name, derived), ...addDerived(table, name, derived)];
    return `do $remake$ begin ${statements.join('; ')}; exception when others then null; end $remake$;`;
  });
  await pglite.exec(`begin; ${blocks.join('\n')}`);
  return read().finally(() => pglite.exec('rollback'));
}

function changedKeys(before: Entries, after: Entries): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].filter(
    (key) => !isDeepStrictEqual(before.get(key), after.get(key)),
  );
}
