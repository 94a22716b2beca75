// Builds, once per run, the migrated demo database from which each test file starts.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadDemo, openApp, readSettings } from 'makhbar/api';
import { blueprint } from '../../api/generated/index.ts';
import { ROOT, createDatabase } from './database.ts';

export default async function setup(project) {
  const dataDir = mkdtempSync(join(tmpdir(), 'makhbar-template-'));
  const database = await createDatabase();
  const settings = readSettings({ DATA_DIR: dataDir, LOG_LEVEL: 'error' });
  const engine = { ...database.engine, close: async () => {} };
  const app = await openApp({ root: ROOT, blueprint, settings, engine });
  await loadDemo(app, { essentialOnly: true });
  await app.close();
  const dump = join(dataDir, 'template.tar');
  if (database.pglite) {
    writeFileSync(
      dump,
      Buffer.from(await (await database.pglite.dumpDataDir('none')).arrayBuffer()),
    );
    await database.engine.close();
  }
  project.provide('template', database.name ?? dump);
  return async () => {
    if (database.name) await database.engine.close();
    rmSync(dataDir, { recursive: true });
  };
}
