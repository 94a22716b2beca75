import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import { btree_gist } from '@electric-sql/pglite/contrib/btree_gist';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { tryLock } from 'fs-native-extensions';
import { type Settings, SetupError } from '../settings.ts';
import type { Engine } from './connect.ts';
import { EmbeddedSocket } from './embeddedSocket.ts';

const FOLDER = 'database';
const EMBEDDED_MAJOR = '19';

/** PGlite in `<dataDir>/database`, for this process alone. */
export async function openEmbedded(dataDir: string): Promise<Engine> {
  mkdirSync(dataDir, { recursive: true });
  // The system drops this lock with the process, however the process ends.
  const lock = openSync(join(dataDir, 'database.lock'), 'a+');
  try {
    if (!tryLock(lock))
      throw new SetupError(`Another Makhbar process is using ${dataDir}. Stop it first.`);
    const folder = join(dataDir, FOLDER);
    if (!existsSync(folder)) await createCluster(folder);
    checkVersion(folder);
    const engine = embed(await createPglite({ dataDir: folder }));
    return { ...engine, close: () => engine.close().finally(() => closeSync(lock)) };
  } catch (error) {
    closeSync(lock);
    throw error;
  }
}

/** Whether opening the database of these settings would create it. */
export function isUncreated({ databaseUrl, dataDir }: Settings): boolean {
  return !databaseUrl && !existsSync(join(dataDir, FOLDER));
}

/** PGlite with the extensions that migrations use, in memory unless `dataDir` is given. */
export function createPglite(options: PGliteOptions = {}): Promise<PGlite> {
  // Node 24 can abort while it collects WebAssembly code (github.com/nodejs/node/issues/66366).
  if (process.versions.node.startsWith('24.')) setFlagsFromString('--no-wasm-code-gc');
  return PGlite.create({ ...options, extensions: { pg_trgm, btree_gist } });
}

export function embed(pglite: PGlite): Engine {
  return {
    kind: 'embedded',
    config: {
      max: 1,
      idleTimeoutMillis: 0,
      ssl: false,
      user: 'postgres',
      stream: () => new EmbeddedSocket(pglite),
    },
    copy: async () => embed((await pglite.clone()) as PGlite),
    close: () => pglite.close(),
  };
}

/** Built in a temporary folder, so that an interrupted first start leaves no half-made database. */
async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await createPglite({ dataDir: draft })).close();
  renameSync(draft, folder);
}

function checkVersion(folder: string): void {
  const major = readFileSync(join(folder, 'PG_VERSION'), 'utf8').trim();
  if (major === EMBEDDED_MAJOR) return;
  throw new SetupError(
    `${folder} holds PostgreSQL ${major} data and this release embeds ${EMBEDDED_MAJOR}. Back it up with the release that wrote it, then restore.`,
  );
}
