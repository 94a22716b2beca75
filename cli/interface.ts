import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { listFiles } from '../generator/files.ts';
import { PACKAGE_ROOT } from '../generator/layers.ts';
import { CACHE_FOLDER } from './cache.ts';
import { UsageError } from './workspace.ts';

/** The folder of the built interface. It is named after its sources, and built when missing. */
export function ensureInterface(root: string, dataDir: string): Promise<string> {
  const builds = root.includes('node_modules') ? join(dataDir, 'dist') : join(root, 'dist');
  return ensureBuild(root, pagesFolder(root), builds, 'Building the interface…');
}

/** The same for the studio, which holds nothing of the workspace. */
export function ensureStudio(root: string): Promise<string> {
  const builds = join(root, CACHE_FOLDER, 'studio');
  return ensureBuild(
    PACKAGE_ROOT,
    join(PACKAGE_ROOT, 'admin/studio'),
    builds,
    'Building the studio…',
  );
}

/** Where the interface's index.html lies. */
export function pagesFolder(root: string): string {
  return join(existsSync(join(root, 'admin/index.html')) ? root : PACKAGE_ROOT, 'admin');
}

async function ensureBuild(
  root: string,
  source: string,
  builds: string,
  notice: string,
): Promise<string> {
  const name = fingerprint(root);
  const folder = join(builds, name);
  if (existsSync(folder)) return folder;
  console.log(notice);
  const draft = `${folder}.${process.pid}`;
  const vite = join(
    dirname(createRequire(import.meta.url).resolve('vite/package.json')),
    'bin/vite.js',
  );
  // In a process of its own, so that the server does not keep the bundler's memory.
  const options = [
    'build',
    source,
    '--config',
    join(PACKAGE_ROOT, 'vite.config.js'),
    '--configLoader',
    'native',
    '--outDir',
    draft,
  ];
  await promisify(execFile)(process.execPath, [vite, ...options], {
    env: { ...process.env, NODE_ENV: 'production', MAKHBAR_WORKSPACE: root },
  }).catch(({ stderr, message }: Error & { stderr?: string }) => {
    // The bundler names the faulty line; its own stack would only bury that.
    const fault = (stderr || message).replace(/\n\s+at [^]*/, '');
    throw new UsageError(`The interface could not be built.\n${fault}`);
  });
  if (existsSync(folder)) rmSync(draft, { recursive: true });
  else renameSync(draft, folder);
  for (const old of readdirSync(builds).filter((other) => !other.startsWith(name)))
    rmSync(join(builds, old), { recursive: true });
  return folder;
}

function fingerprint(root: string): string {
  const hash = createHash('sha256').update(readFileSync(join(PACKAGE_ROOT, 'package.json')));
  for (const base of new Set([resolve(root), resolve(PACKAGE_ROOT)])) {
    for (const path of [...listFiles(base, 'admin'), ...listFiles(base, 'model')])
      hash.update(path).update(readFileSync(join(base, path)));
  }
  return hash.digest('hex').slice(0, 12);
}
