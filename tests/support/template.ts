// Builds, once per run, the migrated demo databases from which test files start.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ROOT, SERVER_URL, createDatabase, dropDatabase } from './database.ts';

export default function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'makhbar-templates-'));
  project.provide('templates', folder);
  return async () => {
    for (const file of readdirSync(folder).filter((name) => name.endsWith('.json'))) {
      const { template } = JSON.parse(readFileSync(join(folder, file), 'utf8'));
      if (template && !template.endsWith('.tar')) await dropDatabase(template);
    }
    rmSync(folder, { recursive: true });
  };
}

/** The template of the `essential` or the `whole` demo. The first worker to ask builds it. */
export async function templateOf(folder, demo, embedded = !SERVER_URL) {
  const dataDir = join(folder, embedded ? `${demo}-embedded` : demo);
  const outcome = `${dataDir}.json`;
  if (isFirstToMake(dataDir)) {
    const built = await build(dataDir, demo, embedded).catch((error) => ({ fault: error.stack }));
    writeFileSync(`${outcome}.part`, JSON.stringify(built));
    renameSync(`${outcome}.part`, outcome);
  }
  while (!existsSync(outcome)) await setTimeout(100);
  const { template, fault } = JSON.parse(readFileSync(outcome, 'utf8'));
  if (fault) throw new Error(fault);
  return template;
}

function isFirstToMake(folder) {
  try {
    mkdirSync(folder);
    return true;
  } catch (error) {
    if (error.code === 'EEXIST') return false;
    throw error;
  }
}

async function build(dataDir, demo, embedded) {
  const { loadDemo, openApp, readSettings } = await import('makhbar/api');
  const { blueprint } = await import('../../api/generated/index.ts');
  const database = await createDatabase(undefined, embedded);
  const settings = readSettings({ DATA_DIR: dataDir, LOG_LEVEL: 'error' });
  const engine = { ...database.engine, close: async () => {} };
  const app = await openApp({ root: ROOT, blueprint, settings, engine });
  await loadDemo(app, { essentialOnly: demo === 'essential' });
  await app.close();
  if (!database.pglite) return { template: database.name };
  const template = join(dataDir, 'template.tar');
  const dump = await database.pglite.dumpDataDir('none');
  writeFileSync(template, Buffer.from(await dump.arrayBuffer()));
  await database.engine.close();
  return { template };
}
